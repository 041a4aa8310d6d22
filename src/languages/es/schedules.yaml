# Commands that wait for an event, and what is on the schedule. How a time is said is in time.yaml.

words:
  - means: { role: filler, needsTime: true }
    say: poco a poco | gradualmente | lentamente | progresivamente
  - means: { role: set, needsTime: true }
    say: programa que | programa para que

parts:
  trigger_word: |
    cuando | en cuanto | tan pronto como | una vez que | la próxima vez que | después de que | apenas
    (cada vez|siempre) que {always=true}
    (si|en caso de que) {maybe=true}
  trigger_clause: |
    <trigger_word> {event} [(durante|por) [más de] {held}|más de {held}]
    <trigger_word> {lasting} (se queda|se quede|lleva|lleve) {left=true} {lasting} [[durante] [más de] {held}|mucho tiempo]
    {after} después de que {event}
  then_do: (, [entonces]|entonces) {command} | {order}
  # A change, in the subjunctive or not, is read as the state that it leads to.
  trigger_changes: |
    ([se] (abra|abran)|se (abre|abren)|alguien (abra|abre)) {as=esta abierto}
    ([se] (cierre|cierren)|se (cierra|cierran)) {as=esta cerrado}
    se (bloquee|bloquea|cierre con llave) {as=esta bloqueado} | (se|alguien) (desbloquee|desbloquea) {as=esta desbloqueado}
    (se (encienda|enciende|prenda|prende|active|activa) [n]|encienda|prenda) {as=esta encendido}
    (se (apague|apaga|desactive|desactiva) [n]|apague) {as=esta apagado}
    (termine|termina|acabe|acaba|haya (terminado|acabado)|finalice|se pare|se detenga) {as=esta terminado}
    (empiece|arranque|se ponga en marcha) {as=esta funcionando}
    (llegue|llega|vuelva|vuelve|regrese|regresa|entre) [a casa|del (trabajo|colegio|cole)] {as=esta en casa}
    ((salga|sale|se vaya|se va) [de casa]) {as=no esta en casa}
    ((nos vayamos|salgamos|se vayan|salgan) [todos] [de casa]|la casa (esté|se quede) vacía) {as=nadie esta en casa}
    (llueva|llueve|(empiece|empieza|se ponga) a llover) {as=esta lloviendo} | (deje|deja|pare) de llover {as=no esta lloviendo}
    (nieva|empiece a nevar) {as=esta nevando}
    ((suba|sube|pase|pasa) (de|del|por encima de) [los]|(supere|supera) [los|el]) {as=esta por encima de}
    (baje|baja|caiga|cae) (de|del|por debajo de|por debajo del) [los] {as=esta por debajo de}
    ((llegue|llega|suba) (a|al) [los]|alcance [los]) {as=esta al menos} | baje (a|al) [los] {as=esta como mucho}
    ((se detecte|detecte|se detecta|detecta) movimiento) {as=hay movimiento} | alguien (entre|entra) {as=hay movimiento}
    (salte|se dispare) {as=esta disparado}
  trigger_speaker: yo
  tell_me: (dime|(avísa|avíse|avisar|notifíca|alérta) (me|nos) {waits=true}|me avisas {waits=true}) | (mándame|envíame) (un aviso|una notificación|un mensaje) {waits=true}
  a_schedule: programación | programaciones | horario[s] | (orden|órdenes|acción|acciones|tarea|tareas) programada[s] | (apagado|encendido) [programado]
  cancel_verb: cancel(a|e|ar) | borr(a|e|ar) | elimin(a|e|ar) | anul(a|e|ar) | quit(a|e|ar)
  answer.schedules.target: |
    [<cancel_verb>] [el|la|lo] [de] {target}
    [<cancel_verb>] (todo|todas|todos|ambas|las dos) {all=true}
    [<cancel_verb>] (el|la|lo) {when}
  answer.schedules.until: "[hasta] {until}"

