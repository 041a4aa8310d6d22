# What people call devices and rooms.

words:
  - means: { kind: light }
    say: light | lite | bulb | light bulb | light switch
  - means: { kind: light, plural: true }
    say: lights | lites | bulbs | light bulbs | light switches
  - means: { kind: lamp }
    say: lamp | lamb
  - means: { kind: lamp, plural: true }
    say: lamps | lambs
  - means: { kind: plug }
    say: plug | socket | outlet | plug socket | power point | switch | relay
  - means: { kind: plug, plural: true }
    say: plugs | sockets | outlets | plug sockets | power points | switches
  - means: { kind: fan }
    say: fan
  - means: { kind: fan, plural: true }
    say: fans
  - means: { kind: cover }
    say: cover
  - means: { kind: cover, plural: true }
    say: covers
  - means: { kind: blind }
    say: blind | shade | roller blind | window (blind|shade)
  - means: { kind: blind, plural: true }
    say: blinds | shades | roller blinds | window blinds | window shades
  - means: { kind: curtain }
    say: curtain | drape
  - means: { kind: curtain, plural: true }
    say: curtains | drapes
  - means: { kind: shutter }
    say: shutter
  - means: { kind: shutter, plural: true }
    say: shutters
  - means: { kind: awning }
    say: awning
  - means: { kind: awning, plural: true }
    say: awnings
  - means: { kind: window }
    say: window
  - means: { kind: window, plural: true }
    say: windows
  - means: { kind: door }
    say: door
  - means: { kind: door, plural: true }
    say: doors
  - means: { kind: garage }
    say: garage door
  - means: { kind: garage, plural: true }
    say: garage doors
  - means: { kind: gate }
    say: gate
  - means: { kind: gate, plural: true }
    say: gates
  - means: { kind: valve }
    say: valve | tap | faucet | water valve
  - means: { kind: valve, plural: true }
    say: valves | taps | faucets | water valves
  - means: { kind: lock }
    say: lock | door lock | deadbolt
  - means: { kind: lock, plural: true }
    say: locks | door locks | deadbolts
  - means: { kind: climate }
    say: thermostat | hvac | heat pump | climate [control]
  - means: { kind: climate, plural: true }
    say: thermostats | hvacs | heat pumps | climate controls | climates
  - means: { kind: air_conditioner }
    say: ac | a c | air con | air conditioner | air conditioning
  - means: { kind: air_conditioner, plural: true }
    say: acs | a cs | air cons | air conditioners | air conditionings
  - means: { kind: heater }
    say: heater | radiator | furnace
  - means: { kind: heater, plural: true }
    say: heaters | radiators | furnaces
  - means: { narrow: true }
    say: heater[s] | radiator[s]
  - means: { kind: humidifier }
    say: humidifier
  - means: { kind: humidifier, plural: true }
    say: humidifiers
  - means: { kind: dehumidifier }
    say: dehumidifier
  - means: { kind: dehumidifier, plural: true }
    say: dehumidifiers
  - means: { kind: water_heater }
    say: "[hot] water heater | hot water [tank] | boiler"
  - means: { kind: water_heater, plural: true }
    say: hot water heaters | water heaters | hot water tanks | hot waters | boilers
  - means: { kind: purifier }
    say: "[air] purifier"
  - means: { kind: purifier, plural: true }
    say: air purifiers | purifiers
  - means: { kind: media }
    say: "[media] player"
  - means: { kind: media, plural: true }
    say: media players | players
  - means: { kind: tv }
    say: tv | television | telly
  - means: { kind: tv, plural: true }
    say: tvs | televisions | tellys
  - means: { kind: speaker }
    say: speaker | stereo
  - means: { kind: speaker, plural: true }
    say: speakers | stereos
  - means: { kind: vacuum }
    say: "[robot] (vacuum|hoover) [cleaner] | robovac | robot vac | roomba | robot cleaner | vac"
  - means: { kind: vacuum, plural: true }
    say: |
      robot vacuum cleaners | robot vacuums | robot hoover cleaners | robot hoovers | vacuum cleaners
      vacuums | hoover cleaners | hoovers | robovacs | robot vacs | roombas | robot cleaners
  - means: { kind: mower }
    say: "[robot] [lawn] mower"
  - means: { kind: mower, plural: true }
    say: robot lawn mowers | robot mowers | lawn mowers | mowers
  - means: { kind: sprinkler }
    say: sprinkler [system] | irrigation
  - means: { kind: sprinkler, plural: true }
    say: sprinkler systems | sprinklers | irrigations
  - means: { kind: coffee }
    say: |
      (coffee|espresso) [machine|maker|pot] | (cup|pot|mug) of coffee | morning coffee
      (black|hot|strong|fresh) coffee | latte | cappuccino | nespresso | keurig
  - means: { kind: coffee, plural: true }
    say: |
      coffee machines | coffee makers | coffee pots | coffees | espresso machines | espresso makers
      espresso pots | espressos | cup of coffees | pot of coffees | mug of coffees | morning coffees
      black coffees | hot coffees | strong coffees | fresh coffees | lattes | cappuccinos
  - means: { kind: scene }
    say: scene
  - means: { kind: scene, plural: true }
    say: scenes
  - means: { kind: script }
    say: script | routine
  - means: { kind: script, plural: true }
    say: scripts | routines
  - means: { kind: button }
    say: button
  - means: { kind: button, plural: true }
    say: buttons
  - means: { kind: siren }
    say: siren
  - means: { kind: siren, plural: true }
    say: sirens
  - means: { kind: camera }
    say: "[security] camera | cam"
  - means: { kind: camera, plural: true }
    say: security cameras | cameras | cams
  - means: { kind: alarm }
    say: "[security|burglar] alarm [system] | security system"
  - means: { kind: alarm, plural: true }
    say: |
      security alarm systems | security alarms | burglar alarm systems | burglar alarms | alarm systems
      alarms | security systems
  - means: { kind: list }
    say: list
  - means: { kind: list, plural: true }
    say: lists
  - means: { annex: true, role: noun }
    say: bathroom | toilet | closet | balcony
  - means: { kind: light, plural: true }
    say: lighting
  - means: { kind: air_conditioner, quantity: speed }
    say: (ac|a c|air con|air conditioner|air conditioning)[s] fan [speed]
  - means: { implies: media }
    say: |
      music | song | track | show | podcast | playback | media | video | tunes | movie | film
      whats playing | whatever is playing | (this|that) (rubbish|crap|nonsense|din|drivel)
  - means: { role: noun }
    say: |
      (back|main) room | hall | wall | desk | deck | bath | path | porch | patio | pool | shed | bed
      den | loft | attic | cellar | study | studio | garden | garage | yard | barn | gym | office | lobby
      lounge | table | cable | floor | flood | stair | stairs | chair | spot | strip | string | left
      front | rear | side | lava | salt | mirror | master | guest | header | water | washer | dryer
      fryer | fridge | freezer | kettle | toaster | router | printer | charger | computer | monitor
      shower | tower | pump | car | cat | dog | tree | bedroom | bathroom | ballroom | playroom | boxroom
      closet | pantry | laundry | landing | reading | dining | living | driveway | hallway | doorway
      walkway | outside | outdoor | indoor | upstairs | downstairs | north | south | east | west
      blender | blanket | grill | oven | stove | radio | mixer | filter | timer

