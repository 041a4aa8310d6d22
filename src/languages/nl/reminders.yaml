# Reminders. The parts that begin with ring_ are in ringing.yaml. {words} are only ever spoken.

parts:
  reminder_speaker: me | mij | ons | iedereen
  reminder_who: me | mij | ons | iedereen | {place}
  reminder_opening: |
    herinner <reminder_who> | help (me|mij|ons) [[er] aan] [herinneren|onthouden]
    <ring_want> (herinnering|reminder) <ring_want> | laat (me|mij|ons) niet vergeten
  reminder_lead: "[er] aan [om|dat] | om | dat | voor"
  reminder_event: (als|wanneer|zodra|nadat) {event}
  reminder_time: "{time} | (voor|op) {when}"
  reminder_binding: voor | van | tot | de | het | mijn | een
  reminder_round: |
    ((elk|ieder) uur|om het uur) {every=3600000} | (elk|ieder|om het) half uur {every=1800000} | om de dag {every=172800000}
    (elke|iedere|om de) {every}
  # "Om de was op te hangen" is kept as "de was ophangen".
  reminder_before_verb: te
  reminder_verb_prefix: op | aan | af | uit | in | mee | weg | terug | klaar | schoon | dicht | open | door | bij | na | over
  reminder_first_word: google
  reminder_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] [{name}] (herinnering [en {plural=true}]|reminder [s {plural=true}]) <ring_idle> [{time}] [(aan|om|voor|over|van|dat) [de|het|mijn] {words}] [{time}]

  answer.reminders.when: <ring_want> {when} <ring_want>
  answer.reminders.words: "[aan|om|dat] {words} [{time}]"
  answer.reminders.name: |
    [de|mijn] (<ring_position>|{time}|{name}) | [ze] <ring_every> | die (van|voor|over|om) [de|het] ({time}|{name})

sentences:
  reminders.set: |
    <reminder_opening> [er] (<reminder_round> [{time}] <reminder_lead> {words}|aan [om] <reminder_round> {words})
    [{time}] <reminder_opening> [<ring_where>] [<reminder_time>] [<ring_where>] [herinneren] <reminder_lead> {words} [{time}]
    <reminder_opening> [[er] aan] [om|dat ik|dat we] <reminder_time> {words}
    <reminder_opening> [er] aan {words} {time}
    [me|mij|ons] [{time}] [[er] aan] [{time}] [helpen] herinneren [{time}] (aan|om|dat [ik]) [{time}] {words} [{time}]
    [me|mij|ons] [{time}] aan {words} herinneren [{time}]
    (zeg|vertel) (me|mij|ons) {time} dat {words}
    ik moet {time} {words} [,] herinner (me|mij) [er|daar] aan
    <reminder_opening> (<reminder_lead> {words} <reminder_event>|<reminder_event> <reminder_lead> {words})
    # With no words or no time, it asks for them.
    (herinner (me|mij|ons)|<ring_want> herinnering) <ring_want> [{when}] <ring_want> [ergens aan]
  reminders.cancel: |
    <ring_idle> (<ring_delete>|<ring_stop>) <reminder_meant>
    [<ring_switch>|haal] <reminder_meant> (<ring_deleting>|<ring_stopping>)
    herinner (me|mij|ons) niet [meer] aan [de|het] {words}
  reminders.move: |
    (verzet|verander|wijzig|verplaats|verschuif) <reminder_meant> naar {when}
    [nee|sorry|wacht] maak (er|daar) {when} van {implied=true}
  reminders.list: |
    <ring_question> <ring_ask> <reminder_meant> <ring_ask> [{time}] <ring_ask>
    waar [aan] (moet|ga|zou) je (me|mij) [{time}] [aan] herinneren | [mijn] herinneringen

replies:
  reminder_words: "{words}"
  reminder_said: "{name}, {|ring_when}[ {place|in_place}]"
  reminder_set: "Herinnering ingesteld[ {place|in_place}], {|ring_when}: {name}."
  reminder_when: Wanneer moet ik je eraan herinneren?
  reminder_what_time: Hoe laat?
  reminder_needs_time: Ik kan niet zien wanneer dat gebeurt. Hoe laat moet ik je eraan herinneren?
  reminder_what: Waaraan moet ik je herinneren?
  reminder_which: "Welke: {reminders|reminder_said|one_of:4}?"
  no_reminders: Je hebt geen herinneringen.
  no_such_reminder: Zo'n herinnering heb je niet.
  reminders_listed:
    by: reminders
    one: "Je hebt één herinnering: {reminders|reminder_said|list}."
    other: Je hebt {reminders|count} herinneringen. {reminders|first:5|reminder_said|as_sentence|join}
  reminders_cancelled:
    by: reminders
    one: "Herinnering verwijderd: {reminders|reminder_said|list}."
    other: Ik heb {reminders|count} herinneringen verwijderd.

examples:
  - { say: herinner me elk uur aan mijn oefeningen, skill: reminders.set }
  - {
      say: herinner me morgen om 17 uur aan de tandarts,
      skill: reminders.set,
      reply: "Herinnering ingesteld, morgen om 17 uur: de tandarts.",
    }
  - { say: herinner me er over een uur aan om het licht uit te doen, skill: reminders.set, calls: [] }
  - {
      say: herinner me morgen om 17 uur om de was op te hangen,
      reply: "Herinnering ingesteld, morgen om 17 uur: de was ophangen.",
    }
  - { say: kun je me vanavond om acht uur aan de vuilnis herinneren, skill: reminders.set }
  - { say: [herinner me aan de planten, morgen om twaalf uur], skill: reminders.set }
  - { say: [herinner me over een uur aan de vuilnis, welke herinneringen heb ik], skill: reminders.list }
  - { say: [herinner me over een uur aan de vuilnis, verzet de herinnering naar 15 uur], skill: reminders.move }
  - {
      say: [herinner me over een uur aan de vuilnis, verwijder de herinnering voor de vuilnis],
      skill: reminders.cancel,
    }
