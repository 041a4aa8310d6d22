# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: ¿Seguro que quieres {|to_do}?
  cancelled: De acuerdo, cancelado.
  confirmation_expired: La pregunta ha caducado, así que no he hecho nada. Pídemelo de nuevo.
  done: Hecho.
  under_way: Orden enviada, está en curso.
  dry_run: Es solo una prueba, así que no ha cambiado nada. Iba a {|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Para dejarme actuar, activa el interruptor Execution de Bridle en Home Assistant.
  denied: Las reglas de seguridad no me lo permiten.
  not_found: No he encontrado nada que se llame «{name}».
  unsupported: Esa función no está disponible para {|named}.
  unreachable: No puedo conectar con {|named}.
  failed: No ha funcionado con {|named}.
  not_reached: He intentado {|to_do}, pero nada indica que haya funcionado. Compruébalo, por favor.
  jammed: "Algo se ha atascado: {|named}."
  not_permitted: No tienes permiso para hacer eso.
  several_risky: Varias de esas acciones necesitan confirmación, así que no he hecho nada. Pídelas de una en una.
  rate_limited: Son demasiadas órdenes en poco tiempo. Espera un momento.

  to_do: "{deeds|deed|list}"
  named: "{names|quoted|list}"
  quoted: «{it}»
  list_and: "{start} y {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: encender {|named}
    turn_off: apagar {|named}
    open: abrir {|named}
    close: cerrar {|named}
    stop: detener {|named}
    lock: cerrar con llave {|named}
    unlock: desbloquear {|named}
    disarm: desarmar {|named}
    play: reanudar {|named}
    pause: pausar {|named}
    next: pasar a la pista siguiente en {|named}
    previous: volver a la pista anterior en {|named}
    mute: silenciar {|named}
    unmute: activar el sonido de {|named}
    start: iniciar {|named}
    dock: enviar {|named} a su base
    run: ejecutar {|named}
    set: poner {|named} a {value|amount}
    choose: poner {|named} en {option|option}
    add_item: añadir {items|list:8} a {|named}
    intent: pasárselo a Home Assistant
    intent.custom: ejecutar {|named}
