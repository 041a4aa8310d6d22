# The small pieces that every reply is built from.

replies:
  list_comma: ", "
  list_and: ["{start} en nog {more}", "{start} en {last}"]
  list_or: ["{start} of nog {more}", "{start} of {last}"]

  # A name's last noun decides between "de" and "het". One that is not known here takes no article.
  the:
    "de *|het *|mijn *|onze *|alle *|*'s *|* #": "{it}"
    "*licht in *|*lampje in *|*gordijn in *|*luik in *|*raam in *|*licht op *|*luik op *|*raam op *": het {it}
    "*lamp in *|*spots in *|*gordijnen in *|*ventilator in *|*thermostaat in *|*radiator in *|*lamp op *": de {it}
    "*licht|*lampje|*lichtje|*gordijn|*luik|*raam|*scherm|*slot|*hek|*alarm|*apparaat|*systeem|*stopcontact|*lijstje|*fornuis": het {it}
    "*lamp|*lampen|*lampjes|*lichten|*verlichting|*spot|*spots|*spotjes|*strip|*deur|*poort|*gordijnen|*luiken|*ramen|*jaloezie|*jaloezieën": de {it}
    "*ventilator|*thermostaat|*verwarming|*kachel|*radiator|*airco|*boiler|*pomp|*kraan|*stekker|*schakelaar|*sensor": de {it}
    "*tv|*televisie|*speaker|*radio|*speler|*stofzuiger|*maaier|*machine|*wasser|*droger|*oven|*camera|*sirene|*lijst|*agenda|*temperatuur|*vochtigheid": de {it}
    other: "{it}"
  named: "{names|the|list:3}"

  name_in_room: "{name} {room|in_place}"

  in_place:
    boven|beneden|buiten|binnen: "{it|lower}"
    "*verdieping|*etage|*grond|*zolder|*overloop|*oprit|*terras|*balkon|*toilet|gelijkvloers": op {it|the_place}
    other: in {it|the_place}
  the_place:
    "de *|het *|*'*": "{it}"
    "*kantoor|*toilet|*terras|*balkon|*huis|*hok|*bureau|*atelier|gelijkvloers": het {it}
    other: de {it}

  counted_kind:
    by: count
    one: "1 {kind|kind:one}"
    other: "{count} {kind|kind:many}"

  as_sentence: "{it|capital}."

  decimal_mark: ","
  amount_said:
    by: unit
    level: stand {number}
    other: ["{number} {unit|units}", "{number}[ {unit}]"]

  duration_said: "{parts|duration_part|list}"
  duration_part:
    by: unit
    day: { by: count, one: 1 dag, other: "{count} dagen" }
    hour: "{count} uur"
    minute: { by: count, one: 1 minuut, other: "{count} minuten" }
    second: { by: count, one: 1 seconde, other: "{count} seconden" }

  clock_said: { by: minute, 0: "{hour} uur", other: "{hour}:{mm}" }

  weekdays: { 0: zondag, 1: maandag, 2: dinsdag, 3: woensdag, 4: donderdag, 5: vrijdag, 6: zaterdag }

  moment_said:
    by: soon
    true: over {inMs|duration}
    other:
      by: day
      0: om {when|clock}
      1: morgen om {when|clock}
      2|3|4|5|6: "{weekday|weekday} om {when|clock}"
      other: ["op {date} {month|month_names} om {when|clock}", "over {day} dagen om {when|clock}"]
