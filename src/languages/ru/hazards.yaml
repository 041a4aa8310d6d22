# Russian words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - двер-, ворот-, калитк-, шлагбаум-, -домофон-
  garage:
    - гараж-
  lock:
    - -замок, замка, замки, задвижка двери, защёлка
  alarm:
    - сигнализаци-, охран-, тревог-
  gas:
    - газ, газа, газов-, пропан-
  oven:
    - духов-, плита, плиты, плиту, электроплит-
    - варочн-, конфорк-, печь, печи, печка
  siren:
    - сирена, сирены, сирену
  camera:
    - -камера, камеры, камеру, видеонаблюдени-

# Hazards that nothing else in the name excuses.
acts:
  door:
    - открыть дверь, открой дверь, открыть ворота
    - открой ворота
  lock:
    - отпереть, отопри, разблокир-
  alarm:
    - снять с охраны, сними с охраны, снятие с охраны

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - дым-, пожар-, угарн-
sensing:
  - датчик-, детектор-, извещател-, сигнализатор-

# Switching on a detector's mute is not the safe direction.
silencers:
  - отключить, заглушить

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - свет, освещение, подсветка, светильник, лампа
  - лампы, лампочка
  - люстра, фонарь, прожектор, гирлянда, яркость
  - вытяжка

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - вентилятор, обогреватель, отопление
  - холодильник, морозильник, зарядка
  - насос, окно, звонок, громкость

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - микроволновая печь, свч печь
  - морозильная камера

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - и
