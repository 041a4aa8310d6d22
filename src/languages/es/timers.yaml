# Timers. The parts that begin with ring_ are in ringing.yaml.

parts:
  timer: temporizador | cuenta (atrás|regresiva) | cronómetro | timer | contador | minutero | temporizadores {plural=true} | (timers|cronómetros|cuentas atrás) {plural=true}
  timer_named: <ring_called> | (para|de|del) [el|la|los|las|mi|mis|un|una|unos] {name} | para {purpose}
  timer_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] <timer> <ring_idle> [<timer_named>|{size}|<ring_where>|{name}] <ring_idle>
  timer_implied: "[el|la|los|las|mi] {name} {implied=true}"
  timer_more: "[otros|otro|otra] {length} [más|extra]"
  timer_add: (añad(e|a|ir|í)|agreg(a|ue|ar)|sum(a|e|ar)|aument(a|e|ar)|increment(a|e|ar)|met(e|er)) [le]
  timer_take: (quit(a|e|ar)|rest(a|e|ar)|reduc(e|ir)|reduzca|disminu(ye|ya|ir)|descuenta|descontar|sac(a|ar)|baj(a|ar)|recort(a|ar)|acort(a|e|ar)|elimin(a|ar)) [le]
  timer_to: a | al | en | de | del | para
  timer_how_long: cuánto [tiempo] | cuántos (minutos|segundos)

  answer.timers.length: <ring_want> ({length}|{minutes}) <ring_want> [<timer_named>]
  answer.timers.name: "[el] [de|del] [la|los|las] (<ring_position>|{size}|{name}) | <ring_every>"

sentences:
  timers.start: |
    <ring_want> <timer> <ring_want> [(<timer_named>|{name}) <ring_want>] {length} <ring_want> [<timer_named>|<ring_because>] [<ring_where>]
    <ring_want> {length} <ring_want> <timer> <ring_want> [<timer_named>] [<ring_where>]
    <ring_want> <timer> <ring_want> en {place} <ring_want> {length}
    <ring_want> <timer> de {minutes}
    [pon [me]|cuenta [me]] {length} para [el|la|los|las] {name} {shared=true}
    <ring_want> otro de ({length}|{minutes}) [<timer_named>]
    <ring_want> dos <timer> <ring_want> [uno] {length} y <ring_want> {second}
    <ring_want> <timer> <ring_want> ({size}|{minutes}) (no|perdón|digo|mejor) [mejor|digo] <ring_want> {length}
    <ring_want> <timer> <ring_want> {when}
    para [el|la|los|las] {name} [,] <ring_want> <timer> <ring_want> {length}
    (cuenta|cuente|contar|cronometra|cronometrar|temporiza|temporizar) [me] {length} [<timer_named>]
    (avísame|avíseme|avisarme|avísanos|avisa|me avisas) {length}
    (avísame|avíseme|avisarme) cuando (pasen|pase|hayan pasado) {length}
    <ring_want> <ring_set> <ring_want> <timer> <ring_want> [<timer_named>]
    <ring_want> <timer> <ring_want>
  timers.cancel: |
    <ring_idle> (<ring_delete>|<ring_stop>|<ring_unwanted>) <timer_meant>
    (cancela|borra|quita) el (de|del) [la|los|las] ({size}|{name}) {implied=true}
    (cancélalo|quítalo|bórralo|detenlo) {implied=true} {following=true}
  timers.pause: |
    <ring_idle> (paus(a|e|ar)|suspend(e|er)|congel(a|ar)|interrump(e|ir)|(pon|ponga|poner) en pausa) <timer_meant>
    <ring_idle> (pon|ponga|poner|deja) <timer_meant> en pausa
    (páusalo|ponlo en pausa) {implied=true} {following=true}
  timers.resume: |
    <ring_idle> (reanud(a|e|ar)|continú(a|e|ar) [con]|(sigue|siga|seguir) [con]|retom(a|e|ar)|reactiv(a|ar)|despaus(a|ar)|quita la pausa [al]) <timer_meant>
    (vuelve|volver) a (poner en marcha|activar|iniciar) <timer_meant>
    (reanuda [lo]|continúa|que siga) {implied=true} {following=true}
  timers.restart: |
    <ring_idle> (reinici(a|e|ar)|resete(a|ar)|restablece|vuelve a empezar) <timer_meant>
    reinícialo {implied=true} {following=true}
  timers.extend: |
    <ring_idle> <timer_add> <timer_more> <timer_to> (<timer_meant>|<timer_implied>)
    <ring_idle> (pon|dale|da) [le] ({length} más|otros {length}|{length} extra) <timer_to> (<timer_meant>|<timer_implied>)
    <ring_idle> (ponle|dale) {length} al <timer_meant>
    <ring_idle> (<timer_add>|alarg(a|ue|ar)|amplí(a|e|ar)|extiende|extender|prolong(a|ar)|sub(e|ir)) [al] <timer_meant> [en|con|por] <timer_more>
    <ring_idle> (alarga|amplía|extiende|sube [le]) <timer_more> [al] <timer_meant>
    {length} más <timer_to> (<timer_meant>|<timer_implied>)
    <ring_idle> (<timer_add>|alárgalo) <timer_more> {implied=true}
    [dame|dale|ponle|pon] ({length} más|(otros|otro) {length} [más]) {implied=true} {following=true}
  timers.shorten: |
    <ring_idle> <timer_take> {length} [menos] <timer_to> (<timer_meant>|<timer_implied>)
    <ring_idle> <timer_take> [al] <timer_meant> [en|por] {length}
    {length} menos <timer_to> <timer_meant>
    <ring_idle> <timer_take> {length} {implied=true}
  timers.change: |
    <ring_idle> (cambi(a|e|ar)|modifica|actualiza|aumenta|reduce|sube|baja|deja) <timer_meant> a {length}
    [no|mejor|perdón|espera] [mejor] (que sean|que sea de|cámbialo a|ponlo (de|a|en)|hazlo de) {length} {implied=true} {following=true}
    [no] mejor {length} {implied=true} {following=true}
  timers.left: |
    <ring_question> <ring_ask> <timer_meant> <ring_ask>
    tiempo restante <ring_ask> <timer_meant>
    [mis] temporizadores [activos]
    <timer_how_long> [le|les] (queda|quedan|falta|faltan) [(a|al|para) <timer_implied>] {implied=true}
    [ya] (está|están) (list|hech)(o|a|os|as) <timer_implied>
    tiempo restante {implied=true}

