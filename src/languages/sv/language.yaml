# How the language is written.

name: Svenska
script: Latin
