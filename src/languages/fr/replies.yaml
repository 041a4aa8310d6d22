# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: Faut-il vraiment {|to_do} ?
  cancelled: D'accord, j'annule.
  confirmation_expired: La question a expiré, je n'ai donc rien fait. Merci de redemander.
  done: C'est fait.
  under_way: La commande est envoyée, c'est en cours.
  dry_run: Ce n'est qu'un essai, rien n'a changé. J'allais {|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Pour me laisser agir, activez l'interrupteur Execution de Bridle dans Home Assistant.
  denied: Les règles de sécurité ne me le permettent pas.
  not_found: Je n'ai rien trouvé qui s'appelle « {name} ».
  unsupported: Cette fonction n'existe pas pour {|named}.
  unreachable: Je n'arrive pas à joindre {|named}.
  failed: Cela n'a pas fonctionné pour {|named}.
  not_reached: Rien ne confirme que j'ai pu {|to_do}. Merci de vérifier.
  jammed: "Quelque chose est coincé : {|named}."
  not_permitted: Vous n'avez pas l'autorisation de faire cela.
  several_risky: Plusieurs de ces actions demandent une confirmation, je n'ai donc rien fait. Demandez-les une par une.
  rate_limited: Trop de commandes en peu de temps. Patientez un instant.

  to_do: "{deeds|deed|list}"
  named: "{names|quoted|list}"
  quoted: « {it} »
  list_and: "{start} et {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: allumer {|named}
    turn_off: éteindre {|named}
    open: ouvrir {|named}
    close: fermer {|named}
    stop: arrêter {|named}
    lock: verrouiller {|named}
    unlock: déverrouiller {|named}
    disarm: désarmer {|named}
    play: reprendre la lecture sur {|named}
    pause: mettre {|named} en pause
    next: passer au titre suivant sur {|named}
    previous: revenir au titre précédent sur {|named}
    mute: couper le son de {|named}
    unmute: remettre le son de {|named}
    start: démarrer {|named}
    dock: renvoyer {|named} à sa base
    run: lancer {|named}
    set: régler {|named} sur {value|amount}
    choose: régler {|named} sur {option|option}
    add_item: ajouter {items|list:8} à {|named}
    intent: transmettre cela à Home Assistant
    intent.custom: lancer {|named}
