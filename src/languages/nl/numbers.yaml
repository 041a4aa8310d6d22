# Numbers in words. The words of one number may be written together or apart.

numbers:
  values:
    0: nul
    2: twee
    3: drie
    4: vier
    5: vijf
    6: zes
    7: zeven
    8: acht
    9: negen
    10: tien
    11: elf
    12: twaalf
    13: dertien
    14: veertien
    15: vijftien
    16: zestien
    17: zeventien
    18: achttien
    19: negentien
    20: twintig
    30: dertig
    40: veertig
    50: vijftig
    60: zestig
    70: zeventig
    80: tachtig
    90: negentig
    100: honderd
    1000: duizend
  # Alone, "een" is the article.
  one_before: een
  one_after: een
  and_after_hundred: en
  and_before_tens: en
  minus: min
  point: komma
  and_a_half: en een (half|halve)
  ordinal: "{n} (e|de|ste)"
  ordinals:
    1: eerste
    2: tweede
    3: derde
    4: vierde
    5: vijfde
    6: zesde
    7: zevende
    8: achtste
    9: negende
    10: tiende
    11: elfde
    12: twaalfde
    13: dertiende
    14: veertiende
    15: vijftiende
    16: zestiende
    17: zeventiende
    18: achttiende
    19: negentiende
    20: twintigste
    21: eenentwintigste
    22: tweeëntwintigste
    23: drieëntwintigste
    24: vierentwintigste
    25: vijfentwintigste
    26: zesentwintigste
    27: zevenentwintigste
    28: achtentwintigste
    29: negenentwintigste
    30: dertigste
    31: eenendertigste
