# How the language is written.

name: Nederlands
script: Latin

replacements:
  # 3.000
  - { for: ".", after: "#", before: "###", write: "" }
