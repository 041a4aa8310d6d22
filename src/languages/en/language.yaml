# How the language is written.

name: English

# The Unicode name of its script. A device is called by the first of its names that has a letter of it.
script: Latin

grammar:
  # "To" follows its value, and the verb ends the clause.
  postpositions: false
  # Words are written with spaces between them.
  spaced: true

# Made in sentences and names before they are read. Apostrophes and accents are dropped afterwards.
replacements:
  # Without its apostrophe, "the kettle's on" would ask for the kettles to be switched on.
  - for: "'s"
    not_after: it | that | what | who | let
    before: "[still] (on|off|open|closed|shut|locked|unlocked|running)"
    write: " is"
  - { for: "& | ＆", write: " and " }
  - { for: "a.m[.]", write: am }
  - { for: "p.m[.]", write: pm }
  - { for: "a.m[.]", after: "#", inside: true, write: am }
  - { for: "p.m[.]", after: "#", inside: true, write: pm }
  # Not in a date.
  - { for: "1/2 | ½", not_after: "#/", write: " half " }
  - { for: "1/4 | ¼", not_after: "#/", write: " a quarter " }
  - { for: "3/4 | ¾", not_after: "#/", write: " three quarters " }
