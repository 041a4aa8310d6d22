# Sentences for what some devices can do. en/features.yaml explains the slots.

words:
  - { means: { kind: automation }, say: automatisation }
  - { means: { kind: automation, plural: true }, say: automatisations }
  - { means: { choice: effect, option: rainbow }, say: arc-en-ciel }

parts:
  feature_put: mets | met | mettez | mettre | (règle|passe|change)[z|r]
  feature_on: (active|allume|lance|démarre|enclenche)[z|r] | mets | mettez | mettre
  feature_off: (désactive|arrête|coupe|enlève|stoppe|retire|annule)[z|r] | éteins | éteindre | stop
  feature_do: fais | faites | faire
  feature_of: "[sur|à] {target}"
  feature_slats: (les|des) (lames|lamelles) [<feature_of>]
  feature_percent: "{number} [pour cent|%] | (moitié|l'horizontale) {number=50}"
  feature_swing: "[l'|le|la] [mode] (oscillation|balayage|rotation|oscillant) [{option}]"
  feature_shuffle: "[le|la|l'] [mode|lecture|ordre] (aléatoire|shuffle)"
  feature_repeat: "[le|la] [mode|lecture en] (répétition|boucle)"
  feature_song: (ce|cette|le|la) (morceau|chanson|titre|piste)
  feature_queue: (cet|cette|l'|la) (album|playlist|liste de lecture) | tout
  feature_clean: nettoie | nettoyez | nettoyer | aspire[z|r] | passe[z|r] (l'|un coup d') (aspirateur|aspi) [robot] | passe[z|r] la balayeuse | <feature_do> le ménage
  feature_own_chore: je (dois|vais) | il faut que je | on doit
  feature_time_word: heure
  feature_rooms: "[dans|à|au] {places} | ici | [dans] cette pièce"

  feature_option.vertical: vertical[e] | verticalement | de haut en bas
  feature_option.horizontal: horizontal[e] | horizontalement | de gauche à droite
  feature_option.both: "[dans] les deux sens"
  feature_option.forward: "[sens] normal | [mode] été"
  feature_option.reverse: "[sens] inverse | [mode] hiver"

sentences:
  features.use: |
    <feature_do> clignoter {target} [{when}] {task=flash}
    (incline|oriente)[z|r] ({target}|<feature_slats>) (à|de) <feature_percent> [{when}] {quantity=tilt}
    ((ouvre[z]|ouvrir) {number=100}|ferme[z|r] {number=0}) <feature_slats> [{when}] {quantity=tilt}
    (<feature_put>|ouvre[z]|ouvrir) (<feature_slats>|l'inclinaison [<feature_of>]) (à|sur) <feature_percent> [{when}] {quantity=tilt}
    (incline|oriente)[z|r] ({target}|<feature_slats>) [un peu] (vers le haut {direction=1}|vers le bas {direction=-1}) {quantity=tilt}
    <feature_on> <feature_swing> [<feature_of>] [{when}] {choice=swing}
    <feature_off> <feature_swing> [<feature_of>] [{when}] {choice=swing} {option=off}
    <feature_do> (osciller|pivoter) {target} [{option}] {choice=swing}
    <feature_put> {target} en <feature_swing> {choice=swing}
    arrête[z|r] de faire (osciller|pivoter) {target} {choice=swing} {option=off}
    (inverse|change)[z|r] le sens [de rotation] {target} {choice=direction} {option=opposite}
    <feature_do> tourner {target} (dans l'autre sens|à l'envers) {choice=direction} {option=opposite}
    <feature_put> {target} en (sens inverse {option=reverse}|sens normal {option=forward}) {choice=direction}
    <feature_put> {target} (en|sur) [l'] effet {own_option} [{when}] {choice=effect}
    <feature_on> (l'|un) effet {own_option} (sur|dans|à) {target} [{when}] {choice=effect}
    <feature_off> (l'effet|les effets) [<feature_of>] {choice=effect} {option=off}
    [<feature_on>|<feature_put> en|joue en] <feature_shuffle> [<feature_of>] {choice=shuffle} {option=on}
    mélange[z|r] (les (morceaux|titres|chansons)|<feature_queue>) [<feature_of>] {choice=shuffle} {option=on}
    (<feature_put>|joue) ({target}|<music_this>|<feature_queue>) en <feature_shuffle> {choice=shuffle} {option=on}
    <feature_off> <feature_shuffle> [<feature_of>] {choice=shuffle} {option=off}
    répète[z|r] (<feature_song> {option=one}|<feature_queue> {option=all}) [<feature_of>] {choice=repeat}
    (<feature_put>|joue[z|r]) ((<feature_song>|ça|le|la) {option=one}|(<feature_queue>|{target}) {option=all}) en <feature_repeat> {choice=repeat}
    <feature_on> [en] <feature_repeat> [<feature_of>] {choice=repeat} {option=on}
    <feature_off> <feature_repeat> [<feature_of>] {choice=repeat} {option=off}
    (lecture [(dans|sur|à) {target}]|(lis|lisez|lire) (dans|sur) {target}|lire) {verb=play} {kind=media}
    (joue|mets) quelque chose {verb=play} {kind=media}
    ((je (veux|voudrais)|j'aimerais) [écouter] de la|[mets|mettez|joue] un peu de) musique [(dans|sur) {target}] {verb=play} {kind=media}
    (joue|mets) (autre chose|(un|une) autre (morceau|chanson|titre)) [<feature_of>] {verb=next} {kind=media}
  features.clean: |
    <feature_clean> <feature_rooms> [avec {target}] [{when}]
    ((demande|dis)[z] [à]|envoie|envoyez|envoyer) {target} [de|d'] (<feature_clean>|faire) <feature_rooms> [{when}]
  features.clean_if_able: |
    (envoie|envoyez|envoyer|lance[z|r]|démarre[z|r]|passe[z|r]) {target} (dans|à|au) {places} [{when}]
  features.use_if_able: |
    <feature_put> {target} (à|sur|pour) {clock} {task=set_time}
    (ajoute[z|r] {number} [à] {target}|incrémente[z|r] {target} [de {number}]) {quantity=value} {direction=1}
    ((enlève|retire)[z|r] {number} [à] {target}|décrémente[z|r] {target} [de {number}]) {quantity=value} {direction=-1}
    <feature_put> {target} en [mode] (hiver {option=reverse}|été {option=forward}) {choice=direction}
    (réinitialise[z|r] {target}|(remets|remettez|remettre) {target} à zéro) {task=reset}
    ((lance|démarre|relance)[z|r] {verb=start}|suspends {verb=pause}|(arrête|annule)[z|r] {verb=stop}) le minuteur {target} {kind=timer}
    (lance|démarre)[z|r] [le minuteur] {target} (pour|sur) {length} {task=start_for} {kind=timer}

replies:
  name_the_room: Quelle pièce dois-je nettoyer ? Redemandez avec son nom.
  deeds:
    choose.swing:
      by: option
      "on": { do: "activer l'oscillation {|of_devices}", done: "j'ai activé l'oscillation {|of_devices}" }
      "off": { do: "arrêter l'oscillation {|of_devices}", done: "j'ai arrêté l'oscillation {|of_devices}" }
      other:
        do: régler l'oscillation {|of_devices} sur {option|option}
        done: j'ai réglé l'oscillation {|of_devices} sur {option|option}
    choose.shuffle:
      by: option
      "off":
        { do: "arrêter la lecture aléatoire sur {|devices}", done: "j'ai arrêté la lecture aléatoire sur {|devices}" }
      other:
        { do: "activer la lecture aléatoire sur {|devices}", done: "j'ai activé la lecture aléatoire sur {|devices}" }
    choose.repeat:
      by: option
      "off": { do: "arrêter la répétition sur {|devices}", done: "j'ai arrêté la répétition sur {|devices}" }
      one: { do: "répéter ce titre sur {|devices}", done: "je répète ce titre sur {|devices}" }
      other: { do: "activer la répétition sur {|devices}", done: "j'ai activé la répétition sur {|devices}" }
  wishes:
    choose.swing|choose.direction|choose.effect|choose.shuffle|choose.repeat: choisir {choice|choice} pour {|named}
    perform.clean_area: envoyer {|named} dans une seule pièce

examples:
  - say: incline les stores à 30 %
    skill: features.use
  - { say: fais osciller le ventilateur, skill: features.use, calls: [oscillate fan.bedroom oscillating=true] }
  - { say: mets l'enceinte en mode aléatoire, skill: features.use }
  - { say: répète cette chanson, skill: features.use }
  - { say: passe l'aspirateur dans Kitchen, skill: features.clean }
  - { say: envoie l'aspirateur dans Kitchen, skill: features.clean_if_able }
