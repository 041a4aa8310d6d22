# Announcements. en/announcements.yaml explains the slots.

parts:
  announce_verb: anunci(a|e|ar) | difund(e|a|ir) | transmit(e|a|ir) (el|un) (mensaje|aviso) | (haz|hacer|manda|envía) un (anuncio|aviso)
  announce_tell: di [le|les] | díga (le|les) | decí [le|les] | decir [le|les] | avísa [le|les] | avisar [le|les]
  announce_that: que | de que | diciendo [que]
  announce_everyone: todos | todo el mundo | [toda] la (casa|familia) | todas (las habitaciones|partes) | todos los altavoces | todos en casa
  announce_children: "[los|las|mis] (niños|niñas|chicos|chicas|peques|nenes|hijos)"
  announce_childrens_room: niño[s] | niña[s] | infantil | peques | juegos | kids
  announce_no_message: un (chiste|cuento) | algo | qué hora | la hora | el tiempo
  announce_unfinished: está | están | estoy | estamos | es | son | ven | venid | vengan | espero | esperando | dejado | bajen | suban
  # With no "that", words that begin so are a message only if they hold a verb, a meal or one of the news.
  announce_object: el | la | los | las | un | una | tu | tus | su | sus | al
  announce_news: desayuno | comida | almuerzo | merienda | cena | llega[n] | sale[n] | empieza[n] | list(o|a) | minutos | niños
  announce_meal: desayunar | comer | almorzar | merendar | cenar
  answer.announcements.message: "[di] [que] {message}"

sentences:
  announcements.announce: |
    <announce_verb> [(a|al|en|por) {audience}] (<announce_that>|{bare=true}) {message}
    <announce_verb> [<announce_that>] {message} (a|en|por) {audience} {trailing=true}
    <announce_verb> [(a|en) {audience}]
    {when} <announce_verb> [(a|en) {audience}] [<announce_that>] {message}
    <announce_tell> (a|al|en|por) {audience} <announce_that> {message} {told=true}
    <announce_tell> (a|al|en) {audience} {when} que {message}
    (manda|envía) un mensaje (a todos|(a|al) {audience}) <announce_that> {message}
    (llama|avisa) a {audience} (a|para) {meal} {people=true}
    di {message} en {audience}

replies:
  announce_what: ¿Qué anuncio?
  no_satellites: No he encontrado ningún satélite de voz en el que anunciarlo. Exponlos a Assist.
  no_other_satellites: No hay otro satélite de voz en el que anunciarlo.
  no_room_of: No sé cuál es la habitación de {name}. Dime la habitación, o pídeme que avise a todos.

examples:
  - { say: anuncia que la cena está lista, skill: announcements.announce }
  - { say: diles a todos que apaguen las luces, skill: announcements.announce }
  - say: anuncia en el bedroom que ha llegado el taxi
    skill: announcements.announce
    calls: [announce assist_satellite.bedroom message=ha llegado el taxi]
