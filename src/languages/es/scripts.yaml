# Scripts with fields, and scripts and scenes by what people say of them.

parts:
  script_small: ejecut(a|e|ar) | inici(a|e|ar) | activ(a|e|ar) | lanza | haz | pon | con | de | del | para | durante | por | en | a | al | igual a | script
  script_before_text: con | diciendo | que | con el (mensaje|texto)
  script_count.1: una vez | un | una
  script_count.2: dos veces | un par [de] | doble
  script_true: sí | activad(o|a) | encendid(o|a) | verdadero
  script_false: "no | desactivad(o|a) | apagad(o|a) | falso"

  occasion.leaving: (me voy|nos vamos|me marcho|salgo|salimos) [de casa|a trabajar|al trabajo]
  occasion.arriving: (estoy|estamos) en casa | (he|hemos) (llegado|vuelto) [a casa] | (llegué|llegamos) [a casa]
  occasion.sleeping: (me voy|nos vamos|voy|vamos) a (dormir|la cama|acostar [me|nos]) | [es] hora de (dormir|acostarse) | buenas noches | a dormir
  occasion.waking: buenos días | buen día | (estoy|estamos) despiert(o|a|os) | me he levantado
  routine_for.leaving: "[modo|rutina|escena] (salir|salida|me voy|nos vamos|fuera|ausente|adiós|leaving|away) [de casa]"
  routine_for.arriving: "[modo|rutina|escena] (llegar|llegada|bienvenid(o|a)|estoy en|vuelta|arriving) [a] [casa]"
  routine_for.sleeping: "[modo|rutina|escena] (buenas noches|[a|hora de] dormir|noche|a la cama|bedtime|good night)"
  routine_for.waking: "[modo|rutina|escena] (buenos días|despertar|mañana|good morning)"
  routine_padding: hora | noche | modo | escena | rutina | de | del | el | la | un | una | ver

sentences:
  scripts.run: |
    {call}
  scripts.offer: |
    {occasion}
    (es hora de|hora de|vamos a ver|toca) {theme}
  scripts.room_scene: |
    (pon|cambia) {target} (en|a) [la escena|[el] modo] {scene} [{when}]

last_resort:
  scripts.run: |
    {call} {when}
    {when} {call}
  scripts.offer: |
    {theme}

replies:
  ask_field:
    by: type
    select: ¿Qué {field|lower} uso para {name}? Puedes elegir {options|either:8}.
    number: ¿Qué cantidad de {field|lower}[, de {min|number} a {max|number}]?
    boolean: "{field|capital}, ¿sí o no?"
    other: ¿Qué {field|lower} uso para {name}?
  field_missing: "{name} necesita un valor para {field|lower}. Pídemelo de nuevo con uno."
  field_unfit: No he podido usar eso como {field|lower} para {name}.
  field_out_of_range:
    - En {name}, {field|lower} va de {min|number} a {max|number}.
    - En {name}, {field|lower} empieza en {min|number}.
    - En {name}, {field|lower} llega hasta {max|number}.
  field_said:
    by: said
    true: "{field|lower} sí"
    false: "{field|lower} no"
    other: ["{field|lower} {length|duration}", "{field|lower} {said}"]

examples:
  - { say: ejecuta feed the fish con 2 pinches, skill: scripts.run }
  - { say: nos vamos a la cama, skill: scripts.offer }
