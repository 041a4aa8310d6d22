# Music and TV. ../en/music.yaml explains the slots.

parts:
  music_play: (spiel[e|en|st]|streame|shuffle {shuffle=true}) <modal>
  music_playing: "[ab] [zu] spielen | wiedergeben | hören | anhören"
  music_put: (<make>|leg[e]|schalt[e]|start[e]) <modal>
  music_some: "[etwas | ein bisschen | ein wenig | was | ein paar]"
  music_something_by: |
    [ein | ein paar | die | das neue | die neuen] (lied[er] | song[s] | titel | musik | hits | etwas | was | irgendwas | irgendetwas) (von | vom)
  music_where: (in | im | auf | am | über | übern) {players} | {floor} | <music_everywhere> {everywhere=true}
  music_how: |
    (auf | von | über | mit | bei | aus | in) (<music_service> | {app})
    (zufällig | gemischt | in zufälliger reihenfolge | im zufallsmodus) {shuffle=true}
    (mit | auf | bei) (lautstärke {volume} | {volume} (prozent | %) [lautstärke]) | leise {volume=20}
  music_after: "[<music_how>] [<music_where>] [<music_how>] [{when}] [<music_where>]"
  music_everywhere: |
    überall | in allen (räumen | zimmern) | in jedem (raum | zimmer) | (im ganzen haus | in der ganzen wohnung) | auf allen (lautsprechern | boxen)
  music_any_room: "[der | dem] (küche | schlafzimmer | bad | badezimmer | wohnzimmer | esszimmer | büro | arbeitszimmer | garage | keller | kinderzimmer | flur | garten)"
  music_genre: |
    [weihnachts | kinder | entspannungs | party | klavier | film | volks | tanz | einschlaf | hintergrund | jazz | rock | pop] musik
    [weihnachts | kinder | schlaf] lieder | songs | hits | playlist | album | soundtrack | podcast | hörbuch | hörspiel | charts
    jazz | pop | rock | blues | soul | funk | disco | reggae | rap | deutschrap | hip hop | klassik | country | folk | metal | punk | schlager
    techno | house | elektro | ambient | lo fi | indie | oper | gospel | salsa | oldies | siebziger | achtziger | neunziger | 70er | 80er | 90er | die nachrichten
  music_ambience: (weißes | rosa | braunes) rauschen | (regen | natur | wald) geräusche | meeresrauschen | schlaflieder
  music_mood: (entspannend | entspannt | ruhig | fröhlich | lustig | romantisch | festlich | flott | chillig | gemütlich | weihnachtlich)es
  # Small words of everyday talk. Where nothing marks some words as music, these tell that they are none.
  music_everyday: |
    den | dem | ein[e|en|em|er] | dein[e|en|em|er] | euer | eure[n|m] | dich | dir | euch | nicht | kein[e|en] | nie | hier | da | dort | so | doch | endlich | jetzt
    rum | herum | ab | auf | zu | in | mit | schön | nett | fair | richtig | schneller | langsamer | ball | karte[n] | pass
  music_mark: radio | sender | fm | [kinder|schlaf|weihnachts|geburtstags|lieblings] (lied|lieder|song) | favoriten | folge | was von | etwas von
  music_any_station: "[das] radio"
  music_shorter: "{title} von {artist} | {title} (musik | lieder | songs | hits)"
  music_anything: |
    [etwas | ein bisschen | die | das | den | meine | ein | eine | mehr | wieder] (musik | lied | song | titel | wiedergabe | medien | playlist) [weiter | wieder]
    etwas | was | irgendwas | es | das | weiter | wieder | ab | noch mal | (es | das) (weiter | noch mal) | mir | uns | mal | bitte
  music_no_title: |
    [ein | eine runde] (spiel | quiz | karten | schach | skat | poker | bingo | fangen | verstecken | fußball | tennis | golf | lotto | klavier | gitarre)
    holz | kohle | make up | parfüm | lippenstift | schiedsrichter | theater | draußen | drinnen | mit | fair | verrückt | [keine | eine] rolle | schere stein papier | nichts | leise | leiser | lauter | später | [einen] witz | die (wahrheit | antwort | frage)
    (etwas | was) anderes | [ein | einen] andere[s|n] (lied | song | titel | track | stück) | [das | den] (nächste | vorherige | vorige | letzte)[n|s|r] [lied | song | titel | track | stück] | das (gleiche | selbe)
  music_no_title_start: weiter | dein[e|en] | ihre | seine | und | mit | gegen | ein spiel | nicht | kein[e|en] | dich | doch nicht | von vorn[e] | wir | ihr | ich
  music_no_title_end: spiel | spiele | mit (mir | uns) | quiz | ist | sind | war | aus | nicht | rolle | weiter | lauter | leiser | noch (mal | einmal) | wieder | vor | zurück
  music_this: das | es | das (gleiche | selbe) | (das | dieses | den | diesen) (lied | song | titel | album | podcast) | [die | meine] (musik | wiedergabe) | den ton
  music_service: spotify | apple music | tidal | deezer | amazon music | youtube music | qobuz | soundcloud | tunein | music assistant | meiner (bibliothek | mediathek) | audible

  music_sort.album: album
  music_sort.playlist: playlist[e] | wiedergabeliste
  music_sort.artist: künstler[in] | interpret[en] | band
  music_sort.track: lied | song | titel | track | stück
  music_sort.podcast: podcast
  music_app.netflix: netflix
  music_app.youtube: youtube
  music_app.disney: disney [plus | +]
  music_app.prime: "[amazon] prime [video]"
  music_app.ard: ard mediathek
  music_app.zdf: zdf mediathek
  music_app.dazn: dazn
  music_app.joyn: joyn
  music_app.plex: plex
  music_app.twitch: twitch

  answer.music.players: "[in | im | auf] {players}"
  answer.music.from: "[in | im | auf | von | vom | aus] {players}"

