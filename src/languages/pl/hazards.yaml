# Polish words that make a device's name risky. ../hazards.yaml says how they are written and read.

# A harmless thing may also stand before the hazard, as in "light garage".
thing_may_come_first: true

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - drzwi, brama, bramy, bramę, bramie, bramka, bramki, wrota
    - furtka, furtki, furtkę, szlaban-, domofon-, wideodomofon-
  garage:
    - garaż-, garazu, garazowa, garazowe
  lock:
    - zamek, zamka, zamki, rygiel, elektrozaczep-, elektrozamek
  alarm:
    - -alarm-
  gas:
    - gaz, gazu, gazow-
  oven:
    - piekarnik-, piec, pieca, piecyk, kuchenka, kuchenki
    - płyta grzewcza, indukcja, indukcyjn-
  siren:
    - syrena, syreny
  camera:
    - -kamera-, kamery, monitoring

# Hazards that nothing else in the name excuses.
acts:
  door:
    - otwórz drzwi, otwórz bramę, otwórz furtkę
  lock:
    - odblokuj, odrygluj
  alarm:
    - rozbrój, rozbrojenie

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - dym, dymu, czad, czadu, pożar-, tlenku węgla
sensing:
  - czujnik, czujka, detektor, wykrywacz

# Switching on a detector's mute is not the safe direction.
silencers:
  - wycisz, wyłącz

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - światło, światła, oświetlenie, lampa, lampy, lampka, żarówka, led
  - kinkiet, halogen, naświetlacz, jasność, okap

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - wentylator, grzejnik, ogrzewanie, zamrażarka, lodówka, ładowarka
  - pompa, okno, dzwonek, głośność

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - kuchenka mikrofalowa, pięć

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - i, oraz
