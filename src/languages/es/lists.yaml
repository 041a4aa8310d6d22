# Shopping and to-do lists. {implied=true} marks a sentence in which no word speaks of a list,
# and {offer=true} one that may be only a remark, so that Bridle asks first.

parts:
  list_word: (lista[s]|listado) [de [la|las|los]|del]
  list_for.shopping: compra[s] | súper | supermercado | mandado | mercado | despensa | shopping
  list_everyday: compra[s] | súper | supermercado
  list_for.chores: tarea[s] [pendientes] | pendientes | quehaceres | cosas (por|que) hacer | recados | to do
  list_and: y | e | y también | además de
  list_one_item: sal y vinagre | jamón y queso | blanco y negro | frutas y verduras | (kilo|litro|docena|metro) y (medio|media)
  # Speech-to-text drops commas, so two goods in a row are two items: "leche pan y huevos".
  list_good.whole: |
    leche | pan | huevos | mantequilla | queso | yogur | yogures | jamón | pollo | carne | pescado | atún | arroz | pasta | macarrones | harina
    azúcar | sal | aceite | vinagre | café | agua | vino | cerveza[s] | zumo | jugo | galletas | cereales | tomates | patatas | papas | cebollas
    ajos | zanahorias | lechuga | pimientos | manzanas | plátanos | naranjas | limones | peras | fresas | aguacates | fruta | lentejas | garbanzos
    frijoles | tortillas | detergente | suavizante | lejía | champú | jabón | servilletas | pañales | pilas | papel (higiénico|de cocina) | pasta de dientes
  answer.lists.items: "[<list_add>] {items}"
  list_before_item: un | una | unos | unas | el | la | los | las | más | algo de | un poco de | también
  list_after_item: también | otra vez
  list_not_first: que | a | al | [de] (espera|invitados|inscritos|participantes|difusión) | negra
  list_no_item: |
    ayuda | ti | consejo | tiempo | dinero | dormir | descansar | hablar | silencio | vacaciones | plan | ir | salir | saber | hacer | ver
    recordatorio[s] | alarma[s] | temporizador[es] | evento[s] | reunión | cita[s] | contacto[s] | calendario | nota[s] | lista[s] | minuto[s]
    canción | canciones | música | volumen | luz | brillo | color | calor | calefacción | aire | internet | wifi | batería | cobertura | gasolina
    taxi | mesa | reserva | billete[s] | entradas | vuelo | hotel | receta[s] | médico | ambulancia | tarjeta | cuenta | saldo | correo | número
    suerte | ideas | ganas | paciencia | nada | nadie | palabras | trabajo | casa | coche | esto | eso
    pizca | cucharad(a|ita)[s] | chorr(o|ito) | mezcla | remueve | columna | fila | beneficiario | equipaje | bien | mal | poco | mucho | otra | remedio | duda | fiesta | partido | película | día | verano | clase | espacio | sitio | plazas | favoritos
  list_add: (añad(e|a|ir|í|as)|agreg(a|ue|ar|ues)|apunt(a|e|ar|es)|anot(a|e|ar)|inclu(ye|ya|ir)) [me|nos]
  list_put: <list_add> | (pon|poné|ponga|poner|met(e|a|er)|sum(a|ar)|escrib(e|a|ir)|guarda|insert(a|ar)|coloca) [me] | me (apuntas|añades|pones)
  list_onto: a | en | al | para
  list_we_lack: |
    se (nos|[me] {offer=true}) (ha acabado|han acabado|acabó|acabaron|terminó|terminaron|ha terminado|está acabando|están acabando)
    nos (hemos quedado|quedamos|estamos quedando) sin | no (nos (queda|quedan)|(queda|quedan) {offer=true}) [más]
  list_why: (porque|que) (no|se|ya) {reason} | también | otra vez
  list_remove: (quit(a|e|ar)|borr(a|e|ar)|elimin(a|e|ar)|sac(a|ar)|saque|retir(a|ar)|suprime) [me]
  list_done: (hech|comprad|completad|terminad)(o|a|os|as)

