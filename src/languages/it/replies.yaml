# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: Vuoi davvero {|to_do}?
  cancelled: Va bene, annullato.
  confirmation_expired: La domanda è scaduta, quindi non ho fatto nulla. Chiedimelo di nuovo.
  done: Fatto.
  under_way: Comando inviato, è in corso.
  dry_run: È solo una prova, quindi non è cambiato nulla. Avrei dovuto {|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Per farmi agire, attiva l'interruttore Execution di Bridle in Home Assistant.
  denied: Le regole di sicurezza non me lo permettono.
  not_found: Non ho trovato nulla che si chiami «{name}».
  unsupported: Questa funzione non è disponibile per {|named}.
  unreachable: Non riesco a raggiungere {|named}.
  failed: Non ha funzionato per {|named}.
  not_reached: Ho provato a {|to_do}, ma non ho conferma che abbia funzionato. Controlla, per favore.
  jammed: "C'è un inceppamento: {|named}."
  not_permitted: Non hai il permesso di farlo.
  several_risky: Più di un'azione richiede una conferma, quindi non ho fatto nulla. Chiedile una alla volta.
  rate_limited: Troppi comandi in poco tempo. Aspetta un momento.

  to_do: "{deeds|deed|list}"
  named: "{names|quoted|list}"
  quoted: «{it}»
  list_and: "{start} e {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: accendere {|named}
    turn_off: spegnere {|named}
    open: aprire {|named}
    close: chiudere {|named}
    stop: fermare {|named}
    lock: chiudere a chiave {|named}
    unlock: sbloccare {|named}
    disarm: disinserire {|named}
    play: riprendere la riproduzione su {|named}
    pause: mettere in pausa {|named}
    next: passare al brano successivo su {|named}
    previous: tornare al brano precedente su {|named}
    mute: silenziare {|named}
    unmute: riattivare l'audio di {|named}
    start: avviare {|named}
    dock: rimandare {|named} alla base
    run: eseguire {|named}
    set: impostare {|named} a {value|amount}
    choose: impostare {|named} su {option|option}
    add_item: aggiungere {items|list:8} a {|named}
    intent: inoltrare la richiesta a Home Assistant
    intent.custom: eseguire {|named}
