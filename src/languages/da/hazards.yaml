# Danish words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - -dør-, -låge, -lågen, port, porten, portåbner, indkørselsport
  garage:
    - -garage-
  lock:
    - -lås, -låsen
  alarm:
    - -alarm-, tyveri-
  gas:
    - gas-
  oven:
    - -ovn, -ovnen, -komfur, -komfuret, -kogeplade, -kogeplader, -kogepladen
  siren:
    - -sirene-
  camera:
    - -kamera-

# Hazards that nothing else in the name excuses.
acts:
  door:
    - åbn dør, åbn døren, åbn porten
  lock:
    - lås op
  alarm:
    - frakobl alarm

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - røg-, brand-, kulilte-
sensing:
  - -detektor, -melder, -sensor

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - -lys, -lyset, -lampe, -lampen, -lamper, -belysning, led, lysstyrke, emhætte

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - -ventilator, -varme, -fryser, -køleskab, -lader, -pumpe, -vindue, dørklokke

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - børnelås, mikroovn, mikrobølgeovn, varmeovn

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - og, med
