# What people call things beside the names that they were given.

grammar:
  naming:
    owners: "*'s | *' | van *"
    ownRooms: "*'s (kamer|slaapkamer) | *s (kamer|slaapkamer) | (kamer|slaapkamer) [van] *"
    bedrooms: slaapkamer | kinderkamer | babykamer
    numbered:
      - "*e (verdieping|etage) | *de verdieping | *ste verdieping | (verdieping|etage) *"
      - "kamer * | kamer nummer *"
    endings: [en, s, e, je, tje, jes]
    compounds: true

words:
  - means:
      {
        role: noun,
        standsFor: buiten | tuin | achtertuin | voortuin | terras | oprit | balkon | veranda | carport,
        unless: kamer,
      }
    say: buiten
  - means: { role: noun, standsFor: kinderkamer | babykamer | kind | *'s kamer, unless: ouder | logeer | badkamer }
    say: kinderkamers | kamers van de kinderen
  - means: { role: noun, oneOf: true, standsFor: slaapkamer | *'s kamer }
    say: mijn (kamer|slaapkamer)
  - means: { role: noun, oneOf: true, standsFor: slaapkamer | ouderslaapkamer, unless: logeer | kind }
    say: onze (kamer|slaapkamer)
  - means: { role: noun, standsFor: slaapkamer | *'s kamer }
    say: slaapkamers
  - means: { role: noun, standsFor: begane grond | gelijkvloers | benedenverdieping }
    say: beneden
  - means: { role: noun, standsFor: bovenverdieping | eerste verdieping | 1e verdieping | eerste etage }
    say: boven
  - means: { kind: light, standsFor: plafond | plafondlamp | plafonnière | hanglamp | kroonluchter, unless: ventilator }
    say: grote (licht|lamp)
  - means: { kind: fan, narrow: true, standsFor: afzuiging | afzuigkap | dampkap | ventilatie }
    say: afzuiging | afzuiger
  - means: { kind: speaker, narrow: true, standsFor: receiver | versterker | denon | marantz | onkyo }
    say: receiver | versterker
  - means: { verb: turn_on, standsFor: laadpaal | autolader | wallbox }
    say: laad de auto op | de auto opladen
  - means: { anyPlace: true }
    say: verdieping | etage | kamer | kamers | ruimte
  - means: { role: noun, thing: true }
    say: |
      kat | hond | oven | fornuis | kookplaat | koelkast | vriezer | magnetron | vaatwasser | wasmachine | droger
      waterkoker | broodrooster | printer | pc | telefoon | laptop | router | xbox | playstation | deurbel | de auto
  - means: { thing: true }
    say: ventilator | tv
  - means: { role: noun, accessory: true }
    say: |
      indicator | status (led|lampje) | led ring | kinderslot | zoemer | niet storen
      (oven|koelkast|printer) (lamp|lampje|licht)
