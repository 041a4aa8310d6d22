# Numbers in words. The words of one number may be written together or apart.

numbers:
  # 100 and 1000 multiply what stands before them. The rest are added up.
  values:
    0: zero
    1: one
    2: two
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve
    13: thirteen
    14: fourteen
    15: fifteen
    16: sixteen
    17: seventeen
    18: eighteen
    19: nineteen
    20: twenty
    30: thirty
    40: forty
    50: fifty
    60: sixty
    70: seventy
    80: eighty
    90: ninety
    100: hundred
    1000: thousand
  # One, but only at the start of a longer number: "a hundred".
  one_before: a
  and_after_hundred: and
  minus: minus
  point: point
  and_a_half: and a half

  ordinal: "{n} (st|nd|rd|th)"
  ordinals:
    1: first
    2: second
    3: third
    4: fourth
    5: fifth
    6: sixth
    7: seventh
    8: eighth
    9: ninth
    10: tenth
    11: eleventh
    12: twelfth
    13: thirteenth
    14: fourteenth
    15: fifteenth
    16: sixteenth
    17: seventeenth
    18: eighteenth
    19: nineteenth
    20: twentieth
    21: twenty first
    22: twenty second
    23: twenty third
    24: twenty fourth
    25: twenty fifth
    26: twenty sixth
    27: twenty seventh
    28: twenty eighth
    29: twenty ninth
    30: thirtieth
    31: thirty first
