# Wake-up alarms. The parts that begin with ring_ are in ringing.yaml.

words:
  - means: { role: noun }
    say: wekker | wekkers

parts:
  alarm: alarm {shared=true} | (een|mijn|nieuw) alarm | (wekker[tje]|wekalarm) {waking=true}
  alarm_other_kind: |
    huis | thuis | beveiliging | inbraak | rook | brand | gas | koolmonoxide | water | auto | deur | raam | garage
    paniek | scherp | afwezig | nacht | nachtstand | vakantie | modus | stand | systeem | test | kook | eier
    keuken
  alarm_arming: activeer | activeren | aan | aanzetten | schakel | inschakelen | start
  alarm_named: <ring_called> | voor {place} | voor [de|het|mijn] {name} | <ring_because>
  alarm_who: me | mij | ons | {place}
  alarm_rise: (op te staan|opstaan|op|wakker (worden|zijn)|gewekt worden|wakker gemaakt worden|eruit|uit bed)
  alarm_with: met {wakes_with} | en {command}
  alarm_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] [{when}] <ring_idle> [{name}] <alarm> [(s|en) {plural=true}] <ring_idle> [{when}] [<ring_called>|voor [de|het|mijn] {name}|(voor|van|in) {place}] <ring_idle>

  answer.alarms.when: <ring_want> {when} <ring_want>
  answer.alarms.name: |
    [de|mijn] (<ring_position>|{when}|{name}) [wekker] | [ze] <ring_every> | die (van|voor|om) ({when}|{name})

sentences:
  alarms.set: |
    <ring_want> [{when} <ring_want>] [{name}] <alarm> <ring_want> [<alarm_named> <ring_want>] {when} <ring_want> [{when} <ring_want>] [<alarm_named>|<ring_where>] <ring_want>
    <ring_want> {when} <ring_want> [{name}] <alarm> <ring_want> [<alarm_named>|<ring_where>] <ring_want>
    <ring_want> <alarm> <ring_want> <ring_where> <ring_want> {when} <ring_want>
    <ring_want> <alarm> <ring_want> {when} met {wakes_with}
    <ring_want> [twee] <alarm> [s] <ring_want> {when} en [eentje] <ring_want> {second}
    [{when}] wek <alarm_who> {waking=true} [<ring_where>] [{when}] [<ring_where>|<ring_because>|<alarm_with>]
    [{when}] [maak] <alarm_who> [{when}] [<ring_where>] (wakker [maken]|wekken) {waking=true} [{when}] [<ring_where>|<ring_because>|<alarm_with>]
    (wek|maak) <alarm_who> {when} met {wakes_with} wakker {waking=true}
    (ik (wil|moet)|we (willen|moeten)) ({when} <alarm_rise> [{when}]|<alarm_rise> {when}) {waking=true}
    zorg dat ik {when} (wakker (word|ben)|opsta) {waking=true}
    ik heb {when} een <alarm> nodig
    # With no time, it asks for one.
    <ring_want> ((zet|stel|maak|nieuwe|ik wil) <ring_want> <alarm>|<alarm> (zetten|instellen)) <ring_want> [<ring_called>]
  alarms.cancel: |
    <ring_idle> (<ring_delete>|<ring_unwanted>) <alarm_meant> [meer]
    [haal] <alarm_meant> <ring_deleting>
    (wek (me|mij|ons) [{when}] niet|maak (me|mij|ons) [{when}] niet wakker|je hoeft (me|mij|ons) [{when}] niet (te wekken|wakker te maken))
    [ik (wil|hoef)] {when} geen <alarm> | geen <alarm> {when}
    (annuleer|verwijder) die van {when} {implied=true}
  alarms.stop: |
    <ring_idle> <ring_stop> <alarm_meant>
    [<ring_switch>] <alarm_meant> <ring_stopping> [{when}]
  alarms.hush: |
    stop [ermee] | (hou|houd) op | zet (hem|het|dat|die) (uit|af) | stil | genoeg | ik ben (wakker|op)
  alarms.skip: |
    sla <alarm_meant> over | <alarm_meant> overslaan | (skip|pauzeer) <alarm_meant>
    sla {when} over {implied=true}
  alarms.snooze: |
    (snooze|snoozen|sluimer|sluimeren) [[de|mijn] wekker] [{length}] | [de wekker] {length} (snoozen|sluimeren)
    ([laat] nog {length} [slapen|liggen]|wek (me|mij) over {length} (weer|opnieuw)) {implied=true}
  alarms.move: |
    (verzet|verander|wijzig|verplaats|verschuif) <alarm_meant> (naar|op|in) {second}
    <alarm_meant> (naar {second} (verzetten|verplaatsen|veranderen)|(verzetten|verplaatsen) naar {second})
    (zet|verzet|verschuif) <alarm_meant> {length} (later|(eerder|vroeger) {earlier=true})
    [nee|sorry|wacht] maak (er|daar) {second} van {implied=true}
  alarms.list: |
    <ring_question> <ring_ask> [{when} <ring_ask>] <alarm_meant> <ring_ask> [{when}] <ring_ask>
    hoe laat (word ik [{when}] gewekt|wek je me [{when}]|moet ik [{when}] op[staan])
    [mijn] wekkers

