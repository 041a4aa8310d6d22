# New names and settings that the household teaches, and taking back the last command.

parts:
  teach_lead: a partir de ahora | de ahora en adelante | desde ahora | recuerda [que]
  teach_means: |
    {phrase} (significa|quiere decir)
    (cuando (digo|diga)|con) {phrase} (me refiero (a|al)|quiero decir)
  undo_as_it_was: (como|a como|donde) (estaba|estaban) [antes] | como antes
  undo: |
    [no|uy|perdón|espera|mejor|y] <undo_request>
  undo_request: |
    (deshaz|deshacer|deshaga|deshacé|revierte|revertir) [lo|eso|lo último|lo que (has hecho|hiciste)|{target}]
    (deshaz|deshacer|revierte) (el último cambio|la última (orden|acción))
    (deja|pon|vuelve a (dejar|poner)|vuelve|devuelve|regresa) [lo|la|los|las|todo|{target}] <undo_as_it_was>

sentences:
  teaching.alias: |
    [<teach_lead>] (llama [le]|llame|voy a llamar|vamos a llamar) (a|al) {target} {phrase}
    [<teach_lead>] (llama [le]|voy a llamar) {phrase} (a|al) {target}
    (renombra|cambia el nombre (de|del)) {target} (a|como|por) {phrase}
    [<teach_lead>] {target} [también] se (llama|llamará) {phrase}
    ponle (a|al) {target} el (nombre|apodo) [de] {phrase}
    [<teach_lead>] <teach_means> {target}
    recuerda que {phrase} es {target}
  teaching.preference: |
    [<teach_lead>] <teach_means> [el|al|un] {setting}
    recuerda que [mi] {phrase} es [el|al|un] {setting}
  teaching.forget: |
    (olvida|olvide|olvídate de|deja de usar) [el (nombre|apodo|alias)|la preferencia] {phrase}

examples:
  - { say: llama a la desk lamp Luna, skill: teaching.alias }
  - { say: luz de repaso significa 70 por ciento, skill: teaching.preference }
  - { say: [la desk lamp se llama Luna, sí, olvida Luna], skill: teaching.forget }
