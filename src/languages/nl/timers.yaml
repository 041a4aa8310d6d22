# Timers. The parts that begin with ring_ are in ringing.yaml. A verb comes first, or last as an infinitive.

parts:
  timer: timer[tje] | (kook|eier|keuken) wekker[tje] | aftelklok | countdown
  timer_named: <ring_called> | (voor|van) [de|het|mijn] {name} | om [de|het] {purpose}
  timer_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] [{size}] [{name}] <timer> [s {plural=true}] <ring_idle> [<timer_named>|{size}|<ring_where>] <ring_idle>
  timer_implied: (hem|die|dat|het|[de|het|mijn] {name}) {implied=true}
  timer_last: (hem|die|dat|het) {implied=true} {following=true}
  timer_more: "[extra] {length} [extra|meer|langer] | {more} extra {more}"

  answer.timers.length: <ring_want> ({length}|{minutes}) <ring_want> [<timer_named>]
  answer.timers.name: |
    [de|het|mijn] (<ring_position>|{size}|{name}) [timer] | [ze] <ring_every>
    die (van|voor) [de|het] ({size}|{name})

sentences:
  timers.start: |
    <ring_want> [{name}] <timer> <ring_want> [<timer_named> <ring_want>] {length} <ring_want> [<timer_named>|<ring_because>] [<ring_where>] <ring_want>
    <ring_want> {length} <ring_want> [{name}] <timer> <ring_want> [<timer_named>|<ring_because>] [<ring_where>] <ring_want>
    <ring_want> [{name}] <timer> <ring_want> <ring_where> <ring_want> {length} <ring_want>
    <ring_want> [{name}] <timer> [van|voor|op] {minutes}
    <ring_want> [{name}] <timer> <ring_want> (om|tot) {when} <ring_want>
    <ring_want> [twee] <timer> s <ring_want> [eentje van] {length} en <ring_want> [eentje van] {second} <ring_want>
    <ring_want> <timer> <ring_want> {length} en (een|1|eentje) [<timer>] (van|voor|op) {second} <ring_want>
    <ring_want> [{name}] <timer> <ring_want> ({size}|{minutes}) (nee|sorry|wacht|ik bedoel) [doe] {length}
    (ik heb|we hebben) een [{name}] <timer> ({length} nodig|nodig {length})
    zet {length} op de klok | tel {length} af | {length} aftellen
    (waarschuw|roep|piep|geef een seintje|laat het weten) over {length}
    (zeg het|laat [het] weten|waarschuw) (als|wanneer) [de] {length} (om|voorbij) (is|zijn)
    # With no length, it asks for one.
    <ring_want> <ring_set> <ring_want> [{name}] <timer> <ring_want> [<timer_named>] <ring_want>
    <ring_want> <timer> <ring_want>
  timers.cancel: |
    <ring_idle> (<ring_delete>|<ring_stop>|<ring_unwanted>) <timer_meant> [meer]
    [<ring_switch>|haal] <timer_meant> (<ring_deleting>|<ring_stopping>)
    breek <timer_meant> af | ik heb <timer_meant> niet meer nodig
    (annuleer|verwijder) die (van|voor) [de|het] ({size}|{name}) {implied=true}
  timers.pause: |
    (pauzeer|onderbreek|pauze) (<timer_meant>|<timer_last>)
    [zet] <timer_meant> ([op] pauze|stil) [zetten] | <timer_meant> (pauzeren|onderbreken)
  timers.resume: |
    (hervat|vervolg|ga (door|verder) met|(doorgaan|verdergaan) met) <timer_meant>
    <timer_meant> (hervatten|voortzetten) | [laat] <timer_meant> [laten] (door|verder) (lopen|gaan)
    zet <timer_meant> (voort|weer aan) | start <timer_meant> weer | haal <timer_meant> van [de] pauze [af]
    (hervat [hem|die]|ga (door|verder)) {implied=true} {following=true}
  timers.restart: |
    (herstart|reset) (<timer_meant>|<timer_last>) | <timer_meant> (herstarten|resetten|opnieuw starten)
    (start|begin|zet) (<timer_meant>|<timer_last>) opnieuw
  timers.extend: |
    [voeg|doe|tel|zet] <timer_more> [toe] (aan|bij) (<timer_meant>|<timer_implied>) [toe|op|toevoegen|doen|optellen]
    (verleng|verhoog) (<timer_meant>|<timer_implied> {following=true}) [met] <timer_more>
    <timer_meant> [met] <timer_more> (verlengen|verhogen|erbij)
    [maak|zet] (<timer_meant>|<timer_last>) {length} langer [maken|zetten] | geef <timer_meant> <timer_more> [erbij]
    [doe|zet] <timer_more> (erbij|extra) (op|voor|bij) (<timer_meant>|<timer_implied>)
    (voeg <timer_more> toe|<timer_more> toevoegen|[doe|tel] <timer_more> [er] bij [op|doen]|verleng met {length}) {implied=true}
    (nog {length} [extra|langer]|{length} (extra|langer)) {implied=true} {following=true}
  timers.shorten: |
    [haal|trek|verwijder|neem] {length} [af] van (<timer_meant>|<timer_implied>) [af] [halen|trekken|verwijderen]
    (verkort|verlaag|verminder|kort) (<timer_meant>|<timer_last>) [in] [met] {length} [in]
    <timer_meant> [met] {length} (verkorten|verlagen|verminderen|inkorten|eraf)
    [maak|zet] (<timer_meant>|<timer_last>) {length} korter [maken|zetten]
    [haal|doe|trek] {length} [er] af [halen] {implied=true}
  timers.change: |
    (verander|wijzig|verzet|reset|verleng|verkort) <timer_meant> (naar|in|op|tot) {length}
    [nee|sorry|wacht] maak (er|daar) {length} van {implied=true} {following=true}
  timers.left: |
    <ring_question> <ring_ask> <timer_meant> <ring_ask>
    (resterende tijd|status) <ring_ask> <timer_meant> | <timer_meant> status | [mijn] timers
    (hoe lang|hoeveel (tijd|minuten)) (nog|(duurt het|is er|heb ik|hebben we) nog) [over|te gaan] [(op|voor) <timer_implied>] {implied=true}
    hoe lang (moet|moeten|heeft|hebben) <timer_implied> nog [koken|bakken|in de oven]
    (is|zijn) (de|het|mijn) {name} [al] (klaar|gaar) {implied=true}
    wanneer (is|zijn) <timer_implied> (klaar|gaar)

