# The plain sentences behind what people do not say outright. ../en/meanings.yaml explains them.

wording:
  place: in de {}
  here: hier
  rooms: slaapkamer | badkamer | keuken | woonkamer | eetkamer | kantoor | werkkamer | gang | hal | kinderkamer | logeerkamer | zolder | kelder | garage | serre
  scene: activeer {}
  script: start {}

meanings:
  lights_on:
    means: |
      zet {device:de lampen} {place} aan
      maak {device:de lampen} {place} feller
  brighter:
    means: |
      maak {device:de lampen} {place} feller
      zet {device:de lampen} {place} aan
  dimmer:
    means: |
      dim {device:de lampen} {place}
  lights_off:
    means: |
      zet {device:de lampen} {place} uit
  warmer_light:
    means: |
      zet {device:de lampen} {place} op warm wit
  cooler_light:
    means: |
      zet {device:de lampen} {place} op koel wit
  warmer:
    means: |
      zet {device:de verwarming} {place} hoger
      zet de temperatuur {place} hoger
      zet {device:de verwarming} {place} aan
      zet {device:de ventilator} {here} uit
  cooler:
    means: |
      zet {device:de airco} {here} lager
      zet {device:de airco} {here} aan
      zet de temperatuur {place} lager
      zet {device:de ventilator} {here} aan
  fresh_air:
    means: |
      zet {device:de ventilator} {here} aan
      open {device:het raam} {here}
      zet {device:de airco} {here} aan
      zet {device:de ventilator} {here} hoger
  fan_faster:
    means: |
      zet {device:de ventilator} {place} hoger
  fan_slower:
    means: |
      zet {device:de ventilator} {place} lager
  fan_off:
    means: |
      zet {device:de ventilator} {place} uit
  humidify:
    means: |
      zet {device:de luchtbevochtiger} {place} aan
      zet {device:de luchtbevochtiger} {place} hoger
  dehumidify:
    means: |
      zet {device:de ontvochtiger} {place} aan
  purify:
    means: |
      zet {device:de luchtreiniger} {place} aan
      zet {device:de luchtreiniger} {place} hoger
      zet {device:de ventilator} {here} aan
  shade:
    means: |
      sluit {device:de jaloezieën} {here}
      sluit {device:de gordijnen} {here}
      sluit {device:de rolluiken} {here}
  daylight:
    means: |
      open {device:de jaloezieën} {here}
      open {device:de gordijnen} {here}
      open {device:de rolluiken} {here}
  louder:
    means: |
      zet {device:de speaker} {place} luider
      zet {device:de tv} {place} luider
      zet het volume {place} hoger
  quieter:
    means: |
      zet {device:de speaker} {place} stiller
      zet {device:de tv} {place} stiller
      zet het volume {place} lager
  mute:
    means: |
      demp {device:de speaker} {place}
      demp {device:de tv} {place}
      demp het geluid {place}
  unmute:
    means: |
      zet het geluid van {device:de speaker} {place} aan
      zet het geluid van {device:de tv} {place} aan
  pause:
    means: |
      pauzeer {device:de muziek} {place}
      pauzeer {device:de tv} {place}
      pauzeer {place}
  resume:
    means: |
      hervat {device:de muziek} {place}
      hervat {place}
  next_track:
    means: |
      volgende nummer {place}
  previous_track:
    means: |
      vorige nummer {place}
  some_music:
    means: |
      speel wat muziek {place}
      hervat {place}
  play:
    means: |
      speel {text} {place}
  tv_on:
    means: |
      zet {device:de tv} {place} aan
  tv_off:
    means: |
      zet {device:de tv} {place} uit
  vacuum:
    means: |
      start {device:de stofzuiger} {place}
      stofzuig {place}
      start {device:de stofzuiger}
  dock:
    means: |
      stuur {device:de stofzuiger} naar het basisstation
  mow:
    means: |
      start {device:de grasmaaier}
  water:
    means: |
      zet {device:de sproeier} aan
  coffee:
    means: |
      zet {device:de koffiemachine} aan
  hot_water:
    means: |
      zet {device:de boiler} aan
  device_on:
    means: |
      zet {device} {place} aan
  device_off:
    means: |
      zet {device} {place} uit
  set_temperature:
    means: |
      zet de temperatuur {place} op {number}
  shopping:
    means: |
      zet {text} op de boodschappenlijst
  timer:
    means: |
      zet een timer voor {when}
  wake:
    means: |
      wek me {when}
  ask_weather:
    means: |
      wat voor weer is het
  ask_rain:
    means: |
      gaat het vandaag regenen
  ask_temperature:
    means: |
      wat is de temperatuur {here}
      wat is de temperatuur {place}
  ask_time:
    means: |
      hoe laat is het
  ask_calendar:
    means: |
      wat staat er {when} in de agenda
      wat staat er vandaag in de agenda
  ask_shopping:
    means: |
      wat staat er op de boodschappenlijst
  ask_locked:
    means: |
      zijn de deuren op slot
  ask_lights:
    means: |
      welke lampen zijn aan
  ask_home:
    means: |
      wie is er thuis