sentences:
  music.play: |
    [nein] <music_play> [lieber] [{when}] [<music_where>] <music_some> {title} <music_after> [ab]
    <music_play> [<music_where>] [<the> | <an>] {sort} {title} <music_after> [ab]
    <music_play> [<music_where>] (<the> | <an>) {title} {sort} <music_after> [ab]
    (<music_play> | <music_put>) [<music_where>] <music_something_by> {title} <music_after> [ab | an | auf]
    (<i_want> | lass[t] uns) [<music_where>] [<music_something_by> | [<the>] {sort} | <music_some>] {title} <music_after> (hören | anhören)
    <modal> [<music_where>] [<music_something_by> | [<the>] {sort} | <music_some>] {title} <music_after> (abspielen | wiedergeben)
    (kannst du | könntest du | können sie | könnten sie) <modal> [<music_where>] [<music_something_by> | [<the>] {sort} | <music_some>] {title} <music_after> spielen
    <music_put> [<music_where>] <music_some> [<the>] {genre} <music_after> (an | auf)
    (<i_want> | (ich habe | ich hab) lust auf | wie (wärs | wäre es) mit) <music_some> {genre} <music_after> [spielen]
    (<music_play> | <music_put>) (etwas | was) {mood} <music_after> [an | auf | ab]
    {ambience} <music_after> [an]
  music.source: |
    (öffne | start[e] | wechs(le|el) (zu | auf) | schalt[e] [um] (zu | auf)) {app} [(auf | am | im) {players}] [um]
    <music_put> [(auf | am | im) {players}] {app} [(auf | am | im) {players}] (an | ein | auf)
    [<i_want>] {app} [(auf | am | im) {players}] (schauen | gucken | sehen | starten | öffnen | anmachen)
  music.share: |
    <music_play> <music_this> auch (in | im | auf) {players} [ab]
    <music_play> <music_this> [auch] <music_everywhere> {everywhere=true} [ab]
    <music_play> das (gleiche | selbe) (in | im | auf) {players} [ab]
    (füg[e] | nimm) {players} (zur gruppe | zu {from}) [hinzu | dazu] | nimm {players} [mit] dazu
  music.move: |
    (verschieb[e] | übertrag[e] | schick[e] | bring[e] | hol[e] | verleg[e] | nimm | leg[e]) <music_this> [(von | vom | aus) {from}] [mit] (in | ins | auf | zum | zur | nach) {players} [rüber | um | mit]
    <music_this> (in | ins | auf) {players} (verschieben | übertragen | mitnehmen)
  music.group: |
    (gruppier[e] | verbind[e] | koppel | kopple | synchronisier[e]) {players} [mit {from}]
    {players} [mit {from}] (gruppieren | koppeln | synchronisieren)
  music.ungroup: |
    lös[e] die [lautsprecher] (gruppe | gruppierung) auf | [die] (gruppe | gruppierung) (auflösen | aufheben) | trenn[e] die (lautsprecher | boxen)
    (entfern[e] | nimm) {players} aus der gruppe [raus]
  music.channel: |
    [(schalt[e] | wechs(le|el) | stell[e] | mach[e]) [{players}] [um]] [auf | zu] (kanal | sender) [nummer] {channel} [(auf | am) {players}] [um | an | ein]
  music.seek: |
    [spul[e] | spring[e] | geh[e]] [um] {length} [(auf | im | in) {players}] ((vor [spulen | springen] | vorwärts | weiter | nach vorn[e]) {direction=1} | zurück [spulen | springen] {direction=-1})
    spul[e] ({players} | <music_this>) [um] {length} (vor {direction=1} | zurück {direction=-1})
    überspring[e] {length} {direction=1}
    (spiel[e] | start[e]) <music_this> [noch (mal | einmal)] (von vorn[e] | von anfang an | neu) [ab] | [das] lied [noch mal] von vorn[e] | (spring[e] | spul[e]) [zurück] (zum | an den) anfang
  music.sleep: |
    [<put> | start[e]] [<an> | den] (sleep | schlaf | einschlaf) timer [auf | für | von] {length} [(auf | im | in) {players}] [stellen | ein]

