# Adding an event. {event} is its title and its time, in any order and in one piece or two.

parts:
  event_calendar: "[el|la|mi|nuestro|nuestra] (calendario|agenda) [[de|del] {calendar}|de google|compartido]"
  event_put: <list_put> | (agend(a|e|ar)|program(a|e|ar)|cre(a|e|ar)|reserva|marca) [me]
  event_make: (añade|agrega|crea|crear|programa|agenda|pon|apunta) [me] | nuevo
  event_noun: "[un] [nuevo] evento [nuevo]"
  event_before_title: un | una | que | tengo | tenemos | hay | llamad(o|a) | para | de | y
  event_after_title: para | el | a | en | de | es | y | por favor
  event_word: cita | reunión | clase | entrevista | revisión | consulta | (comida|cena|café|llamada) con
  event_in_evening: cena | copas | fiesta | noche | concierto | cine | teatro

sentences:
  calendar.add: |
    <event_put> [<event_noun>] {event} (a|al|en) <event_calendar> [{event}]
    <event_put> [<event_noun>|algo] (a|al|en) <event_calendar> [{event}]
    en <event_calendar> <event_put> {event}
    <event_make> <event_noun> [{event}]

last_resort:
  calendar.add: |
    <event_make> {event} {implied=true}

replies:
  event_ask_title: ¿Cómo se llama el evento?
  event_ask_time: ¿Cuándo es {title}? Dime el día y la hora.
  event_bad_time: Solo puedo añadir un evento en una fecha real de los próximos doce meses.
  event_repeats: No puedo añadir un evento que se repita. Puedes hacerlo en el calendario de Home Assistant.
  to_calendar: { "calendario*|agenda*": "{it|the:a}", other: "al calendario {it}" }

examples:
  - { say: añade club de lectura al calendario el viernes a las siete de la tarde, skill: calendar.add }
  - { say: apunta en la agenda el cumpleaños de Marta el 3 de mayo, skill: calendar.add }
  - { say: agenda una reunión con Luis mañana a las tres, skill: calendar.add }
