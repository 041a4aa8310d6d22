# Commands that wait for an event, and what is on the schedule. ../en/schedules.yaml explains the slots.

words:
  - means: { role: filler, needsTime: true }
    say: langsam | allmählich | nach und nach | schrittweise

parts:
  # "Wenn" is both "if" and "when": a state is tested now, and a change is waited for.
  trigger_word: |
    sobald | nachdem | das nächste mal [,] wenn
    (immer|jedes mal) [,] wenn {always=true}
    (wenn|falls) {maybe=true}
  trigger_what: |
    {event}
    {lasting} [für|seit|länger als|mehr als|über] {held} [lang] {lasting}
  trigger_clause: <trigger_word> <trigger_what> | {after} nachdem {event}
  then_do: (, [dann]|dann) {command} | {order}
  # The verb ends the clause: "wenn die Tür aufgeht". It is read as the state that it leads to.
  trigger_changes: |
    (aufgeht|aufgehen|(geöffnet|aufgemacht) (wird|werden|wurde)|öffnet|offen (bleibt|steht)) {as=offen ist}
    (zugeht|zugehen|(geschlossen|zugemacht) (wird|werden|wurde)|schließt) {as=geschlossen ist}
    (abgeschlossen|abgesperrt|verriegelt) (wird|wurde) {as=abgeschlossen ist}
    (aufgeschlossen|aufgesperrt|entriegelt) (wird|wurde) {as=aufgeschlossen ist}
    (angeht|angehen|(eingeschaltet|angeschaltet|angemacht) (wird|werden|wurde)) {as=an ist}
    (ausgeht|ausgehen|(ausgeschaltet|ausgemacht) (wird|werden|wurde)) {as=aus ist}
    ((fertig|durch|durchgelaufen) (ist|sind|wird)|stoppt|endet|aufhört) {as=fertig ist}
    (startet|anfängt|losgeht|beginnt) {as=lauft}
    ((nach hause|heim|zurück|an) (kommt|komme|kommen)|wieder (da|zu hause) (ist|bin)) {as=zu hause ist}
    ((das haus|die wohnung) (verlässt|verlasse)|weggeht|weggehe|losfährt) {as=nicht zu hause ist}
    ((alle|wir) (weg sind|gegangen sind|das haus verlassen [haben])|(niemand|keiner) mehr (zu hause|da|daheim) ist) {as=niemand zu hause ist}
    (es regnet|es (anfängt|beginnt) zu regnen|es zu regnen (anfängt|beginnt)) {as=es regnet}
    es aufhört zu regnen {as=es nicht regnet}
    (steigt|fällt|sinkt|geht|klettert|wird) {as=ist}
    (erkannt wird|erkennt|meldet|auslöst|anschlägt|ausgelöst wird) {as=erkannt ist}
  trigger_speaker: ich
  trigger_person: er | sie
  tell_me: (sag|gib)[e|en] [mir|uns] bescheid | (benachrichtig|informier|warn)[e|en] (mich|uns) | meld[e] dich | sag[e] es mir | (mir|uns) bescheid (sagen|geben)
  a_schedule: zeitplan | zeitpläne | zeitschaltung[en] | planung[en] | geplante[n|s] [befehl[e]|aktion[en]|aufgabe[n]]
  cancel_verb: (lösch|entfern|streich|stornier)[e|en] | vergiss
  answer.schedules.target: |
    [<cancel_verb>] [den für|für] {target}
    [<cancel_verb>] (alle[s]|beide) {all=true}
    [<cancel_verb>] (den|der) [von|für] {when}
  answer.schedules.until: "[bis] {until}"

sentences:
  schedules.on_event: |
    <trigger_clause> <then_do>
    {command} [,] [aber] [nur|erst] <trigger_clause>
  schedules.tell: |
    <tell_me> [,] (wenn|falls|sobald|(immer|jedes mal) wenn {always=true}) <trigger_what> {waits=true}
    (wenn|falls|sobald|(immer|jedes mal) wenn {always=true}) <trigger_what> [,] [dann] <tell_me> {waits=true}
    <tell> [,] (wenn|sobald) <trigger_what> {waits=true}
  schedules.switch: |
    lass[e] {target} {when} ((laufen|angehen|starten) {verb=turn_on}|ausgehen {verb=turn_off})
    (plan[e]|programmier[e]) {target} [für|auf] {when} {verb=turn_on}
  schedules.next: |
    (wann|um wie viel uhr) (geht|gehen|wird|werden|fährt|fahren|schaltet) {target} (an|aus|auf|zu|hoch|runter|ein|eingeschaltet|ausgeschaltet)
    was ist für {target} geplant
  schedules.list: |
    was (ist|hast du|habe ich) [noch|alles|gerade] (geplant|programmiert) | ist [noch] (etwas|was) (geplant|programmiert)
    (zeig[e]|nenn[e]|liste|lies) [alle|<the>] <a_schedule> [auf|vor|an]
    (welche|was für) <a_schedule> (gibt es|habe ich|haben wir|sind aktiv|laufen) | (gibt es|habe ich) <a_schedule>
  schedules.cancel: |
    (<cancel_verb>|brich) [alle {all=true}] [<the>] [letzten] [{target}] <a_schedule> [(für|von|vom) {target}] [[für|von] {when}] [ab]
    [alle {all=true}] [<the>] <a_schedule> [(für|von|vom) {target}] [{when}] <ring_deleting>
    <cancel_verb> [den] timer (für|von|vom) {target} {timer=true}
    (<cancel_verb>|brich) das [geplante] (ein|aus|an) schalten [von|vom] {target} [{when}] [ab]
    <cancel_verb> alles [,] (was geplant ist|geplante) {all=true}
  schedules.stop_telling: |
    (sag[e] mir nicht mehr bescheid|benachrichtige mich nicht mehr) [,] (wenn|über|wegen) [<the>] {about}
    <cancel_verb> die benachrichtigung (für|zu|zur|zum|wegen) [<the>] {about}