sentences:
  schedules.on_event: |
    <trigger_clause> <then_do>
    {command} [,] [pero solo|solo] <trigger_clause>
  schedules.tell: |
    <tell_me> <trigger_clause>
    <trigger_clause> [,] <tell_me>
    <reminder_verb> [que|de] {message} <trigger_clause> {waits=true}
    (<trigger_clause> [,] <reminder_verb>|<reminder_verb> <trigger_clause> [,]) [que|de] {message} {waits=true}
  schedules.switch: |
    program(a|e|ar) {target} para (que se (encienda|prenda) [n] {verb=turn_on}|encenderse {verb=turn_on}|que se apague [n] {verb=turn_off}|apagarse {verb=turn_off}|que se abra [n] {verb=open}|que se cierre [n] {verb=close}) {when}
    program(a|e|ar) el (encendido {verb=turn_on}|apagado {verb=turn_off}) {target} {when}
    program(a|e|ar) {target} {when} {verb=turn_on}
  schedules.next: |
    (cuándo|a qué hora) se ((va|van) a (encender|apagar|abrir|cerrar)|(enciende|apaga|abre|cierra|encenderá|apagará) [n]) {target}
    (qué hay|hay algo|qué tengo) programado [para|en] ({target}|{when})
  schedules.list: |
    (qué [cosas] (hay|tengo|tienes|tenemos|está|he)|(hay|tengo|tienes) algo) (programado|programadas)
    (dime|muestra [me]|lista|lee [me]|cuáles son) [todas] [las|mis|los] (programaciones|horarios|(órdenes|acciones|tareas) programadas)
    qué (programaciones|(órdenes|acciones|tareas) programadas) (hay|tengo)
  schedules.cancel: |
    <cancel_verb> [(todas|todos) {all=true}] [el|la|los|las|mi|mis|esa] [última] <a_schedule> [{target}] [{when}]
    <cancel_verb> el temporizador {target} {timer=true}
    (cancela|anula) lo de (encender|apagar|abrir|cerrar|subir|bajar) {target} [{when}]
    <cancel_verb> [todo] lo [que (hay|tengo|está)] programado {all=true}
    (cancela|anula) [lo] todo {all=true}
    deja de (encender|apagar|subir|bajar|abrir|cerrar) {target} {when}
  schedules.stop_telling: |
    (deja de avisarme|no me avises) (de|del|cuando|sobre) [el|la] {about}
    <cancel_verb> (la notificación|la alerta) (de|del) [la] {about}

last_resort:
  schedules.unobservable: |
    (avísame|avíseme|notifícame) (cuando|en cuanto|cada vez que) {unseen}

replies:
  scheduled: Voy a {|to_do} {time|time_said}.
  schedule_confirm: Voy a {|to_do} {time|time_said}.
  schedule_keep: ¿Lo guardo?
  will_revert: Lo dejaré como estaba {time|time_said}.
  will_fade: Voy a {|to_do} poco a poco, durante {ms|duration}.
  will_last: Tardará {ms|duration}.
  one_schedule: "{|to_do} {time|time_said}"
  will_tell: Te avisaré {time|time_said}.
  will_tell_confirm: Te avisaré {time|time_said}. ¿Lo guardo?
  taken_back: De acuerdo, lo he cancelado.
  already_so: Ya es así, de modo que esperaré a la próxima vez.
  needs_when: ¿A qué hora?
  needs_until: ¿Hasta qué hora?
  needs_length: ¿Durante cuánto tiempo?
  no_sun: No sé cuándo sale y se pone el sol. Expón el Sol a Assist, o dime una hora.
  cannot_fade: Eso no puedo cambiarlo poco a poco.
  needs_automation: No puedo saber cuándo pasa eso, así que no he programado nada. Puedes crear una automatización en Home Assistant.
  event_with_time: Puedo esperar a que pase algo o a una hora, pero no a las dos cosas.
  schedule_looped: «{text}» se disparaba a sí mismo una y otra vez, así que lo he borrado.
  event_lost: Ya no sé a qué dispositivo espera «{text}». Pídemelo de nuevo.
  dry_run_kept:
    by: cause
    request: Era solo una prueba, así que no he programado ni cambiado nada.
    policy: La política solo permite simularlo, así que no he programado ni cambiado nada.
    other: La ejecución está desactivada, así que no he programado ni cambiado nada.

  time_said:
    by: type
    moment: ["{|sun_said}, {when|moment}", "{when|moment}"]
    repeat: "{|days_said} {|time_of_day}"
    clock: "{|time_of_day}"
    later: "{afterMs|duration} después"
    event: ["{afterMs|duration} después de que {words}", "cuando {words}[ durante {heldMs|duration}]"]
    every_event:
      ["{afterMs|duration} después de cada vez que {words}", "cada vez que {words}[ durante {heldMs|duration}]"]
    phrase: cuando digas «{words}»
  time_of_day: ["{|sun_said}", "a {when|clock}"]
  sun_said:
    by: side
    before: "{offsetMs|duration} antes del {sun|sun_names}"
    after: "{offsetMs|duration} después del {sun|sun_names}"
    other: al {sun|sun_names}
  sun_names: { sunrise: amanecer, sunset: atardecer }
  days_said:
    by: digits
    1234567: todos los días
    12345: de lunes a viernes
    other: los {days|every_weekday|list}

examples:
  - { say: qué hay programado, skill: schedules.list }
  - { say: [enciende la luz de la cocina dentro de diez minutos, cancela lo programado], skill: schedules.cancel }
  - { say: enciende la desk lamp cuando se desbloquee la puerta principal, skill: schedules.on_event }
  - { say: avísame cuando se abra la puerta del garaje, skill: schedules.tell }
