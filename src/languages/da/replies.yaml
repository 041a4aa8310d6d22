# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: Er du sikker på, at jeg skal {|to_do}?
  cancelled: Okay, annulleret.
  confirmation_expired: Spørgsmålet er udløbet, så jeg gjorde ingenting. Spørg igen.
  done: Det er gjort.
  under_way: Kommandoen er sendt og er i gang.
  dry_run: Dette er en prøvekørsel, så intet blev ændret. Jeg ville {|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Slå Bridles kontakt Execution til i Home Assistant for at lade mig handle.
  denied: Sikkerhedsreglerne tillader ikke, at jeg gør det.
  not_found: Jeg fandt ikke noget, der hedder {name}.
  unsupported: "{|named} understøtter ikke det."
  unreachable: Jeg kan ikke få forbindelse til {|named}.
  failed: Det virkede ikke for {|named}.
  not_reached: Jeg prøvede at {|to_do}, men intet viser, at det virkede. Tjek det venligst.
  jammed: "{|named} sidder fast."
  not_permitted: Du har ikke tilladelse til det.
  several_risky: Flere af handlingerne skal bekræftes, så jeg gjorde ingenting. Bed om én ad gangen.
  rate_limited: Det er for mange kommandoer på kort tid. Vent et øjeblik.

  to_do: "{deeds|deed|list}"
  named: "{names|list}"
  list_and: "{start} og {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: tænde {|named}
    turn_off: slukke {|named}
    open: åbne {|named}
    close: lukke {|named}
    stop: stoppe {|named}
    lock: låse {|named}
    unlock: låse {|named} op
    disarm: frakoble {|named}
    play: fortsætte afspilningen på {|named}
    pause: sætte {|named} på pause
    next: spille næste nummer på {|named}
    previous: spille forrige nummer på {|named}
    mute: slå lyden fra på {|named}
    unmute: slå lyden til på {|named}
    start: starte {|named}
    dock: sende {|named} til ladestationen
    run: køre {|named}
    set: sætte {|named} til {value|amount}
    choose: sætte {|named} til {option|option}
    add_item: føje {items|list:8} til {|named}
    intent: sende det videre til Home Assistant
    intent.custom: køre {|named}
