# Answers to questions about the home. A sentence begins with a small letter, so that it can follow "Sí,".

replies:
  answer_yes: Sí, {sentence}
  answer_no: No, {sentence}
  lookup_failed: Ahora mismo no he podido leerlo de Home Assistant.
  condition_unknown: No sé si se cumple la condición, así que no he hecho nada.

  state_is:
    by: sort
    person: "{names|list:8} {|is} {status|statuses}."
    other: "{names|the|list:8} {|is} {status|statuses}."
  state_all:
    by: sort
    person: todo el mundo está {status|statuses}.
    other: tod{|o}s están {status|statuses|in_plural}.
  in_plural: { "en *|sin *|con *|fuera*|bien|* *|*ndo|*ndose": "{it}", other: "{it}s" }
  state_counted:
    by: count
    0:
      by: sort
      person: nadie[ {place|in_place}] está {status|statuses}.
      device: no hay nada {status|statuses}[ {place|in_place}].
      other: no hay {sort|kind:many} {status|statuses|in_plural}[ {place|in_place}].
    one: hay 1 {sort|kind:one} {status|statuses}[ {place|in_place}].
    other: hay {count} {sort|kind:many} {status|statuses|in_plural}[ {place|in_place}].
  state_there_are:
    by: count
    one: hay 1 {sort|kind:one}[ {place|in_place}].
    other: hay {count} {sort|kind:many}[ {place|in_place}].
  state_you_have: tienes {names|the|list:8}.
  state_in_mode: "{name|the} {|is} encendid{|o}, en modo {mode}."
  state_playing: en {name|the} suena {title}[, de {artist}].
  state_in_zone: "{name} está fuera, en {place}."
  state_in_room: "{name|the} {|is} {place|in_place}."
  state_more: y {count} más.
  state_no_people: No sé quién está en casa, porque no tengo la ubicación de nadie.
  state_none_like_that: No encuentro nada así.
  state_some_unreachable: hay dispositivos que no responden.

  reading_setting: "{name|the} {|is} ajustad{|o} {value|at_amount}."
  reading_number: "{name|the} {|is} {value|at_amount}."
  reading_text: "{name|the} indica {value}."
  reading_measure:
    by: measure
    position: "{name|the} {|is} abiert{|o} {value|at_amount}."
    temperature|humidity: "{measure|measures} es de {value}, según {name|the}."
    color|mode|source: "{measure|measures} {name|the:de} es {value}."
    other: "{measure|measures} {name|the:de} es de {value}."
  reading_outside:
    by: measure
    temperature: fuera hace {value}.
    other: fuera, {measure|measures} es de {value}.
  reading_range: entre {low} y {high}
  reading_degrees: { by: unit, °F: "{value|number} grados Fahrenheit", other: "{value|number} grados Celsius" }
  reading_highest: el valor más alto es el {name|the:de}, con {value}.
  reading_lowest: el valor más bajo es el {name|the:de}, con {value}.
  reading_none: No encuentro ninguna lectura[ para {measure|measures}][ {name|the:de}].
  reading_missing: ahora mismo no hay lectura {name|the:de}.

  clock_time: "{time|clock|it_is}."
  it_is: { "la *": "es {it}", other: "son {it}" }
  clock_date:
    by: offset
    0: hoy es {|whole_date}.
    1: mañana es {|whole_date}.
    "-#": fue el {|whole_date}.
    other: es el {|whole_date}.
  whole_date: "{weekday|weekday}, {date} de {month|month_name} de {year}"
  day_said:
    by: offset
    -1: ayer
    0: hoy
    1: mañana
    -6|-5|-4|-3|-2|2|3|4|5|6: el {weekday|weekday}
    other: el {weekday|weekday} {date} de {month|month_name}
  day_and_time: "[{day} ]a {time|clock}"
  time_to_go: "tiempo que falta: {wait|duration}."

  weather_now: fuera hay {condition|skies}[ y {temperature}].
  weather_outlook:
    - "{when} habrá {condition|skies}[ y {temperature}][, con una máxima de {high} y una mínima de {low}].[ {chance|rain_chance}]"
    - "{when} hará [{temperature}][entre {low} y {high}].[ {chance|rain_chance}]"
  rain_chance: La probabilidad de precipitación es del {it} por ciento.
  weather_wind: el viento llegará a {value}.
  weather_sunrise: el sol sale {when}.
  weather_sunset: el sol se pone {when}.
  weather_none: No tengo información del tiempo para esta casa.
  weather_no_forecast: No tengo previsión para eso.

  list_holds: { by: count, 0: "{name|the_list} está vacía.", other: "en {name|the_list} hay {items|list:20}." }
  list_count:
    by: count
    0: "{name|the_list} está vacía."
    one: "{name|the_list} tiene 1 elemento."
    other: "{name|the_list} tiene {count} elementos."
  list_lacks: ["no encuentro {item} en {name|the_list}.", "no encuentro {item} en tus listas."]
  the_list: { "lista*|*list": "la {it}", other: "la lista {it}" }

  calendar_events: tienes {events|event_and_time|list:8}.
  event_and_time: "{summary} {when}"
  calendar_count: { by: count, one: tienes 1 evento., other: "tienes {count} eventos." }
  calendar_event: "{summary} es {when}."
  calendar_ends: "{summary} termina {when}."
  calendar_lasts: "{summary} dura {length|duration}."
  calendar_place: ["{summary} es en {place}.", "el calendario no dice dónde es {summary}."]
  calendar_note: "la nota dice: {note}."
  calendar_not_found: no, no encuentro {words} en el calendario.
  calendar_empty: no hay nada en el calendario para entonces.
  calendar_none: No encuentro ningún calendario.

  past_changed: "{|who_or_what} {status|happenings} {when}[, por {cause|cause_said}]."
  who_or_what: { by: sort, person: "{name}", other: "{name|the}" }
  cause_said: { by: type, automation: "la automatización {name}", script: "el script {name}", other: "{name}" }
  past_since: "{|who_or_what} {|is} {status|statuses} desde hace {length|duration}."
  past_times:
    by: count
    one: "{|who_or_what} {status|happenings} una vez."
    other: "{|who_or_what} {status|happenings} {count} veces."
  past_reading: "{name|the} marcaba {value} {when}."
  past_range: "{name|the} estuvo entre {low} y {high}."
  past_used: "{name|the} registró {value} en ese tiempo."
  past_ran: "{name} se ejecutó por última vez {when}."
  past_never_ran: No me consta que {name} se haya ejecutado nunca.
  past_only_since: eso solo abarca los cambios desde {when}.
  past_no_change:
    - no me consta eso {name|the:de} en los últimos {days} días.
    - no me consta eso {name|the:de} en ese tiempo.
    - no me consta ningún cambio así en los últimos {days} días.
    - no me consta ningún cambio así en ese tiempo.
  past_unknown_cause: el registro no dice quién o qué lo hizo.
  past_none: No tengo historial de eso.
  past_request: "{outcome|request_went}Dijiste «{text}», y mi respuesta fue: {speech}"
  request_went: { done: "Sí que lo hice. ", confirm: "Antes hacía falta un sí. ", other: "" }
  past_no_request: No me consta ninguna petición anterior.

  statuses:
    on: encendid{|o}
    off: apagad{|o}
    running: en marcha
    not_running: parad{|o}
    open: abiert{|o}
    closed: cerrad{|o}
    locked: cerrad{|o} con llave
    unlocked: desbloquead{|o}
    playing: reproduciendo
    not_playing: sin reproducir nada
    paused: en pausa
    not_paused: sin pausar
    muted: silenciad{|o}
    not_muted: con sonido
    docked: en su base
    not_docked: fuera de su base
    armed: armad{|o}
    disarmed: desarmad{|o}
    home: en casa
    away: fuera
    online: en línea
    offline: sin conexión
    low: baj{|o}
    not_low: bien
    charging: cargando
    not_charging: sin cargar
    detected: activad{|o}
    clear: en reposo
    opening: abriéndose
    closing: cerrándose
    locking: bloqueándose
    unlocking: desbloqueándose
    jammed: atascad{|o}
    idle: en reposo
    standby: en espera
    cleaning: limpiando
    mowing: cortando el césped
    returning: volviendo a su base
    error: dando un error
    arming: armándose
    triggered: disparad{|o}
    armed_home: armad{|o} en modo en casa
    armed_away: armad{|o} en modo ausente
    armed_night: armad{|o} en modo noche
    wet: mojad{|o}
    dry: sec{|o}
    motion: detectando a alguien
    secure: cerrad{|o}
    not_secure: sin cerrar

  happenings:
    on: se {|is|past_on}
    off: se {|is|past_off}
    open|opening: se {|is|past_open}
    closed|closing: se {|is|past_closed}
    locked: se cerró con llave
    unlocked: se desbloqueó
    home: llegó a casa
    away: salió
    motion: detectó a alguien
    running: se puso en marcha
    not_running: se detuvo
    playing: empezó a reproducir
    cleaning: empezó a limpiar
    mowing: empezó a cortar el césped
    other: pasó a estar {it|statuses}
  past_on: { están: encendieron, other: encendió }
  past_off: { están: apagaron, other: apagó }
  past_open: { están: abrieron, other: abrió }
  past_closed: { están: cerraron, other: cerró }

  measures:
    temperature: la temperatura
    humidity: la humedad
    battery: la batería
    power: la potencia
    energy: la energía
    voltage: el voltaje
    carbon_dioxide: el dióxido de carbono
    particles: el nivel de partículas
    air_quality: la calidad del aire
    illuminance: el nivel de luz
    pressure: la presión
    wind: la velocidad del viento
    uv: el índice UV
    noise: el ruido
    moisture: la humedad del suelo
    duration: la duración
    motion: el movimiento
    leak: las fugas
    smoke: el humo
    gas: el gas
    brightness: el brillo
    color_temperature: la temperatura de color
    position: la posición
    speed: la velocidad
    volume: el volumen
    color: el color
    mode: el modo
    source: la fuente

  # Nouns, which follow "hay" and "habrá" alike.
  skies:
    sunny: sol
    clear-night: cielo despejado
    partlycloudy: nubes y claros
    cloudy: cielo nublado
    rainy: lluvia
    pouring: lluvia intensa
    snowy: nieve
    snowy-rainy: aguanieve
    fog: niebla
    hail: granizo
    lightning: tormenta
    lightning-rainy: tormenta con lluvia
    windy: viento
    windy-variant: viento y nubes
    exceptional: tiempo excepcional
    other: "{it}"
