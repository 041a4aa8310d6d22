# How the language is written.

name: Norsk
script: Latin
other_tags: ["no", nn]
