# What timers, alarms and reminders share. en/ringing.yaml explains the parts.

parts:
  ring_want: "[{wanting}]"
  ring_idle: "[{idling}]"
  ring_ask: "[{asking}]"

  ring_wanting: |
    <ring_set> | quiero | quisiera | queremos | necesito | necesitamos | me gustaría | [me] hace falta | voy a necesitar | me (pones|ponés|programas)
    nuev(o|a) | otr(o|a) | más | extra | adicional | diari(o|a) | semanal | recurrente | que se repita | en marcha | y | también
    de | del | para | a | al | en | con | por | durante | dentro de | desde ahora | a partir de ahora | duración | en punto | temprano
    [para] que (suene|dure|termine|acabe|me avise) | sonar
  ring_set: |
    (pon|poné|ponga|poner|programa|programe|programar|crea|cree|crear|inicia|inicie|iniciar|activa|active|activar|haz|hacer|configura|configure|configurar) [me|nos]
    establece | establezca | establecer | empieza | empiece | empezar | comienza | comience | comenzar | arranca | arrancar | lanza | lanzar | fija | fijar
    ajusta | ajustar | coloca | prepara | dame | (añade|añadir|agrega|agregar) (un|una|otro|otra)
  ring_idling: |
    quiero | quisiera | necesito | me gustaría | de | del | para | a | en | lo | ya | actual | actuales | activ(o|a|os|as) | en (marcha|curso) | pendiente[s]
    que (puse|he puesto|tengo|tenía|hay|pusiste|has puesto|programé yo|está sonando|suena) | puest(o|a|os|as) | programad(o|a|os|as) | pausado | otr(o|a) | esta
  ring_asking: |
    <ring_idling> | es | son | está | están | hay | tengo | tenemos | tiene | tienes | he | has | puesto | puse | le | les | se | va | van | cómo | si
    queda | quedan | falta | faltan | resta | restante | tiempo | minutos | segundos | hora | todavía | aún | suena | sonará | sonar | suene | sonando
    termina | termine | acaba | acabe | terminado | que | cuál | cuáles | cuándo | cuánt(o|a|os|as) | estado | lista | tod(os|as) | algún | algun(a|o)
    corriendo | funcionando | configurad(o|a|os|as) | hasta | al | con | por | sigue | lleva

  ring_question: |
    qué | cuál | cuáles | cuándo | cuánt(o|a|os|as) | (a|para) qué | cómo (va|van|está|están) | hay | tengo | tenemos | está | sigue | queda | le queda
    dime | dígame | decime | decirme | muestra | muéstrame | mostrar | enséñame | lee | léeme | lista | listar | enumera | revisa | comprueba | consulta | ver
    estado | (quiero|quisiera|necesito) (saber|ver) | sabes | he puesto | puse

  ring_delete: |
    cancel(a|e|ar) [me] | borr(a|e|ar) [me] | elimin(a|e|ar) | quit(a|e|ar) [me] | anul(a|e|ar) | suprim(e|a|ir) | olvid(a|ar) | olvídate (de|del) | descart(a|ar) | sac(a|ar)
  ring_stop: detén | detenga | detener | par(ar|e) | apag(a|ue|ar) | desactiv(a|e|ar) | silenci(a|e|ar) | calla | termin(a|ar) | finaliz(a|ar) | corta
  ring_unwanted: "[ya] no (necesito|quiero|necesitamos|hace falta)"
  ring_every: (todos|todas|ambos|ambas|los dos|las dos) {all=true}
  ring_position: (primer[o|a]|próxim(o|a)|siguiente) {position=1} | segund(o|a) {position=2} | tercer[o|a] {position=3} | últim(o|a) {position=-1}
  ring_where: (en|de|del) {place}
  ring_because: (porque|que|para que) {reason}
  ring_called: (llamad(o|a)|que se llam(e|a)|con [el] nombre [de]|de nombre|denominad(o|a)|con la etiqueta|[y] llámal(o|a)) {name}

  ring_reserved: |
    <ring_delete> | <ring_stop> | pausa | pausar | reanuda | reanudar | continúa | reinicia | añade | añadir | agrega | suma | resta | cambia | mueve | salta | pospón
    no | pon | aumenta | reduce | es | está | temporizador | temporizadores | alarma | alarmas | recordatorio | recordatorios | recuérdame | despiértame
    enciende | encender | prende | prender | abre | abrir | cierra | cerrar | sube | baja | arma | desarma | reproduce | apagado | más | menos

replies:
  ring_when:
    - cuando {event}
    - "{repeats|ring_repeats} a {when|clock}"
    - dentro de {delay|duration}, a {when|clock}
    - "{when|ring_day} a {when|clock}"
  ring_day:
    by: day
    0: hoy
    1: mañana
    2|3|4|5|6: el {weekday|weekday}
    other: el {weekday|weekday}, dentro de {day} días,
  ring_repeats:
    by: pattern
    daily: todos los días
    weekdays: de lunes a viernes
    weekends: los fines de semana
    days: los {days|every_weekday|list}

  ring_unusable_time: Esa hora ya ha pasado o queda demasiado lejos.
  ring_too_many:
    by: kind
    timer: Puedo tener {limit} temporizadores como mucho. Cancela uno primero.
    alarm: Puedo tener {limit} alarmas como mucho. Cancela una primero.
    reminder: Puedo tener {limit} recordatorios como mucho. Cancela uno primero.
  ring_by_notification: Llegará como notificación.
  ring_outdated: Hasta que reinicies Home Assistant para terminar de actualizar Bridle, no se verá en ningún dispositivo y puede que solo llegue como notificación.
  ring_stop_there: Si sigue sonando, hay que pararlo en el propio dispositivo.
  ring_stopped:
    by: kind
    timer: Temporizador detenido.
    alarm: Alarma detenida.

  ring_due:
    by: kind
    timer: ["El temporizador de {name} ha terminado.", "El temporizador de {length|exactly} ha terminado."]
    alarm: ["{when|clock|it_is|capital}. Es tu alarma: {name}.", "{when|clock|it_is|capital}. Es tu alarma."]
    reminder: "Recordatorio: {name}."
  ring_title: ["{name}", { by: kind, alarm: Alarma, other: Temporizador }]
  ring_missed:
    by: kind
    timer: El temporizador[ de {name}] terminó el {when.weekday|weekday} a {when|clock}, y no pude avisar a tiempo.
    alarm: No pude hacer sonar a tiempo la alarma del {when.weekday|weekday} a {when|clock}.
    reminder: "No pude dar este recordatorio el {when.weekday|weekday} a {when|clock}: {name}."
  ring_unanswered: La alarma del {when.weekday|weekday} a {when|clock} sonó y nadie la paró.
  ring_dry_run: "La ejecución está desactivada, así que esto no ha sonado: {message}"
