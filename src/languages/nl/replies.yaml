# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: Zal ik echt {|to_do}?
  cancelled: Oké, geannuleerd.
  confirmation_expired: De vraag is verlopen, dus ik heb niets gedaan. Vraag het opnieuw.
  done: Gedaan.
  under_way: De opdracht is verstuurd en wordt uitgevoerd.
  dry_run: Dit is een proef, dus er is niets veranderd. Ik zou {|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Zet in Home Assistant de schakelaar Execution van Bridle aan om mij te laten handelen.
  denied: De veiligheidsregels staan dat niet toe.
  not_found: Ik heb niets gevonden dat {name} heet.
  unsupported: Dat kan niet met {|named}.
  unreachable: Ik kan {|named} niet bereiken.
  failed: Dat is niet gelukt voor {|named}.
  not_reached: Ik wilde {|to_do}, maar niets wijst erop dat het gelukt is. Controleer het even.
  jammed: "Er zit iets vast: {|named}."
  not_permitted: Daar heb je geen toestemming voor.
  several_risky: Meerdere acties moeten worden bevestigd, dus ik heb niets gedaan. Vraag ze een voor een.
  rate_limited: Dat zijn te veel opdrachten in korte tijd. Wacht even.

  to_do: "{deeds|deed|list}"
  named: "{names|list}"
  list_and: "{start} en {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: "{|named} aanzetten"
    turn_off: "{|named} uitzetten"
    open: "{|named} openen"
    close: "{|named} sluiten"
    stop: "{|named} stoppen"
    lock: "{|named} op slot doen"
    unlock: "{|named} van het slot halen"
    disarm: "{|named} uitschakelen"
    play: "{|named} hervatten"
    pause: "{|named} pauzeren"
    next: op {|named} naar het volgende nummer gaan
    previous: op {|named} naar het vorige nummer gaan
    mute: "{|named} dempen"
    unmute: het geluid van {|named} aanzetten
    start: "{|named} starten"
    dock: "{|named} naar het basisstation sturen"
    run: "{|named} uitvoeren"
    set: "{|named} op {value|amount} zetten"
    choose: "{|named} op {option|option} zetten"
    add_item: "{items|list:8} aan {|named} toevoegen"
    intent: dat aan Home Assistant doorgeven
    intent.custom: "{|named} uitvoeren"
