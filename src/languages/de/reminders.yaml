# Reminders. The parts that begin with ring_ are in ringing.yaml.

parts:
  reminder_speaker: mich | mir | uns | alle
  reminder_opening: |
    erinner[e|n|st] (mich|uns|alle|{place}) | <ring_want> erinnerung [<ring_set>]
  # "... daran, den Müll rauszubringen", "... an den Zahnarzt", "..., dass ich anrufen muss".
  reminder_words: (daran|dran) [,] {words} | [daran|dran] [,] dass {words} {form=dass} | an {words} {form=an} | ans {words} {form=ans}
  reminder_round: |
    (jede stunde|stündlich) {every=3600000} | jede halbe stunde {every=1800000} | jeden zweiten tag {every=172800000}
    jede zweite woche {every=1209600000} | alle {every}
  reminder_event: (wenn|sobald) {event}
  reminder_time: "{time} | (für|auf|um) {when}"
  reminder_binding: für | an | ans | von | vom | bis | vor | zum | zur | der | die | das | den | mein[e|en] | ein[e|en]
  reminder_first_word: google | schnell
  reminder_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] [{time}] [{name}] erinnerung [en {plural=true}] <ring_idle> [{time}] [(an|ans|für|zum|zur|wegen) [<the>] {words}] [{time}]

  answer.reminders.when: <ring_want> {when} <ring_want>
  answer.reminders.words: "[an|ans|daran|dass] {words} [{time}]"
  answer.reminders.name: "[<the>] (<ring_position>|{time}|{name}) [erinnerung] | <ring_every> | die (an|für|mit) [<the>] {name}"

sentences:
  reminders.set: |
    [{time}] <reminder_opening> [<ring_where>] [<reminder_time>] [<ring_where>] [noch (mal|einmal)] <reminder_words> [{time}]
    <reminder_opening> (daran|dran) [,] ({time} {words}|dass ich {time} {words} {form=dass_ich})
    <reminder_opening> (<reminder_time> [<ring_set>] {words}|{words} {time})
    <ring_want> {time} <ring_want> erinnerung [<ring_set>] [an|ans|für] {words}
    [<i_want>] [mich|uns] [{time}] (an {form=an}|ans {form=ans}) {words} [{time}] (erinnern|erinnert werden)
    [<i_want>] [mich|uns] [{time}] (daran|dran) (erinnern|erinnert werden) [,] [dass {form=dass}] [{time}] {words}
    (mich|uns) {time} erinnern [,] [dass {form=dass}] {words}
    <tell> {time} [bescheid] [,] dass {words} {form=dass}
    <reminder_opening> (<reminder_words> <reminder_event>|[daran] <reminder_event> [,] (<reminder_words>|, {words}))
    <reminder_event> <reminder_opening> <reminder_words>
    <reminder_opening> <reminder_round> [{time}] (<reminder_words>|[,] {words})
    # With no words or no time, it asks for them.
    [{time}] (erinner[e|n] (mich|uns)|<ring_want> erinnerung) <ring_want> [{when}] <ring_want> [daran]
  reminders.cancel: |
    <ring_idle> (<ring_delete>|<ring_stop>) <reminder_meant>
    <reminder_meant> (<ring_deleting>|<ring_stopping>)
    <switch> <reminder_meant> aus | <ring_abort> <reminder_meant> ab | <ring_unwanted> <reminder_meant> nicht mehr
    erinner[e] (mich|uns) [doch] nicht [mehr] (an|ans) [<the>] {words}
  reminders.move: |
    (änder|verschieb|verleg)[e|en|n] <reminder_meant> auf {when}
    <reminder_meant> auf {when} (ändern|verschieben|verlegen)
    [nein|nee|ach|warte] ([<make>] [doch] (lieber|besser) [erst|schon] {when}|<make> {when} (draus|daraus)) {implied=true}
  reminders.list: |
    <ring_question> <ring_ask> [{time}] <reminder_meant> <ring_ask> [{time}] <ring_ask>
    (woran|an was) (sollst|wolltest|wirst) du mich [{time}] erinnern | woran (muss|soll|wollte) ich [{time}] denken
    [meine|alle] erinnerungen [[für] {time}] [anzeigen|vorlesen|auflisten]

last_resort:
  reminders.set: erinner[e|n] (mich|uns) [,] {words}

replies:
  # The words are spoken alone when they are due, so they keep what gives them their case and order.
  reminder_words:
    by: form
    an: an {words} denken
    ans: ans {words} denken
    dass: daran denken, dass {words}
    dass_ich: daran denken, dass ich {words}
    other: "{words}"
  reminder_said: "{name}, {|ring_when}[ {place|in_place}]"
  reminder_set: "Erinnerung gestellt[ {place|in_place}], {|ring_when}: {name}."
  reminder_when: Wann soll ich dich erinnern?
  reminder_what_time: Um wie viel Uhr?
  reminder_needs_time: Ich kann nicht erkennen, wann das passiert. Um wie viel Uhr soll ich dich erinnern?
  reminder_what: Woran soll ich dich erinnern?
  reminder_which: "Welche: {reminders|reminder_said|one_of:4}?"
  no_reminders: Du hast keine Erinnerungen.
  no_such_reminder: So eine Erinnerung gibt es nicht.
  reminders_listed:
    by: reminders
    one: "Du hast eine Erinnerung: {reminders|reminder_said|list}."
    other: Du hast {reminders|count} Erinnerungen. {reminders|first:5|reminder_said|as_sentence|join}
  reminders_cancelled:
    by: reminders
    one: "Erinnerung gelöscht: {reminders|reminder_said|list}."
    other: "{reminders|count} Erinnerungen gelöscht."

examples:
  - {
      say: "erinnere mich morgen um 17 Uhr daran, Mama anzurufen",
      skill: reminders.set,
      reply: "Erinnerung gestellt, morgen um 17 Uhr: Mama anzurufen.",
    }
  - { say: "erinnere mich jeden Abend um zehn daran, das Licht auszumachen", skill: reminders.set, calls: [] }
  - { say: kannst du mich in einer Stunde an die Wäsche erinnern, skill: reminders.set }
  - { say: [erinnere mich an die Blumen, morgen um 12], skill: reminders.set }
  - { say: [erinnere mich in einer Stunde an die Wäsche, welche Erinnerungen habe ich], skill: reminders.list }
  - { say: [erinnere mich in einer Stunde an die Wäsche, verschieb die Erinnerung auf 15 Uhr], skill: reminders.move }
  - { say: [erinnere mich in einer Stunde an die Wäsche, lösch die Erinnerung an die Wäsche], skill: reminders.cancel }
  - { say: erinnere mich alle zwei Stunden ans Trinken, skill: reminders.set }
  - { say: das erinnert mich an den Urlaub, skill: none }
