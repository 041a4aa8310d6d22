# Spanish words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - puerta, portón, portones, portal, verja, reja, cancela, barrera
    - portero, videoportero, abrepuertas, telefonillo
  garage:
    - garaje, garage, cochera
  lock:
    - cerradura, cerrojo, pestillo, candado, chapa
  alarm:
    - alarma, seguridad, antirrobo
  gas:
    - gas, butano, propano
  oven:
    - horno, estufa, fogón, fogones, hornilla, hornillo, anafe
    - vitrocerámica, vitro, inducción, placa de cocina, cocina eléctrica
  siren:
    - sirena
  camera:
    - cámara, videovigilancia

# Hazards that nothing else in the name excuses.
acts:
  door:
    - abrir puerta, abrir la puerta, abre la puerta, abrir portón, abrir el portón
  lock:
    - desbloque-
  alarm:
    - desarmar, desarma

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - humo, incendio, fuego, monóxido
sensing:
  - detector, sensor

# Switching on a detector's mute is not the safe direction.
silencers:
  - silenciar, silencio, desactivar

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - luz, luces, lámpara, bombilla, foco, iluminación, led
  - plafón, aplique, farol, farola, brillo, campana, extractor

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - ventilador, calefacción, calefactor, radiador, congelador, nevera, frigorífico
  - cargador, bomba, ventana, timbre, volumen

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - las, horno microondas, alarma despertador, gasto

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - y, con

# A thing after one of these excuses nothing: "door of the pump" is a door.
links:
  - de, del
