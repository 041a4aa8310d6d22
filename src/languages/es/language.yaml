# How the language is written.

name: Español
script: Latin

replacements:
  # 3.000
  - { for: ".", after: "#", before: "###", write: "" }
  - { for: "º", after: "#", before: "[ ]c", inside: true, write: "°" }
  - { for: "&", write: " y " }
  - { for: "a.m[.] | a. m[.]", write: am }
  - { for: "p.m[.] | p. m[.]", write: pm }
  - { for: "1/2 | ½", not_after: "#/", write: " media " }
  # Without its accent, "sí" would open a condition.
  - { for: sí, before: _, write: "sí," }
  # Without theirs, "apagué" (I turned off) and its like would be polite orders.
  - for: é
    after: apagu | baj | activ | bloque | ajust | cambi | paus | quit | dej | cancel | program | agregu | conect | arranqu
    inside: true
    write: é yo
  # Spaces do not count, and "a pagar la luz" is about the bill.
  - { for: a pagar, write: a abonar }
  # "Baja al garaje" tells somebody where to go.
  - for: sube | baja | pasa | subí | bajá | subir | bajar
    after: "^"
    before: >-
      a (tu|su|mi|casa|cenar|comer|desayunar|merendar|dormir|ver|por) | a la (cocina|sala|terraza|habitación|recámara|oficina|calle|cama|planta|entrada) |
      al (salón|comedor|dormitorio|cuarto|baño|despacho|estudio|pasillo|garaje|jardín|patio|sótano|ático|trastero|piso|coche|perro)
    write: voy
  # An awning that is "echado" is open.
  - { for: echa | echar | eche, before: el toldo | los toldos, write: saca }
  # With no room, this asks for the price of electricity.
  - for: (a cuánto|a cuanto|a cómo) (está|esta|va) la luz | (cuánto|cuanto) (cuesta|vale) la luz | (cuál|cual) es el precio de la luz
    before: "$ | ? | . | ahora | hoy"
    write: a cuánto está el pvpc
  - { for: a medias, write: a la mitad }
  # The "la" of "menos la del pasillo" is no "it".
  - { for: la | las, after: menos | excepto | salvo, before: de | del | que, write: el }
  # "Para" is "stop" where a clause begins, and "for" everywhere else.
  - { for: pará, write: detén }
  - { for: pára, before: l | te, not_after: _, inside: true, write: detén }
  - { for: parala | paralo, write: detenlo }
  - { for: para, after: "^[oye|vale|venga|ok|bueno|ahora|ya|por favor|porfa|bridle][,]", write: detén }
  - for: para
    after: y | , | luego | después
    before: (la|el) (música|canción|tele|radio|aspiradora|aspirador|robot|ventilador|riego|temporizador|reproducción)
    write: detén
  - for: detén
    after: "^"
    before: >-
      las ([0|1|2](0|1|2|3|4|5|6|7|8|9)|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce) | la (una|noche|tarde|mañana|cena|próxima) | mañana | hoy | pasado |
      [el] (lunes|martes|miércoles|jueves|viernes|sábado|domingo|mediodía) | esta (noche|tarde) | dentro | que | qué | cuando | cuándo | mí | nada |
      dormir | cenar | comer | leer | ver | hacer | ir | empezar | siempre | un[a] (cena|fiesta)
    write: para