last_resort:
  schedules.unobservable: |
    <tell_me> [,] (wenn|sobald) {unseen}

replies:
  scheduled: Ich werde {|one_schedule}.
  schedule_confirm: Ich werde {|one_schedule}.
  schedule_keep: Soll ich das so speichern?
  will_revert: "{time|time_said|capital}{|after_clause} stelle ich es wieder zurück."
  will_fade: Ich werde über {ms|duration} langsam {|to_do}.
  will_last: Das dauert {ms|duration}.
  # A time stands before the deed, and a clause after it.
  one_schedule:
    by: time.type
    event|every_event|phrase: "{|to_do}, {time|time_said}"
    other: "{time|time_said} {|to_do}"
  after_clause: { by: time.type, event|every_event|phrase: ",", other: "" }
  will_tell: Ich sage Bescheid{|after_clause} {time|time_said}.
  will_tell_confirm: Ich sage Bescheid{|after_clause} {time|time_said}. Soll ich das so speichern?
  taken_back: Gut, ich habe es gelöscht.
  already_so: Das ist schon so, daher warte ich auf das nächste Mal.
  needs_when: Um wie viel Uhr?
  needs_until: Bis wann?
  needs_length: Für wie lange?
  no_sun: Ich weiß nicht, wann die Sonne auf- und untergeht. Gib die Sonne für Assist frei, oder nenne eine Uhrzeit.
  cannot_fade: Das kann ich nicht langsam ändern.
  needs_automation: Ich kann nicht erkennen, wann das passiert, und habe nichts geplant. Dafür kannst du in Home Assistant eine Automation anlegen.
  event_with_time: Ich kann auf ein Ereignis oder auf eine Uhrzeit warten, aber nicht auf beides.
  schedule_looped: „{text}“ hat sich immer wieder selbst ausgelöst, daher habe ich es gelöscht.
  event_lost: Ich weiß nicht mehr, auf welches Gerät „{text}“ wartet. Bitte sag es noch einmal.
  dry_run_kept:
    by: cause
    request: Das war ein Probelauf, daher wurde nichts gestellt oder geändert.
    policy: Die Sicherheitsregeln machen daraus einen Probelauf, daher wurde nichts gestellt oder geändert.
    other: Die Ausführung ist aus, daher wurde nichts gestellt oder geändert.

  time_said:
    by: type
    moment: ["{|sun_said}, {when|moment},", "{when|moment}"]
    repeat: "{|days_said} {|time_of_day}"
    clock: "{|time_of_day}"
    later: "{afterMs|duration} später"
    event: ["{afterMs|duration} nachdem {words}", "wenn {words}"]
    every_event: ["immer {afterMs|duration} nachdem {words}", "immer wenn {words}"]
    phrase: wenn du „{words}“ sagst
  time_of_day: ["{|sun_said}", "um {when|clock}"]
  sun_said:
    by: side
    before: "{offsetMs|duration} vor {sun|sun_names}"
    after: "{offsetMs|duration} nach {sun|sun_names}"
    other: bei {sun|sun_names}
  sun_names: { sunrise: Sonnenaufgang, sunset: Sonnenuntergang }
  days_said:
    by: digits
    1234567: jeden Tag
    12345: montags bis freitags
    other: jeden {days|one_weekday|list}
  one_weekday: "{it|weekday}"

examples:
  - { say: was ist geplant, skill: schedules.list }
  - { say: welche Zeitpläne gibt es, skill: schedules.list }
  - { say: [mach in zehn Minuten das Küchenlicht an, lösch den Zeitplan für das Küchenlicht], skill: schedules.cancel }
  - { say: "mach das Küchenlicht an, wenn die Haustür aufgeschlossen wird", skill: schedules.on_event }
  - { say: "sag mir Bescheid, wenn die Haustür aufgeschlossen wird", skill: schedules.tell }
