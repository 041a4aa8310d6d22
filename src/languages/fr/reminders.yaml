# Reminders. The parts that begin with ring_ are in ringing.yaml.

parts:
  reminder_speaker: moi | me | nous | tout le monde
  reminder_opening: |
    (rappelle|rappelez|rappel) (moi|nous) | (me|nous) (rappeler|rappelles|rappelez) | rappelle[z|r] à {place}
    (fais|faites) (moi|nous) penser | (me|nous) (faire|fais) penser | (préviens|prévenez|avertis) (moi|nous) | ne me laisse[z] pas oublier
    <ring_want> (rappel|pense-bête|notification)
  reminder_words: (de|d'|que|qu'|à|pour|du|des|au) {words} | de ne pas {words} {form=not}
  reminder_event: (quand|lorsque|lorsqu'|dès que|dès qu'|une fois que) {event}
  reminder_time: "{time} | (pour|à) {when}"
  reminder_round: |
    (toutes les heures|chaque heure) {every=3600000} | toutes les demi-heures {every=1800000} | un jour sur deux {every=172800000}
    une semaine sur deux {every=1209600000} | (toutes|tous) les {every}
  reminder_binding: pour | de | d | du | des | avant | le | la | mon | ma | un | une
  reminder_first_word: aller | dire | écouter | google
  reminder_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] rappel [s {plural=true}] <ring_idle> [{time}] [[de|d'|pour|sur|du|des|concernant] [le|la|les|l'|mon|ma] {words}] [{time}]

  answer.reminders.when: <ring_want> {when} <ring_want>
  answer.reminders.words: "[de|d'|que|à] {words} [{time}]"
  answer.reminders.name: "[le|celui] (<ring_position>|[de] {time}|[de|du|des|pour] [le|la|les] {name}) | <ring_every>"

sentences:
  reminders.set: |
    <ring_want> [{time}] <ring_want> <reminder_opening> [<ring_where>] [<reminder_time>] <reminder_words> [{time}]
    <ring_want> [{time}] <ring_want> <reminder_opening> [<ring_where>] [<reminder_time>] <reminder_words>
    <ring_want> <reminder_opening> <reminder_words> pour {time}
    <ring_want> <reminder_opening> (<reminder_time> {words}|{words} {time})
    <ring_want> ({time} dis-moi (de|d') {words}|dis-moi {time} (de|d') {words}|dis-moi (de|d') {words} {time})
    (il faut que je|faut que je|je dois) (pense|penser) à {words} {time}
    (je dois|il faut que je) {words} [,] (rappelle|rappelez) (le moi|moi [le|ça]) [<reminder_time>]
    <reminder_opening> (<reminder_words> <reminder_event>|<reminder_event> <reminder_words>)
    <reminder_opening> (<reminder_round> [{time}] <reminder_words>|<reminder_words> <reminder_round> [{time}])
    <reminder_event> <reminder_opening> <reminder_words>
    # With no words or no time, it asks for them.
    <ring_want> [{time}] <ring_want> ((rappelle|rappelez) (moi|nous) [quelque chose]|rappel) <ring_want> [{when}]
  reminders.cancel: |
    <ring_idle> (<ring_delete>|<ring_stop>|<ring_unwanted>) <reminder_meant>
    ([ne] me rappelle[z] (plus|pas)|(arrête[z]|plus besoin|pas besoin) de me rappeler) [de|d'] {words}
  reminders.move: |
    <ring_idle> (change|décale|déplace|modifie|repousse|avance|reporte)[z|r] <reminder_meant> (à|pour|au) {when}
    [non|en fait|finalement] ([mets [le]] plutôt|(mets|décale|repousse) le) [à|pour] {when} {implied=true}
  reminders.list: |
    <ring_question> <ring_ask> <reminder_meant> <ring_ask> [{time}]
    (qu'est-ce que tu dois|que dois-tu|qu'est-ce que je t'ai demandé de) me rappeler [{time}]
    mes rappels [[pour|de|d'] {time}]

replies:
  reminder_words: { by: form, not: "ne pas {words}", other: "{words}" }
  reminder_said: "{name}, {|ring_when}[ {place|in_place}]"
  reminder_set: "Rappel enregistré[ {place|in_place}], {|ring_when} : {name}."
  reminder_when: Quand dois-je vous le rappeler ?
  reminder_what_time: À quelle heure ?
  reminder_needs_time: Je ne peux pas savoir quand cela arrive. À quelle heure dois-je vous le rappeler ?
  reminder_what: Que dois-je vous rappeler ?
  reminder_which: "Lequel : {reminders|reminder_said|one_of:4} ?"
  no_reminders: Vous n'avez aucun rappel.
  no_such_reminder: Vous n'avez pas ce rappel.
  reminders_listed:
    by: reminders
    one: "Vous avez un rappel : {reminders|reminder_said|list}."
    other: "Vous avez {reminders|count} rappels. {reminders|first:5|reminder_said|as_sentence|join}"
  reminders_cancelled:
    {
      by: reminders,
      one: "J'ai annulé le rappel : {reminders|reminder_said|list}.",
      other: "J'ai annulé {reminders|count} rappels.",
    }

examples:
  - {
      say: rappelle-moi demain à 17h d'appeler maman,
      skill: reminders.set,
      reply: "Rappel enregistré, demain à 17 h : appeler maman.",
    }
  - { say: fais-moi penser à éteindre le four dans vingt minutes, skill: reminders.set, calls: [] }
  - { say: [rappelle-moi d'arroser les fougères, demain à midi], skill: reminders.set }
  - { say: [rappelle-moi dans une heure de sortir le linge, quels sont mes rappels], skill: reminders.list }
  - { say: [rappelle-moi dans une heure de sortir le linge, décale le rappel à 15h], skill: reminders.move }
  - { say: [rappelle-moi dans une heure de sortir le linge, supprime le rappel du linge], skill: reminders.cancel }
  - { say: elle a dit rappelle-moi d'appeler à 17h, skill: none }
