# Numbers in words. The words of one number may be written together or apart.

numbers:
  values:
    0: zéro
    2: deux
    3: trois
    4: quatre
    5: cinq
    6: six
    7: sept
    8: huit
    9: neuf
    10: dix
    11: onze
    12: douze
    13: treize
    14: quatorze
    15: quinze
    16: seize
    17: dix-sept
    18: dix-huit
    19: dix-neuf
    20: vingt
    30: trente
    40: quarante
    50: cinquante
    60: soixante
    70: septante
    80: quatre-vingt[s] | huitante | octante
    90: nonante
    100: cent[s]
    1000: mille
  # Alone, "un" is the article.
  one_after: un | une
  and_after_tens: et
  teens_after: [60, 80]
  minus: moins
  point: virgule
  and_a_half: et demi[e]
  ordinal: "{n} (e|er|re|ère|ème)"
  ordinals:
    1: premier | première
    2: deuxième
    3: troisième
    4: quatrième
    5: cinquième
    6: sixième
    7: septième
    8: huitième
    9: neuvième
    10: dixième
