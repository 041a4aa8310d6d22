# How the language is written.

name: Русский
script: Cyrillic
