# The small pieces that every reply is built from.

replies:
  list_comma: ", "
  list_and: ["{start} und {more} weitere", "{start} und {last}"]
  list_or: ["{start} oder {more} weitere", "{start} oder {last}"]

  # A name with its article, in the case asked for: acc, nom, dat or gen. The last noun of a compound gives the gender.
  # A name of several words, or of unknown gender, takes no article, since an adjective in it would have to change too.
  the:
    "* *": { acc: "{it}", gen: "von {it}" }
    "*lampe|*leuchte|*beleuchtung|*kette|*leiste|*tür|*heizung|*lüftung|*anlage|*maschine|*dose|*jalousie|*markise|*gardine|*pumpe|*liste|*kamera|*sirene|*box|*temperatur|*feuchtigkeit|*bewässerung|*haube|*decke|*batterie":
      { acc: "die {it}", nom: "die {it}", dat: "der {it}", gen: "der {it}" }
    "*licht|*fenster|*garagentor|*hoftor|*gartentor|tor|*rollo|*schloss|*thermostat|*ventil|*radio|*gerät|*band":
      { acc: "das {it}", nom: "das {it}", dat: "dem {it}", gen: "vom {it}" }
    "*ventilator|*lüfter|*fernseher|*lautsprecher|*rollladen|*rolladen|*vorhang|*sauger|*roboter|*mäher|*schalter|*feuchter|*reiniger|*körper|*boiler|*sensor|*melder|*kocher|*trockner|*spüler|*schrank|*ofen|*kalender|*sprenger|*modus|*drucker":
      { acc: "den {it}", nom: "der {it}", dat: "dem {it}", gen: "vom {it}" }
    "*lampen|*leuchten|*rollläden|*rollos|*jalousien|*gardinen|*spots":
      { acc: "die {it}", nom: "die {it}", dat: "den {it}", gen: "der {it}" }
    "*lichter|*vorhänge": { acc: "die {it}", nom: "die {it}", dat: "den {it}n", gen: "der {it}" }
    other: { acc: "{it}", gen: "von {it}" }
  named: "{names|the|list:3}"
  is:
    "*lampen|*leuchten|*lichter|*rollläden|*rollos|*jalousien|*gardinen|*vorhänge|*spots": sind
    other: ist

  in_place:
    oben|unten|draußen|drinnen: "{it|lower}"
    "*s zimmer|*' zimmer": in {it}
    "* *": im Bereich {it}
    "*terrasse|*veranda|*treppe|*toilette|*galerie": auf der {it}
    "*balkon|*dachboden": auf dem {it}
    "*küche|*garage|*diele|*stube|*werkstatt|*kammer|*einfahrt|*etage|*sauna|*ankleide": in der {it}
    "*zimmer|*raum|*flur|*bad|*büro|*keller|*garten|*geschoss|*gang|*haus|*bereich|*hof|*wc|*schuppen|*studio": im {it}
    other: im Bereich {it}

  counted_kind:
    by: count
    one: "1 {kind|kind:one}"
    other: "{count} {kind|kind:many}"

  as_sentence: "{it|capital}."

  decimal_mark: ","
  amount_said:
    by: unit
    level: Stufe {number}
    other: ["{number} {unit|units}", "{number}[ {unit}]"]

  # After "in", "seit" or "vor", ask for `duration:dat`.
  duration_said: "{parts|duration_part|list}"
  duration_part:
    by: unit
    day: { by: count, one: { acc: einen Tag, dat: einem Tag }, other: { acc: "{count} Tage", dat: "{count} Tagen" } }
    hour: { by: count, one: { acc: eine Stunde, dat: einer Stunde }, other: "{count} Stunden" }
    minute: { by: count, one: { acc: eine Minute, dat: einer Minute }, other: "{count} Minuten" }
    second: { by: count, one: { acc: eine Sekunde, dat: einer Sekunde }, other: "{count} Sekunden" }

  clock_said:
    by: minute
    0: "{hour} Uhr"
    other: "{hour}:{mm} Uhr"

  weekdays: { 0: Sonntag, 1: Montag, 2: Dienstag, 3: Mittwoch, 4: Donnerstag, 5: Freitag, 6: Samstag }

  moment_said:
    by: soon
    true: in {inMs|duration:dat}
    other:
      by: day
      0: um {when|clock}
      1: morgen um {when|clock}
      2|3|4|5|6: am {weekday|weekday} um {when|clock}
      other: ["am {date}. {month|month_names} um {when|clock}", "in {day} Tagen um {when|clock}"]
