# How the language is written.

name: 한국어

script: Hangul

grammar:
  # "To" follows its value, and the verb ends the clause.
  postpositions: true
  # Words are written with spaces between them.
  spaced: true

replacements:
  - { for: "& | ＆", write: " and " }
