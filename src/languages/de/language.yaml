# How the language is written.

name: Deutsch
script: Latin

spelled_out: { ä: ae, ö: oe, ü: ue }

replacements:
  # 3.000
  - { for: ".", after: "#", before: "###", write: "" }
