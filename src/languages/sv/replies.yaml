# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: Är du säker på att jag ska {|to_do}?
  cancelled: Okej, avbrutet.
  confirmation_expired: Frågan har gått ut, så jag gjorde ingenting. Be mig igen.
  done: Klart.
  under_way: Kommandot är skickat och pågår.
  dry_run: Det här är en testkörning, så ingenting ändrades. Jag skulle {|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Slå på Bridles brytare Execution i Home Assistant för att låta mig agera.
  denied: Säkerhetsreglerna tillåter inte att jag gör det.
  not_found: Jag hittade inget som heter {name}.
  unsupported: "{|named} har inte stöd för det."
  unreachable: Jag når inte {|named}.
  failed: Det fungerade inte för {|named}.
  not_reached: Jag försökte {|to_do}, men inget visar att det fungerade. Kontrollera gärna.
  jammed: "{|named} har fastnat."
  not_permitted: Du har inte behörighet att göra det.
  several_risky: Flera av åtgärderna måste bekräftas, så jag gjorde ingenting. Be om en i taget.
  rate_limited: Det är för många kommandon på kort tid. Vänta en stund.

  to_do: "{deeds|deed|list}"
  named: "{names|list}"
  list_and: "{start} och {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: slå på {|named}
    turn_off: stänga av {|named}
    open: öppna {|named}
    close: stänga {|named}
    stop: stoppa {|named}
    lock: låsa {|named}
    unlock: låsa upp {|named}
    disarm: larma av {|named}
    play: fortsätta spela på {|named}
    pause: pausa {|named}
    next: spela nästa spår på {|named}
    previous: spela föregående spår på {|named}
    mute: stänga av ljudet på {|named}
    unmute: slå på ljudet på {|named}
    start: starta {|named}
    dock: skicka {|named} till laddstationen
    run: köra {|named}
    set: ställa in {|named} på {value|amount}
    choose: ställa in {|named} på {option|option}
    add_item: lägga till {items|list:8} i {|named}
    intent: skicka det vidare till Home Assistant
    intent.custom: köra {|named}
