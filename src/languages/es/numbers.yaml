# Numbers in words. The words of one number may be written together or apart.

numbers:
  values:
    0: cero
    1: uno
    2: dos
    3: tres
    4: cuatro
    5: cinco
    6: seis
    7: siete
    8: ocho
    9: nueve
    10: diez
    11: once
    12: doce
    13: trece
    14: catorce
    15: quince
    16: dieciséis
    17: diecisiete
    18: dieciocho
    19: diecinueve
    20: veinte
    21: veinti(ún|uno|una)
    22: veintidós
    23: veintitrés
    24: veinticuatro
    25: veinticinco
    26: veintiséis
    27: veintisiete
    28: veintiocho
    29: veintinueve
    30: treinta
    40: cuarenta
    50: cincuenta
    60: sesenta
    70: setenta
    80: ochenta
    90: noventa
    100: cien | ciento
    200: doscient(os|as)
    300: trescient(os|as)
    400: cuatrocient(os|as)
    500: quinient(os|as)
    600: seiscient(os|as)
    700: setecient(os|as)
    800: ochocient(os|as)
    900: novecient(os|as)
    1000: mil
  # Alone, "un" is the article.
  one_after: un | una
  and_after_tens: "y"
  minus: menos
  point: coma | punto
  # "Y media" belongs to the clock: "las siete y media" is not 7.5.
  and_a_half: y medio
  ordinal: "{n} (º|ª|er)"
  ordinals:
    1: primer[o|a]
    2: segunda
    3: tercer[o|a]
    4: cuarta
    5: quint(o|a)
    6: sext(o|a)
    7: séptim(o|a)
    8: octav(o|a)
    9: noven(o|a)
    10: décim(o|a)
