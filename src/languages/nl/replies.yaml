# What Bridle says of commands. The pieces that these use are in wording.yaml and deeds.yaml.

replies:
  # What happened
  done: { by: deeds, 0: Gedaan., other: "{deeds|deed:done|as_sentence|join}" }
  under_way: "{deeds|deed:doing,done|as_sentence|join}"
  jammed: { by: names, one: "{|named|capital} zit vast.", other: "{|named|capital} zitten vast." }
  not_reached: Ik wilde {|to_do}, maar niets wijst erop dat het gelukt is. Controleer het even.
  dry_run: Dit is een proef, dus er is niets veranderd. Ik zou [{when|moment} ]{|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Zet in Home Assistant de schakelaar Uitvoering van Bridle aan om mij te laten handelen.
    standalone_switch: "Om mij te laten handelen, voer je deze opdracht uit: bridle execution on."
    policy: Het beleid staat hier alleen een proef toe.
  would_revert: Ik zou het {when|moment} terugzetten.
  left_out: Ik heb {|named} overgeslagen. Vraag daar apart om, met de naam.
  unreachable: Ik kan {|named} niet bereiken.
  failed: Dat is niet gelukt voor {|named}.
  outcome_unknown: Ik kreeg geen antwoord van {|named}, dus ik weet niet of het gelukt is.
  not_permitted: Daar heb je geen toestemming voor.
  expired: Dat duurde te lang, dus ik heb het niet gedaan. Vraag het opnieuw.
  offline: Ik kan Home Assistant nu niet bereiken.
  token_refused: Mijn toegangstoken is geweigerd, dus ik heb een nieuw nodig.
  home_too_large: Er zijn te veel entiteiten beschikbaar gesteld aan Assist. De limiet staat in het paneel van Bridle.
  busy: Ik ben nu bezig. Probeer het zo nog eens.
  internal_error: Er ging bij mij iets mis. De details staan in het logboek van Bridle.
  storage_failed: Ik kon dat niet opslaan. Misschien is de schijf vol.
  restart_notice: Bridle heeft een nieuwe versie van zijn integratie geïnstalleerd. <a href="/config/system">Herstart Home Assistant</a> om die te laden. Voeg Bridle de eerste keer daarna toe onder <a href="/config/integrations">Apparaten en diensten</a>.
  dry_run_memory: Dit is een proef, dus er is niets bewaard of verwijderd.

  # Questions that Bridle asks
  confirm: Zal ik echt {|to_do}?
  did_you_mean_this: "Bedoel je: {sentence}?"
  did_you_mean: Zal ik {|to_do}?
  usual_answer: Zal ik {|to_do}, en "{phrase}" voortaan altijd zo opvatten?
  which: "Welke: {options|told_apart|which_option|one_of:4}?"
  which_option: "{name|the}[ {place|in_place}]"
  which_room: In welke kamer?
  taught_before:
    by: lesson.type
    alias:
      - Tot nu toe betekende "{lesson.phrase}" {name|the}.
      - Tot nu toe betekende "{lesson.phrase}" een ander apparaat.
    other: Tot nu toe betekende "{lesson.phrase}" {lesson.amount|amount}.
  confirm_lesson:
    by: lesson.type
    phrase: Zal ik "{lesson.phrase}" onthouden voor de volgende keer?
    alias:
      - Zal ik onthouden dat "{lesson.phrase}" {name|the} betekent?
      - Zal ik onthouden dat "{lesson.phrase}" dat apparaat betekent?
    other: Zal ik onthouden dat "{lesson.phrase}" {lesson.amount|amount} betekent?

  # Dialogue
  cancelled: Oké, geannuleerd.
  nothing_pending: Er wacht niets op een antwoord.
  confirmation_expired: De vraag is verlopen, dus ik heb niets gedaan. Vraag het opnieuw.
  nothing_to_undo: Er is niets wat ik ongedaan kan maken.
  learned: Oké, dat onthoud ik.
  forgotten: Ik ben "{phrase}" vergeten.
  name_taken: '"{phrase}" betekent al iets anders. Kies een andere naam.'
  cannot_teach: Dat kan ik niet leren. Wel een andere naam voor een apparaat, of een naam voor een instelling.

  # What was not understood
  empty_input: Ik heb niets gehoord.
  too_long: Dat is me te lang. Houd het bij {maxWords} woorden en {maxCharacters} tekens.
  not_speech: Dat klinkt niet als een gesproken verzoek, dus ik heb niets gedaan.
  not_understood: Sorry, dat begreep ik niet. Ik kan je apparaten bedienen en vragen over je huis beantwoorden.
  unplaced_words: Ik begreep "{words}" niet, dus ik heb niets gedaan.
  no_target: Ik weet niet welk apparaat je bedoelt. Zeg het nog eens met de naam.
  negated: Oké, ik laat het zoals het is.
  not_a_request: Dat klonk niet als een verzoek, dus ik heb niets veranderd.
  condition_not_met: Dat is nu niet zo, dus ik heb niets gedaan.

  # What the home lacks
  not_found: Ik heb niets gevonden dat {name} heet.
  none_there:
    - Ik heb[ {place|in_place}] geen {kind|kind:many} gevonden.
    - Ik heb[ {place|in_place}] geen apparaten gevonden.
  unsupported: "{wish|wish:do|capital} gaat niet, want dat wordt niet ondersteund."
  out_of_range: "{quantity|quantity|capital} van {name|the} loopt van {min|number} tot {max|amount}."
  level_out_of_range:
    by: levels
    one: "{name|the|capital} heeft maar 1 stand."
    other: "{name|the|capital} heeft maar {levels} standen."
  no_such_option: "{name|the|capital} heeft die {choice|choice} niet. Je kunt kiezen uit {options|running|option|either:8}."
  needs_mode: "{name|the|capital} heeft een modus nodig. Vraag om {options|running|option|either:8}."
  no_current_value: Ik weet niet hoe {name|the} nu staat. Noem een precieze waarde.
  item_not_found: Ik heb {item} niet gevonden op {name|the}.

  # The safety policy
  denied:
    by: deeds
    0: De veiligheidsregels staan dat niet toe.
    other: "{|to_do|capital} mag ik niet van de veiligheidsregels."
  several_risky: Meerdere acties moeten worden bevestigd, dus ik heb niets gedaan. Vraag ze een voor een.
  risky_guess: Ik weet niet zeker of ik je begreep, en bij dat apparaat gok ik niet. Zeg de precieze naam en wat ik moet doen.
  risky_other_language: Dat moet worden bevestigd, en ik versta in deze taal nog geen ja, dus ik heb niets gedaan.
  policy_fixed: De veiligheidsregels zijn niet met je stem te wijzigen.
  policy_broken: Er staat een fout in het beleidsbestand, dus dat kan pas als die is hersteld. Het paneel van Bridle laat zien waar.
  rate_limited: Dat zijn te veel opdrachten in korte tijd. Wacht even.
  too_many_devices: Dat zijn te veel apparaten tegelijk. Mijn limiet is {limit}.
  conflict: Je vroeg tegenstrijdige dingen voor {name|the}, dus ik heb niets gedaan.

  # Schedules
  cannot_schedule: Dat moet op het moment zelf worden bevestigd, dus ik kan het niet inplannen.
  cannot_revert: Ik zou dat daarna niet kunnen terugzetten, dus ik heb niets gedaan.
  bad_time: Dat tijdstip is voorbij of te ver weg.
  too_many_schedules: Ik kan maar {limit} geplande opdrachten bewaren. Annuleer er eerst een.
  schedules: Ik ga {schedules|one_schedule|list:8}.
  schedules_cancelled:
    { by: count, one: 1 geplande opdracht geannuleerd., other: "{count} geplande opdrachten geannuleerd." }
  no_schedules: Er staat niets gepland.
  not_scheduled: Daarvoor staat niets gepland.
  which_schedule: Er staan meerdere dingen gepland. Noem het apparaat, of vraag me alles te annuleren.
  schedule_dropped: Ik moest {|to_do}, maar heb het tijdstip gemist en het niet gedaan.

  # The language model
  model_unavailable: Ik begreep het niet, en het taalmodel is niet beschikbaar. Probeer het met eenvoudiger woorden.
  model_failed: Ik kon er niet uit opmaken wat je bedoelt. Probeer het met eenvoudiger woorden.
