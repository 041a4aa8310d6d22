# What people call things beside the names that they were given.

grammar:
  # A * is a person or a number.
  naming:
    # How a name tells whose it is.
    owners: "*'s | *'"
    # What somebody's room is called.
    ownRooms: "*'s (room|bedroom) | *' (room|bedroom)"
    # Pieces of the names of rooms that are somebody's own.
    bedrooms: bedroom | nursery | (kid|kids|child|childrens|baby|boys|girls) room
    # Each line holds the ways to say one sort of numbered place.
    numbered:
      - "*f | f* | * floor | floor * | level * | * story | * storey"
      - "room * | room number * | * room"
      - "bedroom * | bedroom number * | * bedroom | bed *"
    # English needs none of these:
    #   endings: [n, en, s, e]   what a noun may gain as a plural or inside a compound: "Küchen-lampe"
    #   compounds: true          nouns are written together: "Wohnzimmerlampe", "keukenlicht"
    #   headFirst: true          a name begins with what the thing is: "lampe de chevet"
    # Nor does it need these meanings, for a word in any file:
    #   { verb: unlock, separable: true }                     "schließe auf", whose last word may stand at the end
    #   { role: article, alone: { verb: turn_on } }           "ein", a verb where no noun follows
    #   { role: article, glued: before }                      "l", as in "l'entrée"
    #   { role: article, glued: after, alone: { role: it } }  "la", as in "apágala"

words:
  # With `role: noun`, a word stands for the rooms that have one of these pieces in their names.
  # `otherwise` holds the pieces to try where no room has one, and `oneOf` makes it one of those rooms.
  - means:
      role: noun
      standsFor: |
        outside | outdoor | exterior | garden | yard | backyard | porch | patio | deck | terrace | driveway | drive
        balcony | courtyard | veranda | lawn | carport
      unless: room | indoor
    say: outside | outdoor[s] | exterior | external
  - means:
      role: noun
      standsFor: kid | child | children | nursery | boy | girl | *'s room | *'s bedroom
      unless: mum | mom | dad | parent | grandma | grandpa | granny | nan | guest | master | bathroom
    say: (kids|childrens) [room|rooms|bedroom|bedrooms]
  - means: { role: noun, oneOf: true, standsFor: nursery | baby }
    say: (baby|babys) (room|bedroom) | babys
  - means: { role: noun, oneOf: true, standsFor: bedroom | nursery | *'s room }
    say: my (room|bedroom)
  - means:
      { role: noun, oneOf: true, standsFor: bedroom | master | parent, unless: guest | spare | kid | child | bathroom }
    say: our (room|bedroom)
  - means: { role: noun, standsFor: bedroom | *'s room }
    say: bedrooms
  - means:
      { role: noun, standsFor: ground floor | main floor | lower floor | lower level | main level, otherwise: 1 floor }
    say: downstairs
  - means: { role: noun, standsFor: top floor | upper floor | upper level | 2 floor, otherwise: 1 floor }
    say: upstairs
  # Otherwise it stands for the devices that have one in theirs, or failing that, for those of its kind in such a room.
  - means:
      kind: door
      standsFor: entrance | entry | entryway | main door | house door | hall | hallway | foyer | porch | smart lock
      unless: back | rear | side | garage | patio | garden | shed | closet | cupboard | basement | office | bedroom
    say: front door [lock]
  - means: { kind: light, standsFor: ceiling | overhead | main | chandelier, unless: fan }
    say: (big|main|overhead) light
  - means: { kind: fan, narrow: true, standsFor: extractor | exhaust | extraction | vent | ventilation | hood }
    say: (extractor|exhaust|extraction) [fan]
  - means: { kind: speaker, narrow: true, standsFor: receiver | avr | amp | amplifier | denon | marantz | onkyo }
    say: "[av] receiver | amp | amplifier"
  - means: { standsFor: white noise | sound machine | noise machine }
    say: (sound|noise|white noise) machine
  - means: { verb: turn_on, standsFor: car charger | ev charger | wallbox | ev charging | car charging }
    say: charge [up] (the|my|our) (car|ev)
  - means: { standsFor: car charger | ev charger | wallbox | ev charging | car charging }
    say: charging (the|my|our) (car|ev) | (car|ev) (charger|charging)
  - means: { verb: run, standsFor: preheat car | precondition | defrost car }
    say: (warm up|heat up|defrost|precondition) (the|my|our) car | (warm|heat) (the|my|our) car up
  - means: { anyPlace: true }
    say: floor | room | rooms | level | area
  # Things in their own right: the oven is not the Oven Light.
  - means: { thing: true, role: noun }
    say: |
      car | cat | dog | oven | stove | hob | cooker | grill | fridge | freezer | microwave | dishwasher | washer
      washing machine | dryer | kettle | toaster | printer | pc | phone | monitor | laptop | router | xbox
      playstation | doorbell
  - means: { thing: true }
    say: computer | fan | tv
  # A name that ends with one of these is that of a setting or an indicator.
  - means: { accessory: true, role: noun }
    say: |
      indicator [light|led] | (status|power) (led|light) | led ring | child lock | buzzer | beep | do not disturb
      auto update | wake sound | display light | panel light
      (purifier|humidifier|dehumidifier|plug|socket|sensor|camera|router|thermostat|ac|satellite) (led|display|backlight)
      (oven|fridge|microwave|printer|chamber) light
