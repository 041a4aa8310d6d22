# German words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - -tür-, -tuer-, -tor, tore, -pforte, pforte-, schranke
    - toröffner, toroeffner, torantrieb-, torsteuerung, torimpuls, tortaster, torrelais
    - torschalter, tormotor
    - torkontakt, torflügel, toröffnung, hoftore, gartentore, einfahrtsschranke
    - gegensprechanlage
  garage:
    - -garage-
  lock:
    - -schloss, schlösser, -riegel, -verriegelung
  alarm:
    - -alarm-, einbruch-, scharf, scharfschalt-
  gas:
    - gas-, erdgas-, flüssiggas-, propan-, gastherme, gastank
  oven:
    - -ofen-, -herd, herd-, -kochfeld-, -kochplatte-, kochstelle, backrohr, ceranfeld
    - induktion-
  siren:
    - -sirene-
  camera:
    - -kamera-

# Hazards that nothing else in the name excuses.
acts:
  door:
    - tür auf, tor auf, tür öffnen, tor öffnen
  lock:
    - aufschließen, aufsperren, entriegeln, entriegelung, entsperren
  alarm:
    - unscharf-, entschärfen

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - rauch-, brand-, feuer-, kohlenmonoxid-, hitze-
sensing:
  - -melder, -warner, -detektor, -sensor

# Switching on a detector's mute is not the safe direction.
silencers:
  - stumm-, aus, deaktivieren

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - -licht, -lichter, -lichtschalter, -lampe, -lampen, -leuchte, -leuchten, -beleuchtung
  - led
  - -strahler, -laterne, lichterkette, helligkeit, -abzug, -abzugshaube

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - -lüfter, -lüftung, ventilator, -heizung, -kühlschrank, -gefriertruhe, -entfeuchter
  - wallbox, -pumpe, -fenster, -klingel, -gong, -lautstärke, -kranz

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - gast-, gasse-, lärm, lage, türkis-, natürlich-, weckalarm, weckeralarm
  - -ktor, pflicht, duftofen, herde, müsliriegel

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - und, mit, dann
