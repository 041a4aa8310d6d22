# How the language is written.

name: Dansk
script: Latin
