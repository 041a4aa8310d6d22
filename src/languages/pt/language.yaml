# How the language is written.

name: Português
script: Latin
