# Sentences for what some devices can do. ../en/features.yaml explains the slots.

words:
  - means: { kind: automation }
    say: automation | automatisierung
  - means: { kind: automation, plural: true }
    say: automationen | automatisierungen
  - means: { choice: effect, option: rainbow }
    say: regenbogen [farben] | farbwechsel

parts:
  feature_on: (an | ein) [<switching>] | aktivieren | starten
  feature_off: (aus | ab) [<switching>] | deaktivieren | stoppen | beenden
  feature_of: "[am | an | bei | beim | von | vom | für | in | im | auf] {target}"
  feature_at: (am | an | auf | in | im) {target}
  # A robot whose job is ended goes home.
  feature_job: |
    [den | die | das] ((saug | wisch | putz | reinigungs) vorgang | reinigung | [staub] saugen | wischen | putzen) {kind=vacuum}
    [den | das] (mähvorgang | [rasen] mähen) {kind=mower}
  feature_slats: "[die] (lamellen | neigung) [<feature_of>]"
  feature_percent: "{number} [prozent | % | grad] | (halb | die hälfte | die mitte) {number=50}"
  feature_swing: "[die | das | den] (schwenken | schwenkfunktion | schwenkmodus | oszillation | oszillieren | swing | drehfunktion)"
  feature_shuffle: "[die | den] (zufallswiedergabe | zufallsmodus | zufällige wiedergabe | shuffle [modus])"
  feature_repeat: "[die] (wiederholung | wiederholen | dauerschleife | endlosschleife | repeat)"
  feature_song: "[das | dieses | den | diesen] (lied | song | titel | stück)"
  feature_queue: "[das | dieses | die | diese] (album | playlist | warteschlange) | alle[s]"
  feature_clean: (saug | staubsaug | reinig | putz | wisch)[e | en | st]
  feature_cleaning: "[zu] (saugen | staubsaugen | reinigen | putzen | wischen) | durchsaugen"
  feature_own_chore: (ich | wir) (muss | müssen | sollte | sollten | werde | werden | gehe)
  feature_time_word: zeit | uhrzeit | weckzeit | startzeit
  feature_rooms: "[in | im] {places} | hier | diesen raum | dieses zimmer"

  feature_option.vertical: vertikal | senkrecht | hoch und runter
  feature_option.horizontal: horizontal | waagerecht | hin und her | links und rechts
  feature_option.both: beide[s] | beide richtungen
  feature_option.forward: vorwärts | sommer [modus | betrieb]
  feature_option.reverse: rückwärts | winter [modus | betrieb]

