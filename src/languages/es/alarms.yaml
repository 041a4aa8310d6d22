# Wake-up alarms. The parts that begin with ring_ are in ringing.yaml.

words:
  - means: { role: noun }
    say: despertador | despertadores

parts:
  # The word that the burglar alarm shares sets `shared`.
  alarm: alarma {shared=true} | (una|mi|otra|nueva) alarma | despertador {waking=true} | alarmas {plural=true} | despertadores {plural=true}
  alarm_other_kind: |
    casa | hogar | seguridad | antirrobo | robo | intrusión | perimetral | humo | incendio[s] | gas | inundación | coche | puerta | ventana | garaje
    pánico | movimiento | arma | armar | desarma | desarmar | armada | ausente | modo | sistema | panel | total | parcial
  alarm_arming: activa | active | activar | conecta | conectar | enciende | prende | arma
  alarm_named: <ring_called> | para {place} | para [el|la|los|las|mi|ir (a|al)] {name} | para (recordarme|acordarme de) {words} | <ring_because>
  alarm_wake: |
    (despiérta|despiérte|despertá|despertar|levánta|levánte|levantá) (me|nos) | (me|nos) despiertas | despierta a {place} | me despiertes
    (quiero|necesito|tengo que|debo|tenemos que|quisiera) (despertar|levantar) (me|nos) | me (tengo que|quiero|debo) (despertar|levantar)
  alarm_with: (con|poniendo) {wakes_with} | y {command}
  alarm_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] <alarm> <ring_idle> [{when}] [<ring_called>|(para|de|del) [el|la] {name}|(de|del|en) {place}] <ring_idle>

  answer.alarms.when: <ring_want> {when} <ring_want>
  answer.alarms.name: "[la] [de|del] (<ring_position>|{when}|{name}) | <ring_every>"

sentences:
  alarms.set: |
    <ring_want> [{when} <ring_want>] <alarm> <ring_want> [<alarm_named> <ring_want>] {when} <ring_want> [{when} <ring_want>] [<alarm_named>|<ring_where>]
    <ring_want> {when} <ring_want> <alarm> <ring_want> [<alarm_named>|<ring_where>]
    <ring_want> <alarm> <ring_want> en {place} <ring_want> {when}
    <ring_want> <alarm> <ring_want> {when} con {wakes_with}
    <ring_want> <alarm> <ring_want> {when} (para|y) <alarm_wake> {waking=true}
    <ring_want> [dos] <alarm> <ring_want> {when} y [otra|otro] (a|para) {second}
    <ring_want> [{when} <ring_want>] [<alarm> para] <alarm_wake> {waking=true} <ring_want> [en {place}] [{when} <ring_want>] [{when}] [<ring_where>|para [el|la|ir (a|al)] {name}|<ring_because>]
    <ring_want> [{when}] <alarm_wake> {waking=true} <ring_want> ({when} [<ring_where>] <alarm_with>|con {wakes_with} {when})
    <ring_want> (<ring_set>|quiero|necesito|nueva) <ring_want> <alarm> <ring_want> [<ring_called>]
  alarms.cancel: |
    <ring_idle> (<ring_delete>|<ring_unwanted>) <alarm_meant>
    [{when}] no (me|nos) (despiertes|despierte) [{when}]
    (cancela|borra|quita) (la|el) {when} {implied=true}
  alarms.stop: |
    <ring_idle> <ring_stop> <alarm_meant>
  alarms.hush: |
    detén [lo|la] | detente | apága(la|lo) | basta | silencio | cállate | calla | stop | deja de sonar | estoy despiert(o|a) | suficiente
  alarms.skip: |
    <ring_idle> (salta [te]|saltar|omite|omitir|pausa|suspende) <alarm_meant>
  alarms.snooze: |
    (pospón|posponer|pospone|posponga|aplaza|snooze) [la|lo] [[la] alarma] [{length} [más]]
    [déjame [dormir]|dame] ({length} más|otros {length}) {implied=true}
    (despiértame|suena) (otra vez|de nuevo) {length} {implied=true}
  alarms.move: |
    <ring_idle> (cambi(a|e|ar) [me]|muev(e|a)|mover|pas(a|ar)|reprogram(a|ar)|modifica|retrasa|atrasa|adelanta) <alarm_meant> (a|para) {second}
    <ring_idle> (retras|atras)(a|e|ar) (<alarm_meant> {length}|{length} <alarm_meant>)
    <ring_idle> adelant(a|e|ar) (<alarm_meant> {length}|{length} <alarm_meant>) {earlier=true}
    <ring_idle> (pon|mueve) <alarm_meant> {length} (más tarde|después|antes {earlier=true})
    [no|perdón|espera] (mejor|[mejor] ((cámbia|pon|muéve|pása) (la|lo)|que sea)) (a|para) {second} {implied=true}
  alarms.list: |
    <ring_question> <ring_ask> <alarm_meant> <ring_ask> [{when}]
    (a qué hora|cuándo) me (despiertas|vas a despertar|despierto|levanto) [{when}]
    [mis] alarmas | próxima alarma {position=1}

