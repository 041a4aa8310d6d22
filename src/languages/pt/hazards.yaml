# Portuguese words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - porta, portão, portões, cancela, porteiro, interfone
  garage:
    - garagem
  lock:
    - fechadura, tranca, trinco, fecho, cadeado
  alarm:
    - alarme, segurança
  gas:
    - gás, botijão
  oven:
    - forno, fogão, fogareiro, cooktop, indução
  siren:
    - sirene
  camera:
    - câmera, câmara

# Hazards that nothing else in the name excuses.
acts:
  door:
    - abrir porta, abrir a porta, abrir portão, abrir o portão
  lock:
    - destranc-, destrav-, desbloque-
  alarm:
    - desarmar

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - fumaça, fumo, incêndio, fogo, monóxido
sensing:
  - detector, detetor, sensor

# Switching on a detector's mute is not the safe direction.
silencers:
  - silenciar, desativar

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - luz, luzes, lâmpada, luminária, candeeiro, iluminação, led
  - arandela, holofote, refletor, brilho, coifa, exaustor

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - ventilador, ventoinha, aquecedor, congelador, geladeira, frigorífico
  - carregador, bomba, janela, campainha, volume

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - dor, forno micro ondas, forno de micro ondas, porta retrato, porta toalha
  - projetor, protetor, coletor, setor, seletor, injetor, diretor, disjuntor, extintor

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - e, com

# A thing after one of these excuses nothing: "door of the pump" is a door.
links:
  - de, do, da, dos, das
