# Music and TV. ../en/music.yaml explains the slots.

parts:
  music_play: (speel|draai eens|stream|shuffle {shuffle=true}) <softly>
  music_wish: (ik wil|we willen|mag ik|laat) <softly> [naar]
  music_playing: "[af] spelen | draaien | opzetten"
  music_some: wat | een beetje | een stukje
  music_something_by: "[een|wat|de|het] (iets|liedje[s]|nummer[s]|muziek|hits|wat) van"
  music_where: (in|op|via|over|met) {players} | {floor} | <music_everywhere> {everywhere=true}
  music_how: |
    (op|via|van|met) (<music_service>|{app}) | (op shuffle|in willekeurige volgorde|door elkaar) {shuffle=true}
    op (volume {volume}|{volume} (procent|%)) | zachtjes {volume=20}
  music_after: "[<music_how>] [<music_where>] [<music_how>] [{when}] [<music_where>]"
  music_everywhere: |
    overal | (in|door) (het hele|heel het) huis | in (alle kamers|elke kamer)
    op alle (speakers|luidsprekers|boxen)
  music_any_room: "[de|het] (keuken|slaapkamer|badkamer|woonkamer|eetkamer|kantoor|garage|kelder|kinderkamer|werkkamer|gang|zolder)"
  music_genre: |
    radio (1|2|3|4|5|10|538|een|twee|veronica) | (sky|bnr|npo|joe) radio | qmusic | 3fm | studio brussel | mnm | klara
    muziek | liedjes | kinderliedjes | kerstliedjes | slaapliedjes | hits | playlist | afspeellijst | album
    soundtrack | podcast | luisterboek | geluiden | jazz | pop | rock | blues | soul | funk | disco | reggae | rap
    hip hop | klassiek | country | folk | metal | punk | techno | house | dance | ambient | lo fi | indie | opera
    salsa | nederpop | smartlappen | (witte|roze|bruine) ruis
    jaren (60|70|80|90|zestig|zeventig|tachtig|negentig) | het nieuws
  music_ambience: (witte|roze|bruine) ruis | (regen|zee|natuur|bos|slaap) geluiden | slaapliedjes
  music_mood: rustigs | relaxts | vrolijks | gezelligs | romantisch | feestelijks | ontspannends
  # Small words of everyday talk. Where nothing marks some words as music, these tell that they are none.
  music_everyday: |
    die | dat | deze | dit | een | je | jouw | uw | jullie | hem | haar | me | niet | geen | nou | nu | dan | toch | eens | even | zo | te | hier | daar
    op | in | met | naar | over | door | om | lekker | normaal | gewoon | goed | beter | bal | kaart[en]
  music_mark: radio | zender | fm | favorieten | iets van | wat van | nummers
  music_any_station: "[de] radio"
  music_shorter: "{title} van {artist} | {title} (muziek|liedjes|nummers|hits)"
  music_anything: |
    [wat|de|het|mijn|een] (muziek[je]|liedje|nummer|iets|media|afspeellijst) [weer] [af|verder|door]
    [het|dit|dat] [weer] (af|verder|door|opnieuw) | het | dit | dat | wat | de | een | maar | eens | weer
  music_no_title: |
    eerlijk | de bal | de waarheid | de baas | een rol | de hoofdrol
    [een] (spel|spelletje|quiz|potje) | piano | gitaar | viool | toneel | monopoly | thee | koffie | water
    kaart | schaak | voetbal | tennis | verstoppertje | tikkertje | buiten
    binnen | mee | vals | samen | lief | iets anders
    [het|de] (volgende|vorige|laatste) [nummer|liedje|track] [af|opnieuw] | hetzelfde | niets | niks
    [het|dit|dat] (harder|zachter|later) | [een] (mop|verhaal)
  music_no_title_start: |
    van | waarom | hoe | of
    en | met | tegen | niet | geen | je | jij | u | ik | een spelletje | een potje | vanaf het begin | het volgende
    het vorige | de volgende | de vorige
  music_no_title_end: |
    spel | spelletje | met (me|mij|ons) | quiz | is | zijn | was | uit | niet | harder | zachter | verder | door | om | dicht | open
  music_this: |
    dit | dat | het | hetzelfde | (dit|dat|het|deze|de) (nummer|liedje|muziek|album|afspeellijst|podcast|geluid)
    mijn muziek | muziek
  music_too: ook
  music_service: |
    spotify | apple music | tidal | deezer | amazon music | youtube music | qobuz | soundcloud | tunein
    music assistant | mijn bibliotheek

  music_sort.album: album | plaat
  music_sort.playlist: playlist | afspeellijst
  music_sort.artist: artiest | band
  music_sort.track: nummer | liedje | track
  music_sort.podcast: podcast
  music_app.netflix: netflix
  music_app.youtube: youtube
  music_app.disney: disney [plus]
  music_app.prime: "[amazon] prime [video]"
  music_app.npo: npo (start|plus)
  music_app.videoland: videoland
  music_app.vrt: vrt max
  music_app.plex: plex
  music_app.hbo: hbo [max]

  answer.music.players: "[die] [in|op] {players}"
  answer.music.from: "[die] [in|op|van|uit] {players}"

