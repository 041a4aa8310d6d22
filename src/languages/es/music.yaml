# Music and TV. en/music.yaml explains the slots.

parts:
  # These can only mean music.
  music_play: |
    (reproduc(e|ir|í)|reproduzca) [me] | (quiero|quisiera|queremos|me gustaría|me apetece|tengo ganas de|vamos a|déjame) (escuchar|oír) [a]
    escuchar | escuchemos | (busca y|haz) (reproduce|sonar)
  # These also switch things on.
  music_put: (pon|poné|ponga|poner|pongas|coloca) [me|nos] | (me|nos) (pones|ponés)
  music_fancy: quiero | queremos | me apetece | dame | se me antoja | toca [me]
  music_some: algo de | un poco de | un poquito de
  music_something_by: (algo|[una|alguna|las] (canción|canciones)|[la] música|[un|los] (tema|temas|éxitos)|lo (último|nuevo|mejor)) (de|del)
  music_where: (en|por|desde) {players} | {floor} | <music_everywhere> {everywhere=true}
  music_how: |
    (en|de|desde|con|por) (<music_service>|{app})
    (en [modo|orden] aleatorio|aleatoriamente) {shuffle=true}
    (a volumen {volume}|al {volume} (por ciento|%) [de volumen]) | (bajito|bajita) {volume=20}
  music_after: "[<music_how>] [<music_where>] [<music_how>] [{when}] [<music_where>]"
  music_everywhere: (en|por) (toda la casa|todas partes|todos lados|todas las habitaciones|todos los (altavoces|parlantes|cuartos)|todas las bocinas)
  music_any_room: "[el|la] (cocina|dormitorio|baño|salón|sala|comedor|despacho|oficina|garaje|sótano|habitación|recámara|pasillo|terraza)"
  music_genre: |
    música | canciones | éxitos | playlist | banda sonora | podcast | audiolibro | jazz | pop | rock | rock and roll | blues | soul | funk | reggae | rap | hip hop
    clásica | country | folk | metal | heavy | punk | techno | electrónica | lo fi | indie | ópera | k pop | trap | villancicos | nanas | infantil | infantiles
    flamenco | salsa | bachata | merengue | cumbia[s] | reguetón | reggaeton | tango[s] | bolero[s] | ranchera[s] | mariachi[s] | corridos | vallenato | rumba[s] | sevillanas
    <music_mood> | latina | instrumental | ambiental | en español | de cuna | sesenta | setenta | ochenta | noventa | noticias
    radio (1|2|3|4|5|nacional|clásica|marca) | los (40|cuarenta) [principales] | cadena (ser|dial|100|cien) | la (ser|cope) | onda cero | fm | ruido (blanco|rosa|marrón)
  music_ambience: ruido (blanco|rosa|marrón) | sonido[s] (de [la] (lluvia|naturaleza)|del (mar|bosque)|de olas) | nanas
  music_mood: relajante | tranquil(o|a) | alegre | animad(o|a) | movid(o|a) | romántic(o|a) | navideñ(o|a) | para (bailar|dormir|estudiar|cenar|cocinar|relajarme)
  # Small words of everyday talk. Where nothing marks some words as music, these tell that they are none.
  music_everyday: |
    tu | tus | su | sus | vuestr(o|a) | ese | esa | eso | este | esta | esto | te | le | un | una | unos | unas | otr(o|a) | más | menos | poco | poquito | aquí | ahí | allí
    bien | buen[o|a] | mal[a] | muy | ya | a | en | con | sin | para | kilo[s] | euros | plato[s] | vaso[s]
  music_mark: radio | emisora | favorit(o|a)s | cuento
  music_any_station: "[la] radio"
  music_shorter: "{title} de {artist} | (música|canciones) [de] {title}"
  music_anything: |
    [la|una|mi|algo de|un poco de|más] (música|canción|canciones|pista|reproducción) | algo | lo que sea | cualquier cosa
    lo | la | el | eso | esto | otra vez | de nuevo | más | pausa | en pausa | play
  music_no_title: |
    [un|el] (juego|chiste|cuento) | otra [cosa|canción] | otro tema | [la|el] (siguiente|anterior|última) [canción|pista|tema] | [la|el] (canción|pista|tema) (siguiente|anterior|de antes)
    lo mismo | más (alto|bajo|fuerte) | nada | [mis|los] mensajes | atención | orden | cuidado | interés | ganas | empeño | remedio | freno | fin | límites | excusas | pegas | dinero | gasolina | sal
  music_no_title_start: otro de | mis (mensajes|correos|notas) | y | con | que | tu | tus | desde el principio | [el] volumen | en | al | [la|el] [canción|pista|tema|vídeo] (siguiente|anterior) | [la|el] últim(a|o) (canción|pista|tema|vídeo) | de nuevo | otra vez
  music_no_title_end: es | son | está | al máximo | al mínimo | más (alta|baja|alto|bajo|fuerte) | en pausa | en silencio | en copia | al (día|teléfono|corriente)
  music_this: esto | eso | lo mismo | (esta|la|la misma|mi) (canción|música|lista) | música | (este|el) (tema|disco|álbum|podcast) | el (audio|sonido) | lo que (suena|está sonando)
  music_too: también
  music_service: spotify | apple music | tidal | deezer | amazon music | youtube music | soundcloud | tunein | music assistant | mi biblioteca

  music_sort.album: álbum | disco
  music_sort.playlist: playlist | lista de reproducción
  music_sort.artist: artista | grupo | cantante
  music_sort.track: canción | tema | pista
  music_sort.podcast: podcast
  music_app.netflix: netflix
  music_app.youtube: youtube
  music_app.disney: disney [plus|+]
  music_app.prime: "[amazon] prime [video]"
  music_app.plex: plex
  music_app.hbo: hbo [max]
  music_app.twitch: twitch
  music_app.movistar: movistar [plus|+]
  music_app.rtve: rtve [play]

  answer.music.players: "[en|el de|la de] {players}"
  answer.music.from: "[en|de|desde] {players}"

