# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: Er du sikker på at jeg skal {|to_do}?
  cancelled: Greit, avbrutt.
  confirmation_expired: Spørsmålet er utløpt, så jeg gjorde ingenting. Spør på nytt.
  done: Ferdig.
  under_way: Kommandoen er sendt og pågår.
  dry_run: Dette er en prøvekjøring, så ingenting ble endret. Jeg skulle {|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Slå på Bridles bryter Execution i Home Assistant for å la meg handle.
  denied: Sikkerhetsreglene tillater ikke at jeg gjør det.
  not_found: Jeg fant ikke noe som heter {name}.
  unsupported: "{|named} støtter ikke det."
  unreachable: Jeg får ikke kontakt med {|named}.
  failed: Det virket ikke for {|named}.
  not_reached: Jeg prøvde å {|to_do}, men ingenting viser at det virket. Vennligst sjekk.
  jammed: "{|named} har satt seg fast."
  not_permitted: Du har ikke tillatelse til det.
  several_risky: Flere av handlingene må bekreftes, så jeg gjorde ingenting. Be om én om gangen.
  rate_limited: Det er for mange kommandoer på kort tid. Vent litt.

  to_do: "{deeds|deed|list}"
  named: "{names|list}"
  list_and: "{start} og {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: slå på {|named}
    turn_off: slå av {|named}
    open: åpne {|named}
    close: lukke {|named}
    stop: stoppe {|named}
    lock: låse {|named}
    unlock: låse opp {|named}
    disarm: deaktivere {|named}
    play: fortsette avspillingen på {|named}
    pause: sette {|named} på pause
    next: spille neste spor på {|named}
    previous: spille forrige spor på {|named}
    mute: dempe {|named}
    unmute: slå på lyden på {|named}
    start: starte {|named}
    dock: sende {|named} til ladestasjonen
    run: kjøre {|named}
    set: sette {|named} til {value|amount}
    choose: sette {|named} til {option|option}
    add_item: legge til {items|list:8} i {|named}
    intent: sende det videre til Home Assistant
    intent.custom: kjøre {|named}