sentences:
  music.play: |
    [nee] <music_play> [<music_some>|<music_something_by>] {title} [af] <music_after> [af]
    <music_play> [de|het|mijn|een] {sort} {title} [af] <music_after> [af]
    <music_play> (de|het|mijn|een) {title} {sort} [af] <music_after> [af]
    <music_play> ((in|op) {players}|{when}) [<music_some>|<music_something_by>] {title} [af]
    <music_wish> [<music_some>|<music_something_by>] {title} <music_after> (horen|luisteren) <music_after>
    ((kun|kan|wil|wilt|kunt|zou) (je|u)) <softly> [<music_some>|<music_something_by>] {title} <music_after> [af] spelen <music_after>
    ((kun|kan|wil|wilt|kunt|zou) (je|u)) <softly> <music_something_by> {title} <music_after> <music_playing> <music_after>
    zet <softly> [<music_some>] {stranger} op <music_after>
    (zet|doe) <softly> ([<music_some>|mijn|een] {genre}|<music_something_by> {title}) <music_after> (op|aan) <music_after>
    (draai|start|ik heb zin in|ik wil|tijd voor|doe) <softly> [<music_some>] {genre} <music_after>
    [<music_some>] {genre} <music_after> <music_playing> <music_after>
    (<music_play>|zet) iets {mood} [op|af] <music_after>
    <music_some> {genre} <music_after> | {ambience} [aan] <music_after>
    (kijk|zet) {title} op {app} [aan|op] [op {players}]
  music.source: |
    (open|start|kijk|ga naar|schakel [over] naar) {app} [op] [(op|in) {players}]
    [zet|doe] {app} [(op|in) {players}] (op|aan) [zetten] [(op|in) {players}] | zet {app} op {players}
    [ik wil|we willen] {app} [(op|in) {players}] (kijken|openen|starten) [(op|in) {players}]
  music.share: |
    (speel|zet) <music_this> ook [af|aan|op] (in|op) {players} [af|aan|op]
    (speel|zet) <music_this> [ook] [af] <music_everywhere> {everywhere=true} [af|op]
    speel hetzelfde (in|op) {players} [af]
    voeg {players} [toe] aan (de groep|<music_this>) [toe]
  music.move: |
    (verplaats|stuur|breng|verhuis|zet) <music_this> [van {from}] [over|door] naar {players}
    <music_this> naar {players} verplaatsen
  music.group: |
    (groepeer|koppel|verbind|synchroniseer) {players} [(met|aan) {from}]
  music.ungroup: |
    (ontkoppel|degroepeer) [{players}|alles] | haal {players} uit de groep | hef de groep op | splits de speakers
  music.channel: |
    [(zet|schakel|ga|zap) [{players}] [over] (op|naar)] (kanaal|zender) [nummer] {channel} [op {players}]
    zet (kanaal|zender) {channel} (op|aan)
  music.seek: |
    [spoel|ga|spring] [{players}|<music_this>] {length} ((vooruit|door|verder) {direction=1}|terug {direction=-1}) [spoelen] [(op|in) {players}]
    (sla {length} over|skip {length}) {direction=1}
    (spoel|ga|spring) naar {length} [(op|in) {players}]
    (speel|start|begin) [<music_this>] [opnieuw] vanaf het begin [af] | (ga|spoel) terug naar het begin | (start|begin) <music_this> opnieuw
  music.sleep: |
    [zet|start|stel] [een|de] (slaap|sleep) timer [op {players}] [in] [van|voor|op] {length} [(op|in) {players}] [in|aan]

