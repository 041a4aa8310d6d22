# The small pieces that every reply is built from.

replies:
  list_comma: ", "
  list_and: ["{start} et {more|others}", "{start} et {last}"]
  list_or: ["{start} ou {more|others}", "{start} ou {last}"]
  others: { one: un autre, other: "{it} autres" }

  # A name's gender and number, by the noun that it begins with. The first line that fits counts.
  # A name that begins with no noun listed here, like "Nestor", takes no article and agrees as a masculine.
  gender:
    "lampes*|lumières*|appliques*|guirlandes*|ampoules*|prises*|portes*|fenêtres*|persiennes*|serrures*|vannes*|enceintes*|caméras*|toilettes*|tâches*|courses*|chambres*|leds*|plaques*|piles*|batteries*|personnes*": fp
    "spots*|rideaux*|volets*|stores*|voilages*|radiateurs*|ventilateurs*|éclairages*|luminaires*|plafonniers*|escaliers*|combles*|wc|capteurs*|appareils*|panneaux*": mp
    "téléviseur*|climatiseur*|portail*|portillon*|porte-serviette*|lampadaire*|sonos*|salon*|planning*": m
    "lampe*|lumière*|applique*|guirlande*|ampoule*|suspension*|veilleuse*|liseuse*|lanterne*|bande *|led *|prise*|multiprise*|porte|porte *|porte-*|fenêtre*|baie*|persienne*|barrière*|serrure*|vanne*|valve*|électrovanne*|pompe*|clim|clim *|climatisation*|ventilation*|vmc*|hotte*|chaudière*|cheminée*|enceinte*|télé|télé *|télévision*|tv|tv *|radio*|chaîne*|barre *|box*|console*|tondeuse*|cafetière*|machine*|bouilloire*|plaque*|sirène*|caméra*|alarme*|sonnette*|liste*|scène*|automatisation*|température*|humidité*|puissance*|consommation*|production*|batterie*|pile|pile *|sonde*|borne*|voiture*|boîte*|imprimante*|piscine*|fontaine*|couverture*|météo*|personne|cuisine*|chambre*|salle*|entrée*|buanderie*|cave|cave *|terrasse*|véranda*|bibliothèque*|cour|allée*|suite *|mezzanine*|maison*": f
    "plafonnier*|spot*|lustre*|éclairage*|luminaire*|ruban*|bandeau*|néon*|projecteur*|vidéoprojecteur*|interrupteur*|relais*|volet*|store*|rideau*|voilage*|auvent*|velux*|verrou*|robinet*|arrosage*|arroseur*|thermostat*|radiateur*|chauffage*|chauffe-*|convecteur*|sèche-*|lave-*|poêle*|plancher*|ballon*|ventilateur*|extracteur*|purificateur*|humidificateur*|déshumidificateur*|diffuseur*|aspirateur*|robot*|lecteur*|ampli*|haut-parleur*|ordinateur*|écran*|four|four *|frigo*|réfrigérateur*|congélateur*|grille-*|chargeur*|sapin*|aquarium*|capteur*|détecteur*|compteur*|assistant*|satellite*|bouton*|script*|mode *|minuteur*|calendrier*|agenda*|appareil*|séjour*|bureau*|couloir*|garage*|jardin*|grenier*|cellier*|atelier*|escalier*|palier*|balcon*|dressing*|hall|sous-sol*|rez-*|étage*|premier *|deuxième *|porche*|local *": m
    other: none
  # Where a word before it loses its vowel.
  sound: { "a*|à*|â*|e*|é*|è*|ê*|i*|î*|o*|u*|hu*|hy*": vowel, other: consonant }

  the:
    by: it|gender
    m: { by: it|sound, vowel: "l'{it}", other: "le {it}" }
    f: { by: it|sound, vowel: "l'{it}", other: "la {it}" }
    mp|fp: les {it}
    other: "{it}"
  of:
    by: it|gender
    m: { by: it|sound, vowel: "de l'{it}", other: "du {it}" }
    f: de {it|the}
    mp|fp: des {it}
    other: "{it|de}"
  to:
    by: it|gender
    m: { by: it|sound, vowel: "à l'{it}", other: "au {it}" }
    mp|fp: aux {it}
    other: à {it|the}
  de: { by: it|sound, vowel: "d'{it}", other: "de {it}" }
  que: { by: it|sound, vowel: "qu'{it}", other: "que {it}" }
  # A device whose name another has too.
  name_in_room: "{name} {room|of}"
  named: "{names|the|list:3}"
  of_named: "{names|of|list:3}"

  # What an adjective gains to agree with the `names`, the `name` or the `sort` in hand: "fermé{|e}".
  e: ["{names|gender|join|ending}", "{name|gender|ending}", "{|sort_gender|ending}", ""]
  is: ["{names|gender|join|is_or_are}", "{name|gender|is_or_are}"]
  sort_gender: { by: count, 0|1: "{sort|kind:one|gender}", other: "{sort|kind:one|gender}p" }
  ending: { m|none: "", f: e, "*m*|*none*": s, other: es }
  is_or_are: { m|f|none: est, other: sont }

  in_place:
    "étage*|rez-*|sous-sol*|premier *|deuxième *|grenier*": "{it|to}"
    "terrasse*|balcon*|palier*|mezzanine*": sur {it|the}
    dehors|en haut|en bas: "{it|lower}"
    extérieur: à l'extérieur
    other: dans {it|the}

  counted_kind:
    by: count
    one: 1 {kind|kind:one}
    other: "{count} {kind|kind:many}"

  quoted: « {it} »
  as_sentence: "{it|capital}."

  decimal_mark: ","
  amount_said:
    by: unit
    level: la vitesse {number}
    other: ["{number} {unit|units}", "{number}[ {unit}]"]

  duration_said: "{parts|duration_part|list}"
  duration_part:
    by: unit
    day: { by: count, one: un jour, other: "{count} jours" }
    hour: { by: count, one: une heure, other: "{count} heures" }
    minute: { by: count, one: une minute, other: "{count} minutes" }
    second: { by: count, one: une seconde, other: "{count} secondes" }

  clock_said:
    by: minute
    0: { by: hour, 0: minuit, 12: midi, other: "{hour} h" }
    other: "{hour} h {mm}"

  weekdays: { 0: dimanche, 1: lundi, 2: mardi, 3: mercredi, 4: jeudi, 5: vendredi, 6: samedi }
  date_said: { one: 1er, other: "{it}" }

  moment_said:
    by: soon
    true: dans {inMs|duration}
    other:
      by: day
      0: à {when|clock}
      1: { by: when.hour, 0: "cette nuit à {when|clock}", other: "demain à {when|clock}" }
      2|3|4|5|6: "{weekday|weekday} à {when|clock}"
      other: ["le {date|date_said} {month|month_name} à {when|clock}", "dans {day} jours à {when|clock}"]
