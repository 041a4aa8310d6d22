# Norwegian words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - -dør-, -grind, -grinda, port, porten, portåpner, innkjøringsport
  garage:
    - -garasje-
  lock:
    - -lås, -låsen
  alarm:
    - -alarm-, innbrudd-
  gas:
    - gass-, propan-
  oven:
    - -ovn, -ovnen, -komfyr-, -platetopp-, -koketopp-, -kokeplate-, induksjon-
  siren:
    - -sirene-
  camera:
    - -kamera-

# Hazards that nothing else in the name excuses.
acts:
  door:
    - åpne dør, åpne døra, åpne døren, åpne porten
  lock:
    - lås opp

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - røyk-, brann-, karbonmonoksid-
sensing:
  - -varsler, -detektor, -sensor

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - -lys, -lyset, -lampe, -lampen, -lamper, -belysning, led, lysstyrke, kjøkkenvifte

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - -vifte, -varme, -varmekabel, -fryser, -kjøleskap, -lader, -pumpe, -vindu, dørklokke
  - ringeklokke
  - panelovn, varmeovn, oljeovn, vifteovn

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - barnelås, mikrobølgeovn

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - og, med
