# What is done to devices, as part of a sentence. `do` is the infinitive, which ends a question: "Soll ich die Haustür aufschließen?"

replies:
  to_do: "{deeds|deed:do|list}"

  # Up to three devices are named, and more are counted. `bare` has no article: "Stehlampe eingeschaltet."
  devices:
    by: many
    true: "{|counted_devices}"
    other: { by: kind, scene|script: "{names|list}", other: "{|named}" }
  bare: { by: many, true: "{|counted_kind}[ {place|in_place}]", other: "{names|list}" }
  counted_devices:
    by: as
    dat: "{count} Geräten[ {place|in_place}]"
    gen: von {count} Geräten[ {place|in_place}]
    other: "{|counted_kind}[ {place|in_place}]"

  deeds:
    turn_on:
      do: "{|devices:acc} einschalten"
      done: "{|bare} eingeschaltet"
    turn_off:
      do: "{|devices:acc} ausschalten"
      done: "{|bare} ausgeschaltet"
    open:
      do: "{|devices:acc} öffnen"
      done: ich öffne {|devices:acc}
    close:
      do: "{|devices:acc} schließen"
      done: ich schließe {|devices:acc}
    stop:
      do: "{|devices:acc} anhalten"
      done: "{|bare} angehalten"
    lock:
      do: "{|devices:acc} abschließen"
      done: "{|bare} abgeschlossen"
      doing: ich schließe {|devices:acc} ab
    unlock:
      do: "{|devices:acc} aufschließen"
      done: "{|bare} aufgeschlossen"
      doing: ich schließe {|devices:acc} auf
    play:
      do: die Wiedergabe auf {|devices:dat} fortsetzen
      done: Wiedergabe auf {|devices:dat} fortgesetzt
    pause:
      do: "{|devices:acc} pausieren"
      done: "{|bare} pausiert"
    next:
      do: auf {|devices:dat} zum nächsten Titel springen
      done: nächster Titel auf {|devices:dat}
    previous:
      do: auf {|devices:dat} zum vorherigen Titel springen
      done: vorheriger Titel auf {|devices:dat}
    mute:
      do: "{|devices:acc} stummschalten"
      done: "{|bare} stummgeschaltet"
    unmute:
      do: den Ton {|devices:gen} einschalten
      done: Ton {|devices:gen} eingeschaltet
    start:
      do: "{|devices:acc} starten"
      done: "{|bare} gestartet"
    dock:
      do: "{|devices:acc} zur Station schicken"
      done: ich schicke {|devices:acc} zur Station
    run:
      do: "{|devices:acc} ausführen"
      done: "{|bare} ausgeführt"
    run.scene:
      do: "{|devices:acc} aktivieren"
      done: "{|bare} aktiviert"
    run.button:
      do: "{|devices:acc} drücken"
      done: "{|bare} gedrückt"
    disarm:
      do: "{|devices:acc} unscharf schalten"
      done: "{|bare} unscharf geschaltet"
      doing: ich schalte {|devices:acc} unscharf
    set:
      do: "{|devices:acc} auf {value|amount} stellen"
      done: "{|bare} auf {value|amount} gestellt"
      doing: ich stelle {|devices:acc} auf {value|amount}
    set.volume:
      do: die Lautstärke {|devices:gen} auf {value|amount} stellen
      done: Lautstärke {|devices:gen} auf {value|amount} gestellt
      doing: ich stelle die Lautstärke {|devices:gen} auf {value|amount}
    set.humidity:
      do: die Luftfeuchtigkeit {|devices:gen} auf {value|amount} stellen
      done: Luftfeuchtigkeit {|devices:gen} auf {value|amount} gestellt
      doing: ich stelle die Luftfeuchtigkeit {|devices:gen} auf {value|amount}
    set.tilt:
      do: die Lamellen {|devices:gen} auf {value|amount} stellen
      done: Lamellen {|devices:gen} auf {value|amount} gestellt
      doing: ich stelle die Lamellen {|devices:gen} auf {value|amount}
    set.varied:
      do: "{quantity|quantity} {|devices:gen} anpassen"
      done: ich habe {quantity|quantity} {|devices:gen} angepasst
    set_range:
      do: "{|devices:acc} auf {low|number} bis {high|amount} stellen"
      done: "{|bare} auf {low|number} bis {high|amount} gestellt"
      doing: ich stelle {|devices:acc} auf {low|number} bis {high|amount}
    choose:
      do: "{|devices:acc} auf {option|option} stellen"
      done: "{|bare} auf {option|option} gestellt"
      doing: ich stelle {|devices:acc} auf {option|option}
    choose.fan_mode:
      do: die Lüfterstufe {|devices:gen} auf {option|option} stellen
      done: Lüfterstufe {|devices:gen} auf {option|option} gestellt
      doing: ich stelle die Lüfterstufe {|devices:gen} auf {option|option}
    choose.source:
      do: "{|devices:acc} auf {option|option} umschalten"
      done: "{|bare} auf {option|option} umgeschaltet"
    choose.arm:
      do: "{|devices:acc} im Modus {option|option} scharf schalten"
      done: ich schalte {|devices:acc} im Modus {option|option} scharf
    choose.swing|choose.direction|choose.effect|choose.shuffle|choose.repeat:
      do: "{choice|choice} {|devices:gen} auf {option|option} stellen"
      done: ich habe {choice|choice} {|devices:gen} auf {option|option} gestellt
    add_item:
      do: "{items|list:8} auf {|devices:acc} setzen"
      done: "{items|list:8} auf {|devices:acc} gesetzt"
    complete_item:
      do: "{items|list:8} auf {|devices:dat} abhaken"
      done: "{items|list:8} auf {|devices:dat} abgehakt"
    remove_item:
      do: "{items|list:8} von {|devices:dat} streichen"
      done: "{items|list:8} von {|devices:dat} gestrichen"
    perform:
      do: "{|devices:acc} verwenden"
      done: "{|bare} verwendet"
    perform.add_event:
      do: "{values.summary} {values.when} in {names|first|the_calendar} eintragen"
      done: "{values.summary} {values.when} in {names|first|the_calendar} eingetragen"
    perform.announce:
      do: „{values.message}“ auf {|devices:dat} durchsagen
      done: auf {|devices:dat} durchgesagt
    perform.clean_area:
      do: "{|devices:acc} {values.rooms|in_place|list} reinigen lassen"
      done: "{|devices:nom} reinigt jetzt {values.rooms|in_place|list}"
    perform.set_time:
      do: "{|devices:acc} auf {values.clock|clock} stellen"
      done: "{|bare} auf {values.clock|clock} gestellt"
    perform.flash:
      do: "{|devices:acc} blinken lassen"
      done: ich lasse {|devices:acc} blinken
    perform.reset:
      do: "{|devices:acc} zurücksetzen"
      done: "{|bare} zurückgesetzt"
    perform.start_for:
      do: "{|devices:acc} für {values.length|duration} starten"
      done: "{|bare} für {values.length|duration} gestartet"
    perform.join:
      do: "{values.others|the:acc|list:4} mit {|devices:dat} gruppieren"
      done: "{values.others|list:4} mit {|devices:dat} gruppiert"
    perform.unjoin:
      do: "{|devices:acc} aus der Gruppe nehmen"
      done: "{|bare} aus der Gruppe genommen"
    perform.channel:
      do: "{|devices:acc} auf Kanal {values.channel} umschalten"
      done: "{|bare} auf Kanal {values.channel} umgeschaltet"
    intent:
      do: das an Home Assistant weitergeben
      done: an Home Assistant weitergegeben
    intent.custom:
      do: "{names|list} ausführen"
      done: "{names|list} ausgeführt"
    perform.play_media:
      do: ["{values.found.title} auf {|devices:dat} spielen", "{values.query} auf {|devices:dat} spielen"]
      done: ich spiele {values.found.title} auf {|devices:dat}
    perform.seek:
      by: values.position
      0: { do: "auf {|devices:dat} zum Anfang springen", done: "auf {|devices:dat} zum Anfang gesprungen" }
      other:
        do: auf {|devices:dat} zu {values.position|duration:dat} springen
        done: auf {|devices:dat} zu {values.position|duration:dat} gesprungen
    perform.run_with:
      by: values.fields
      0: { do: "{|bare} ausführen", done: "{|bare} ausgeführt" }
      other:
        do: "{|bare} mit {values.fields|field_said|list} ausführen"
        done: "{|bare} mit {values.fields|field_said|list} ausgeführt"

  # What was asked of devices that cannot do it, where that is not worded as the deed is.
  wishes:
    toggle: "{|named:acc} umschalten"
    arm: "{|named:acc} scharf schalten"
    set: ["{quantity|quantity} {|named:gen} ändern", "{|named:acc} so einstellen"]
    set_range: bei {|named:dat} einen Temperaturbereich einstellen
    choose: "{|named:acc} auf {option|option} stellen"
    choose.swing|choose.direction|choose.effect|choose.shuffle|choose.repeat: "{choice|choice} {|named:gen} ändern"
    perform.add_event: einen Termin in {names|first|the_calendar} eintragen
    perform.announce: auf {|named:dat} etwas durchsagen
    perform.clean_area: "{|named:acc} in einen einzelnen Raum schicken"
    perform.seek: auf {|named:dat} spulen
    perform.join|perform.unjoin: "{|named:acc} gruppieren"
    perform.channel: bei {|named:dat} den Kanal wechseln
