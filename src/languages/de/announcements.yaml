# Announcements. ../en/announcements.yaml explains the slots.

parts:
  announce_verb: durchsage | ansage | (mach[e|en]|send[e]) eine (durchsage|ansage) | verkünde (,|dass) | broadcast[e] | sag[e|en] durch | gib (durch|bekannt)
  announce_to: in | im | an | für | auf
  announce_everyone: |
    alle[n] [im haus|zu hause] | überall | [das|dem] [ganze[n]] haus | [der|die] [ganze[n]] familie | alle[n] (räume[n]|zimmer[n]|lautsprecher[n])
  announce_children: "[die|den|meine[n]|unsere[n]] (kinder[n]|kids|jungs|mädchen|mädels)"
  announce_childrens_room: kinderzimmer | kinder | spielzimmer | jugendzimmer | kids | nursery
  announce_no_message: einen witz | eine geschichte | etwas | was | wie | wann | wo | ob | die (uhrzeit|zeit) | das wetter | bescheid
  announce_unfinished: ist | sind | bin | liegt | liegen | steht | komm | kommt | geh | geht | warte | wartet | mich | uns | es | sie
  announce_meal: essen | frühstück | mittagessen | abendessen | abendbrot | kaffee | znacht | zmittag | jause
  answer.announcements.message: "[sag[e]] {message}"

sentences:
  announcements.announce: |
    [{when}] <announce_verb> [[<announce_to>] {audience}] [,] {message}
    <announce_verb> [<announce_to> {audience}]
    (sag[e|en]|gib) [{when}] [<announce_to>] {audience} (durch|bescheid|bekannt) [,] {message}
    sag[e|en] [allen] [in|im] {audience} [,] {message} {told=true}
    (sag[e]|gib) <modal> {message} durch
    [<announce_to>] [{audience}] (durchsagen|ansagen) [,] {message}
    [<announce_to>] {audience} (sagen|bescheid (sagen|geben)) , {message}
    (schick[e]|send[e]) (eine nachricht (an|in|ins) {audience}|{audience} eine nachricht) [,] {message}
    (ruf[e]|hol[e]) {audience} zum {meal} {people=true}

replies:
  announce_what: Was soll ich durchsagen?
  no_satellites: Ich habe keinen Sprachsatelliten für die Durchsage gefunden. Bitte gib sie für Assist frei.
  no_other_satellites: Es gibt keinen anderen Sprachsatelliten für eine Durchsage.
  no_room_of: Ich weiß nicht, welches Zimmer {name} gehört. Nenne mir den Raum, oder lass es mich allen sagen.

examples:
  - { say: "sag allen, dass das Essen fertig ist", skill: announcements.announce }
  - { say: "Durchsage: bitte das Licht ausmachen", skill: announcements.announce }
  - say: "sag im Schlafzimmer durch, das Taxi ist da"
    skill: announcements.announce
    calls: [announce assist_satellite.bedroom message=das Taxi ist da]
