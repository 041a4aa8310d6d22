# Music and TV. en/music.yaml explains the slots.

parts:
  # These can only mean music.
  music_play: |
    joue[s|z|r] | (fais|faites) (jouer|écouter|moi écouter|nous écouter)
    (je (veux|voudrais)|j'aimerais [bien]|on (veut|voudrait)|j'ai envie (de|d')|je peux) (écouter|entendre) | écoutons
  # These also switch things on.
  music_put: mets | met | mettez | mettre | remets | lance[s|z|r] | passe[s|z|r] | balance[z|r] | diffuse[z|r] | écouter
  music_fancy: je (veux|voudrais) | j'aimerais | j'ai envie | donne[z] | trouve[z]
  music_some: du | de la | de l' | des | un | une | un peu (de|d')
  music_something_by: |
    (un|une|des|les|de la|la|le dernier|la dernière) (chanson[s]|morceau[x]|titre[s]|musique|tube[s]) (de|d'|du|des) | quelque chose (de|d')
  music_where: (dans|sur|à|au|avec|via) {players} | {floor} | <music_everywhere> {everywhere=true}
  music_how: |
    (sur|depuis|avec|via|dans) (<music_service>|{app})
    (en [mode|lecture] aléatoire|dans le désordre) {shuffle=true}
    (au volume {volume}|à {volume} (pour cent|%)) | (doucement|pas trop fort) {volume=20}
  music_after: "[<music_how>] [<music_where>] [<music_how>] [{when}] [<music_where>]"
  music_everywhere: partout [dans la maison] | [dans] (toute la maison|toutes les pièces|tout l'appartement) | [sur] toutes les enceintes
  music_any_room: "[le|la|l'] (cuisine|chambre|salle de bain[s]|salon|séjour|salle à manger|bureau|garage|cave|entrée|couloir)"
  music_genre: |
    musique (<music_mood>|classique|de (noël|film|fond)|pour (enfants|dormir|travailler)|électronique|française) | chansons [françaises|de noël|pour enfants] | chanson française
    jazz | pop | rock | blues | soul | funk | disco | reggae | rap [français] | hip-hop | r n b | classique | country | folk | métal | punk | variété [française]
    techno | électro | house | lo-fi | opéra | gospel | salsa | zouk | raï | k-pop | piano | comptine[s] | berceuse[s] | bruit (blanc|rose|brun)
    années (60|70|80|90|2000) | les infos | playlist | podcast
  music_ambience: bruit (blanc|rose|brun) | (bruit|son)[s] (de [la] (pluie|mer|nature|forêt)|des vagues|de l'océan) | berceuses
  music_mood: relaxant[e] | calme | douce | doux | zen | entraînant[e] | joyeux | joyeuse | gai[e] | festif | festive | romantique | dansant[e] | tranquille
  # Small words of everyday talk. Where nothing marks some words as music, these tell that they are none.
  music_everyday: |
    ton | ta | tes | votre | vos | son | sa | ses | ce | cet | cette | ces | ça | toi | te | lui | pas | plus | moins | trop | ici | donc | enfin | bien | mieux
    dans | sur | sous | avec | pour | contre | vite | euros | ballon | balle | carte[s] | coup
  music_mark: radio | station | fm | favoris | chanson | morceau | quelque chose
  music_any_station: "[la] radio"
  music_shorter: "{title} (de|d'|par) {artist} | (musique|chansons) [de] {title}"
  # These resume what was playing.
  music_anything: |
    [de la|la|ma|une|un|le|du|un peu de] (musique|chanson|morceau|titre|média|lecture|playlist|son|zik) | quelque chose | n'importe quoi
    ça | le | la | les | encore | à nouveau | moi | nous | de | du | pause
  music_no_title: |
    dehors | ensemble | le jeu | le mort | franc jeu | autre chose | rien | plus fort | moins fort | plus tard | doucement | [une] (blague|histoire) | [mes] messages | après | avant | facebook | instagram | whatsapp | tiktok | waze | [le] gps | word | excel | zoom | teams
    sel | poivre | sucre | beurre | eau | huile | lait | farine | sauce | crème | essence | argent | ordre | temps | cœur | sien | tien | bois | parfum | déo | savon
    [le|la|l'] [morceau|chanson|titre|piste|musique|épisode|média] (suivant[e]|précédent[e]|d'après|d'avant) | (un|une) autre [morceau|chanson|titre]
  music_no_title_start: |
    et | avec | à | au | aux | contre | pas | plus | un jeu | un rôle | bien | mal | depuis le début | toi | vous | ton | ta | tes | votre | vos | dans (ta|ton|tes) | fin | y | en
    (le|la) (mode|scène|script|scénario|routine) | des | un | une | moi | nous
  music_no_title_end: jeu | jeux | avec (moi|nous) | est | sont | en pause | suivant[e] | précédent[e] | au courant | en copie | à jour | de côté
  music_this: ça | la même (chose|musique) | (ce|cette|le|la|l'|ma) (chanson|morceau|titre|musique|album|playlist|podcast|son|lecture)
  music_too: aussi | également
  music_service: spotify | apple music | tidal | deezer | amazon music | youtube music | qobuz | soundcloud | tunein | music assistant | ma bibliothèque

  music_sort.album: album
  music_sort.playlist: playlist | liste de lecture
  music_sort.artist: artiste | groupe
  music_sort.track: chanson | morceau | titre
  music_sort.podcast: podcast | balado
  music_app.netflix: netflix
  music_app.youtube: youtube
  music_app.disney: disney [plus]
  music_app.prime: "[amazon] prime [vidéo]"
  music_app.canal: "[my] canal [plus]"
  music_app.molotov: molotov
  music_app.plex: plex
  music_app.twitch: twitch

  answer.music.players: "[celle|celui] [dans|sur|de|du] {players}"
  answer.music.from: "[celle|celui] [dans|sur|de|du] {players}"

sentences:
  music.play: |
    [non] <music_play> [plutôt] [moi|nous] {title} <music_after>
    <music_play> [plutôt] <music_some> {title} <music_after>
    (<music_play>|<music_put>) (le|la|l'|ma|mon|notre|un|une) {sort} [de|d'|du|des] {title} <music_after>
    (<music_play>|<music_put>|<music_fancy>) <music_something_by> {title} <music_after>
    <music_play> {title} sur l'enceinte {unknown_player}
    ((dans|sur) {players}|{when}) <music_play> [<music_some>] {title} <music_after>
    (<music_put>|<music_fancy>) [plutôt] [<music_some>|de|ma] {genre} <music_after>
    (<music_play>|<music_put>) quelque chose (de|d') {mood} <music_after>
    un peu de {genre} <music_after>
    [<music_put>] [le|un|du|des] {ambience} <music_after>
    (regarde[r]|<music_put>) {title} sur {app} [sur {players}]
  music.source: |
    (ouvre[z]|ouvrir|démarre[z|r]|allume[z|r]|va sur|(passe|bascule)[z|r] sur|<music_put>|(je (veux|voudrais)|j'aimerais|on veut) regarder) {app} [(sur|dans|à) {players}]
  music.share: |
    (joue|<music_put>|diffuse) [<music_too>] <music_this> (<music_too> (dans|sur|à|au) {players}|(dans|sur|à|au) {players} <music_too>)
    (joue|<music_put>|diffuse) (<music_too> <music_this>|la même (chose|musique)) (dans|sur|à|au) {players}
    (joue|<music_put>|diffuse) <music_this> <music_everywhere> {everywhere=true}
    ajoute[z|r] {players} (au groupe|à <music_this>)
  music.move: |
    (déplace[z|r]|transfère[z|r]|envoie|envoyez|envoyer|bascule[z|r]) <music_this> [(de|du) {from}] (dans|sur|vers|à|au) {players}
    (continue|joue) <music_this> plutôt (dans|sur) {players}
  music.group: |
    (groupe|regroupe|associe|synchronise|jumelle)[z|r] {players} [(avec|à) {from}] [ensemble]
  music.ungroup: |
    (dégroupe|dissocie|désynchronise)[z|r] [{players}|tout]
    (retire|enlève|sors) {players} du groupe
    sépare[z|r] les enceintes
  music.channel: |
    [(<music_put>|change|zappe|va) [{players}] [sur|à]] [la] chaîne [numéro] {channel} [(sur|à) {players}]
    (<music_put>|zappe) [{players}] [sur] la {channel} [(sur|à) {players}]
  music.seek: |
    (avance[z|r] [rapide]|saute[z|r]) [<music_this>|{players}] [de|d'] {length} [(sur|dans) {players}] {direction=1}
    (recule[z|r]|rembobine[z|r]|(reviens|retour) en arrière) [<music_this>|{players}] [de|d'] {length} [(sur|dans) {players}] {direction=-1}
    (reviens|revenez|retourne) [de] {length} en arrière {direction=-1}
    (recommence[z|r]|redémarre[z|r]) (ce|cette|le|la|l') (morceau|chanson|titre|épisode|podcast)
    (remets|reprends|rejoue|reviens|recommence) [<music_this>] (au|depuis le|du) début [(du morceau|de la chanson)]
  music.sleep: |
    [<music_put>] [un|une|la|le] (minuterie|minuteur) de (veille|sommeil) [de|d'|pour|sur] {length} [(sur|dans) {players}]

last_resort:
  music.play: |
    (mets|met|mettez|mettre|remets) [plutôt] [moi|nous] [du|de la|de l'|un peu (de|d')] {stranger} <music_after>
    (mets|met|mettez|mettre|remets|lance[z|r]|balance[z|r]|diffuse[z|r]|écouter) [plutôt] [moi|nous] [du|le|la|les|l'|la (radio|station)] {proper} <music_after>
    # "Passe-moi Julien" asks for the telephone.
    passe[s|z|r] ([moi|nous] (du|la (radio|station))|[le|la|les|l']) {proper} <music_after>
    (<music_put>|allume[z|r]) la radio [<music_where>] {title=radio}
  music.source: |
    (ouvre|regarde|écoute|(passe|bascule) sur|<music_put>) {source} [(sur|dans|à) {players}]
    (<music_put>|bascule|change) {players} sur {source}

replies:
  nothing_found: Je n'ai pas trouvé {query} sur {name|the}.
  search_failed: Je n'ai pas eu de réponse {name|of} en cherchant {query}.
  cannot_search: Je ne peux pas chercher {query}, car il n'y a pas de recherche sur {names|the|list:3}. Music Assistant peut l'ajouter.
  cannot_search_app: Je ne peux pas y faire de recherche, choisissez donc {query} vous-même.
  music_offer: Dois-je jouer « {query} » ?
  name_the_station: Demandez la station par son nom.
  no_such_source: Je n'ai trouvé aucun lecteur qui propose {name}.
  position_unknown: Je ne sais pas où en est la lecture sur {name|the}.
  cannot_group: Je ne peux pas grouper {names|the|list:3} avec d'autres enceintes.
  nothing_to_share: Rien n'est en cours de lecture.
  nobody_to_join: Il n'y a pas d'autre enceinte à grouper avec {name|the}.
  deeds:
    perform.play_media:
      do: ["jouer {values.found.title} sur {|devices}", "jouer {values.query} sur {|devices}"]
      done: je joue {values.found.title} sur {|devices}
    perform.seek:
      by: values.position
      0: { do: "revenir au début sur {|devices}", done: "je reviens au début sur {|devices}" }
      other:
        do: aller à {values.position|duration} sur {|devices}
        done: je vais à {values.position|duration} sur {|devices}
  wishes:
    perform.seek: avancer ou reculer dans un titre sur {|named}
    perform.join|perform.unjoin: grouper {|named}
    perform.channel: changer de chaîne sur {|named}

examples:
  - { say: joue Nina Simone, skill: music.play, reply: Je joue Nina Simone sur Kitchen Speaker. }
  - { say: mets-moi du jazz, skill: music.play }
  - { say: mets du Brassens, skill: music.play }
  - { say: je voudrais écouter Allumer le feu, skill: music.play }
  - { say: lance YouTube, skill: music.source }
  - { say: mets la musique partout, skill: music.share }
  - { say: transfère la musique dans Bedroom, skill: music.move }
  - { say: groupe Kitchen et Bedroom, skill: music.group }
  - { say: sépare les enceintes, skill: music.ungroup }
  - { say: mets la chaîne 4, skill: music.channel }
  - { say: recule de 15 secondes, skill: music.seek }
  - { say: mets une minuterie de veille de 20 minutes, skill: music.sleep }
  - { say: joue aux échecs avec moi, skill: none }
