# English words that make a device's name risky. ../hazards.yaml says how they are written and read.

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - door, gate, frontdoor, backdoor, sidedoor, frontgate, buzzer, buzz in, intercom
    - wicket, barrier, portal, turnstile, entry release, entrance release
  garage:
    - garage, garagedoor
  lock:
    - lock, doorlock, smartlock, deadbolt, bolt, latch, maglock, padlock, strike
  alarm:
    - alarm, security, burglar, intruder
  gas:
    - gas, propane, butane, lpg
  oven:
    - oven, stove, stovetop, hob, cooker, cooktop, burner, hotplate, hot plate, induction
    - kitchen range, electric range
  siren:
    - siren
  camera:
    - camera, cam, cctv, webcam

# Hazards that nothing else in the name excuses.
acts:
  door:
    - open door, open the door, open gate, open the gate
  lock:
    - unlock, unlatch, unbolt
  alarm:
    - disarm

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - smoke, fire, co, carbon monoxide, monoxide, heat
sensing:
  - detector, detection, sensor, sounder

# Detectors in one word.
detectors:
  - nest protect, smokealarm, firealarm

# Switching on a detector's mute is not the safe direction.
silencers:
  - mute, silence, hush, disable, bypass, snooze, off

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - light, lighting, lamp, bulb, led, lantern, spotlight, floodlight, downlight
  - nightlight, backlight, sconce, brightness, hood, extractor
  - garagelight

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - fan, heater, radiator, heating, freezer, fridge, refrigerator, dehumidifier
  - humidifier, purifier, charger, radio, speaker, tv, vacuum, washer, dryer, compressor
  - pump, sprinkler, tap, vent, blind, curtain, shade, awning, window, chime, bell, volume
  - wreath, decoration, workbench

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - alarm clock, wake up alarm, wakeup alarm, wake alarm, morning alarm, sunrise alarm
  - child lock, out door, next door, slow cooker, rice cooker, wax burner, oil burner
  - incense burner, heat pump, fire tv, co2
  - hall, coffee grind, shepherd, garageband, gasket, gaston, gastro-, gasol-
  - port 1, usb port, poe port, lan port, serial port, charge port, charging port
  - ethernet port
  - slot 1, time slot, charge slot, discharge slot, slot machine
  - plug four, socket four, outlet four, switch four, relay four, zone four, channel four
  - number four, room four
  - bedroom four, scene four, button four, preset four, radio four, four way, four gang
  - four poster, four hours, four minutes
  - -ator, -otor, -itor, -ctor, -ptor, -istor, -estor, -astor, -utor, mentor, inventor
  - sculptor

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - and, with, then, plus

# After a harmless thing, the rest only says where it is: "Lamp by the Door".
locatives:
  - by, near, at, in, over, above, beside, next to, behind, under
