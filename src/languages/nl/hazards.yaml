# Dutch words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - -deur-, -poort, poort-, -hek, hekopener, hekwerk, slagboom, intercom
  garage:
    - -garage-
  lock:
    - -slot, sloten, -grendel, -vergrendeling
  alarm:
    - -alarm-, inbraak-, beveiliging-
  gas:
    - gas-, aardgas-, gastoevoer, gastoestel
  oven:
    - oven, oven-, bakoven, pizzaoven, stoomoven, combioven, heteluchtoven
    - -fornuis, -kookplaat, inductie-
  siren:
    - -sirene
  camera:
    - -camera

# Hazards that nothing else in the name excuses.
acts:
  door:
    - deur open, deur openen, poort open, poort openen, hek open
  lock:
    - ontgrendel-

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - rook-, brand-, koolmonoxide-
sensing:
  - -melder, -detector, -sensor

# Switching on a detector's mute is not the safe direction.
silencers:
  - dempen, uit

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - -licht, -lichten, -lamp, -lampen, -lampje, -verlichting, led
  - -spots, lantaarn, helderheid, afzuigkap, dampkap

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - -ventilator, -verwarming, -kachel, -vriezer, -koelkast, laadpaal
  - -pomp, -raam, deurbel, bel, volume

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - gast-, kinderslot, tijdslot, paspoort, usb poort, wekalarm

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - en, met

# A thing after one of these excuses nothing: "door of the pump" is a door.
links:
  - van
