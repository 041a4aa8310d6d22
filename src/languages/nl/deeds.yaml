# What is done to devices. `do` is an infinitive that ends its clause; `done` and `doing` are whole sentences.

replies:
  to_do: "{deeds|deed:do|list}"

  devices:
    by: many
    true: "{|counted_kind}[ {place|in_place}]"
    other: { by: kind, scene|script: "{names|list}", other: "{|named}" }

  deeds:
    turn_on:
      do: "{|devices} aanzetten"
      done: ik heb {|devices} aangezet
    turn_off:
      do: "{|devices} uitzetten"
      done: ik heb {|devices} uitgezet
    open:
      do: "{|devices} openen"
      done: ik open {|devices}
    close:
      do: "{|devices} sluiten"
      done: ik sluit {|devices}
    stop:
      do: "{|devices} stoppen"
      done: ik heb {|devices} gestopt
    lock:
      do: "{|devices} op slot doen"
      done: ik heb {|devices} op slot gedaan
      doing: ik doe {|devices} op slot
    unlock:
      do: "{|devices} van het slot halen"
      done: ik heb {|devices} van het slot gehaald
      doing: ik haal {|devices} van het slot
    play:
      do: "{|devices} hervatten"
      done: ik heb {|devices} hervat
    pause:
      do: "{|devices} pauzeren"
      done: ik heb {|devices} gepauzeerd
    next:
      do: op {|devices} naar het volgende nummer gaan
      done: volgende nummer op {|devices}
    previous:
      do: op {|devices} naar het vorige nummer gaan
      done: vorige nummer op {|devices}
    mute:
      do: "{|devices} dempen"
      done: ik heb {|devices} gedempt
    unmute:
      do: het geluid van {|devices} aanzetten
      done: ik heb het geluid van {|devices} aangezet
    start:
      do: "{|devices} starten"
      done: ik heb {|devices} gestart
    dock:
      do: "{|devices} naar het basisstation sturen"
      done: ik stuur {|devices} naar het basisstation
    run:
      do: "{|devices} uitvoeren"
      done: ik heb {|devices} uitgevoerd
    run.scene:
      do: "{|devices} activeren"
      done: ik heb {|devices} geactiveerd
    run.button:
      do: "{|devices} indrukken"
      done: ik heb {|devices} ingedrukt
    disarm:
      do: "{|devices} uitschakelen"
      done: ik heb {|devices} uitgeschakeld
      doing: ik schakel {|devices} uit
    set:
      do: "{|devices} op {value|amount} zetten"
      done: ik heb {|devices} op {value|amount} gezet
      doing: ik zet {|devices} op {value|amount}
    set.volume:
      do: het volume van {|devices} op {value|amount} zetten
      done: het volume van {|devices} staat op {value|amount}
      doing: ik zet het volume van {|devices} op {value|amount}
    set.humidity:
      do: de luchtvochtigheid van {|devices} op {value|amount} zetten
      done: ik heb de luchtvochtigheid van {|devices} op {value|amount} gezet
      doing: ik zet de luchtvochtigheid van {|devices} op {value|amount}
    set.varied:
      do: "{quantity|quantity} van {|devices} aanpassen"
      done: ik heb {quantity|quantity} van {|devices} aangepast
    set_range:
      do: "{|devices} op {low|number} tot {high|amount} zetten"
      done: ik heb {|devices} op {low|number} tot {high|amount} gezet
      doing: ik zet {|devices} op {low|number} tot {high|amount}
    choose:
      do: "{|devices} op {option|option} zetten"
      done: ik heb {|devices} op {option|option} gezet
      doing: ik zet {|devices} op {option|option}
    choose.fan_mode:
      do: de ventilatorstand van {|devices} op {option|option} zetten
      done: ik heb de ventilatorstand van {|devices} op {option|option} gezet
      doing: ik zet de ventilatorstand van {|devices} op {option|option}
    choose.arm:
      do: "{|devices} inschakelen in de stand {option|option}"
      done: ik schakel {|devices} in, in de stand {option|option}
    add_item:
      do: "{items|list:8} op {|devices} zetten"
      done: ik heb {items|list:8} op {|devices} gezet
    complete_item:
      do: "{items|list:8} op {|devices} afvinken"
      done: ik heb {items|list:8} op {|devices} afgevinkt
    remove_item:
      do: "{items|list:8} van {|devices} halen"
      done: ik heb {items|list:8} van {|devices} gehaald
    perform:
      do: "{|devices} gebruiken"
      done: ik heb {|devices} gebruikt
    intent:
      do: dat aan Home Assistant doorgeven
      done: ik heb dat aan Home Assistant doorgegeven
    intent.custom:
      do: "{names|list} uitvoeren"
      done: ik heb {names|list} uitgevoerd

  wishes:
    toggle: "{|named} omschakelen"
    arm: "{|named} inschakelen"
    set: ["{quantity|quantity} van {|named} aanpassen", "{|named} zo instellen"]
    set_range: een temperatuurbereik instellen op {|named}
    choose: "{|named} op {option|option} zetten"
