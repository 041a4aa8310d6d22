# How the language is written.

name: Italiano
script: Latin