replies:
  timer_said: ["el temporizador de {name}", "el temporizador de {length|exactly}"]
  timer_started: Temporizador de {length|exactly}[ para {name}] en marcha[ {place|in_place}].
  timer_word: temporizador
  timer_how_long: ¿De cuánto tiempo?
  timer_bad_length: Un temporizador puede durar entre un segundo y {limit|duration}.
  timer_which: "¿Cuál: {timers|timer_said|one_of:5}?"
  no_timers: No hay ningún temporizador en marcha.
  no_such_timer: Ese temporizador no existe. Tienes {timers|timer_said|list:5}.
  timers_cancelled:
    { by: timers, one: "He cancelado {timers|timer_said|list}.", other: "He cancelado {timers|count} temporizadores." }
  timers_paused: He pausado {timers|timer_said|list:3}.
  timers_resumed: He reanudado {timers|timer_said|list:3}.
  timers_left: "{timers|first:5|timer_state|capital|join}[ Hay {count} en total.]"
  timer_state:
    by: paused
    true: "{|timer_said} está en pausa, y le {left|duration|remains}."
    other: "{left|duration|remains} en {|timer_said}."
  remains: { "1 hora|1 minuto|1 segundo": "queda {it}", other: "quedan {it}" }
  timer_changed: Ahora {left|duration|remains} en el temporizador[ de {name}].
  timer_too_short: Solo {left|duration|remains} en {|timer_said}.

examples:
  - {
      say: pon un temporizador de 9 minutos para la pasta,
      skill: timers.start,
      reply: Temporizador de 9 minutos para pasta en marcha.,
    }
  - {
      say: ponme una cuenta atrás de hora y media,
      skill: timers.start,
      reply: Temporizador de 1 hora y 30 minutos en marcha.,
    }
  - { say: [pon un temporizador, veinte minutos], skill: timers.start }
  - { say: [temporizador de 12 minutos para el arroz, añádele dos minutos], skill: timers.extend }
  - { say: [temporizador de 12 minutos, quítale un minuto al temporizador], skill: timers.shorten }
  - { say: [temporizador de 12 minutos, mejor que sean 15 minutos], skill: timers.change }
  - { say: [temporizador de 12 minutos para el arroz, cuánto le queda al arroz], skill: timers.left }
  - { say: [temporizador de 12 minutos, pausa el temporizador], skill: timers.pause }
  - { say: [temporizador de 12 minutos, páusalo, reanuda el temporizador], skill: timers.resume }
  - { say: [temporizador de 12 minutos, reinicia el temporizador], skill: timers.restart }
  - { say: [temporizador de 12 minutos, para el temporizador], skill: timers.cancel }
  - { say: no pongas un temporizador de diez minutos, skill: none }
  - { say: he puesto un temporizador de diez minutos, skill: none }
