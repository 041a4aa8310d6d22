# Numbers in characters depend on what follows them, so they are read in numerals.ts.

numbers:
  ordinal: 第{n}
