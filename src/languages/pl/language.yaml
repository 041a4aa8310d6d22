# How the language is written.

name: Polski
script: Latin