replies:
  alarm_said: "[{name}, ]{|ring_when}[ {place|in_place}]"
  alarm_set: "{|alarm_word}[ {place|in_place}], {|ring_when}[: {name}][, con {wakes_with}][, y después: {command}]."
  alarm_word: { by: beside_security, true: Despertador puesto, other: Alarma puesta }
  alarm_what_time: ¿Para qué hora?
  alarm_time_or_security: ¿Para qué hora? Si te refieres a la alarma de seguridad, pídeme que la arme.
  alarm_cannot_wake_with: No encuentro {wakes_with} para despertarte, así que no he puesto la alarma.
  alarm_timed_command: Una alarma no puede ejecutar algo con su propio tiempo o condición, así que no la he puesto.
  alarm_unclear_command: No sé a qué dispositivo te refieres, así que no he puesto la alarma. Repítelo con su nombre.
  alarm_which: "¿Qué alarma: {alarms|alarm_said|one_of:5}?"
  no_alarms: No tienes ninguna alarma puesta.
  no_such_alarm: "No tienes ninguna alarma así. Tienes: {alarms|alarm_said|list:5}."
  alarms_listed:
    by: alarms
    one: Tu alarma suena {alarms|alarm_rings|list}.
    other: "Tienes {alarms|count} alarmas: {alarms|alarm_rings|list:5}."
  alarm_rings: "{|ring_when}[ {place|in_place}][, para {name}][, la próxima vez {resumes|ring_day}]"
  alarms_cancelled:
    {
      by: alarms,
      one: "He cancelado la alarma que sonaba {alarms|alarm_rings|list}.",
      other: "He cancelado {alarms|count} alarmas.",
    }
  alarm_skipped: La alarma no sonará {when|ring_day}.[ Volverá a sonar {next|ring_day} a {next|clock}.]
  alarm_snoozed: La pospongo {length|duration}.
  alarm_not_ringing: No está sonando ninguna alarma.
  alarm_as_music: reproduce {wakes_with}
  alarm_as_command: enciende {wakes_with}

examples:
  - {
      say: despiértame a las seis y media de lunes a viernes,
      skill: alarms.set,
      reply: "Alarma puesta, de lunes a viernes a las 6:30.",
    }
  - {
      say: pon una alarma para mañana a las siete menos cuarto,
      skill: alarms.set,
      reply: "Alarma puesta, mañana a las 6:45.",
    }
  - { say: [pon una alarma, mañana a las siete], skill: alarms.set }
  - { say: [despiértame a las 7 todos los días, a qué hora suena mi alarma], skill: alarms.list }
  - { say: [despiértame a las 7 todos los días, sáltate la próxima alarma], skill: alarms.skip }
  - { say: [despiértame a las 7 todos los días, cambia mi alarma a las siete y media], skill: alarms.move }
  - { say: [despiértame a las 7 todos los días, borra la alarma de las 7], skill: alarms.cancel }
  - { say: [despiértame mañana a las 7, apaga el despertador], skill: alarms.stop }
  - { say: pospón la alarma, skill: alarms.snooze }
  - { say: no pongas una alarma a las 7, skill: none }
