# How the language is written.

name: Français
script: Latin

# Made in sentences and names before they are read. Apostrophes and accents are dropped afterwards.
replacements:
  - { for: "& | ＆", write: " et " }
  # Before a value these are the plain "à", and not the start of a place.
  - { for: au, before: niveau | tiers | quart | cran | palier, write: à }
  - { for: (à|a) la, before: moitié | moitie | vitesse | position | puissance, write: à }
  # Without its accent, this would be the order to close.
  - { for: fermé, after: volet | store | rideau | portail | garage, write: fermée }
  # Not in a date.
  - { for: "1/2 | ½", not_after: "#/", write: " demi " }
  - { for: "1/4 | ¼", not_after: "#/", write: " un quart " }
  - { for: "3/4 | ¾", not_after: "#/", write: " trois quarts " }
