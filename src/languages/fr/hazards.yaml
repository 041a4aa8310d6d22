# French words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - porte, portail, portillon, barrière, grille, interphone, visiophone
  garage:
    - garage
  lock:
    - serrure, verrou, gâche, ventouse, cadenas
  alarm:
    - alarme, intrusion, sécurité
  gas:
    - gaz, propane, butane
  oven:
    - four, cuisinière, gazinière, fourneau, poêle, réchaud
    - plaque de cuisson, plaques de cuisson, table de cuisson, plaque électrique, induction
  siren:
    - sirène
  camera:
    - caméra, vidéosurveillance

# Hazards that nothing else in the name excuses.
acts:
  door:
    - ouvrir la porte, ouvre la porte, ouvrir porte, ouvrir le portail, ouvre le portail
    - ouvrir portail
  lock:
    - déverrouill-, deverrouill-
  alarm:
    - désarm-, desarmer

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - fumée, incendie, monoxyde
sensing:
  - détecteur, capteur, avertisseur

# Detectors in one word.
detectors:
  - daaf

# Switching on a detector's mute is not the safe direction.
silencers:
  - sourdine, silence, désactiver

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - lumière, lampe, éclairage, ampoule, plafonnier, applique, spot, led
  - projecteur, lanterne, guirlande, néon, luminosité, hotte

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - ventilateur, chauffage, radiateur, congélateur, frigo, réfrigérateur, chargeur
  - pompe, fenêtre, sonnette, carillon, volume

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - porte serviette, porte manteau, grille pain, four à micro ondes, four micro ondes
  - sécurité enfant, verrou enfant, alarme réveil

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - et, avec, puis

# A thing after one of these excuses nothing: "door of the pump" is a door.
links:
  - de, du, des