sentences:
  music.play: |
    [no ,|mejor] <music_play> [<music_some>] {title} <music_after>
    (<music_play>|<music_put>) (el|la|mi|un|una) {sort} [de|llamad(o|a)] {title} <music_after>
    (<music_play>|<music_put>|<music_fancy>) <music_something_by> {title} <music_after>
    <music_play> {title} en el altavoz [de|del] {unknown_player}
    (en {players}|{when}) (<music_play> [<music_some>] {title}|<music_put> [<music_some>] {genre}) <music_after>
    (<music_put>|<music_fancy>) [<music_some>|mi|mis|unas|unos] {genre} <music_after>
    (<music_play>|<music_put>) algo {mood} <music_after>
    [<music_put>] {ambience} <music_after>
    (ver|quiero ver|<music_put>) {title} en {app} [en {players}]
    <music_put> {title} (en|de) <music_service> [<music_where>]
  music.source: |
    (abre|abrir|abra|inicia|lanza|ver|quiero ver|cambia a|<music_put>) {app} [en {players}]
    <music_put> {source} en {players}
  music.share: |
    (pon|reproduce) <music_this> (en {players} también|también en {players})
    (pon|reproduce) (esto|lo mismo|esta (música|canción)) [también] <music_everywhere> {everywhere=true}
    (pon|reproduce) (lo mismo|la misma música) en {players}
    (ponla|ponlo|que suene) (también en {players}|en {players} también)
    (añade|agrega|une) {players} (al grupo|a <music_this>)
  music.move: |
    (mueve|mover|pasa|pasar|lleva|llevar|manda|envía|transfiere|cambia|trae) [me|te] <music_this> [(de|del) {from}] (a|al) {players}
    (sigue|continúa) [con] (esto|esta canción) en {players}
  music.group: |
    (agrupa|agrupar|une|unir|sincroniza|junta) [los altavoces (de|del)] {players} [con {from}]
  music.ungroup: |
    (desagrupa|desagrupar) [{players}|todo]
    (quita|saca) {players} del grupo
    separa los altavoces
  music.channel: |
    [(<music_put>|cambia|cambiar|pasa|sintoniza) [{players}] [a|al|en] [el]] canal [número] {channel} [(en|de) {players}]
    cambia (el|de) canal al {channel} [en {players}]
  music.seek: |
    (adelant(a|e|ar)|avanz(a|ar)|salt(a|ar)) [<music_this>] {length} [en {players}] {direction=1}
    (retroced(e|a|er)|rebobin(a|ar)|atras(a|ar)|regresa|vuelve [atrás]) [<music_this>] {length} [atrás] [en {players}] {direction=-1}
    (salta|ve) a {length} [en {players}]
    reinicia (la|esta) canción | (pon|reproduce|empieza) [<music_this>|la] [otra vez] desde el principio | (vuelve|ve) al principio [de <music_this>]
  music.sleep: |
    [<music_put>|activa] [un|el] temporizador (de apagado|para dormir|de sueño) [de|en] {length} [en {players}]

last_resort:
  music.play: |
    <music_put> ([<music_some>|a] {stranger}|{credited}) <music_after>
    <music_put> [a] (el|la|los|las) {proper} <music_after>
    <music_put> la radio [<music_where>] {title=radio}
  music.source: |
    (abre|ver|escuchar|sintoniza|cambia a|<music_put>) [el|la] {source} [en {players}]
    (cambia|pon|pasa) {players} (a|al|en) [el|la] {source}

replies:
  nothing_found: No he encontrado {query} en {name|the}.
  search_failed: "{name|the|capital} no ha respondido al buscar {query}."
  cannot_search: No puedo buscar {query}, porque no hay búsqueda en {names|the|list:3}. Music Assistant puede añadirla.
  cannot_search_app: Ahí no puedo buscar, así que elige tú {query}.
  music_offer: ¿Reproduzco «{query}»?
  name_the_station: Pídeme la emisora por su nombre.
  no_such_source: No he encontrado ningún reproductor que tenga {name}.
  position_unknown: No sé por dónde va la reproducción en {name|the}.
  cannot_group: No puedo agrupar {names|the|list:3} con otros altavoces.
  nothing_to_share: No está sonando nada.
  nobody_to_join: No hay otro altavoz que agrupar con {name|the}.

examples:
  - { say: reproduce Nina Simone, skill: music.play, reply: Reproduciendo Nina Simone en Kitchen Speaker. }
  - { say: ponme algo de jazz, skill: music.play }
  - { say: pon música de Rosalía, skill: music.play }
  - { say: pon YouTube, skill: music.source }
  - { say: pon esto en toda la casa, skill: music.share }
  - { say: pasa la música al bedroom, skill: music.move }
  - { say: agrupa kitchen y bedroom, skill: music.group }
  - { say: separa los altavoces, skill: music.ungroup }
  - { say: pon el canal 4 en la tele, skill: music.channel }
  - { say: retrocede 15 segundos, skill: music.seek }
  - { say: pon un temporizador de apagado de 20 minutos, skill: music.sleep }
  - { say: pon la mesa, skill: none }
  - { say: Pon Rosalía, skill: music.play, reply: Reproduciendo Rosalía en Kitchen Speaker. }
  - { say: Pon lentejas, calls: [], reply: "¿Reproduzco «lentejas»?" }
  - { say: pon el abrigo de tu hermana, skill: none }
