# Swedish words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - -dörr-, -grind, -grinden, grindar, grindöppnare, grindmotor
    - port, porten, portöppnare, porttelefon, infartsport, vägbom
  garage:
    - -garage-
  lock:
    - -lås, -låset, elslutbleck
  alarm:
    - -larm, -larmet, larm-, inbrott-
  gas:
    - gas-, gasol, gasolen, gasolventil, gasolgrill, gasolkamin
  oven:
    - -ugn, -ugnen, ugns-, -spis, -spisen, spis-, -häll, -hällen, kokplatta
  siren:
    - -siren, -sirenen
  camera:
    - -kamera-

# Hazards that nothing else in the name excuses.
acts:
  door:
    - öppna dörr, öppna dörren, öppna grinden, öppna porten
  lock:
    - lås upp
  alarm:
    - larma av, avlarma

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - rök-, brand-, kolmonoxid-
sensing:
  - -varnare, -detektor, -sensor

# Switching on a detector's mute is not the safe direction.
silencers:
  - tysta

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - -lampa, -lampan, -lampor, -belysning, -belysningen, -ljus, -lykta, led
  - ljusstyrka, spisfläkt, spiskåpa, köksfläkt

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - -fläkt, -värme, -värmare, -element, -frys, -laddare, -pump, -fönster, dörrklocka
  - ringklocka

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - lugn, blås, barnlås, väckarlarm, mikrovågsugn, kontor, -kontor, stor, spise-

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - och, med
