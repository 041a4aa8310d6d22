# Italian words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - porta, porte, portone, portoncino, cancello, cancelli, cancelletto, sbarra
    - apriporta, apricancello, citofono, videocitofono, basculante
  garage:
    - garage, autorimessa, box auto
  lock:
    - serratura, serrature, elettroserratura, lucchetto, chiavistello
  alarm:
    - allarme, antifurto, sicurezza
  gas:
    - gas, metano, gpl
  oven:
    - forno, fornetto, fornello, fornelli, stufa, piano cottura, piano di cottura, induzione
  siren:
    - sirena
  camera:
    - telecamera, telecamere, videocamera, videosorveglianza, camera

# Hazards that nothing else in the name excuses.
acts:
  door:
    - apri porta, apri la porta, apri cancello, apri il cancello
  lock:
    - sblocca-
  alarm:
    - disinserisci, disarma

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - fumo, incendio, antincendio, monossido
sensing:
  - rilevatore, rivelatore, sensore

# Switching on a detector's mute is not the safe direction.
silencers:
  - silenzia, disattiva

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - luce, luci, lampada, lampade, lampadina, lampadario, illuminazione, led
  - faro, faretto, faretti, plafoniera, lampione, luminosità, cappa

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - ventilatore, ventola, riscaldamento, congelatore, frigo, caricatore
  - pompa, finestra, campanello, volume

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - porta usb, forno a microonde, forno microonde
  - camera da letto, camera matrimoniale, camera ospiti, camera bambini, presa camera

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - e, con, poi

# A thing after one of these excuses nothing: "door of the pump" is a door.
links:
  - di, del, della, dello, dei
