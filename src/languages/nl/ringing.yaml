# What timers, alarms and reminders share. ../en/ringing.yaml explains the parts.

parts:
  ring_want: "[{wanting}]"
  ring_idle: "[{idling}]"
  ring_ask: "[{asking}]"
  # Never a bare "ik": "ik zet een timer" sets nothing.
  ring_wanting: |
    <ring_set> | (ik wil|we willen|ik wou|ik had graag|ik zou graag) | (mag|kan) ik | hebben | krijgen | nieuwe
    nieuw | tweede | extra | andere | korte | dagelijkse | herhalende | terugkerende | aan | in | op | voor | van
    met | om | te | en | ook | lang | vanaf nu | [die|dat] (afgaat|loopt|duurt) | af | afgaan | lopen | laat
    laten
  ring_set: |
    zet | zetten | start | starten | stel | stellen | instellen | maak | maken | aanmaken | creëer | begin
    beginnen | doe | doen | geef | plan | plannen | programmeer | activeer | activeren | aanzetten | voeg een | toe
    toevoegen
  ring_idling: |
    (ik wil|we willen) | van | voor | op | om | in | te | die ik [net] (heb gezet|gezet heb|heb ingesteld)
    lopende | huidige | actieve | ingestelde | geplande | andere | gepauzeerde | weer
  ring_asking: |
    <ring_idling> | zit | is | zijn | staat | staan | heb | hebt | heeft | hebben | ik | we | je | het | er | al | gaat
    gaan | af | afgaat | loopt | lopen | duurt | moet | tijd | minuten | seconden | over | resterend | resterende
    resteert | te gaan | tot | totdat | voordat | klaar | afgelopen | gezet | ingesteld | gepland | aan | actief
    bezig | momenteel | allemaal | alle | status | met | hoe (lang|laat|veel) | wat | welke | of | zien | weten
    horen
  ring_question: |
    wat | welke | wanneer | hoe [lang|laat|veel|ver] | (voor|om|op) hoe laat | is | zijn | staat | staan | loopt
    lopen | (heb|had) ik | hebben we | heb je | check | controleer | toon | noem | vertel | lees
    laat [me|mij] (zien|weten) | geef [me|mij] (de status|een overzicht) | status van

  ring_delete: annuleer | verwijder | wis | schrap | cancel | vergeet | delete | beëindig | weg met
  ring_deleting: |
    annuleren | verwijderen | wissen | schrappen | cancelen | weghalen | beëindigen | afbreken | hoeft niet [meer]
    weg
  ring_stop: stop [met] | deactiveer
  ring_stopping: stoppen | stopzetten | (uit|af) [zetten|doen|schakelen] | deactiveren | stop
  ring_switch: zet | doe | schakel
  ring_unwanted: (ik wil|ik hoef) geen | laat maar zitten
  ring_every: (alle|al mijn|al de|elke|beide|allebei [de]|allemaal) {all=true}
  ring_position: |
    (eerste|1e|volgende|eerstvolgende) {position=1} | (tweede|2e) {position=2} | (derde|3e) {position=3}
    laatste {position=-1}
  ring_where: (in|op) [de|het] {place}
  ring_because: (zodat|want|omdat) {reason}
  ring_called: |
    (genaamd|genoemd|met de naam|met [als] naam|onder de naam|en noem (hem|die|het)) {name} | die {name} heet
  ring_reserved: |
    <ring_delete> | <ring_deleting> | <ring_stop> | <ring_stopping> | aan | pauzeer | pauze | pauzeren | hervat
    hervatten | herstart | reset | verleng | verkort | verhoog | verlaag | voeg | haal | verzet | verander | wijzig
    sla | snooze | geen | niet | zet | doe | start | stel | maak | is | heb | heeft | timer | timers | wekker
    wekkers | alarm | herinnering | herinner | wek | wakker | schakel | open | dicht | sluit | slot | dim | speel
    slaap | langer | korter | erbij | eraf

replies:
  ring_when:
    - zodra {event}
    - "{repeats|ring_repeats} om {when|clock}"
    - "{every|ring_interval}, voor het eerst {when|ring_day} om {when|clock}"
    - over {delay|duration}, om {when|clock}
    - "{when|ring_day} om {when|clock}"
  ring_interval: { by: it, 3600000: elk uur, other: "om de {it|duration}" }
  ring_day:
    by: day
    0: vandaag
    1: morgen
    2|3|4|5|6: "{weekday|weekday}"
    other: "{weekday|weekday} over {day} dagen"
  ring_repeats:
    by: pattern
    daily: elke dag
    weekdays: elke werkdag
    weekends: in het weekend
    days: elke {days|weekdays|list}

  ring_unusable_time: Dat tijdstip is voorbij of te ver weg.
  ring_too_many:
    by: kind
    timer: Ik kan hooguit {limit} timers bijhouden. Annuleer er eerst een.
    alarm: Ik kan hooguit {limit} wekkers bijhouden. Annuleer er eerst een.
    reminder: Ik kan hooguit {limit} herinneringen bijhouden. Annuleer er eerst een.
  ring_by_notification: Je krijgt het als melding.
  ring_outdated: Tot Home Assistant is herstart om de update van Bridle af te ronden, verschijnt dit niet op een apparaat en komt het misschien alleen als melding.
  ring_stop_there: Als hij nog afgaat, moet je hem op het apparaat zelf stoppen.
  ring_stopped: { by: kind, timer: Timer gestopt., alarm: Wekker gestopt. }
  ring_due:
    by: kind
    timer: ["De timer voor {name} is afgelopen.", "De timer van {length|exactly} is afgelopen."]
    alarm: ["Het is {when|clock}. Dit is je wekker: {name}.", "Het is {when|clock}. Dit is je wekker."]
    reminder: "Herinnering: {name}."
  ring_title: ["{name}", { by: kind, alarm: Wekker, other: Timer }]
  ring_missed:
    by: kind
    timer: De timer[ voor {name}] liep {when.weekday|weekday} om {when|clock} af, en ik kon hem niet op tijd laten klinken.
    alarm: Ik kon de wekker van {when.weekday|weekday} {when|clock} niet op tijd laten afgaan.
    reminder: "Ik kon deze herinnering {when.weekday|weekday} om {when|clock} niet geven: {name}."
  ring_unanswered: De wekker van {when.weekday|weekday} {when|clock} is afgegaan, en niemand heeft hem gestopt.
  ring_dry_run: "Uitvoering staat uit, dus dit heeft niet geklonken: {message}"