last_resort:
  music.play: |
    <music_put> ({stranger} | {credited}) <music_after> auf
    <music_put> {credited} <music_after> an
    (<music_put> [das] radio [<music_where>] (an | ein) | radio [<music_where>] an) {title=radio}
    {genre} <music_after> spielen
  music.source: |
    (öffne | wechs(le|el) (zu | auf) | schalt[e] [um] auf) {source} [(auf | am | im) {players}] [um]
    <music_put> {source} [(auf | am | im | in) {players}] (an | ein)
    (schalt[e] | <put> | wechs(le|el)) {players} [um] auf {source} [um]

replies:
  nothing_found: Ich habe {query} auf {name|the:dat} nicht gefunden.
  search_failed: "{name|the:nom|capital} hat auf die Suche nach {query} nicht geantwortet."
  cannot_search: Auf {names|the:dat|list:3} kann ich nicht nach {query} suchen. Mit Music Assistant geht das.
  cannot_search_app: Dort kann ich nicht suchen. Bitte wähle {query} selbst aus.
  music_offer: Soll ich „{query}“ abspielen?
  name_the_station: Bitte nenne den Sender.
  no_such_source: Ich habe kein Gerät gefunden, das {name} hat.
  position_unknown: Ich weiß nicht, an welcher Stelle {name|the:nom} gerade ist.
  cannot_group: Ich kann {names|the:acc|list:3} nicht mit anderen Lautsprechern gruppieren.
  nothing_to_share: Es läuft gerade nichts.
  nobody_to_join: Es gibt keinen anderen Lautsprecher, den ich mit {name|the:dat} gruppieren könnte.

examples:
  - { say: spiel mal Nina Simone, skill: music.play, reply: Ich spiele Nina Simone auf Kitchen Speaker. }
  - { say: leg etwas Jazz auf, skill: music.play }
  - { say: ich möchte Chopin in der Küche hören, skill: music.play }
  - { say: kannst du was von Nena spielen, skill: music.play }
  - { say: mach YouTube an, skill: music.source }
  - { say: spiel das überall, skill: music.share }
  - { say: verschieb die Musik ins Schlafzimmer, skill: music.move }
  - { say: gruppiere die Küche und das Schlafzimmer, skill: music.group }
  - { say: trenne die Lautsprecher, skill: music.ungroup }
  - { say: schalte den Fernseher auf Kanal 4, skill: music.channel }
  - { say: spul 15 Sekunden zurück, skill: music.seek }
  - { say: stell den Sleeptimer auf 20 Minuten, skill: music.sleep }
  - { say: lass uns Schach spielen, skill: none }
  - { say: "Spiel doch ab, Mensch", skill: none }
  - { say: Spiel den Ball, calls: [], reply: "Soll ich „den Ball“ abspielen?" }
