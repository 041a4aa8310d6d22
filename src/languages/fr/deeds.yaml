# What is done to devices, as part of a sentence. Any other file may add entries to `deeds` and `wishes`.

replies:
  to_do: "{deeds|deed:do|list}"

  # Up to three devices are named, and more are counted.
  devices:
    by: many
    true: "{|counted_kind}[ {place|in_place}]"
    other: { by: kind, scene|script: "{names|list}", other: "{|named}" }
  of_devices: { by: many, true: "de {|devices}", other: "{|of_named}" }

  # `do` is the infinitive. What takes a while is told in the present, since the device has only accepted the call.
  deeds:
    turn_on:
      do: allumer {|devices}
      done: j'ai allumé {|devices}
    turn_off:
      do: éteindre {|devices}
      done: j'ai éteint {|devices}
    open:
      do: ouvrir {|devices}
      done: j'ouvre {|devices}
    close:
      do: fermer {|devices}
      done: je ferme {|devices}
    stop:
      do: arrêter {|devices}
      done: j'ai arrêté {|devices}
    lock:
      do: verrouiller {|devices}
      done: j'ai verrouillé {|devices}
      doing: je verrouille {|devices}
    unlock:
      do: déverrouiller {|devices}
      done: j'ai déverrouillé {|devices}
      doing: je déverrouille {|devices}
    play:
      do: reprendre la lecture sur {|devices}
      done: j'ai repris la lecture sur {|devices}
    pause:
      do: mettre {|devices} en pause
      done: j'ai mis {|devices} en pause
    next:
      do: passer au titre suivant sur {|devices}
      done: je passe au titre suivant sur {|devices}
    previous:
      do: revenir au titre précédent sur {|devices}
      done: je reviens au titre précédent sur {|devices}
    mute:
      do: couper le son {|of_devices}
      done: j'ai coupé le son {|of_devices}
    unmute:
      do: remettre le son {|of_devices}
      done: j'ai remis le son {|of_devices}
    start:
      do: démarrer {|devices}
      done: j'ai démarré {|devices}
    dock:
      do: renvoyer {|devices} à sa base
      done: je renvoie {|devices} à sa base
    run:
      do: lancer {|devices}
      done: j'ai lancé {|devices}
    run.scene:
      do: activer {|devices}
      done: j'ai activé {|devices}
    run.button:
      do: appuyer sur {|devices}
      done: j'ai appuyé sur {|devices}
    disarm:
      do: désarmer {|devices}
      done: j'ai désarmé {|devices}
      doing: je désarme {|devices}
    set:
      do: régler {|devices} à {value|amount}
      done: j'ai réglé {|devices} à {value|amount}
      doing: je règle {|devices} à {value|amount}
    set.volume:
      do: régler le volume {|of_devices} à {value|amount}
      done: j'ai réglé le volume {|of_devices} à {value|amount}
      doing: je règle le volume {|of_devices} à {value|amount}
    set.humidity:
      do: régler l'humidité {|of_devices} à {value|amount}
      done: j'ai réglé l'humidité {|of_devices} à {value|amount}
      doing: je règle l'humidité {|of_devices} à {value|amount}
    set.varied:
      do: ajuster {quantity|quantity} {|of_devices}
      done: j'ai ajusté {quantity|quantity} {|of_devices}
    set_range:
      do: régler {|devices} entre {low|number} et {high|amount}
      done: j'ai réglé {|devices} entre {low|number} et {high|amount}
      doing: je règle {|devices} entre {low|number} et {high|amount}
    choose:
      do: régler {|devices} sur {option|option}
      done: j'ai réglé {|devices} sur {option|option}
      doing: je règle {|devices} sur {option|option}
    choose.color:
      do: mettre {|devices} en {option|option}
      done: j'ai mis {|devices} en {option|option}
    choose.fan_mode:
      do: régler la ventilation {|of_devices} sur {option|option}
      done: j'ai réglé la ventilation {|of_devices} sur {option|option}
      doing: je règle la ventilation {|of_devices} sur {option|option}
    choose.source:
      do: passer {|devices} sur {option|option}
      done: j'ai passé {|devices} sur {option|option}
    choose.arm:
      do: armer {|devices} en mode {option|option}
      done: j'arme {|devices} en mode {option|option}
    add_item:
      do: ajouter {items|quoted|list:8} à {names|the_list|list}
      done: j'ai ajouté {items|quoted|list:8} à {names|the_list|list}
    complete_item:
      do: cocher {items|quoted|list:8} sur {names|the_list|list}
      done: j'ai coché {items|quoted|list:8} sur {names|the_list|list}
    remove_item:
      do: retirer {items|quoted|list:8} de {names|the_list|list}
      done: j'ai retiré {items|quoted|list:8} de {names|the_list|list}
    perform:
      do: utiliser {|devices}
      done: j'ai utilisé {|devices}
    intent:
      do: transmettre cela à Home Assistant
      done: j'ai transmis cela à Home Assistant
    intent.custom:
      do: lancer {names|list}
      done: j'ai lancé {names|list}
    set.tilt:
      do: incliner {|devices} à {value|amount}
      done: j'incline {|devices} à {value|amount}
    choose.effect:
      do: mettre l'effet {option|option} sur {|devices}
      done: j'ai mis l'effet {option|option} sur {|devices}
    perform.clean_area:
      do: envoyer {|devices} nettoyer {values.rooms|the|list}
      done: j'envoie {|devices} nettoyer {values.rooms|the|list}
    perform.set_time:
      do: régler {|devices} sur {values.clock|clock}
      done: j'ai réglé {|devices} sur {values.clock|clock}
    perform.flash:
      do: faire clignoter {|devices}
      done: j'ai fait clignoter {|devices}
    perform.reset:
      do: remettre {|devices} à zéro
      done: j'ai remis {|devices} à zéro
    perform.start_for:
      do: lancer {|devices} pour {values.length|duration}
      done: j'ai lancé {|devices} pour {values.length|duration}
    perform.join:
      do: grouper {values.others|the|list:4} avec {|devices}
      done: j'ai groupé {values.others|the|list:4} avec {|devices}
    perform.unjoin:
      do: sortir {|devices} du groupe
      done: j'ai sorti {|devices} du groupe
    perform.channel:
      do: mettre la chaîne {values.channel} sur {|devices}
      done: j'ai mis la chaîne {values.channel} sur {|devices}
    perform.add_event:
      do: ajouter {values.summary} {names|first|to_calendar} {values.when}
      done: j'ai ajouté {values.summary} {names|first|to_calendar} {values.when}

  # What was asked of devices that cannot do it, where that is not worded as the deed is.
  wishes:
    toggle: inverser l'état {|of_named}
    arm: armer {|named}
    set:
      - changer {quantity|quantity} {|of_named}
      - régler {|named} ainsi
    set_range: régler une plage de température sur {|named}
    choose: régler {|named} sur {option|option}
