# How the language is written.

name: Nederlands
script: Latin

grammar:
  postpositions: false
  spaced: true

replacements:
  # 3.000
  - { for: ".", after: "#", before: "###", write: "" }
  - { for: "& | ＆", write: " en " }
  - { for: "'t", not_after: _, inside: true, before: " ", write: het }
  - { for: a.u.b, write: aub }
  - { for: t/m, write: tot en met }
  # Without its accents, the number one is the article.
  - { for: één, write: "1" }
  - { for: een, after: half | kwart over | kwart voor | stand | standje | niveau | kanaal | hdmi, write: "1" }
  - { for: een, after: om | tot, before: uur, write: "1" }
  - { for: een, before: procent, write: "1" }
  - { for: anderhalf | anderhalve, write: "1.5" }
  - { for: "1/2 | ½", not_after: "#/", write: " half " }
  - { for: "1/4 | ¼", not_after: "#/", write: " een kwart " }
  - { for: "3/4 | ¾", not_after: "#/", write: " driekwart " }
  # Only after a whole command is this an exception: "doe het licht maar niet aan" forbids.
  - for: maar niet | alleen niet
    after: (aan|uit|open|dicht|aandoen|uitdoen|aanzetten|uitzetten)[,]
    before: de | het | in | op | die
    write: behalve
  # A skill's word is parted from the name before it: "pastatimer".
  - { for: timer, after: ___, inside: true, write: " timer" }
  - { for: wekker, after: ___, inside: true, write: " wekker" }
  - { for: lijst, after: ___, inside: true, write: " lijst" }
  - { for: herinnering, after: ___, inside: true, write: " herinnering" }
  - { for: routine, after: ___, inside: true, write: " routine" }
  - { for: muziek, after: ___, inside: true, write: " muziek" }
  - { for: effect, after: ___, inside: true, write: " effect" }
  - { for: agenda, after: ___, inside: true, write: " agenda" }
