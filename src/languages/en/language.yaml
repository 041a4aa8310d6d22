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
  - for: "'s"
    after: |-
      how (long|warm|hot|cold|cool|chilly|full|empty|much|far|high|low|bright|dark|loud|humid|damp|dry|wet|windy|fast|old) | (what|which) (time|day|date|temperature|temp|channel|song|one|room|else)
    write: " is"
  - { for: "'ve", after: what | where | who | how (long|much|many), write: " have" }
  - { for: "'ll", after: what | when | where | how | how (long|warm|hot|cold), write: " will" }
  - { for: "'re", after: how | where | when | who, write: " are" }
  - { for: this arvo, write: this afternoon }
  - { for: "& | ＆", write: " and " }
  - { for: "a.m[.]", write: am }
  - { for: "p.m[.]", write: pm }
  - { for: "a.m[.]", after: "#", inside: true, write: am }
  - { for: "p.m[.]", after: "#", inside: true, write: pm }
  # Not in a date.
  - { for: "1/2 | ½", not_after: "#/", write: " half " }
  - { for: "1/4 | ¼", not_after: "#/", write: " a quarter " }
  - { for: "3/4 | ¾", not_after: "#/", write: " three quarters " }