sentences:
  lists.add: |
    [y|también] <list_put> {items} <list_onto> {list} [<list_why>]
    [y|también] <list_put> <list_onto> {list} [que compre] {items}
    <list_put> (algo|una cosa|unas cosas) <list_onto> {list}
    <list_onto> {list} <list_put> {items}
    (necesito|necesitamos|quiero) {items} en {list}
    (<list_we_lack>|necesitamos|falta[n]) {items} [,] [así que|y] <list_put> (lo|la|los|las) [<list_onto> {list}] {offer=false}
    <list_we_lack> {items} {purpose=shopping} {implied=true}
    <list_add> que (hay que|tengo que|tenemos que) comprar {items} {purpose=shopping}
  lists.complete: |
    tach(a|e|ar) {items} [(de|en) {list}]
    tach(a|e|ar) de {list} {items}
    (marc(a|ar)|marque) {items} como <list_done> [(en|de) {list}]
    (marc(a|ar)|marque) como <list_done> {items} [(en|de) {list}]
    (complet(a|e|ar)|marc(a|ar)) {items} (en|de) {list} [como <list_done>]
    (he comprado|compré|tengo) {items} [,] (tácha|quíta) (lo|la|los|las) [de {list}]
  lists.remove: |
    <list_remove> {items} de {list} [<list_why>]
    <list_remove> de {list} {items}
  lists.clear: |
    (vací(a|e|ar)|borr(a|e|ar)|limpi(a|e|ar)) [toda] {list}
    <list_remove> todo [lo que hay] (de|en) {list}
  lists.part_again: |
    [no] [eso] es (una sola|solo una|una) cosa {parting=commas}
    [no] son (dos|tres|2|3) cosas [distintas|diferentes|separadas] {parting=everywhere}

last_resort:
  lists.add: |
    [y|también] <list_add> {items} {implied=true}
    # With an article, it may be a step of a recipe.
    [y|también] (añad(e|a|ir|í)|agreg(a|ue|ar)|inclu(ye|ya|ir)) (el|la|los|las|un|una) {items} {implied=true} {offer=true}
    (hay que|tenemos que|tengo que|necesitamos|necesito|hace falta|falta) comprar {items} {purpose=shopping} {implied=true} {offer=true}
    (necesitamos|[nos] (falta|faltan|hace falta|hacen falta)) {items} {purpose=shopping} {implied=true} {offer=true}
  lists.add_too: |
    (y [también]|también) {items}
    {items} también
  lists.complete: |
    (he comprado|hemos comprado|compré|compramos) {items} {implied=true}
  lists.remove: |
    [no ,|mejor|perdón] (quita|borra|elimina) {items} {implied=true}
    no (necesitamos|hace falta|hacen falta) {items} {implied=true}

replies:
  list_what: ¿Qué añado?
  list_item_count:
    by: count
    one: Es una sola cosa.
    other: Son {count} cosas.
  list_confirm_clear:
    by: count
    one: ¿Quito lo único que hay en {name|the_list}?
    other: ¿Quito las {count} cosas de {name|the_list}?
  list_offer: ¿Añado {items|list} a {name|the_list}?
  list_already_empty: No hay nada en {name|the_list}.
  list_too_long: "{name|the_list|capital} tiene más de {limit} elementos, demasiados para vaciarla por voz."
  item_on_no_list: No he encontrado {item} en ninguna lista.

examples:
  - say: añade puerros y mostaza a la lista de la compra
    skill: lists.add
    calls: [add_item todo.shopping_list item=puerros, add_item todo.shopping_list item=mostaza]
  - say: apunta en la lista del súper papel de cocina
    skill: lists.add
    calls: [add_item todo.shopping_list item=papel de cocina]
  - say: se nos ha acabado la miel
    skill: lists.add
    calls: [add_item todo.shopping_list item=miel]
  - { say: [apunta arroz, y galletas], skill: lists.add_too }
  - { say: [añade ron y pasas a la lista, "no, es una sola cosa"], skill: lists.part_again }
  - { say: tacha lemons de la lista, skill: lists.complete }
  - { say: quita oat milk de la lista de la compra, skill: lists.remove }
  - { say: vacía la lista de la compra, skill: lists.clear }
  - { say: necesitamos hablar, skill: none }
  - { say: no añadas leche a la lista de la compra, skill: none }
