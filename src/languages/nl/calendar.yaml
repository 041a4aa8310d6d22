# Adding an event. {event} is its title and its time, in any order and in one piece or two.

parts:
  event_calendar: "[de|mijn|onze] [{calendar}|gezins|familie] (agenda|kalender)"
  event_put: (zet|voeg|plan|schrijf|noteer|plaats) <softly>
  event_putting: zetten | toevoegen | toe | plannen | schrijven | noteren | in
  event_noun: "[een] [nieuwe|nieuw] (afspraak|agenda item|evenement)"
  event_before_title: een | dat | (ik heb|we hebben) | genaamd | voor | over | en
  event_after_title: voor | op | om | van | is | en | heb | alsjeblieft
  event_word: |
    afspraak | vergadering | overleg | les | gesprek | controle | tandarts | kapper
    (lunch|etentje|koffie|borrel) met
  event_in_evening: |
    diner | etentje | eten | borrel | feest | feestje | avond | concert | bioscoop | film | kroeg | theater

sentences:
  calendar.add: |
    <event_put> {event} [toe] (in|op|aan) <event_calendar> [<event_putting>] [{event}]
    <event_put> [<event_noun>|iets] [toe] (in|op|aan) <event_calendar> [<event_putting>] [{event}]
    {event} (in|op|aan) <event_calendar> <event_putting> [{event}]
    (maak|plan|voeg) <event_noun> [aan|in|toe] [{event}]

last_resort:
  calendar.add: plan <softly> {event} [in] {implied=true}

replies:
  event_ask_title: Hoe heet de afspraak?
  event_ask_time: Wanneer is {title}? Noem de dag en de tijd.
  event_bad_time: Ik kan alleen een afspraak toevoegen op een bestaande datum in het komende jaar.
  event_repeats: Ik kan geen terugkerende afspraak toevoegen. Dat kan wel in de agenda van Home Assistant.
  deeds:
    perform.add_event:
      do: "{values.summary} {values.when} in {names|first|the_calendar} zetten"
      done: ik heb {values.summary} {values.when} in {names|first|the_calendar} gezet
  wishes:
    perform.add_event: een afspraak in {names|first|the_calendar} zetten
  the_calendar: { "*agenda|*kalender": "de {it}", other: "de agenda {it}" }

examples:
  - { say: zet leesclub vrijdag om 19 uur in de agenda, skill: calendar.add }
  - { say: plan morgen om 3 uur een vergadering met Sam, skill: calendar.add }
  - { say: [zet kapper in de agenda, morgen om 10 uur], skill: calendar.add }
