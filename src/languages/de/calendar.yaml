# Adding an event. {event} is its title and its time, in any order and in one piece or two.

parts:
  event_calendar: "[<the>] [{calendar} | termin | familien | gemeinsamen] kalender"
  event_put: (trag|schreib|setz|füg|notier|speicher|pack)[e|en|st] | nimm
  event_make: (erstell|leg|mach|trag|plan|füg|notier)[e|en]
  event_putting: ein [zu] tragen | schreiben | setzen | hinzu [zu] fügen | notieren | erstellen | anlegen
  event_noun: "[<an>] [neue[n|r|s]] (termin | ereignis | kalender eintrag)"
  event_before_title: ein[e|en] | den | die | das | dass | namens | für | mit dem (titel|namen) | und | mir | uns | bitte | mal | noch
  event_after_title: für | am | um | von | ist | und | bitte | ein | an
  event_word: |
    [arzt|zahnarzt|friseur|werkstatt|tierarzt|kinderarzt] termin | besprechung | meeting | treffen | elternabend | zahnarzt | (essen|kaffee|telefonat) mit
  event_in_evening: abendessen | party | feier | konzert | kino | theater | elternabend | stammtisch | spieleabend

sentences:
  calendar.add: |
    <event_put> <modal> [<event_noun>] {event} (in|im|zum|zu) <event_calendar> [{event}] [ein|hinzu]
    <event_put> [<event_noun>] (in|im|zum) <event_calendar> [<event_noun>] [ein] [{event}] [ein|hinzu]
    <modal> [<event_noun>] {event} (in|im|zum) <event_calendar> <event_putting>
    <event_make> <event_noun> [ein|an] [{event}] [ein|an|hinzu]
    <event_make> <modal> {event} <an> termin {event} [ein|an]
    (neuer termin [{event}] | <event_noun> [{event}] <event_putting>)

last_resort:
  calendar.add: |
    (trag[e]|plan[e]) <modal> {event} ein {implied=true}
    {event} eintragen {implied=true}

replies:
  event_ask_title: Wie heißt der Termin?
  event_ask_time: Wann ist {title}? Nenne mir Tag und Uhrzeit.
  event_bad_time: Ich kann Termine nur für ein gültiges Datum im nächsten Jahr ab heute eintragen.
  event_repeats: Serientermine kann ich nicht eintragen. Das geht im Kalender von Home Assistant.
  the_calendar: { "*kalender": "den {it}", other: "den Kalender {it}" }

examples:
  - { say: trag Lesekreis am Freitag um 19 Uhr in den Kalender ein, skill: calendar.add }
  - { say: schreib Minas Geburtstag am 3. Mai in den Kalender, skill: calendar.add }
  - { say: [trag Friseur in den Kalender ein, morgen um 10], skill: calendar.add }
