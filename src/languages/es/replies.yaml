# What Bridle says of commands. The pieces that these use are in wording.yaml and deeds.yaml.

replies:
  # What happened
  done:
    by: deeds
    0: Hecho.
    other: "{deeds|deed:done|as_sentence|join}"
  under_way: "{deeds|deed:doing,done|as_sentence|join}"
  jammed: "{|named|capital} {|is} atascad{|o}."
  not_reached: He intentado {|to_do}, pero nada indica que haya funcionado. Compruébalo, por favor.
  dry_run: Es solo una prueba, así que no ha cambiado nada. Iba a {|to_do}[ {when|moment}].[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Para dejarme actuar, activa el interruptor Ejecución de Bridle en Home Assistant.
    standalone_switch: "Para dejarme actuar, ejecuta el comando: bridle execution on."
    policy: La política solo permite simularlo.
  would_revert: Lo dejaría como estaba {when|moment}.
  left_out:
    by: names
    one: No he incluido {|named}. Pídelo por su nombre.
    other: No he incluido {|named}. Pide cada cosa por su nombre.
  unreachable: No puedo conectar con {|named}.
  failed: No ha funcionado con {|named}.
  outcome_unknown: No he recibido respuesta {|named:de}, así que no sé si ha funcionado.
  not_permitted: No tienes permiso para controlar eso.
  expired: Ha tardado demasiado, así que no lo he hecho. Pídemelo de nuevo.
  offline: Ahora mismo no puedo conectar con Home Assistant.
  token_refused: Ha rechazado mi token de acceso, así que necesito otro.
  home_too_large: Hay demasiadas entidades expuestas a Assist y no puedo funcionar. El panel de Bridle muestra el límite.
  busy: Ahora mismo no puedo atenderte. Inténtalo de nuevo en un momento.
  internal_error: Algo ha fallado por mi parte. Los detalles están en el registro de Bridle.
  storage_failed: No he podido guardarlo. Puede que el disco esté lleno.
  restart_notice: Bridle ha instalado una versión nueva de su integración. <a href="/config/system">Reinicia Home Assistant</a> para cargarla. La primera vez, añade después Bridle en <a href="/config/integrations">Dispositivos y servicios</a>.
  dry_run_memory: Es solo una prueba, así que no he guardado ni borrado nada.

  # Questions that Bridle asks
  confirm: ¿Seguro que quieres {|to_do}?
  did_you_mean_this: "¿Querías decir: {sentence}?"
  did_you_mean: ¿Quieres {|to_do}?
  usual_answer: ¿Quieres {|to_do}, y que «{phrase}» signifique siempre eso?
  which: "¿Cuál: {options|told_apart|which_option|one_of:4}?"
  which_option: "{name|the}[ {place|in_place}]"
  which_room: ¿En qué habitación?
  taught_before:
    by: lesson.type
    alias:
      - Hasta ahora, «{lesson.phrase}» era {name|the}.
      - Hasta ahora, «{lesson.phrase}» era otro dispositivo.
    other: Hasta ahora, «{lesson.phrase}» era {lesson.amount|amount}.
  confirm_lesson:
    by: lesson.type
    phrase: ¿Recuerdo «{lesson.phrase}» para la próxima vez?
    alias:
      - ¿Recuerdo que «{lesson.phrase}» es {name|the}?
      - ¿Recuerdo que «{lesson.phrase}» es ese dispositivo?
    other: ¿Recuerdo que «{lesson.phrase}» significa {lesson.amount|amount}?

  # Dialogue
  cancelled: De acuerdo, cancelado.
  nothing_pending: No hay nada pendiente de respuesta.
  confirmation_expired: La pregunta ha caducado, así que no he hecho nada. Pídemelo de nuevo.
  nothing_to_undo: No hay nada que pueda deshacer.
  learned: De acuerdo, lo recordaré.
  forgotten: He olvidado «{phrase}».
  name_taken: «{phrase}» ya significa otra cosa. Elige otro nombre.
  cannot_teach: Eso no puedo aprenderlo. Puedo aprender otro nombre para un dispositivo, o un nombre para un ajuste.

  # What was not understood
  empty_input: No he oído nada.
  too_long: Es demasiado largo para mí. No pases de {maxWords} palabras ni de {maxCharacters} caracteres.
  not_speech: No parece una petición hablada, así que no he hecho nada.
  not_understood: Perdona, no te he entendido. Puedo controlar tus dispositivos y responder preguntas sobre tu casa.
  unplaced_words: No he entendido «{words}», así que no he hecho nada.
  no_target: No sé a qué dispositivo te refieres. Repítelo con su nombre.
  negated: De acuerdo, lo dejo como está.
  not_a_request: No me ha parecido una petición, así que no he cambiado nada.
  condition_not_met: Ahora mismo no es así, por lo que no he hecho nada.

  # What the home lacks
  not_found: No he encontrado nada que se llame «{name}».
  none_there:
    - No he encontrado {kind|kind:many}[ {place|in_place}].
    - No he encontrado dispositivos[ {place|in_place}].
  unsupported: "No puedo {wish|wish:do}: esa función no está disponible."
  out_of_range: "{quantity|quantity|capital} {name|the:de} va de {min|number} a {max|amount}."
  level_out_of_range:
    by: levels
    one: Solo hay 1 nivel en {name|the}.
    other: Solo hay {levels} niveles en {name|the}.
  no_such_option: No puedo cambiar así {choice|choice} {name|the:de}. Puedes elegir {options|running|option|either:8}.
  needs_mode: Hay que elegir un modo para {name|the}. Pídeme {options|running|option|either:8}.
  no_current_value: No sé el ajuste actual {name|the:de}. Dime un valor exacto.
  item_not_found: No he encontrado {item} en {name|the}.

  # The safety policy
  denied:
    by: deeds
    0: La política de seguridad no me lo permite.
    other: La política de seguridad no me permite {|to_do}.
  several_risky: Varias de esas acciones necesitan confirmación, así que no he hecho nada. Pídelas de una en una.
  risky_guess: No sé si te he entendido, y con ese dispositivo no voy a adivinar. Dime su nombre exacto y qué hacer.
  risky_other_language: Eso necesita confirmación y aún no entiendo un sí en este idioma, así que no he hecho nada.
  policy_fixed: La política de seguridad no se puede cambiar por voz.
  policy_broken: El archivo de la política tiene un error, y no puedo hacerlo hasta que se corrija. El panel de Bridle muestra dónde está.
  rate_limited: Son demasiadas órdenes en poco tiempo. Espera un momento.
  too_many_devices: Son demasiados dispositivos a la vez. Mi límite es {limit}.
  conflict: Has pedido cosas contrarias para {name|the}, así que no he hecho nada.

  # Schedules
  cannot_schedule: Eso hay que confirmarlo en el momento, así que no puedo programarlo.
  cannot_revert: Después no podría dejarlo como estaba, así que no he hecho nada.
  bad_time: Esa hora ya ha pasado o queda demasiado lejos.
  too_many_schedules: Solo puedo guardar {limit} órdenes programadas. Cancela alguna primero.
  schedules: Voy a {schedules|one_schedule|list:8}.
  schedules_cancelled:
    by: count
    one: He cancelado 1 orden programada.
    other: He cancelado {count} órdenes programadas.
  no_schedules: No hay nada programado.
  not_scheduled: No hay nada programado para eso.
  which_schedule: Hay varias cosas programadas. Dime el dispositivo, o pídeme que las cancele todas.
  schedule_dropped: Se me pasó la hora de {|to_do}, así que no lo he hecho.

  # The language model
  model_unavailable: No te he entendido, y el modelo de lenguaje no está disponible. Prueba con palabras más sencillas.
  model_failed: No he logrado saber qué querías decir. Prueba con palabras más sencillas.
