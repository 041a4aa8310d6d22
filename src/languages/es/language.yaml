# How the language is written.

name: Español
script: Latin

replacements:
  # 3.000
  - { for: ".", after: "#", before: "###", write: "" }
