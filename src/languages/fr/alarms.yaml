# Wake-up alarms. The parts that begin with ring_ are in ringing.yaml.

words:
  - means: { role: noun }
    say: réveil[s] | réveille-matin

parts:
  # "L'alarme" may be the burglar alarm. The others can mean only a wake-up alarm.
  alarm: alarme {shared=true} | (une|mon|mes|nouvelle|autre) alarme | (réveil|réveille-matin|cadran) {waking=true}
  alarm_other_kind: |
    maison | sécurité | intrusion | antivol | incendie | fumée | gaz | monoxyde | fuite | inondation | voiture | porte | fenêtre | garage
    arme[z|r] | désarme[z|r] | absent | absence | nuit | présent | mode | système | centrale | déclenche | totale | partielle
  alarm_arming: active[z|r] | enclenche[z|r] | allume[z|r] | branche[z|r] | en (marche|route|service) | arme[z|r]
  alarm_named: <ring_called> | pour {place} | pour (le|la|les|l'|mon|ma|mes) {name} | pour [me rappeler (de|d')] {words} | <ring_because>
  alarm_wake: |
    (réveille[z]|lève[z]) (moi|nous) | réveille[z|r] {place} | (me|nous) (réveiller|réveilles|réveillez|lever)
    (je dois|on doit|il faut que je|faut que je) (me|se) (lever|lève|réveiller|réveille) | être (réveillé[e]|debout) | je dois être debout
  alarm_with: (avec|en (jouant|mettant)) [du|de la|de l'|des] {wakes_with} | et {command}
  alarm_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] <alarm> [s {plural=true}] <ring_idle> [{when}] [<ring_called>|(pour|de|d'|dans) {place}|[pour (le|la|l')|du] {name}] <ring_idle>

  answer.alarms.when: <ring_want> {when} <ring_want>
  answer.alarms.name: "[le|la|celui|celle] (<ring_position>|[de|du] {when}|[de|du] {name}) | <ring_every>"

