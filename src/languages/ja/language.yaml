# How the language is written.

name: 日本語
script: Hiragana Katakana Han
grammar: { postpositions: true, spaced: false }