# Words for the same room or thing, tried when the one that was said is not in the home.
synonyms:
  - [living room, lounge, sitting room, front room, family room]
  - [hallway, hall, corridor, passage]
  - [bathroom, washroom, restroom]
  - [garden, backyard, yard]
  - [outdoor, outside]
  - [north, n]
  - [south, s]
  - [east, e]
  - [west, w]
  - [ceiling, overhead]
  - [sofa, couch, settee]
  - [wifi, wi fi, internet]
  - [office, study]
  - [utility room, laundry room, utility, laundry]
  - [porch, front porch, front door]
  - [entrance, entry, entryway, foyer]
  - [master bedroom, main bedroom, primary bedroom]
  - [guest room, spare room, guest bedroom, spare bedroom]
  - [string lights, fairy lights, festoon lights]
  - [floor lamp, standing lamp, standard lamp, tall lamp]
  - [ensuite, en suite, master bathroom]
  - [basement, cellar]
  - [attic, loft]
  - [dryer, tumble dryer, drier]
  - [heated towel rail, towel rail, towel radiator, towel warmer, towel heater]
  - [aquarium, fish tank]
  - [water, sprinkler, irrigation]
  - [kids, childrens]
  - [loo, toilet, wc, powder room, cloakroom]
  - [christmas, xmas]
  - [fridge, refrigerator]
  - [washing machine, washer]
  - [bedside table, bedside, nightstand, night stand, by the bed, next to the bed, beside the bed]
  - [extractor, exhaust, vent]
  - [tv, television, telly]
  - [dining room, dining area, dining table]
  - [spotlights, spot lights, spots, downlights, down lights, recessed lights, can lights, pot lights]
  - [led strip, light strip, lightstrip, strip lights]
  - [bookshelf, bookcase, shelves, shelf]
  - [closet, wardrobe]
  - [stairs, staircase, stairway, stairwell]
  - [patio, terrace, deck]
  - [driveway, drive]
  - [playroom, play room, toy room]
  - [fireplace, fire]
  - [hot tub, jacuzzi, spa]
  - [electric blanket, heated blanket, heating blanket]
  - [underfloor heating, floor heating, heated floor]
  - [cooker hood, range hood, extractor hood]
  - [preheat, warm up, heat up, precondition, defrost]
  - [projector, beamer]
  - [computer, pc]
  - [radio, wireless]
  - [dishwasher, dishy]
  - [vacuum, hoover, robovac]
  - [kettle, jug]
  - [nans, nanas, nannas, grans, grannys, grandmas]
  - [grandads, granddads, grandpas, gramps, pops]
  - [playstation, ps5, ps4]
  - [mum, mom, mummy, mommy]
  - [mums, moms, mummys, mommys]
  - [dads, daddys]
