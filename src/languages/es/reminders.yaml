# Reminders. The parts that begin with ring_ are in ringing.yaml.

parts:
  reminder_speaker: me | mí | nos | nosotros | todos
  reminder_verb: (recuérda|recuérde|recordá|recordar|acuérda) (me|nos) | (me|nos) (recuerdas|recuerdes|recordás) | (hazme|haceme) acordar
  reminder_opening: |
    <reminder_verb> | recuérdale a {place} | [que] no se me olvide | no (dejes|deje) que (se me|me) olvide
    <ring_want> (recordatorio|aviso) | (avísame|avíseme|avisarme) (de|para)
  reminder_words: "[que|de|de que|para|sobre|lo de|lo del|que diga|[de] que (tengo|tenemos|hay) que|que debo] {words}"
  reminder_event: (cuando|en cuanto|después de que) {event}
  reminder_time: "{time} | (para|a) {when}"
  reminder_binding: para | de | del | sobre | hasta | antes de | desde
  reminder_first_word: mira | anda | ve a | hay que
  reminder_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] (recordatorio|aviso) [s {plural=true}] <ring_idle> [{time}] [(de|del|para|sobre|de que) [el|la|los|las] {words}] [{time}]

  answer.reminders.when: <ring_want> {when} <ring_want>
  answer.reminders.words: <reminder_words> [{time}]
  answer.reminders.name: "[el] [de|del] [la|los|las] (<ring_position>|{time}|{name}) | <ring_every>"

sentences:
  reminders.set: |
    <ring_want> [{time}] <ring_want> <reminder_opening> [<reminder_time>] <reminder_words> [{time}]
    <ring_want> [{time}] <ring_want> <reminder_opening> [<reminder_time>] <reminder_words>
    <ring_want> (recordatorio|aviso) <reminder_words> para {time}
    <ring_want> ((avísame|avíseme|avisarme|me avisas|dime) {time}|{time} (avísame|avíseme|dime)) (que|de|de que|para|para que|[de] que tengo que) {words}
    (tengo|tenemos) que {words} [,] recuérdamelo [<reminder_time>]
    <reminder_opening> (<reminder_words> <reminder_event>|<reminder_event> <reminder_words>)
    <reminder_event> <reminder_opening> <reminder_words>
    <ring_want> [{time}] <ring_want> (<reminder_verb> [lo|algo]|recordatorio) <ring_want> [{when}]
  reminders.cancel: |
    <ring_idle> (<ring_delete>|<ring_stop>|<ring_unwanted>) <reminder_meant>
    (no me recuerdes|deja de recordarme|no hace falta que me recuerdes) [lo de|lo del|que] [el|la] {words}
  reminders.move: |
    <ring_idle> (cambia|cambiar|mueve|mover|pasa|pospón|aplaza|retrasa|adelanta) <reminder_meant> (a|para|hasta) {when}
    [no|perdón|espera] (mejor|[mejor] (cámbialo|ponlo|muévelo|pásalo|que sea)) (a|para) {when} {implied=true}
  reminders.list: |
    <ring_question> <ring_ask> <reminder_meant> <ring_ask> [{time}]
    qué (te (pedí|he pedido|dije) que me (recordaras|recuerdes)|(me tienes que|tengo que|me vas a) recordar) [{time}]
    [mis] recordatorios [[de|para] {time}]

replies:
  reminder_words: "{words}"
  reminder_said: "{name}, {|ring_when}[ {place|in_place}]"
  reminder_set: "Te lo recordaré[ {place|in_place}] {|ring_when}: {name}."
  reminder_when: ¿Cuándo te lo recuerdo?
  reminder_what_time: ¿A qué hora?
  reminder_needs_time: No puedo saber cuándo pasa eso. ¿A qué hora te lo recuerdo?
  reminder_what: ¿Qué te recuerdo?
  reminder_which: "¿Cuál: {reminders|reminder_said|one_of:4}?"
  no_reminders: No tienes recordatorios.
  no_such_reminder: No tienes ningún recordatorio así.
  reminders_listed:
    by: reminders
    one: "Tienes un recordatorio: {reminders|reminder_said|list}."
    other: "Tienes {reminders|count} recordatorios. {reminders|first:5|reminder_said|as_sentence|join}"
  reminders_cancelled:
    {
      by: reminders,
      one: "He cancelado el recordatorio: {reminders|reminder_said|list}.",
      other: "He cancelado {reminders|count} recordatorios.",
    }

examples:
  - {
      say: recuérdame mañana a las cinco de la tarde llamar a mamá,
      skill: reminders.set,
      reply: "Te lo recordaré mañana a las 17:00: llamar a mamá.",
    }
  - { say: recuérdame que apague las luces todos los días a las diez de la noche, skill: reminders.set, calls: [] }
  - {
      say: [recuérdame regar las plantas, mañana a mediodía],
      skill: reminders.set,
      reply: "Te lo recordaré mañana a las 12:00: regar las plantas.",
    }
  - { say: [recuérdame en una hora tender la ropa, qué recordatorios tengo], skill: reminders.list }
  - {
      say: [recuérdame en una hora tender la ropa, cambia el recordatorio a las tres de la tarde],
      skill: reminders.move,
    }
  - { say: [recuérdame en una hora tender la ropa, borra el recordatorio de la ropa], skill: reminders.cancel }
