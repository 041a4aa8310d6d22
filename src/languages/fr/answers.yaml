# Answers to questions about the home. A sentence begins with a small letter, so that it can follow "Oui,".

replies:
  answer_yes: Oui, {sentence}
  answer_no: Non, {sentence}
  lookup_failed: Je n'ai pas pu le lire dans Home Assistant pour le moment.
  condition_unknown: Je ne peux pas savoir si la condition est remplie, je n'ai donc rien fait.

  state_is:
    by: sort
    person: "{names|list:8} {|is} {status|statuses}."
    other: "{names|the|list:8} {|is} {status|statuses}."
  state_all: { by: sort, person: "tout le monde est {status|statuses}.", other: "tout est {status|plain_statuses}." }
  state_counted:
    by: count
    0:
      by: sort
      person: personne[ {place|in_place}] n'est {status|statuses}.
      device: rien[ {place|in_place}] n'est {status|statuses}.
      other: aucun{|e} {sort|kind:one}[ {place|in_place}] n'est {status|statuses}.
    one: un{|e} {sort|kind:one}[ {place|in_place}] est {status|statuses}.
    other: "{count} {sort|kind:many}[ {place|in_place}] sont {status|statuses}."
  state_there_are:
    by: count
    one: il y a un{|e} {sort|kind:one}[ {place|in_place}].
    other: il y a {count} {sort|kind:many}[ {place|in_place}].
  state_you_have: vous avez {names|the|list:8}.
  state_in_mode: "{name|the} {|is} allumé{|e}, en mode {mode}."
  state_playing: "{name|the} joue {title}[ {artist|de}]."
  state_in_zone: "{name} n'est pas à la maison, mais ici : {place}."
  state_in_room: "{name|the} {|is} {place|in_place}."
  state_more: et {count|others}.
  state_no_people: Je ne peux pas dire qui est à la maison, car je ne connais la position de personne.
  state_none_like_that: je ne trouve rien de tel.
  state_some_unreachable: certains appareils sont injoignables.

  reading_setting: "{name|the} {|is} réglé{|e} sur {value}."
  reading_number: "{name|the} {|is} à {value}."
  reading_text: "{name|the} indique {value}."
  reading_measure:
    by: measure
    position: "{name|the} {|is} ouvert{|e} à {value}."
    temperature: il fait {value}, d'après {name|the}.
    humidity: l'humidité est de {value}, d'après {name|the}.
    color|mode|source: "{measure|measures} {name|of} est {value}."
    other: "{measure|measures} {name|of} est de {value}."
  reading_outside:
    by: measure
    temperature: il fait {value} dehors.
    other: dehors, {measure|measures} est de {value}.
  reading_range: entre {low} et {high}
  reading_degrees: { by: unit, °F: "{value|number} degrés Fahrenheit", other: "{value|number} degrés Celsius" }
  reading_highest: la valeur la plus haute est celle {name|of}, {value}.
  reading_lowest: la valeur la plus basse est celle {name|of}, {value}.
  reading_none:
    - Je ne trouve rien qui mesure {measure|measures}[ pour {name|the}].
    - Je ne trouve aucune mesure[ pour {name|the}].
  reading_missing: il n'y a pas de mesure pour {name|the} en ce moment.

  clock_time: il est {time|clock}.
  clock_date:
    by: offset
    0: nous sommes le {|whole_date}.
    1: demain, nous serons le {|whole_date}.
    "-#": c'était le {|whole_date}.
    other: c'est le {|whole_date}.
  whole_date: "{weekday|weekday} {date|date_said} {month|month_name} {year}"
  day_said:
    by: offset
    -1: hier
    0: aujourd'hui
    1: demain
    -6|-5|-4|-3|-2|2|3|4|5|6: "{weekday|weekday}"
    other: le {weekday|weekday} {date|date_said} {month|month_name}
  day_and_time: "[{day} ]à {time|clock}"
  time_to_go: encore {wait|duration}.

  weather_now: dehors, le temps est {condition|skies}[ et il fait {temperature}].
  weather_outlook:
    - "{when}, le temps sera {condition|skies}[, avec {temperature}][, entre {low} et {high}].[ {chance|rain_chance}]"
    - "{when}, il fera [{temperature}][entre {low} et {high}].[ {chance|rain_chance}]"
  rain_chance: Le risque de précipitations est de {it} pour cent.
  weather_wind: le vent atteindra {value}.
  weather_sunrise: le soleil se lève {when}.
  weather_sunset: le soleil se couche {when}.
  weather_none: Je n'ai aucune donnée météo pour cette maison.
  weather_no_forecast: Je n'ai pas de prévision pour cela.

  list_holds: { by: count, 0: "{name|the_list} est vide.", other: "sur {name|the_list}, il y a {items|list:20}." }
  list_count:
    by: count
    0: "{name|the_list} est vide."
    one: "{name|the_list} contient un élément."
    other: "{name|the_list} contient {count} éléments."
  list_lacks: ["je ne trouve pas {item} sur {name|the_list}.", "je ne trouve pas {item} sur vos listes."]
  the_list: { "liste*": "la {it}", other: "la liste {it}" }

  calendar_events: vous avez {events|event_and_time|list:8}.
  event_and_time: "{summary} {when}"
  calendar_count: { by: count, one: vous avez un événement., other: "vous avez {count} événements." }
  calendar_event: "{summary}, c'est {when}."
  calendar_ends: "{summary} se termine {when}."
  calendar_lasts: "{summary} dure {length|duration}."
  calendar_place: ["{summary} a lieu ici : {place}.", "l'agenda ne dit pas où a lieu {summary}."]
  calendar_note: "la note dit : {note}."
  calendar_not_found: non, je ne trouve pas {words} dans l'agenda.
  calendar_empty: il n'y a rien dans l'agenda à ce moment-là.
  calendar_none: Je ne trouve aucun agenda.

  past_changed: "{|who_or_what} {status|happenings} {when}[, par {cause|cause_said}]."
  who_or_what: { by: sort, person: "{name}", other: "{name|the}" }
  cause_said: { by: type, automation: "l'automatisation {name}", script: "le script {name}", other: "{name}" }
  past_since: "{|who_or_what} {|is} {status|statuses} depuis {length|duration}."
  past_times:
    by: count
    one: "{|who_or_what} {status|happenings} une fois."
    other: "{|who_or_what} {status|happenings} {count} fois."
  past_reading: "{name|the} était à {value} {when}."
  past_range: "{name|the} était entre {low} et {high}."
  past_used: "{name|the} a compté {value} sur cette période."
  past_ran: "la dernière exécution {name|de} date de ce moment : {when}."
  past_never_ran: Je n'ai aucune trace d'une exécution {name|de}.
  past_only_since: "je ne connais les changements que depuis ce moment : {when}."
  past_no_change:
    - je n'en ai aucune trace pour {name|the} ces {days} derniers jours.
    - je n'en ai aucune trace pour {name|the} sur cette période.
    - je n'ai aucune trace d'un tel changement ces {days} derniers jours.
    - je n'ai aucune trace d'un tel changement sur cette période.
  past_unknown_cause: le journal ne dit pas qui ou quoi en est la cause.
  past_none: Je n'ai pas d'historique pour cela.
  past_request: "{outcome|request_went}Vous avez dit « {text} », et j'ai répondu : {speech}"
  request_went: { done: "Je l'ai bien fait. ", confirm: "Il fallait d'abord un oui. ", other: "" }
  past_no_request: Je n'ai aucune trace d'une demande précédente.

  # Those that are adjectives agree with what they are said of.
  statuses:
    "on|off|open|closed|locked|unlocked|armed|disarmed|detected|jammed|triggered|wet|low": "{it|plain_statuses}{|e}"
    other: "{it|plain_statuses}"
  plain_statuses:
    on: allumé
    off: éteint
    running: en marche
    not_running: à l'arrêt
    open: ouvert
    closed: fermé
    locked: verrouillé
    unlocked: déverrouillé
    playing: en lecture
    not_playing: à l'arrêt
    paused: en pause
    not_paused: hors pause
    muted: en sourdine
    not_muted: avec le son
    docked: à sa base
    not_docked: hors de sa base
    armed: armé
    disarmed: désarmé
    home: à la maison
    away: hors de la maison
    online: en ligne
    offline: hors ligne
    low: presque déchargé
    not_low: à un bon niveau
    charging: en charge
    not_charging: hors charge
    detected: déclenché
    clear: au repos
    opening: en train de s'ouvrir
    closing: en train de se fermer
    locking: en cours de verrouillage
    unlocking: en cours de déverrouillage
    jammed: coincé
    idle: au repos
    standby: en veille
    cleaning: en train de nettoyer
    mowing: en train de tondre
    returning: en route vers sa base
    error: en erreur
    arming: en cours d'armement
    triggered: déclenché
    armed_home: en service, en mode présent
    armed_away: en service, en mode absent
    armed_night: en service, en mode nuit
    wet: mouillé
    dry: au sec
    motion: en train de détecter quelqu'un
    secure: en sécurité
    not_secure: à vérifier

  # How a status came about.
  has: ["{name|gender|has_or_have}", a]
  has_or_have: { mp|fp: ont, other: a }
  happenings:
    opening: "{|has} été ouvert{|e}"
    closing: "{|has} été fermé{|e}"
    home: a regagné la maison
    away: a quitté la maison
    motion: "{|has} détecté quelqu'un"
    running: "{|has} démarré"
    not_running: "{|has} terminé"
    playing: "{|has} commencé la lecture"
    cleaning: "{|has} commencé à nettoyer"
    mowing: "{|has} commencé à tondre"
    other: "{|has} été {it|statuses}"

  measures:
    temperature: la température
    humidity: l'humidité
    battery: la batterie
    power: la puissance
    energy: l'énergie
    voltage: la tension
    carbon_dioxide: le taux de CO2
    particles: le taux de particules
    air_quality: la qualité de l'air
    illuminance: l'éclairement
    pressure: la pression
    wind: la vitesse du vent
    uv: l'indice UV
    noise: le bruit
    moisture: l'humidité
    duration: la durée
    motion: le mouvement
    leak: une fuite
    smoke: la fumée
    gas: le gaz
    brightness: la luminosité
    color_temperature: la température de couleur
    position: la position
    speed: la vitesse
    volume: le volume
    color: la couleur
    mode: le mode
    source: la source

  # Home Assistant's weather conditions.
  skies:
    sunny: ensoleillé
    clear-night: dégagé
    partlycloudy: partiellement nuageux
    cloudy: nuageux
    rainy: à la pluie
    pouring: à la forte pluie
    snowy: à la neige
    snowy-rainy: à la pluie mêlée de neige
    fog: au brouillard
    hail: à la grêle
    lightning: orageux
    lightning-rainy: à l'orage et à la pluie
    windy: venteux
    windy-variant: venteux et nuageux
    exceptional: exceptionnel
    other: "{it}"
