# Commands that wait for an event, and what is on the schedule. How a time is said is in time.yaml.

words:
  - means: { role: filler, needsTime: true }
    say: langzaam | geleidelijk | langzaam maar zeker

parts:
  # "Als" is both "if" and "when": a state is tested now, and only a change is waited for.
  trigger_word: |
    wanneer | zodra | op het moment dat | de volgende keer dat | nadat
    ((elke|iedere) keer (als|dat|wanneer)|telkens (als|wanneer)|altijd (als|wanneer)|steeds als) {always=true}
    (als|indien) {maybe=true}
  trigger_clause: |
    <trigger_word> {event}
    <trigger_word> {lasting} [langer dan|meer dan|al] {held} [lang] {lasting}
    <trigger_word> {lasting} blijft [staan] {left=true}
    {after} nadat {event}
  then_do: (, [dan]|dan|[,] [dan] moet je) {command} | {order}
  trigger_changes: |
    (open (gaat|gaan)|opent|(wordt|worden) geopend|geopend (wordt|worden)|open (doet|maakt)) {as=is open}
    (dicht (gaat|gaan)|sluit|(wordt|worden) gesloten|gesloten (wordt|worden)) {as=is dicht}
    (op slot gaat|wordt vergrendeld|vergrendeld wordt) {as=is op slot}
    (van [het] slot gaat|wordt ontgrendeld|ontgrendeld wordt) {as=is ontgrendeld}
    (aan (gaat|gaan|springt)|wordt (aangezet|ingeschakeld)|(aangezet|ingeschakeld) wordt) {as=is aan}
    (uit (gaat|gaan)|wordt (uitgezet|uitgeschakeld)|(uitgezet|uitgeschakeld) wordt) {as=is uit}
    af gaat {as=is afgegaan}
    (stopt|eindigt|(klaar|afgelopen|gedaan) (is|zijn)|gedaan heeft) {as=is klaar}
    (start|begint [te draaien]|gaat draaien) {as=is bezig}
    (begint te spelen|gaat spelen) {as=speelt}
    (thuis (kom|komt|komen)|aankomt|terugkomt|binnenkomt) {as=is thuis}
    (vertrek|vertrekt|weg (ga|gaat)|het huis (verlaat|uitgaat)) {as=is weg}
    (iedereen (weg is|weggaat|vertrekt|vertrokken is|de deur uit is)|het huis leeg is) {as=niemand is thuis}
    het (regent|gaat regenen|begint te regenen) {as=regent het} | het (stopt|ophoudt) met regenen {as=regent het niet}
    het (sneeuwt|gaat sneeuwen|begint te sneeuwen) {as=sneeuwt het}
    (komt|zakt|stijgt|daalt|wordt) {as=is}
    (beweging (detecteert|ziet)|iets detecteert) {as=is gedetecteerd}
  trigger_speaker: ik
  trigger_person: hij | zij | ze
  tell_me: |
    vertel [me|mij|ons] | (zeg het [me|mij|ons]|laat [het] [me|mij|ons] [het] weten|[het] laten weten) {waits=true}
    [het] (laten weten|zeggen|vertellen)
    ((waarschuw|verwittig) [me|mij|ons]|waarschuwen|verwittigen|meld het|(stuur|geef) [me|mij|ons] een (melding|bericht|berichtje|seintje)|een (seintje|melding) (geven|sturen)) {waits=true}
  a_schedule: planning[en] | schema[s] | geplande (opdracht[en]|actie[s]|taak|taken|dingen)
  cancel_verb: annuleer | verwijder | wis | schrap | cancel
  cancel_last: annuleren | verwijderen | wissen | schrappen | cancelen | weghalen
  answer.schedules.target: |
    [<cancel_verb>] [die van] {target}
    [<cancel_verb>] ([ze] allemaal|alles|allebei|beide) {all=true}
    [<cancel_verb>] die van {when}
  answer.schedules.until: "[tot] {until}"
  schedule_meant: "[alle {all=true}|de|het|mijn|die] [laatste] [{target}] <a_schedule> [(voor|van) {target}] [[van] {when}]"

