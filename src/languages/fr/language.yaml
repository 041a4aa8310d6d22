# How the language is written.

name: Français
script: Latin
