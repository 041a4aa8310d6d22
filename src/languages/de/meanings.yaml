# What people mean when they do not say it outright. ../en/meanings.yaml explains the entries.

wording:
  place: in {}
  here: hier
  scene: aktiviere {}
  script: starte {}

meanings:
  lights_on:
    means: |
      schalte {device:das Licht} {place} ein
      mach {device:das Licht} {place} heller
    said: |
      ich sehe die Hand vor Augen nicht | hier ist es stockdunkel | wir sitzen im Dunkeln | es wird langsam dunkel
  brighter:
    means: |
      mach {device:das Licht} {place} heller
      schalte {device:das Licht} {place} ein
    said: |
      ich kann kaum lesen bei dem Licht | das Licht reicht nicht | hier ist es so düster
  dimmer:
    means: |
      dimme {device:das Licht} {place}
    said: |
      das Licht blendet mich | mach es gemütlich | die Lampe ist mir zu grell
  lights_off:
    means: |
      schalte {device:das Licht} {place} aus
    said: |
      wir brauchen das Licht nicht mehr | bei dem Licht kann ich nicht schlafen | das Licht brennt umsonst
  warmer_light:
    means: |
      stelle {device:das Licht} {place} auf Warmweiß
    said: |
      das Licht ist so kalt und bläulich
  cooler_light:
    means: |
      stelle {device:das Licht} {place} auf Kaltweiß
    said: |
      das Licht ist mir zu gelb
  warmer:
    means: |
      erhöhe {device:die Heizung} {place}
      erhöhe die Temperatur {place}
      schalte {device:die Heizung} {place} ein
      schalte {device:den Ventilator} {here} aus
    said: |
      ich habe eiskalte Füße | hier ist es wie im Kühlschrank | mich fröstelt | es ist saukalt hier
  cooler:
    means: |
      senke {device:die Klimaanlage} {here}
      schalte {device:die Klimaanlage} {here} ein
      senke die Temperatur {place}
      schalte {device:den Ventilator} {here} ein
    said: |
      ich schwitze | hier ist es wie in der Sauna | diese Hitze ist nicht auszuhalten
  fresh_air:
    means: |
      schalte {device:den Ventilator} {here} ein
      öffne {device:das Fenster} {here}
      schalte {device:die Klimaanlage} {here} ein
    said: |
      hier ist es stickig | ich brauche frische Luft | die Luft steht
  fan_faster:
    means: |
      mach {device:den Ventilator} {place} schneller
    said: |
      vom Ventilator merke ich kaum etwas
  fan_slower:
    means: |
      mach {device:den Ventilator} {place} langsamer
    said: |
      der Ventilator pustet mir alles weg
  fan_off:
    means: |
      schalte {device:den Ventilator} {place} aus
    said: |
      der Luftzug nervt | wir brauchen den Ventilator nicht mehr
  humidify:
    means: |
      schalte {device:den Luftbefeuchter} {place} ein
      erhöhe {device:den Luftbefeuchter} {place}
    said: |
      die Luft ist so trocken
  dehumidify:
    means: |
      schalte {device:den Luftentfeuchter} {place} ein
    said: |
      hier ist alles klamm | die Fenster sind beschlagen
  purify:
    means: |
      schalte {device:den Luftreiniger} {place} ein
      schalte {device:den Ventilator} {here} ein
    said: |
      hier stinkt es | mein Heuschnupfen plagt mich
  shade:
    means: |
      schließe {device:die Jalousien} {here}
      schließe {device:die Vorhänge} {here}
    said: |
      die Sonne blendet | die Nachbarn können reinschauen | die Sonne scheint auf den Bildschirm
  daylight:
    means: |
      öffne {device:die Jalousien} {here}
      öffne {device:die Vorhänge} {here}
    said: |
      lass die Sonne rein | ich möchte rausschauen
  louder:
    means: |
      mach {device:den Lautsprecher} {place} lauter
      mach {device:den Fernseher} {place} lauter
      erhöhe die Lautstärke {place}
    said: |
      ich verstehe kein Wort | man hört die Musik kaum
  quieter:
    means: |
      mach {device:den Lautsprecher} {place} leiser
      mach {device:den Fernseher} {place} leiser
      senke die Lautstärke {place}
    said: |
      was für ein Krach | mir dröhnen die Ohren | man versteht sein eigenes Wort nicht
  mute:
    means: |
      schalte {device:den Lautsprecher} {place} stumm
      schalte {device:den Fernseher} {place} stumm
      schalte {place} stumm
    said: |
      ich will meine Ruhe | keinen Ton mehr
  unmute:
    means: |
      schalte den Ton {place} ein
    said: |
      du darfst wieder reden | das Bild ist da, aber kein Ton
  pause:
    means: |
      pausiere {device:die Musik} {place}
      pausiere {device:den Fernseher} {place}
      pausiere {place}
    said: |
      ich muss kurz telefonieren | genug Musik für heute
  resume:
    means: |
      setze {device:die Musik} {place} fort
    said: |
      ich bin zurück, es kann weitergehen
  next_track:
    means: |
      nächster Titel {place}
    said: |
      ich hasse dieses Lied | nicht schon wieder dieser Song
  previous_track:
    means: |
      vorheriger Titel {place}
    said: |
      das Lied davor war besser
  some_music:
    means: |
      spiele Musik {place}
    said: |
      es ist so still hier | ein bisschen Musik wäre schön
  play:
    means: |
      spiele {text} {place}
    said: |
      mir ist nach (Jazz) | ich habe ewig nicht mehr (Queen) gehört
  tv_on:
    means: |
      schalte {device:den Fernseher} {place} ein
    said: |
      gleich kommt die Tagesschau | das Spiel fängt gleich an
  tv_off:
    means: |
      schalte {device:den Fernseher} {place} aus
    said: |
      es schaut keiner mehr fern | genug ferngesehen für heute
  vacuum:
    means: |
      starte {device:den Staubsauger} {place}
      starte {device:den Staubsauger}
    said: |
      überall liegen Krümel | der Boden ist dreckig | der Teppich ist voller Hundehaare
  dock:
    means: |
      schicke {device:den Staubsauger} zur Station
    said: |
      der Sauger nervt | der Boden ist jetzt sauber genug
  mow:
    means: |
      starte {device:den Rasenmäher}
    said: |
      das Gras ist viel zu hoch
  water:
    means: |
      schalte {device:den Rasensprenger} ein
    said: |
      der Rasen ist ganz vertrocknet | die Beete haben Durst
  coffee:
    means: |
      schalte {device:die Kaffeemaschine} ein
    said: |
      ich brauche Koffein | ein Kaffee wäre jetzt schön
  hot_water:
    means: |
      schalte {device:den Boiler} ein
    said: |
      die Dusche bleibt kalt | ich möchte nachher baden
  device_on:
    means: |
      schalte {device} {place} ein
    said: |
      gib der Steckdose Strom | ich möchte die Heizdecke benutzen
  device_off:
    means: |
      schalte {device} {place} aus
    said: |
      ich bin mit der Kaffeemaschine fertig | nimm die Steckdose vom Strom
  set_temperature:
    means: |
      stelle die Temperatur {place} auf {number}
    said: |
      21 Grad wären perfekt
  shopping:
    means: |
      setze {text} auf die Einkaufsliste
    said: |
      die (Milch) geht zur Neige | ich habe die letzte (Butter) verbraucht | uns gehen die (Eier) aus
  timer:
    means: |
      stelle einen Timer auf {when}
    said: |
      die Nudeln brauchen acht Minuten | der Tee muss drei Minuten ziehen
  wake:
    means: |
      wecke mich {when}
    said: |
      ich darf nicht verschlafen, um 6 Uhr geht es los
  ask_weather:
    means: |
      wie ist das Wetter
    said: |
      wie sieht es draußen aus | was soll ich heute anziehen
  ask_rain:
    means: |
      regnet es heute
    said: |
      kann ich die Wäsche draußen aufhängen | werde ich draußen nass
  ask_temperature:
    means: |
      wie ist die Temperatur {here}
      wie ist die Temperatur {place}
    said: |
      was sagt das Thermometer
  ask_time:
    means: |
      wie spät ist es
    said: |
      was sagt die Uhr
  ask_calendar:
    means: |
      was steht {when} im Kalender
      was steht heute im Kalender
    said: |
      muss ich heute irgendwohin
  ask_shopping:
    means: |
      was steht auf der Einkaufsliste
    said: |
      ich bin im Supermarkt, was fehlt uns
  ask_locked:
    means: |
      sind die Türen abgeschlossen
    said: |
      könnte jemand einfach hereinspazieren
  ask_lights:
    means: |
      welche Lichter sind an
    said: |
      ist das Haus ganz dunkel
  ask_home:
    means: |
      wer ist zu Hause
    said: |
      bin ich allein im Haus

none: |
  mir ist nicht kalt | das Licht ist genau richtig | die Musik ist nicht zu laut | wir haben genug Milch | ich habe schon gesaugt | ich mag es dunkel
  gestern war es eiskalt | im Hotel war es viel zu heiß | draußen ist es kalt | mein Tee ist kalt | die Suppe ist zu heiß | ich bin erkältet
  mir geht ein Licht auf | das lässt mich kalt | die Lampe ist kaputt | der Staubsauger war teuer | wie entkalke ich die Kaffeemaschine
  lass mich rein | ich habe mich ausgesperrt | es hat geklingelt | mach mein Handy aus | starte das Auto | öffne den Browser
  ich bin müde | ich habe Hunger | das Baby schläft | das Essen ist fertig | räum dein Zimmer auf | zieh deine Schuhe an
  erzähl mir einen Witz | bestell eine Pizza | ruf Mama an | wann fährt der nächste Bus | wie ist mein Kontostand | was ist die Hauptstadt von Peru
