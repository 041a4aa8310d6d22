# Wake-up alarms. The parts that begin with ring_ are in ringing.yaml.

parts:
  # "Alarm" may also be the burglar alarm. "Wecker" never is.
  alarm: wecker[s] {waking=true} | (weckruf|weckzeit|weckalarm) {waking=true} | alarm {shared=true} | einen alarm
  alarm_other_kind: |
    haus | einbruch[s] | sicherheit[s] | rauch | feuer | gas | wasser | auto | tür | fenster | garage | panik | bewegung[s]
    scharf | unscharf | abwesend | nacht | urlaub | modus | anlage | system | auslösen | test
  alarm_arming: aktivier[e|en] | (schalt[e]|mach[e]) [den alarm] (ein|an) | einschalten | anmachen | start(e|en) | scharf
  alarm_named: <ring_called> | für {place} | (für [<the>]|fürs|zum|zur) {name} | <ring_because>
  alarm_wake: |
    weck[e|en|st] (mich|uns|{place}) | (mich|uns) | (ich|wir) (muss|müssen|will|wollen|möchte|möchten)
  alarm_waking: "[auf] [zu] wecken | aufstehen | raus | wach sein | [auf] geweckt werden"
  alarm_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] [{when}] [{name}] (wecker[s]|weckruf|weckzeit|alarm {shared=true}|alarme {plural=true}) <ring_idle> [{when}] [<ring_called>|für [<the>] {name}|(für|in|im) {place}] <ring_idle>

  answer.alarms.when: <ring_want> {when} <ring_want>
  answer.alarms.name: "[<the>] [von|um|für] (<ring_position>|{when}|{name}) [wecker] | <ring_every>"

sentences:
  alarms.set: |
    <ring_want> [{when} <ring_want>] [{name}] <alarm> <ring_want> [<alarm_named> <ring_want>] {when} <ring_want> [{when} <ring_want>] [<alarm_named>|<ring_where>] <ring_want>
    <ring_want> {when} <ring_want> [{name}] <alarm> <ring_want> [<alarm_named>|<ring_where>] <ring_want>
    <ring_want> <alarm> <ring_want> <ring_where> <ring_want> {when} <ring_want>
    <ring_want> <alarm> <ring_want> {when} mit {wakes_with}
    <ring_want> [zwei] <alarm> <ring_want> {when} und <ring_want> {second} <ring_want>
    [{when}] weck[e|en|st] (mich|uns|{place}) {waking=true} [<ring_where>] [{when}] [{when}] [<ring_where>] [auf] [<ring_because>]
    weck[e|en|st] (mich|uns) {waking=true} ({when} [<ring_where>] (mit {wakes_with} [auf]|[auf] und {command})|mit {wakes_with} {when} [auf])
    [<alarm_wake>] {when} [{when}] [<ring_where>] <alarm_waking> {waking=true}
    (mich|uns) {when} mit {wakes_with} wecken {waking=true}
    {when} (muss|müssen|will|möchte) (ich|wir) [{when}] <alarm_waking> {waking=true}
    # With no time, it asks for one.
    <ring_want> (<put>|erstell[e]|ich (brauche|möchte)|neuer) <ring_want> <alarm> <ring_want> [<ring_called>]
    <ring_want> <alarm> (stellen|einstellen|erstellen)
  alarms.cancel: |
    <ring_idle> <ring_delete> <alarm_meant> | <ring_abort> <alarm_meant> ab
    <alarm_meant> <ring_deleting>
    <ring_unwanted> <alarm_meant> nicht [mehr]
    weck[e] (mich|uns) [{when}] nicht
    [<ring_unwanted>] [{when}] kein[en] wecker [{when}]
  alarms.stop: |
    <ring_idle> <ring_stop> <alarm_meant>
    <switch> <alarm_meant> (aus|ab)
    <alarm_meant> <ring_stopping>
  # These count only while a timer or an alarm rings.
  alarms.hush: |
    stop | stopp | aus | halt | ruhe | schluss | [es] reicht | genug | hör auf [zu klingeln] | aufhören | sei (still|ruhig) | ich bin [ja] [schon] wach | <make> (das|es|ihn) aus
  alarms.skip: |
    (überspring[e]|pausier[e]) <alarm_meant> | (setz[e]|lass[e]) <alarm_meant> (aus|ausfallen)
    <alarm_meant> (überspringen|aussetzen|auslassen|ausfallen lassen|pausieren)
  alarms.snooze: |
    [wecker] (schlummern|schlummer[e]|snooze|schlummermodus) [für] [noch] [{length}] | [noch] {length} schlummern
    (lass mich noch {length} schlafen|[gib mir] noch {length}) {implied=true}
    (weck[e] mich|klingel[e]) in {length} (noch (mal|einmal)|wieder|erneut) {implied=true}
  alarms.move: |
    (änder|verschieb|verleg|verstell)[e|en|n] <alarm_meant> auf {second} | <put> <alarm_meant> auf {second} um
    <alarm_meant> auf {second} (ändern|verschieben|verlegen|umstellen)
    [verschieb[e]|<put>|<make>] <alarm_meant> [um] {length} (später|nach hinten) [stellen|verschieben] | verschieb[e] <alarm_meant> um {length}
    [verschieb[e]|<put>|<make>] <alarm_meant> [um] {length} (früher|nach vorn[e]|vor) [stellen|verschieben] {earlier=true}
    [nein|nee|ach|warte] ([<make>] [doch] (lieber|besser) [erst|schon] {second}|<make> {second} (draus|daraus)) {implied=true}
  alarms.list: |
    <ring_question> <ring_ask> [{when}] <alarm_meant> <ring_ask> [{when}] <ring_ask>
    (wann|um wie viel uhr) (weckst du mich|werde ich) [{when}] [geweckt]
    meine wecker | nächster {position=1} wecker | [alle] wecker (anzeigen|auflisten)