sentences:
  schedules.on_event: |
    <trigger_clause> <then_do>
    {command} [,] [alleen|pas] <trigger_clause>
  schedules.tell: |
    <tell_me> <trigger_clause>
    <trigger_clause> [,] <tell_me>
    herinner (me|mij|ons) [er] aan [om|dat] {message} <trigger_clause> {waits=true}
    (<trigger_clause> [,] herinner (me|mij|ons)|herinner (me|mij|ons) [er] <trigger_clause> [,]) [er] (aan [om|dat]|om|dat) {message} {waits=true}
  schedules.switch: |
    (laat|plan) {target} {when} ((aangaan|starten|draaien) {verb=turn_on}|(uitgaan|stoppen) {verb=turn_off}|opengaan {verb=open}|dichtgaan {verb=close})
  schedules.next: |
    (wanneer|hoe laat) (gaat|gaan) {target} (aan|uit|open|dicht)
    (wat (staat|is) er|staat er iets) (gepland voor ({target}|{when})|voor {target} gepland)
  schedules.list: |
    (wat (staat|is) [er]|wat heb (ik|je)|wat hebben we) [allemaal] [in]gepland [staan]
    ((staat|is) er|heb ik) (iets|wat) [in]gepland [staan]
    (toon|noem|geef|wat zijn) [alle|de|mijn] <a_schedule> | laat [alle|de|mijn] <a_schedule> zien
    welke (<a_schedule> (heb ik|zijn er|staan er)|(opdrachten|acties) (staan|zijn) [er] [in]gepland)
  schedules.cancel: |
    <cancel_verb> <schedule_meant> | <schedule_meant> <cancel_last> | haal <schedule_meant> weg
    <cancel_verb> de timer (voor|van) {target} {timer=true}
    <cancel_verb> het (aanzetten|uitzetten|inschakelen|uitschakelen|openen|sluiten|starten) van {target} [{when}]
    <cancel_verb> alles [wat [er] [in]gepland (staat|is)] {all=true}
  schedules.stop_telling: |
    <cancel_verb> de melding (voor|over|van) [de|het] {about}
    (waarschuw|vertel) (me|mij) niet meer (over|voor|als) [de|het] {about}

last_resort:
  schedules.unobservable: |
    ((waarschuw|verwittig) (me|mij)|laat [het] (me|mij) weten) (als|wanneer|zodra) {unseen}

replies:
  scheduled: Ik ga {time|time_said} {|to_do}.
  schedule_confirm: Ik ga {time|time_said} {|to_do}.
  schedule_keep: Zal ik dat bewaren?
  will_revert: Ik zet het weer terug {time|time_said}.
  will_fade: Ik ga in {ms|duration} geleidelijk {|to_do}.
  will_last: Dat duurt {ms|duration}.
  one_schedule: "{time|time_said} {|to_do}"
  will_tell: Ik laat het je weten {time|time_said}.
  will_tell_confirm: Ik laat het je weten {time|time_said}. Zal ik dat bewaren?
  taken_back: Oké, ik heb het geannuleerd.
  already_so: Dat is nu al zo, dus ik wacht op de volgende keer.
  needs_when: Hoe laat?
  needs_until: Tot hoe laat?
  needs_length: Hoe lang?
  no_sun: Ik kan niet zien wanneer de zon opkomt en ondergaat. Stel de zon beschikbaar aan Assist, of noem een tijd.
  cannot_fade: Dat kan ik niet geleidelijk veranderen.
  needs_automation: Ik kan niet zien wanneer dat gebeurt, dus ik heb niets ingesteld. Je kunt er in Home Assistant een automatisering voor maken.
  event_with_time: Ik kan op een gebeurtenis of op een tijdstip wachten, maar niet op allebei.
  schedule_looped: “{text}” bleef zichzelf starten, dus ik heb het verwijderd.
  event_lost: Ik weet niet meer op welk apparaat “{text}” wacht. Vraag het opnieuw.
  dry_run_kept:
    by: cause
    request: Dat was een proef, dus er is niets ingesteld of veranderd.
    policy: Het beleid maakt daar een proef van, dus er is niets ingesteld of veranderd.
    other: Uitvoering staat uit, dus er is niets ingesteld of veranderd.

  time_said:
    by: type
    moment: ["{|sun_said}, {when|moment},", "{when|moment}"]
    repeat: "{|days_said} {|time_of_day}"
    clock: "{|time_of_day}"
    later: "{afterMs|duration} later"
    event: ["{afterMs|duration} nadat {words}", "zodra {words}[, {heldMs|duration} lang,]"]
    every_event: ["telkens {afterMs|duration} nadat {words}", "telkens als {words}[, {heldMs|duration} lang,]"]
    phrase: als je “{words}” zegt
  time_of_day: ["{|sun_said}", "om {when|clock}"]
  sun_said:
    by: side
    before: "{offsetMs|duration} voor {sun|sun_names}"
    after: "{offsetMs|duration} na {sun|sun_names}"
    other: bij {sun|sun_names}
  sun_names: { sunrise: zonsopgang, sunset: zonsondergang }
  days_said: { by: digits, 1234567: elke dag, 12345: elke werkdag, other: "elke {days|one_weekday|list}" }
  one_weekday: "{it|weekday}"

examples:
  - {
      say: zet de desk lamp tien minuten aan,
      reply: Ik heb de Desk Lamp aangezet. Ik zet het weer terug over 10 minuten.,
    }
  - { say: wat staat er gepland, skill: schedules.list }
  - { say: [zet de desk lamp over tien minuten aan, annuleer de planning voor de desk lamp], skill: schedules.cancel }
  - { say: zet de desk lamp aan zodra de voordeur van het slot gaat, skill: schedules.on_event }
  - { say: laat het me weten wanneer de voordeur van het slot gaat, skill: schedules.tell }
