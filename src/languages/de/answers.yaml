# Answers to questions about the home. A sentence begins with a small letter, so that it can follow "Ja,".

replies:
  answer_yes: Ja, {sentence}
  answer_no: Nein, {sentence}
  lookup_failed: Ich konnte das gerade nicht aus Home Assistant lesen.
  condition_unknown: Ich weiß nicht, ob die Bedingung zutrifft, daher habe ich nichts getan.

  state_is:
    by: names
    one: "{names|the:nom|list} {names|first|is} {status|statuses}."
    other: "{names|the:nom|list:8} sind {status|statuses}."
  state_all: alle sind {status|statuses}.
  state_counted:
    by: count
    0:
      by: sort
      person: niemand ist[ {place|in_place}] {status|statuses}.
      device: nichts ist[ {place|in_place}] {status|statuses}.
      other: es sind[ {place|in_place}] keine {sort|kind:many} {status|statuses}.
    one: 1 {sort|kind:one}[ {place|in_place}] ist {status|statuses}.
    other: "{count} {sort|kind:many}[ {place|in_place}] sind {status|statuses}."
  state_there_are:
    by: count
    one: es gibt[ {place|in_place}] 1 {sort|kind:one}.
    other: es gibt[ {place|in_place}] {count} {sort|kind:many}.
  state_you_have: es gibt {names|the:acc|list:8}.
  state_in_mode: "{name|the:nom} ist an, im Modus {mode}."
  state_playing: auf {name|the:dat} läuft {title}[ von {artist}].
  state_in_zone: "{name} ist unterwegs, am Ort {place}."
  state_in_room: "{name|the:nom} {name|is} {place|in_place}."
  state_more: und {count} weitere.
  state_no_people: Ich weiß nicht, wer zu Hause ist, denn ich kenne von niemandem den Standort.
  state_none_like_that: So etwas finde ich nicht.
  state_some_unreachable: einige sind nicht erreichbar.

  reading_setting: "{name|the:nom} {name|is} auf {value} eingestellt."
  reading_number: "{name|the:nom} liegt bei {value}."
  reading_text: "{name|the:nom} meldet {value}."
  reading_measure:
    by: measure
    position: "{name|the:nom} {name|is} zu {value} geöffnet."
    temperature|humidity: "{measure|measures} beträgt {value}, laut {name}."
    other: "{measure|measures} {name|the:gen} ist {value}."
  reading_outside:
    by: measure
    temperature: draußen sind es {value}.
    other: "{measure|measures} beträgt draußen {value}."
  reading_range: "{low} bis {high}"
  reading_degrees: { by: unit, °F: "{value|number} Grad Fahrenheit", other: "{value|number} Grad Celsius" }
  reading_highest: "{name|the:nom} hat mit {value} den höchsten Wert."
  reading_lowest: "{name|the:nom} hat mit {value} den niedrigsten Wert."
  reading_none: Ich finde dazu keinen Messwert[ für {name|the:acc}].
  reading_missing: "{name|the:nom} liefert gerade keinen Wert."

  clock_time: es ist {time|clock}.
  clock_date:
    by: offset
    0: heute ist {|whole_date}.
    1: morgen ist {|whole_date}.
    "-#": das war {|whole_date}.
    other: das ist {|whole_date}.
  whole_date: "{weekday|weekday}, der {date}. {month|month_names} {year}"
  day_said:
    by: offset
    -1: gestern
    0: heute
    1: morgen
    -6|-5|-4|-3|-2|2|3|4|5|6: am {weekday|weekday}
    other: am {weekday|weekday}, dem {date}. {month|month_names}
  day_and_time: "[{day} ]um {time|clock}"
  time_to_go: noch {wait|duration}.

  weather_now: draußen ist es {condition|skies}[ bei {temperature}].
  weather_outlook:
    - "{when} wird es {condition|skies}[ bei {temperature}][, bei {low} bis {high}].[ {chance|rain_chance}]"
    - "{when} werden es [{temperature}][{low} bis {high}].[ {chance|rain_chance}]"
  rain_chance: Die Regenwahrscheinlichkeit liegt bei {it} Prozent.
  weather_wind: der Wind erreicht {value}.
  weather_sunrise: die Sonne geht {when} auf.
  weather_sunset: die Sonne geht {when} unter.
  weather_none: Ich habe für dieses Zuhause keine Wetterdaten.
  weather_no_forecast: Dafür habe ich keine Vorhersage.

  list_holds:
    by: count
    0: "{name|the_list:nom} ist leer."
    one: auf {name|the_list:dat} steht {items|list:20}.
    other: auf {name|the_list:dat} stehen {items|list:20}.
  list_count:
    by: count
    0: "{name|the_list:nom} ist leer."
    one: "{name|the_list:nom} hat einen Eintrag."
    other: "{name|the_list:nom} hat {count} Einträge."
  list_lacks: ["{item} steht nicht auf {name|the_list:dat}.", "{item} steht auf keiner Liste."]
  the_list:
    "*liste": "{it|the}"
    other: { nom: "die Liste {it}", dat: "der Liste {it}" }

  calendar_events: im Kalender {events|count|stands} {events|event_and_time|list:8}.
  stands: { one: steht, other: stehen }
  event_and_time: "{summary} {when}"
  calendar_count: { by: count, one: es gibt einen Termin., other: "es gibt {count} Termine." }
  calendar_event: "{summary} ist {when}."
  calendar_ends: "{summary} endet {when}."
  calendar_lasts: "{summary} dauert {length|duration}."
  calendar_place: ["der Ort für {summary} ist {place}.", "im Kalender steht für {summary} kein Ort."]
  calendar_note: "in der Notiz steht: {note}."
  calendar_not_found: nein, ich finde {words} nicht im Kalender.
  calendar_empty: da steht nichts im Kalender.
  calendar_none: Ich finde keinen Kalender.

  # The participle ends the sentence, so each status has its own.
  past_changed:
    by: status
    home: "{name} ist {when} nach Hause gekommen."
    away: "{name} ist {when} gegangen."
    motion: "{name|the:nom} hat {when} jemanden erkannt."
    other: "{name|the:nom} wurde {when}[ von {cause|cause_said}] {status|happenings}."
  cause_said: { by: type, automation: "der Automation {name}", script: "dem Skript {name}", other: "{name}" }
  past_since: "{name|the:nom} {name|is} seit {length|duration:dat} {status|statuses}."
  past_times:
    by: status
    home: "{name} ist {count}-mal nach Hause gekommen."
    away: "{name} ist {count}-mal gegangen."
    motion: "{name|the:nom} hat {count}-mal jemanden erkannt."
    other: "{name|the:nom} wurde {count}-mal {status|happenings}."
  past_reading: "{name|the:nom} lag {when} bei {value}."
  past_range: "{name|the:nom} lag zwischen {low} und {high}."
  past_used: "{name|the:nom} hat in dieser Zeit {value} gezählt."
  past_ran: "{name} lief zuletzt {when}."
  past_never_ran: Ich habe keinen Eintrag, dass {name} je gelaufen ist.
  past_only_since: "das umfasst nur die Änderungen ab diesem Zeitpunkt: {when}."
  past_no_change:
    - Dazu habe ich für {name|the:acc} in den letzten {days} Tagen keinen Eintrag.
    - Dazu habe ich für {name|the:acc} in dieser Zeit keinen Eintrag.
    - Dazu habe ich in den letzten {days} Tagen keinen Eintrag.
    - Dazu habe ich in dieser Zeit keinen Eintrag.
  past_unknown_cause: im Logbuch steht nicht, wer oder was das war.
  past_none: Dazu habe ich keinen Verlauf.
  past_request: "{outcome|request_went}Die Anfrage war „{text}“, und meine Antwort: {speech}"
  request_went: { done: "Ich habe es getan. ", confirm: "Es brauchte zuerst ein Ja. ", other: "" }
  past_no_request: Ich kenne keine frühere Anfrage.

  month_names:
    1: Januar
    2: Februar
    3: März
    4: April
    5: Mai
    6: Juni
    7: Juli
    8: August
    9: September
    10: Oktober
    11: November
    12: Dezember

  statuses:
    "on": an
    "off": aus
    running: in Betrieb
    not_running: nicht in Betrieb
    open: offen
    closed: geschlossen
    locked: abgeschlossen
    unlocked: aufgeschlossen
    playing: bei der Wiedergabe
    not_playing: still
    paused: pausiert
    not_paused: nicht pausiert
    muted: stummgeschaltet
    not_muted: nicht stummgeschaltet
    docked: in der Station
    not_docked: nicht in der Station
    armed: scharf
    disarmed: unscharf
    home: zu Hause
    away: unterwegs
    online: erreichbar
    offline: nicht erreichbar
    low: schwach
    not_low: in Ordnung
    charging: beim Laden
    not_charging: nicht beim Laden
    detected: ausgelöst
    clear: ruhig
    opening: beim Öffnen
    closing: beim Schließen
    locking: beim Abschließen
    unlocking: beim Aufschließen
    jammed: verklemmt
    idle: untätig
    standby: im Standby
    cleaning: beim Reinigen
    mowing: beim Mähen
    returning: auf dem Weg zur Station
    error: gestört
    arming: beim Scharfschalten
    triggered: ausgelöst
    armed_home: scharf im Modus Zuhause
    armed_away: scharf im Modus Abwesend
    armed_night: scharf im Modus Nacht
    wet: nass
    dry: trocken
    motion: durch Bewegung ausgelöst
    secure: zu und abgeschlossen
    not_secure: nicht gesichert

  # After "wurde".
  happenings:
    "on": eingeschaltet
    "off": ausgeschaltet
    open|opening: geöffnet
    closing: geschlossen
    running|playing|cleaning|mowing: gestartet
    not_running|not_playing: gestoppt
    armed: scharf geschaltet
    disarmed: unscharf geschaltet
    docked: geparkt
    other: "{it|statuses}"

  measures:
    temperature: die Temperatur
    humidity: die Luftfeuchtigkeit
    battery: der Ladestand
    power: die Leistung
    energy: die Energie
    voltage: die Spannung
    carbon_dioxide: der CO2-Wert
    particles: der Feinstaubwert
    air_quality: die Luftqualität
    illuminance: die Beleuchtungsstärke
    pressure: der Druck
    wind: die Windgeschwindigkeit
    uv: der UV-Index
    noise: der Geräuschpegel
    moisture: die Feuchte
    duration: die Dauer
    motion: die Bewegung
    leak: der Wassermelder
    smoke: der Rauchmelder
    gas: der Gasmelder
    brightness: die Helligkeit
    color_temperature: die Farbtemperatur
    position: die Position
    speed: die Geschwindigkeit
    volume: die Lautstärke
    color: die Farbe
    mode: der Modus
    source: die Quelle

  skies:
    sunny: sonnig
    clear-night: klar
    partlycloudy: teils bewölkt
    cloudy: bewölkt
    rainy: regnerisch
    pouring: sehr regnerisch
    snowy: winterlich mit Schnee
    snowy-rainy: nasskalt mit Schneeregen
    fog: neblig
    hail: stürmisch mit Hagel
    lightning: gewittrig
    lightning-rainy: gewittrig mit Regen
    windy: windig
    windy-variant: windig und bewölkt
    exceptional: außergewöhnlich
    other: "{it}"
