# Adding an event. en/calendar.yaml explains the parts.

parts:
  event_calendar: "[le|l'|mon|notre] (calendrier|agenda|planning) [{calendar}|partagé|familial]"
  event_put: "[r]ajoute[z|r] | mets | mettez | mettre | note[z|r] | inscris | inscrire | enregistre[z|r] | programme[z|r] | planifie[z|r] | crée[z|r] | bloque[z|r]"
  event_make: (ajoute|crée|programme|planifie)[z|r] | nouvel
  event_noun: "[un] [nouvel] événement"
  event_before_title: un | une | que | j'ai | on a | appelé | nommé | intitulé | pour | et
  event_after_title: pour | le | à | de | et
  event_word: rendez-vous | rdv | réunion | cours | entretien | (déjeuner|dîner|souper|café|apéro) (avec|chez)
  event_in_evening: dîner | apéro | apéritif | soirée | fête | concert | cinéma | ciné | théâtre | souper

sentences:
  calendar.add: |
    <event_put> [<event_noun>] {event} (à|au|dans|sur) <event_calendar> [{event}]
    <event_put> [<event_noun>|quelque chose] (à|au|dans|sur) <event_calendar> [{event}]
    (dans|sur) <event_calendar> <event_put> {event}
    <event_make> <event_noun> [{event}]

last_resort:
  calendar.add: |
    (ajoute|crée|programme|planifie|note|cale)[z|r] {event} {implied=true}

replies:
  event_ask_title: Comment s'appelle l'événement ?
  event_ask_time: Quand a lieu {title} ? Donnez-moi le jour et l'heure.
  event_bad_time: Je ne peux ajouter un événement qu'à une date réelle, dans l'année qui vient.
  event_repeats: Je ne peux pas ajouter un événement qui se répète. Vous pouvez le faire dans l'agenda de Home Assistant.
  wishes:
    perform.add_event: ajouter un événement {names|first|to_calendar}
  to_calendar: { "agenda*|calendrier*": "{it|to}", other: "à l'agenda {it}" }

examples:
  - { say: ajoute club de lecture à l'agenda vendredi à 19h, skill: calendar.add }
  - { say: note l'anniversaire de Mina dans le calendrier le 3 mai, skill: calendar.add }
  - { say: planifie une réunion avec Sam demain à 15 heures, skill: calendar.add }
