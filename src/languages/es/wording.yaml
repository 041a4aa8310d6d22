# The small pieces that every reply is built from.

replies:
  list_comma: ", "
  list_and: ["{start} y {more} más", "{start} {last|and_before}"]
  list_or: ["{start} o {more} más", "{start} {last|or_before}"]
  and_before: { "hie*": "y {it}", "i*|hi*": "e {it}", other: "y {it}" }
  or_before: { "o*|ho*": "u {it}", other: "o {it}" }

  # A name's gender and number, by its first word. One that is not known takes no article.
  gender:
    luces*|lámparas*|persianas*|cortinas*|puertas*|ventanas*|bombillas*|tiras*|guirnaldas*|escaleras*|tareas*|compras*|placas*: fp
    focos*|estores*|toldos*|enchufes*|altavoces*|aspersores*|apliques*|ventiladores*|radiadores*|leds*|halógenos*|farolillos*|faroles*: mp
    televisor*|teléfono*|aspirador|aspirador *|ventanal*|cortacésped*|salón*|aire*|agua*|clima*|sistema*|programa*|sofá*: m
    luz*|lámpara*|lamparita*|bombilla*|tira *|guirnalda*|persiana*|cortina*|puerta*|ventana*|contraventana*|verja*|cerradura*|válvula*|llave*: f
    tele|tele *|televisión*|tv|tv *|radio|radio *|bocina*|barra *|consola*|cafetera*|lavadora*|secadora*|aspiradora*|nevera*|freidora*|tostadora*: f
    calefacción*|caldera*|estufa*|bomba*|campana*|chimenea*|manta*|alarma*|sirena*|cámara*|escena*|lista*|impresora*|depuradora*|regleta*: f
    temperatura*|humedad*|batería*|potencia*|energía*|presión*|calidad*|producción*|agenda*|compra|compra *|mesita*|mesilla*|isla*|encimera*: f
    cocina*|sala*|habitación*|recámara*|oficina*|entrada*|terraza*|planta *|primera *|segunda *|escalera*|piscina*|despensa*|cochera*|lavandería*|bodega*: f
    foco*|plafón*|aplique*|flexo*|ventilador*|enchufe*|interruptor*|estor*|toldo*|portón*|cerrojo*|termo*|radiador*|calefactor*|calentador*: m
    altavoz*|parlante*|reproductor*|proyector*|robot|robot *|riego*|aspersor*|humidificador*|deshumidificador*|purificador*|extractor*|horno*: m
    lavavajillas*|frigorífico*|congelador*|hervidor*|sensor *|detector*|timbre*|botón*|modo *|cargador*|coche*|calendario*|consumo*|árbol*|satélite*|asistente*|farol*: m
    dormitorio*|cuarto*|baño*|aseo*|pasillo*|comedor*|despacho*|estudio*|garaje*|jardín*|patio*|porche*|sótano*|ático*|recibidor*|balcón*: m
    lavadero*|trastero*|vestidor*|gimnasio*|taller*|piso *|primer *|segundo *|exterior: m
    other: none
  # `de` and `a` join the article: "del Ventilador".
  the:
    by: it|gender
    f: { plain: "la {it}", de: "de la {it}", a: "a la {it}" }
    m: { plain: "el {it}", de: "del {it}", a: "al {it}" }
    fp: { plain: "las {it}", de: "de las {it}", a: "a las {it}" }
    mp: { plain: "los {it}", de: "de los {it}", a: "a los {it}" }
    other: { plain: "{it}", de: "de {it}", a: "a {it}" }
  name_in_room: "{name} {room|the:de}"
  named: "{names|the|list:3}"

  # The ending of an adjective that agrees with the reply's devices: "encendid{|o}".
  o: ["{names|gender|join|ending}", "{name|gender|ending}", "{sort|kind:gender|ending}", o]
  ending: { f: a, m: o, none: o, mp: os, "*m*|*none*": os, other: as }
  is: "{|o|is_for}"
  is_for: { "*s": están, other: está }

  in_place:
    arriba|abajo|fuera|afuera: "{it|lower}"
    other: en {it|the:plain}

  counted_kind:
    by: count
    one: { plain: "1 {kind|kind:one}", de: "de 1 {kind|kind:one}", a: "a 1 {kind|kind:one}" }
    other: { plain: "{count} {kind|kind:many}", de: "de {count} {kind|kind:many}", a: "a {count} {kind|kind:many}" }

  as_sentence: "{it|capital}."

  decimal_mark: ","
  amount_said:
    by: unit
    level: nivel {number}
    other: ["{number} {unit|units}", "{number}[ {unit}]"]
  # "Al 40 por ciento", "a 21 grados".
  at_amount: { "*por ciento|nivel *": "al {it}", other: "a {it}" }

  duration_said: "{parts|duration_part|list}"
  duration_part:
    by: unit
    day: { by: count, one: 1 día, other: "{count} días" }
    hour: { by: count, one: 1 hora, other: "{count} horas" }
    minute: { by: count, one: 1 minuto, other: "{count} minutos" }
    second: { by: count, one: 1 segundo, other: "{count} segundos" }

  # With its article, which every sentence needs: "a las 7:30", "es la 1:05".
  clock_said: { by: hour, 1: "la 1:{mm}", other: "las {hour}:{mm}" }

  weekdays: { 0: domingo, 1: lunes, 2: martes, 3: miércoles, 4: jueves, 5: viernes, 6: sábado }
  every_weekday: { 0: domingos, 6: sábados, other: "{it|weekday}" }

  moment_said:
    by: soon
    true: dentro de {inMs|duration}
    other:
      by: day
      0: a {when|clock}
      1: mañana a {when|clock}
      2|3|4|5|6: el {weekday|weekday} a {when|clock}
      other: ["el {date} de {month|month_name} a {when|clock}", "dentro de {day} días a {when|clock}"]
