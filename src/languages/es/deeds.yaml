# What is done to devices, as part of a sentence. The perfect needs no agreement: "he encendido".

replies:
  to_do: "{deeds|deed:do|list}"

  devices:
    by: many
    true: "{|counted_kind}[ {place|in_place}]"
    other: { by: kind, scene|script: "{names|list}", other: "{|named}" }

  deeds:
    turn_on:
      do: encender {|devices:plain}
      done: he encendido {|devices:plain}
    turn_off:
      do: apagar {|devices:plain}
      done: he apagado {|devices:plain}
    open:
      do: abrir {|devices:plain}
      done: abriendo {|devices:plain}
    close:
      do: cerrar {|devices:plain}
      done: cerrando {|devices:plain}
    stop:
      do: detener {|devices:plain}
      done: he detenido {|devices:plain}
    lock:
      do: cerrar con llave {|devices:plain}
      done: he cerrado con llave {|devices:plain}
      doing: cerrando con llave {|devices:plain}
    unlock:
      do: desbloquear {|devices:plain}
      done: he desbloqueado {|devices:plain}
      doing: desbloqueando {|devices:plain}
    play:
      do: reanudar {|devices:plain}
      done: he reanudado {|devices:plain}
    pause:
      do: pausar {|devices:plain}
      done: he pausado {|devices:plain}
    next:
      do: pasar a la pista siguiente en {|devices:plain}
      done: he pasado a la pista siguiente en {|devices:plain}
    previous:
      do: volver a la pista anterior en {|devices:plain}
      done: he vuelto a la pista anterior en {|devices:plain}
    mute:
      do: silenciar {|devices:plain}
      done: he silenciado {|devices:plain}
    unmute:
      do: activar el sonido {|devices:de}
      done: he activado el sonido {|devices:de}
    start:
      do: poner en marcha {|devices:plain}
      done: he puesto en marcha {|devices:plain}
    dock:
      do: enviar {|devices:plain} a su base
      done: enviando {|devices:plain} a su base
    run:
      do: ejecutar {|devices:plain}
      done: he ejecutado {|devices:plain}
    run.scene:
      do: activar {|devices:plain}
      done: he activado {|devices:plain}
    run.button:
      do: pulsar {|devices:plain}
      done: he pulsado {|devices:plain}
    disarm:
      do: desarmar {|devices:plain}
      done: he desarmado {|devices:plain}
      doing: desarmando {|devices:plain}
    set:
      do: poner {|devices:plain} {value|amount|at_amount}
      done: he puesto {|devices:plain} {value|amount|at_amount}
      doing: poniendo {|devices:plain} {value|amount|at_amount}
    set.volume:
      do: poner el volumen {|devices:de} {value|amount|at_amount}
      done: he puesto el volumen {|devices:de} {value|amount|at_amount}
      doing: poniendo el volumen {|devices:de} {value|amount|at_amount}
    set.humidity:
      do: poner la humedad {|devices:de} {value|amount|at_amount}
      done: he puesto la humedad {|devices:de} {value|amount|at_amount}
      doing: poniendo la humedad {|devices:de} {value|amount|at_amount}
    set.tilt:
      do: inclinar {|devices:plain} {value|amount|at_amount}
      done: inclinando {|devices:plain} {value|amount|at_amount}
    set.varied:
      do: ajustar {quantity|quantity} {|devices:de}
      done: he ajustado {quantity|quantity} {|devices:de}
    set_range:
      do: poner {|devices:plain} entre {low|number} y {high|amount}
      done: he puesto {|devices:plain} entre {low|number} y {high|amount}
      doing: poniendo {|devices:plain} entre {low|number} y {high|amount}
    choose:
      do: poner {|devices:plain} en {option|option}
      done: he puesto {|devices:plain} en {option|option}
      doing: poniendo {|devices:plain} en {option|option}
    choose.fan_mode:
      do: poner la velocidad {|devices:de} en {option|option}
      done: he puesto la velocidad {|devices:de} en {option|option}
      doing: poniendo la velocidad {|devices:de} en {option|option}
    choose.source:
      do: cambiar {|devices:plain} a {option|option}
      done: he cambiado {|devices:plain} a {option|option}
    choose.arm:
      do: armar {|devices:plain} en modo {option|option}
      done: armando {|devices:plain} en modo {option|option}
    choose.effect:
      do: poner el efecto {option|option} en {|devices:plain}
      done: he puesto el efecto {option|option} en {|devices:plain}
    add_item:
      do: añadir {items|list:8} {|devices:a}
      done: he añadido {items|list:8} {|devices:a}
    complete_item:
      do: tachar {items|list:8} {|devices:de}
      done: he tachado {items|list:8} {|devices:de}
    remove_item:
      do: quitar {items|list:8} {|devices:de}
      done: he quitado {items|list:8} {|devices:de}
    perform:
      do: usar {|devices:plain}
      done: he usado {|devices:plain}
    perform.clean_area:
      do: enviar {|devices:plain} a limpiar {values.rooms|the:plain|list}
      done: enviando {|devices:plain} a limpiar {values.rooms|the:plain|list}
    perform.set_time:
      do: poner {|devices:plain} a {values.clock|clock}
      done: he puesto {|devices:plain} a {values.clock|clock}
    perform.flash:
      do: hacer parpadear {|devices:plain}
      done: he hecho parpadear {|devices:plain}
    perform.reset:
      do: reiniciar {|devices:plain}
      done: he reiniciado {|devices:plain}
    perform.start_for:
      do: iniciar {|devices:plain} durante {values.length|duration}
      done: he iniciado {|devices:plain} durante {values.length|duration}
    perform.join:
      do: agrupar {values.others|the:plain|list:4} con {|devices:plain}
      done: he agrupado {values.others|the:plain|list:4} con {|devices:plain}
    perform.unjoin:
      do: sacar {|devices:plain} del grupo
      done: he sacado {|devices:plain} del grupo
    perform.channel:
      do: poner el canal {values.channel} en {|devices:plain}
      done: he puesto el canal {values.channel} en {|devices:plain}
    perform.add_event:
      do: añadir {values.summary} {names|first|to_calendar} {values.when}
      done: he añadido {values.summary} {names|first|to_calendar} {values.when}
    intent:
      do: pasárselo a Home Assistant
      done: se lo he pasado a Home Assistant
    intent.custom:
      do: ejecutar {names|list}
      done: he ejecutado {names|list}
    choose.swing:
      by: option
      "off":
        do: desactivar la oscilación {|devices:de}
        done: he desactivado la oscilación {|devices:de}
      "on":
        do: activar la oscilación {|devices:de}
        done: he activado la oscilación {|devices:de}
      other:
        do: poner la oscilación {|devices:de} en {option|option}
        done: he puesto la oscilación {|devices:de} en {option|option}
    choose.shuffle:
      by: option
      "off":
        do: desactivar el modo aleatorio en {|devices:plain}
        done: he desactivado el modo aleatorio en {|devices:plain}
      other:
        do: activar el modo aleatorio en {|devices:plain}
        done: he activado el modo aleatorio en {|devices:plain}
    choose.repeat:
      by: option
      "off":
        do: desactivar la repetición en {|devices:plain}
        done: he desactivado la repetición en {|devices:plain}
      one:
        do: repetir esta pista en {|devices:plain}
        done: repitiendo esta pista en {|devices:plain}
      other:
        do: activar la repetición en {|devices:plain}
        done: he activado la repetición en {|devices:plain}
    perform.play_media:
      do: ["poner {values.found.title} en {|devices:plain}", "poner {values.query} en {|devices:plain}"]
      done: reproduciendo {values.found.title} en {|devices:plain}
    perform.seek:
      by: values.position
      0:
        do: volver al principio en {|devices:plain}
        done: he vuelto al principio en {|devices:plain}
      other:
        do: saltar a {values.position|duration} en {|devices:plain}
        done: he saltado a {values.position|duration} en {|devices:plain}
    perform.announce:
      do: anunciar «{values.message}» en {|devices:plain}
      done: lo he anunciado en {|devices:plain}
    perform.run_with:
      by: values.fields
      0:
        do: ejecutar {|devices:plain}
        done: he ejecutado {|devices:plain}
      other:
        do: ejecutar {|devices:plain} con {values.fields|field_said|list}
        done: he ejecutado {|devices:plain} con {values.fields|field_said|list}

  # What was asked of devices that cannot do it, where that is not worded as the deed is.
  wishes:
    toggle: alternar {|named}
    arm: armar {|named}
    set:
      - cambiar {quantity|quantity} {|named:de}
      - ajustar así {|named}
    set_range: fijar un intervalo de temperatura en {|named}
    choose: poner {|named} en {option|option}
    choose.swing|choose.direction|choose.effect|choose.shuffle|choose.repeat: cambiar {choice|choice} {|named:de}
    perform.clean_area: enviar {|named} a una sola habitación
    perform.seek: saltar dentro de una pista en {|named}
    perform.join|perform.unjoin: agrupar {|named}
    perform.channel: cambiar de canal en {|named}
    perform.announce: anunciar en {|named}
    perform.add_event: añadir un evento {names|first|to_calendar}