sentences:
  features.use: |
    (<make> licht | licht machen) {verb=turn_on} {kind=light}
    (<make> [etwas] musik | musik machen | (<i_want> | gib (mir | uns)) [etwas | ein bisschen] musik) {verb=play} {kind=media}
    (lass[e] {target} [{when}] (blinken | aufblinken) | {target} blinken lassen) {task=flash}
    (neig | kipp)[e] ({target} | <feature_slats>) auf <feature_percent> [{when}] {quantity=tilt}
    [<put> | dreh[e] | <make> | öffne] <feature_slats> (auf | zu) <feature_percent> [stellen | drehen | neigen | kippen] {quantity=tilt}
    {target} auf <feature_percent> (neigen | kippen) {quantity=tilt}
    (öffne {number=100} | schließ[e] {number=0}) <feature_slats> [{when}] {quantity=tilt}
    [<make> | dreh[e] | <put>] <feature_slats> [ganz] ((auf [machen] | öffnen) {number=100} | (zu [machen] | schließen) {number=0}) {quantity=tilt}
    [<switch>] [<feature_of>] <feature_swing> [<feature_of>] (<feature_on> {option=on} | <feature_off> {option=off}) {choice=swing}
    ((aktivier | start)[e] {option=on} | (deaktivier | stopp | beend)[e] {option=off}) <feature_swing> [<feature_of>] {choice=swing}
    (lass[e] {target} | {target} soll [sich]) [{option}] (schwenken | oszillieren | hin und her drehen) {choice=swing}
    ({target} soll nicht mehr | lass[e] {target} nicht mehr) (schwenken | oszillieren) {choice=swing} {option=off}
    <put> <feature_swing> [<feature_of>] auf {option} {choice=swing}
    ((änder[e] | wechs(le|el) | kehr[e] | dreh[e]) die [dreh | lauf] richtung <feature_of> [um] | [die] [dreh | lauf] richtung <feature_of> (ändern | umkehren | wechseln)) {choice=direction} {option=opposite}
    <put> die [dreh | lauf] richtung <feature_of> auf {option} {choice=direction}
    (<put> | lass[e] | schalt[e]) {target} [auf] (rückwärts {option=reverse} | vorwärts {option=forward}) [laufen | drehen] {choice=direction}
    (<put> | schalt[e]) {target} auf [den] (effekt {own_option} | {own_option} effekt) {choice=effect}
    (aktivier[e] | start[e] | <switch>) [den] (effekt {own_option} | {own_option} effekt) <feature_of> [an | ein] {choice=effect}
    (<put> | änder[e]) den effekt <feature_of> auf {own_option} {choice=effect}
    [<switch>] [den] effekt [<feature_of>] <feature_off> {choice=effect} {option=off}
    [<switch>] [<feature_of>] <feature_shuffle> [<feature_of>] (<feature_on> {option=on} | <feature_off> {option=off}) {choice=shuffle}
    ([aktivier[e] | start[e]] {option=on} | (deaktivier | stopp | beend)[e] {option=off}) <feature_shuffle> [<feature_of>] {choice=shuffle}
    (misch[e] (<feature_queue> | die (lieder | titel | songs)) | (<put> | schalt[e]) ({target} | <music_this>) auf <feature_shuffle>) {choice=shuffle} {option=on}
    (wiederhol[e] <feature_queue> [<feature_of>] | <feature_queue> wiederholen) {option=all} {choice=repeat}
    (wiederhol[e] (dieses | diesen) <feature_song> | (dieses | diesen) <feature_song> wiederholen) {option=one} {choice=repeat}
    [spiel[e] | <put>] (<feature_song> {option=one} | <feature_queue> {option=all}) (in | auf) <feature_repeat> {choice=repeat}
    (spiel[e] | start[e]) [<feature_at>] (<feature_song> | das) [<feature_at>] noch (mal | einmal) [<feature_at>] [ab] {verb=previous} {kind=media}
    [<feature_at>] <feature_song> [<feature_at>] noch (mal | einmal) [<feature_at>] [[ab] spielen | starten] {verb=previous} {kind=media}
    (ich mag | wir mögen) <feature_song> nicht {verb=next} {kind=media}
    (ich mag | wir mögen) (ein | einen) andere(s | n) <feature_song> hören {verb=next} {kind=media}
    ((beend | stopp)[e] | stop | brich | brech[e]) [{target}] <feature_job> [(von | vom) {target}] [ab] {verb=dock}
    [{target}] <feature_job> [(von | vom) {target}] (beenden | abbrechen | stoppen | stopp | stop) {verb=dock}
    [<switch>] <feature_repeat> [<feature_of>] (<feature_on> {option=on} | <feature_off> {option=off}) {choice=repeat}
    (aktivier[e] {option=on} | (deaktivier | beend)[e] {option=off}) <feature_repeat> [<feature_of>] {choice=repeat}
    (spiel[e] | <make>) ((etwas | was) anderes | ein anderes lied | einen anderen (song | titel)) [an] {verb=next} {kind=media}
    [schalt[e]] [einen] (kanal | sender | programm) ((weiter | hoch | vor) {verb=next} | (zurück | runter) {verb=previous}) {kind=tv}
    ([(schick | send | ruf | hol | bring | fahr)[e | en]] {target} [soll | fahr[e] | geh[e]] [zurück] (nach hause | heim) [zurück] [schicken | fahren | holen]) {verb=dock}
  features.clean: |
    <feature_clean> <feature_rooms> [mit {target}] [{when}] [durch] | <feature_clean> {when} <feature_rooms>
    [{when}] <feature_rooms> [mit {target}] <feature_cleaning> [lassen]
    (lass[e] {target} | {target} soll | schick[e] {target}) [{when}] <feature_rooms> <feature_cleaning>
    {target} <feature_clean> <feature_rooms>
  features.clean_if_able: |
    (schick | send)[e] {target} [{when}] [zum (saugen | reinigen)] (in | ins | zum | zur) {places}
    {target} (in | ins) {places} schicken
    start[e] {target} (in | im) {places} [{when}]
  features.use_if_able: |
    (<put> | änder[e]) {target} auf {clock} {task=set_time}
    (zähl[e] {target} [um {number}] hoch | {target} hochzählen) {quantity=value} {direction=1}
    (zähl[e] {target} [um {number}] runter | {target} runterzählen) {quantity=value} {direction=-1}
    (<put> | schalt[e]) {target} (auf | in den) (winter {option=reverse} | sommer {option=forward}) [modus | betrieb] {choice=direction}
    (setz[e] {target} zurück | {target} zurücksetzen) {task=reset}
    (start[e] {verb=start} | pausier[e] {verb=pause} | (stopp | beend)[e] {verb=stop}) {target} [timer] {kind=timer}
    (start[e] | <put>) {target} [timer] (für | auf) {length} {task=start_for} {kind=timer}

replies:
  name_the_room: Welchen Raum soll ich reinigen? Bitte frag noch einmal mit seinem Namen.

examples:
  - say: stell die Lamellen im Schlafzimmer auf 30 Prozent
    skill: features.use
    calls: [set_cover_tilt_position cover.bedroom_blinds tilt_position=30]
  - { say: lass den Ventilator schwenken, skill: features.use, calls: [oscillate fan.bedroom oscillating=true] }
  - { say: ändere die Drehrichtung des Ventilators, skill: features.use }
  - { say: schalte die Zufallswiedergabe ein, skill: features.use }
  - { say: wiederhole dieses Lied, skill: features.use }
  - { say: saug die Küche und das Schlafzimmer, skill: features.clean }
  - { say: schick den Staubsauger in die Küche, skill: features.clean_if_able }
