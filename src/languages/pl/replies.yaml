# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: Czy na pewno mam {|to_do}?
  cancelled: Dobrze, anulowano.
  confirmation_expired: Pytanie wygasło, więc nic się nie zmieniło. Poproś jeszcze raz.
  done: Gotowe.
  under_way: Polecenie wysłane, trwa wykonywanie.
  dry_run: "To tylko próba, więc nic się nie zmieniło. Polecenie: {|to_do}.[ {cause|dry_run_cause}]"
  dry_run_cause:
    switch: Aby pozwolić mi działać, włącz przełącznik Execution integracji Bridle w Home Assistant.
  denied: Zasady bezpieczeństwa mi na to nie pozwalają.
  not_found: Nie znaleziono niczego o nazwie „{name}”.
  unsupported: "Ta funkcja nie jest dostępna dla: {|named}."
  unreachable: "Brak połączenia: {|named}."
  failed: "Nie udało się: {|named}."
  not_reached: Nie mam potwierdzenia, że udało się {|to_do}. Sprawdź to, proszę.
  jammed: "Coś się zacięło: {|named}."
  not_permitted: Nie masz do tego uprawnień.
  several_risky: Kilka z tych czynności wymaga potwierdzenia, więc nic się nie zmieniło. Poproś o każdą osobno.
  rate_limited: Zbyt wiele poleceń w krótkim czasie. Poczekaj chwilę.

  to_do: "{deeds|deed|list}"
  named: "{names|quoted|list}"
  quoted: „{it}”
  list_and: "{start} i {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: włączyć {|named}
    turn_off: wyłączyć {|named}
    open: otworzyć {|named}
    close: zamknąć {|named}
    stop: zatrzymać {|named}
    lock: zamknąć na klucz {|named}
    unlock: otworzyć zamek {|named}
    disarm: rozbroić {|named}
    play: wznowić odtwarzanie na {|named}
    pause: wstrzymać {|named}
    next: włączyć następny utwór na {|named}
    previous: włączyć poprzedni utwór na {|named}
    mute: wyciszyć {|named}
    unmute: przywrócić dźwięk na {|named}
    start: uruchomić {|named}
    dock: odesłać {|named} do bazy
    run: uruchomić {|named}
    set: ustawić {|named} na {value|amount}
    choose: ustawić {|named} na {option|option}
    add_item: dodać {items|list:8} do listy {|named}
    intent: przekazać to do Home Assistant
    intent.custom: uruchomić {|named}
