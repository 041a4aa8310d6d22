# What Bridle says of commands. The pieces that these use are in wording.yaml and deeds.yaml.
# Bridle says "du", as Home Assistant does, and understands "Sie" as well.

replies:
  # What happened
  done:
    by: deeds
    0: Erledigt.
    other: "{deeds|deed:done|as_sentence|join}"
  under_way: "{deeds|deed:doing,done|as_sentence|join}"
  jammed:
    by: names
    one: "{|named:nom|capital} klemmt."
    other: "{|named:nom|capital} klemmen."
  not_reached: Ich wollte {|to_do}, aber nichts zeigt, dass es geklappt hat. Bitte sieh nach.
  dry_run: Nur ein Probelauf, es hat sich nichts geändert. Ich würde[ {when|moment}] {|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Damit ich handeln darf, schalte in Home Assistant Bridles Schalter Ausführung ein.
    standalone_switch: "Damit ich handeln darf, führe diesen Befehl aus: bridle execution on."
    policy: Die Sicherheitsregeln lassen dafür nur einen Probelauf zu.
  would_revert: Ich würde es {when|moment} wieder zurückstellen.
  left_out: Ich habe {|named:acc} ausgelassen. Nenne dafür bitte den Namen.
  unreachable: Ich kann {|named:acc} nicht erreichen.
  failed: Das hat bei {|named:dat} nicht geklappt.
  outcome_unknown: Von {|named:dat} kam keine Antwort, daher weiß ich nicht, ob es geklappt hat.
  not_permitted: Dazu fehlt dir die Berechtigung.
  expired: Das hat zu lange gedauert, daher habe ich es nicht getan. Bitte frag noch einmal.
  offline: Ich kann Home Assistant gerade nicht erreichen.
  token_refused: Mein Zugriffstoken wurde abgelehnt, ich brauche ein neues.
  home_too_large: Für Assist sind zu viele Entitäten freigegeben. Die Grenze steht in Bridles Panel.
  busy: Ich bin gerade beschäftigt. Bitte versuch es gleich noch einmal.
  internal_error: Bei mir ist etwas schiefgegangen. Näheres steht in Bridles Protokoll.
  storage_failed: Ich konnte das nicht speichern. Vielleicht ist der Speicher voll.
  restart_notice: Bridle hat eine neue Version seiner Integration installiert. <a href="/config/system">Starte Home Assistant neu</a>, um sie zu laden. Füge Bridle beim ersten Mal danach unter <a href="/config/integrations">Geräte & Dienste</a> hinzu.
  dry_run_memory: Das ist ein Probelauf, daher wurde nichts gespeichert oder gelöscht.

  # Questions that Bridle asks
  confirm: Soll ich wirklich {|to_do}?
  did_you_mean_this: "Meintest du: {sentence}?"
  did_you_mean: Soll ich {|to_do}?
  usual_answer: Soll ich {|to_do} und „{phrase}“ immer so verstehen?
  which: "Was meinst du: {options|told_apart|which_option|one_of:4}?"
  which_option: "{name|the:acc}[ {place|in_place}]"
  which_room: In welchem Raum?
  taught_before:
    by: lesson.type
    alias:
      - Bisher stand „{lesson.phrase}“ für {name|the:acc}.
      - Bisher stand „{lesson.phrase}“ für ein anderes Gerät.
    other: Bisher stand „{lesson.phrase}“ für {lesson.amount|amount}.
  confirm_lesson:
    by: lesson.type
    phrase: Soll ich mir „{lesson.phrase}“ für das nächste Mal merken?
    alias:
      - Soll ich mir merken, dass „{lesson.phrase}“ für {name|the:acc} steht?
      - Soll ich mir merken, dass „{lesson.phrase}“ für dieses Gerät steht?
    other: Soll ich mir merken, dass „{lesson.phrase}“ für {lesson.amount|amount} steht?

  # Dialogue
  cancelled: Gut, abgebrochen.
  nothing_pending: Es ist keine Frage offen.
  confirmation_expired: Die Frage ist abgelaufen, daher habe ich nichts getan. Bitte frag noch einmal.
  nothing_to_undo: Es gibt nichts, was ich rückgängig machen kann.
  learned: Gut, das merke ich mir.
  forgotten: Ich habe „{phrase}“ vergessen.
  name_taken: „{phrase}“ bedeutet schon etwas anderes. Bitte wähle einen anderen Namen.
  cannot_teach: Das kann ich nicht lernen. Ich kann mir einen weiteren Namen für ein Gerät oder eine Einstellung merken.

  # What was not understood
  empty_input: Ich habe nichts gehört.
  too_long: Das ist mir zu lang. Bitte höchstens {maxWords} Wörter und {maxCharacters} Zeichen.
  not_speech: Das klingt nicht nach einer gesprochenen Bitte, daher habe ich nichts getan.
  not_understood: Das habe ich leider nicht verstanden. Ich kann Geräte steuern und Fragen zum Zuhause beantworten.
  unplaced_words: Ich habe „{words}“ nicht verstanden und daher nichts getan.
  no_target: Ich weiß nicht, welches Gerät gemeint ist. Bitte sag es noch einmal mit dem Namen.
  negated: Gut, ich lasse es, wie es ist.
  not_a_request: Das klang nicht nach einer Bitte, daher habe ich nichts geändert.
  condition_not_met: Das trifft gerade nicht zu, daher habe ich nichts getan.

  # What the home lacks
  not_found: Ich habe nichts namens „{name}“ gefunden.
  none_there:
    - Ich habe[ {place|in_place}] keine {kind|kind:many} gefunden.
    - Ich habe[ {place|in_place}] keine Geräte gefunden.
  unsupported: "{wish|wish:do|capital} kann ich nicht, das wird nicht unterstützt."
  out_of_range: Bei {name|the:dat} kann ich {quantity|quantity} nur von {min|number} bis {max|amount} einstellen.
  level_out_of_range:
    by: levels
    one: "{name|the:nom|capital} hat nur eine Stufe."
    other: "{name|the:nom|capital} hat nur {levels} Stufen."
  no_such_option: Bei {name|the:dat} kann ich {choice|choice} nur auf {options|running|option|either:8} stellen.
  needs_mode: "{name|the:nom|capital} braucht einen Modus. Möglich ist {options|running|option|either:8}."
  no_current_value: Ich kenne den jetzigen Wert {name|the:gen} nicht. Bitte nenne einen genauen Wert.
  item_not_found: Ich habe {item} auf {name|the:dat} nicht gefunden.

  # The safety policy
  denied:
    by: deeds
    0: Die Sicherheitsregeln erlauben mir das nicht.
    other: "{|to_do|capital} darf ich nach den Sicherheitsregeln nicht."
  several_risky: Mehreres davon muss bestätigt werden, daher habe ich nichts getan. Bitte eins nach dem anderen.
  risky_guess: Ich bin nicht sicher, ob ich das verstanden habe, und bei diesem Gerät rate ich nicht. Bitte nenne den genauen Namen und was ich tun soll.
  risky_other_language: Das muss bestätigt werden, und ich verstehe in dieser Sprache noch kein Ja. Daher habe ich nichts getan.
  policy_fixed: Die Sicherheitsregeln lassen sich nicht per Sprache ändern.
  policy_broken: Die Datei mit den Sicherheitsregeln hat einen Fehler, daher geht das vorerst nicht. Bridles Panel zeigt die Stelle.
  rate_limited: Das sind zu viele Befehle in kurzer Zeit. Bitte warte kurz.
  too_many_devices: Das sind zu viele Geräte auf einmal. Es gehen höchstens {limit}.
  conflict: Die Wünsche für {name|the:acc} widersprechen sich, daher habe ich nichts getan.

  # Schedules
  cannot_schedule: Das muss im Moment selbst bestätigt werden, daher kann ich es nicht planen.
  cannot_revert: Ich könnte das danach nicht zurückstellen, daher habe ich nichts getan.
  bad_time: Dieser Zeitpunkt ist vorbei oder zu weit entfernt.
  too_many_schedules: Ich kann nur {limit} geplante Befehle behalten. Bitte lösche zuerst einen.
  schedules: Ich werde {schedules|one_schedule|list:8}.
  schedules_cancelled:
    by: count
    one: Einen geplanten Befehl gelöscht.
    other: "{count} geplante Befehle gelöscht."
  no_schedules: Es ist nichts geplant.
  not_scheduled: Dafür ist nichts geplant.
  which_schedule: Es ist mehreres geplant. Nenne das Gerät, oder lass mich alle Zeitpläne löschen.
  schedule_dropped: Ich sollte {|to_do}, habe aber den Zeitpunkt verpasst und es nicht getan.

  # The language model
  model_unavailable: Das habe ich nicht verstanden, und das Sprachmodell ist nicht verfügbar. Bitte sag es einfacher.
  model_failed: Ich bin nicht daraus schlau geworden. Bitte sag es einfacher.