replies:
  timer_said: ["de timer voor {name}", "de timer van {length|exactly}"]
  timer_started:
    - Timer voor {name} gezet op {length|exactly}[ {place|in_place}].
    - Timer gezet op {length|exactly}[ {place|in_place}].
  timer_word: timer
  timer_how_long: Voor hoe lang?
  timer_bad_length: Een timer kan van één seconde tot {limit|duration} duren.
  timer_which: "Welke: {timers|timer_said|one_of:5}?"
  no_timers: Er lopen geen timers.
  no_such_timer: Zo'n timer is er niet. Je hebt {timers|timer_said|list:5}.
  timers_cancelled:
    by: timers
    one: Ik heb {timers|timer_said|list} geannuleerd.
    other: Ik heb {timers|count} timers geannuleerd.
  timers_paused: Ik heb {timers|timer_said|list:3} gepauzeerd.
  timers_resumed: Ik heb {timers|timer_said|list:3} hervat.
  timers_left: "{timers|first:5|timer_state|capital|join}[ Het zijn er {count} in totaal.]"
  timer_state:
    by: paused
    true: "{|timer_said} staat op pauze, met nog {left|duration} te gaan."
    other: "{|timer_said} loopt nog {left|duration}."
  timer_changed: De timer[ voor {name}] loopt nu nog {left|duration}.
  timer_too_short: Er is nog maar {left|duration} over op {|timer_said}.

examples:
  - { say: zet een pastatimer van 9 minuten, skill: timers.start, reply: Timer voor pasta gezet op 9 minuten. }
  - { say: wil je een timer voor anderhalf uur zetten, skill: timers.start, reply: Timer gezet op 1 uur en 30 minuten. }
  - { say: zet de kookwekker op 2 uur, skill: timers.start, reply: Timer gezet op 2 uur. }
  - { say: [start een timer, een kwartier], skill: timers.start, reply: Timer gezet op 15 minuten. }
  - { say: [rijsttimer 12 minuten, doe er twee minuten bij], skill: timers.extend }
  - { say: [rijsttimer 12 minuten, haal een minuut van de timer af], skill: timers.shorten }
  - { say: [rijsttimer 12 minuten, maak er 15 minuten van], skill: timers.change }
  - { say: [rijsttimer 12 minuten, hoe lang moet de rijst nog], skill: timers.left }
  - { say: [rijsttimer 12 minuten, zet de timer op pauze], skill: timers.pause }
  - { say: [rijsttimer 12 minuten, pauzeer de timer, laat de timer doorlopen], skill: timers.resume }
  - { say: [rijsttimer 12 minuten, start de timer opnieuw], skill: timers.restart }
  - { say: [rijsttimer 12 minuten, zet de timer uit], skill: timers.cancel }
  - { say: zet geen timer van tien minuten, skill: none }
  - { say: ik heb een timer van tien minuten gezet, skill: none }