sentences:
  alarms.set: |
    <ring_want> [{when} <ring_want>] <alarm> <ring_want> [(<alarm_named>|{name}) <ring_want>] {when} <ring_want> [{when} <ring_want>] [<alarm_named>|<ring_where>]
    <ring_want> {when} <ring_want> <alarm> <ring_want> [<alarm_named>|<ring_where>]
    <ring_want> <alarm> <ring_want> <ring_where> <ring_want> {when}
    <ring_want> <alarm> <ring_want> {when} avec [du|de la|de l'|des] {wakes_with}
    <ring_want> [deux] <alarm> [s] <ring_want> {when} et <ring_want> {second}
    <ring_want> [{when} <ring_want>] [<alarm> pour] <alarm_wake> {waking=true} <ring_want> [<ring_where>] [{when} <ring_want>] [{when}] [<ring_where>|pour (le|la|l'|mon|ma) {name}|<ring_because>]
    <ring_want> [{when}] <alarm_wake> {waking=true} <ring_want> ({when} [<ring_where>] <alarm_with>|avec [du|de la|de l'|des] {wakes_with} {when})
    # With no time, it asks for one.
    <ring_want> (mets|met|mettez|mettre|règle[z|r]|programme[z|r]|crée[z|r]|ajoute[z|r]|veux|voudrais|besoin|nouveau) <ring_want> <alarm> <ring_want> [<ring_called>]
  alarms.cancel: |
    <ring_idle> (<ring_delete>|<ring_unwanted>) <alarm_meant>
    [{when}] ([ne] (me|nous) réveille[z] pas|(pas besoin|inutile|pas la peine) de (me|nous) réveiller) [{when}]
    [{when}] pas (de|d') <alarm> [{when}]
    (annule|supprime)[z] (celui|celle) [de|du] {when} {implied=true}
  alarms.stop: |
    <ring_idle> <ring_stop> <alarm_meant>
    <alarm_meant> stop
    je suis (réveillé[e]|debout) <ring_stop> <alarm_meant>
  alarms.hush: |
    <ring_stop> [ça|le|la|la sonnerie|de sonner] | silence | chut | tais-toi | ça suffit | assez | c'est bon | je suis (réveillé[e]|debout|levé[e])
  alarms.skip: |
    <ring_idle> (saute[z|r]|ignore[z|r]|suspends|suspendre) <alarm_meant>
    saute[z] (celui|celle) [de] {when} {implied=true}
  alarms.snooze: |
    (snooze|rappel d'alarme|(répète|reporte)[z] (l'alarme|le réveil)) [de|dans|pour] [{length}]
    [laisse[z] moi [dormir]] (encore {length}|{length} de plus) {implied=true}
    (resonne|re-sonne|sonne à nouveau|réveille-moi (à nouveau|encore)) dans {length} {implied=true}
  alarms.move: |
    <ring_idle> (change|décale|déplace|modifie|repousse|avance|recule|passe|reprogramme|retarde)[z|r] <alarm_meant> (à|pour) {second}
    <ring_idle> ((décale|repousse|retarde|recule)[z|r] <alarm_meant> (de|d') {length}|(mets|décale) <alarm_meant> {length} plus tard)
    <ring_idle> (avance[z|r] <alarm_meant> (de|d') {length}|(mets|décale) <alarm_meant> {length} plus tôt) {earlier=true}
    [non|en fait|finalement] ([mets [le|la]] plutôt|(mets|décale|change|passe) (le|la)) [à|pour] {second} [plutôt] {implied=true}
    (non|en fait|finalement) [à] {second} {implied=true}
  alarms.list: |
    <ring_question> <ring_ask> <alarm_meant> <ring_ask> [{when}]
    <alarm_meant> [est|sonne|est réglé[e]] ([à|pour] quelle heure|quand) [{when}]
    (à quelle heure|quand) [est-ce que] (je me (lève|réveille)|tu me réveilles) [{when}]
    mes (réveils|alarmes) | prochain {position=1} réveil

replies:
  alarm_said: "[{name}, ]{|ring_when}[ {place|in_place}]"
  alarm_set: "Réveil réglé[ {place|in_place}], {|ring_when}[ : {name}][, avec {wakes_with}][, puis : {command}]."
  alarm_what_time: À quelle heure ?
  alarm_time_or_security: À quelle heure ? S'il s'agit du système de sécurité, demandez-moi de l'armer.
  alarm_cannot_wake_with: Je ne trouve pas {wakes_with} pour vous réveiller, je n'ai donc pas réglé le réveil.
  alarm_timed_command: Un réveil ne peut pas lancer une action qui a sa propre durée ou condition, je ne l'ai donc pas réglé.
  alarm_unclear_command: Je ne sais pas de quel appareil il s'agit, je n'ai donc pas réglé le réveil. Répétez avec son nom.
  alarm_which: "Quel réveil : {alarms|alarm_said|one_of:5} ?"
  no_alarms: Vous n'avez aucun réveil.
  no_such_alarm: "Vous n'avez pas ce réveil. Vous avez : {alarms|alarm_said|list:5}."
  alarms_listed:
    by: alarms
    one: Votre réveil sonne {alarms|alarm_rings|list}.
    other: "Vous avez {alarms|count} réveils : {alarms|alarm_rings|list:5}."
  alarm_rings: "{|ring_when}[ {place|in_place}][, pour {name}][, la prochaine fois {resumes|ring_day}]"
  alarms_cancelled:
    {
      by: alarms,
      one: "J'ai annulé le réveil prévu {alarms|alarm_rings|list}.",
      other: "J'ai annulé {alarms|count} réveils.",
    }
  alarm_skipped: Le réveil ne sonnera pas {when|ring_day}.[ Il sonnera de nouveau {next|ring_day} à {next|clock}.]
  alarm_snoozed: Je sonne de nouveau dans {length|duration}.
  alarm_not_ringing: Aucun réveil ne sonne.
  alarm_as_music: joue {wakes_with}
  alarm_as_command: allume {wakes_with}

examples:
  - { say: réveille-moi à 6h30 en semaine, skill: alarms.set, reply: "Réveil réglé, en semaine à 6 h 30." }
  - {
      say: mets un réveil demain à sept heures moins le quart,
      skill: alarms.set,
      reply: "Réveil réglé, demain à 6 h 45.",
    }
  - { say: [mets un réveil, sept heures demain], skill: alarms.set, reply: "Réveil réglé, demain à 7 h." }
  - { say: [réveille-moi tous les jours à 7 heures, à quelle heure est mon réveil], skill: alarms.list }
  - { say: [réveille-moi tous les jours à 7 heures, saute mon prochain réveil], skill: alarms.skip }
  - { say: [réveille-moi tous les jours à 7 heures, décale mon réveil à 7h30], skill: alarms.move }
  - { say: [réveille-moi tous les jours à 7 heures, supprime le réveil de 7 heures], skill: alarms.cancel }
  - { say: [réveille-moi demain à 7 heures, éteins le réveil], skill: alarms.stop }
  - { say: reporte le réveil, skill: alarms.snooze }
  - { say: j'ai mis un réveil à 7 heures, skill: none }