last_resort:
  music.play: |
    zet <softly> {credited} op <music_after>
    (kun|kan|wil|wilt|kunt|zou) (je|u) <softly> {stranger} (opzetten|draaien) <music_after>
    draai <softly> (<music_something_by> {title}|{credited}) <music_after>
    (draai <softly> {title}|zet <softly> {title} op) <music_after> {named=true}
    {title} <music_after> afspelen <music_after>
    zet de radio (aan|op) [<music_where>] {title=radio}
  music.source: |
    (open|kijk|luister naar|schakel [over] naar) [de] {source} [(op|in) {players}]
    zet [de] {source} (op|aan) [(op|in) {players}]
    (zet|schakel) {players} [over] (op|naar) [de] {source}

replies:
  nothing_found: Ik heb {query} niet gevonden op {name|the}.
  search_failed: "{name|the|capital} gaf geen antwoord toen ik {query} zocht."
  cannot_search: Ik kan {query} niet zoeken, want zoeken gaat niet met {names|the|list:3}. Met Music Assistant kan dat wel.
  cannot_search_app: Daar kan ik niet zoeken, dus kies {query} zelf.
  music_offer: Zal ik "{query}" afspelen?
  name_the_station: Noem de zender bij zijn naam.
  no_such_source: Ik heb geen speler met {name} gevonden.
  position_unknown: Ik weet niet hoe ver {name|the} is met afspelen.
  cannot_group: Ik kan {names|the|list:3} niet met andere speakers groeperen.
  nothing_to_share: Er speelt niets.
  nobody_to_join: Er is geen andere speaker om aan {name|the} te koppelen.
  deeds:
    perform.play_media:
      do: ["{values.found.title} afspelen op {|devices}", "{values.query} afspelen op {|devices}"]
      done: ik speel {values.found.title} af op {|devices}
    perform.seek:
      by: values.position
      0: { do: "op {|devices} naar het begin gaan", done: "terug naar het begin op {|devices}" }
      other:
        do: op {|devices} naar {values.position|duration} spoelen
        done: ik heb op {|devices} naar {values.position|duration} gespoeld
    perform.join:
      do: "{values.others|the|list:4} aan {|devices} koppelen"
      done: ik heb {values.others|the|list:4} aan {|devices} gekoppeld
    perform.unjoin:
      do: "{|devices} uit de groep halen"
      done: ik heb {|devices} uit de groep gehaald
    perform.channel:
      do: "{|devices} op kanaal {values.channel} zetten"
      done: ik heb {|devices} op kanaal {values.channel} gezet
  wishes:
    perform.seek: spoelen op {|named}
    perform.join|perform.unjoin: "{|named} groeperen"
    perform.channel: van kanaal wisselen op {|named}

examples:
  - { say: speel Nina Simone af, skill: music.play, reply: Ik speel Nina Simone af op de Kitchen Speaker. }
  - { say: zet eens wat jazz op, skill: music.play }
  - { say: ik wil Chopin horen in de keuken, skill: music.play }
  - { say: zet YouTube op, skill: music.source }
  - { say: speel dit overal af, skill: music.share }
  - { say: verplaats de muziek naar de slaapkamer, skill: music.move }
  - { say: groepeer de keuken en de slaapkamer, skill: music.group }
  - { say: hef de groep op, skill: music.ungroup }
  - { say: zet de tv op kanaal 4, skill: music.channel }
  - { say: spoel 15 seconden terug, skill: music.seek }
  - { say: zet een slaaptimer van 20 minuten, skill: music.sleep }
  - { say: speel een spelletje, skill: none }
  - { say: Draai De Dijk, skill: music.play }
  - { say: speel die bal nou af, skill: none }