replies:
  alarm_said: "[{name}, ]{|ring_when}[ {place|in_place}]"
  alarm_set: Wecker gestellt[ {place|in_place}], {|ring_when}[, für {name}][, mit {wakes_with}][, und dann „{command}“].
  alarm_what_time: Für wie viel Uhr?
  alarm_time_or_security: Für wie viel Uhr? Wenn du die Alarmanlage meinst, lass mich sie scharf schalten.
  alarm_cannot_wake_with: Ich finde {wakes_with} nicht und habe den Wecker daher nicht gestellt.
  alarm_timed_command: Ein Wecker kann nichts mit eigener Zeit oder Bedingung ausführen, daher habe ich ihn nicht gestellt.
  alarm_unclear_command: Ich weiß nicht, welches Gerät gemeint ist, und habe den Wecker daher nicht gestellt. Bitte sag es noch einmal mit dem Namen.
  alarm_which: "Welchen Wecker: {alarms|alarm_said|one_of:5}?"
  no_alarms: Es ist kein Wecker gestellt.
  no_such_alarm: "So einen Wecker gibt es nicht. Gestellt ist: {alarms|alarm_said|list:5}."
  alarms_listed:
    by: alarms
    one: Dein Wecker klingelt {alarms|alarm_rings|list}.
    other: "Du hast {alarms|count} Wecker: {alarms|alarm_rings|list:5}."
  alarm_rings: "{|ring_when}[ {place|in_place}][, für {name}][, das nächste Mal {resumes|ring_day}]"
  alarms_cancelled:
    { by: alarms, one: "Wecker gelöscht: {alarms|alarm_rings|list}.", other: "{alarms|count} Wecker gelöscht." }
  alarm_skipped: Der Wecker klingelt {when|ring_day} nicht.[ Er klingelt wieder {next|ring_day} um {next|clock}.]
  alarm_snoozed: Ich klingle in {length|duration:dat} wieder.
  alarm_not_ringing: Es klingelt kein Wecker.
  alarm_as_music: spiele {wakes_with}
  alarm_as_command: aktiviere {wakes_with}

examples:
  - {
      say: weck mich werktags um halb sieben,
      skill: alarms.set,
      reply: "Wecker gestellt, montags bis freitags um 6:30 Uhr.",
    }
  - {
      say: stell den Wecker für morgen auf viertel vor sieben,
      skill: alarms.set,
      reply: "Wecker gestellt, morgen um 6:45 Uhr.",
    }
  - {
      say: wecken Sie mich morgen früh um dreiviertel acht,
      skill: alarms.set,
      reply: "Wecker gestellt, morgen um 7:45 Uhr.",
    }
  - { say: [stell einen Wecker, morgen um sieben], skill: alarms.set, reply: "Wecker gestellt, morgen um 7 Uhr." }
  - { say: [weck mich jeden Tag um 7, wann klingelt mein Wecker], skill: alarms.list }
  - { say: [weck mich jeden Tag um 7, überspring den nächsten Wecker], skill: alarms.skip }
  - { say: [weck mich jeden Tag um 7, verschieb den Wecker auf 7:30], skill: alarms.move }
  - { say: [weck mich jeden Tag um 7, lösch den Wecker], skill: alarms.cancel }
  - { say: [weck mich morgen um 7, mach den Wecker aus], skill: alarms.stop }
  - { say: schlummern, skill: alarms.snooze, reply: Es klingelt kein Wecker. }
  - { say: mein Wecker hat um 7 geklingelt, skill: none }