replies:
  alarm_said: "[{name}, ]{|ring_when}[ {place|in_place}]"
  alarm_set: "Wekker gezet[ {place|in_place}], {|ring_when}[: {name}][, met {wakes_with}][, en daarna: {command}]."
  alarm_what_time: Hoe laat?
  alarm_time_or_security: Hoe laat? Als je de beveiliging bedoelt, vraag me dan die op scherp te zetten.
  alarm_cannot_wake_with: Ik kan {wakes_with} niet vinden om je mee te wekken, dus ik heb de wekker niet gezet.
  alarm_timed_command: Een wekker kan niets met een eigen tijd of voorwaarde uitvoeren, dus ik heb hem niet gezet.
  alarm_unclear_command: Ik weet niet welk apparaat je bedoelt, dus ik heb de wekker niet gezet. Zeg het nog eens met de naam.
  alarm_which: "Welke wekker: {alarms|alarm_said|one_of:5}?"
  no_alarms: Er staat geen wekker.
  no_such_alarm: "Zo'n wekker heb je niet. Je hebt: {alarms|alarm_said|list:5}."
  alarms_listed:
    by: alarms
    one: Je wekker gaat {alarms|alarm_rings|list}.
    other: "Je hebt {alarms|count} wekkers: {alarms|alarm_rings|list:5}."
  alarm_rings: "{|ring_when}[ {place|in_place}][, voor {name}][, weer vanaf {resumes|ring_day}]"
  alarms_cancelled:
    by: alarms
    one: Ik heb de wekker van {alarms|alarm_rings|list} verwijderd.
    other: Ik heb {alarms|count} wekkers verwijderd.
  alarm_skipped: De wekker gaat {when|ring_day} niet.[ Hij gaat {next|ring_day} om {next|clock} weer.]
  alarm_snoozed: Over {length|duration} ga ik weer af.
  alarm_not_ringing: Er gaat geen wekker af.
  alarm_as_music: speel {wakes_with}
  alarm_as_command: activeer {wakes_with}

examples:
  - { say: maak me elke werkdag om half zeven wakker, skill: alarms.set, reply: "Wekker gezet, elke werkdag om 6:30." }
  - { say: zet een wekker voor morgen om kwart voor zeven, skill: alarms.set, reply: "Wekker gezet, morgen om 6:45." }
  - { say: zet de wekker voor 7 uur, skill: alarms.set, reply: "Wekker gezet, morgen om 7 uur." }
  - { say: wil je me om vijf voor half acht wekken, skill: alarms.set, reply: "Wekker gezet, morgen om 7:25." }
  - { say: [wek me elke dag om 7 uur, hoe laat gaat mijn wekker], skill: alarms.list }
  - { say: [wek me elke dag om 7 uur, sla de volgende wekker over], skill: alarms.skip }
  - { say: [wek me elke dag om 7 uur, verzet de wekker naar half acht], skill: alarms.move }
  - { say: [wek me elke dag om 7 uur, verwijder de wekker van 7 uur], skill: alarms.cancel }
  - { say: [wek me morgen om 7 uur, zet de wekker uit], skill: alarms.stop }
  - { say: snooze, skill: alarms.snooze }
  - { say: zet geen wekker om 7 uur, skill: none }
