# Numbers in words. The words of one number may be written together or apart.

numbers:
  values:
    0: "null"
    1: eins
    2: zwei|zwo
    3: drei
    4: vier
    5: fünf
    6: sechs
    7: sieben
    8: acht
    9: neun
    10: zehn
    11: elf
    12: zwölf
    13: dreizehn
    14: vierzehn
    15: fünfzehn
    16: sechzehn
    17: siebzehn
    18: achtzehn
    19: neunzehn
    20: zwanzig
    30: dreißig
    40: vierzig
    50: fünfzig
    60: sechzig
    70: siebzig
    80: achtzig
    90: neunzig
    100: hundert
    1000: tausend
  one_before: ein
  and_after_hundred: und
  and_before_tens: und
  minus: minus
  point: komma
  and_a_half: "[und] einhalb"
  ordinal: "{n} (te|ten|ter|tes|tem)"
  ordinals:
    1: erst(e|en|er|es|em)
    2: zweit(e|en|er|es|em)
    3: dritt(e|en|er|es|em)
    4: viert(e|en|er|es|em)
    5: fünft(e|en|er|es|em)
    6: sechst(e|en|er|es|em)
    7: siebt(e|en|er|es|em)
    8: acht(e|en|er|es|em)
    9: neunt(e|en|er|es|em)
    10: zehnt(e|en|er|es|em)
    11: elft(e|en|er|es|em)
    12: zwölft(e|en|er|es|em)
    13: dreizehnt(e|en|er|es|em)
    14: vierzehnt(e|en|er|es|em)
    15: fünfzehnt(e|en|er|es|em)
    16: sechzehnt(e|en|er|es|em)
    17: siebzehnt(e|en|er|es|em)
    18: achtzehnt(e|en|er|es|em)
    19: neunzehnt(e|en|er|es|em)
    20: zwanzigst(e|en|er|es|em)
    21: einundzwanzigst(e|en|er|es|em)
    22: zweiundzwanzigst(e|en|er|es|em)
    23: dreiundzwanzigst(e|en|er|es|em)
    24: vierundzwanzigst(e|en|er|es|em)
    25: fünfundzwanzigst(e|en|er|es|em)
    26: sechsundzwanzigst(e|en|er|es|em)
    27: siebenundzwanzigst(e|en|er|es|em)
    28: achtundzwanzigst(e|en|er|es|em)
    29: neunundzwanzigst(e|en|er|es|em)
    30: dreißigst(e|en|er|es|em)
    31: einunddreißigst(e|en|er|es|em)
