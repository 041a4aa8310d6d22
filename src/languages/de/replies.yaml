# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: Soll ich wirklich {|to_do}?
  cancelled: Gut, abgebrochen.
  confirmation_expired: Die Frage ist abgelaufen, daher habe ich nichts getan. Bitte frag noch einmal.
  done: Erledigt.
  under_way: Der Befehl ist gesendet und läuft.
  dry_run: Nur ein Probelauf, es hat sich nichts geändert. Ich würde {|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Damit ich handeln darf, schalte in Home Assistant Bridles Schalter Execution ein.
  denied: Die Sicherheitsregeln erlauben mir das nicht.
  not_found: Ich habe nichts namens „{name}“ gefunden.
  unsupported: Das geht bei {|named} nicht.
  unreachable: Ich kann {|named} nicht erreichen.
  failed: Das hat bei {|named} nicht geklappt.
  not_reached: Ich wollte {|to_do}, aber nichts zeigt, dass es geklappt hat. Bitte sieh nach.
  jammed: "Hier klemmt etwas: {|named}."
  not_permitted: Dazu fehlt dir die Berechtigung.
  several_risky: Mehreres davon muss bestätigt werden, daher habe ich nichts getan. Bitte eins nach dem anderen.
  rate_limited: Das sind zu viele Befehle in kurzer Zeit. Bitte warte kurz.

  to_do: "{deeds|deed|list}"
  named: "{names|quoted|list}"
  quoted: „{it}“
  list_and: "{start} und {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: "{|named} einschalten"
    turn_off: "{|named} ausschalten"
    open: "{|named} öffnen"
    close: "{|named} schließen"
    stop: "{|named} anhalten"
    lock: "{|named} abschließen"
    unlock: "{|named} aufschließen"
    disarm: "{|named} unscharf schalten"
    play: die Wiedergabe auf {|named} fortsetzen
    pause: "{|named} pausieren"
    next: auf {|named} zum nächsten Titel springen
    previous: auf {|named} zum vorherigen Titel springen
    mute: "{|named} stummschalten"
    unmute: den Ton von {|named} einschalten
    start: "{|named} starten"
    dock: "{|named} zur Station schicken"
    run: "{|named} ausführen"
    set: "{|named} auf {value|amount} stellen"
    choose: "{|named} auf {option|option} stellen"
    add_item: "{items|list:8} zu {|named} hinzufügen"
    intent: das an Home Assistant weitergeben
    intent.custom: "{|named} ausführen"
