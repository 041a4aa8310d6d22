# How the language is written.

name: 中文

script: Han

grammar:
  # "To" follows its value, and the verb ends the clause.
  postpositions: false
  # Words are written with spaces between them.
  spaced: false

replacements:
  - { for: "& | ＆", write: " and " }
