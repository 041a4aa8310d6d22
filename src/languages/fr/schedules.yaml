# Commands that wait for an event, and what is on the schedule. en/schedules.yaml explains the slots.

words:
  - means: { role: filler, needsTime: true }
    say: progressivement | petit à petit | en fondu | peu à peu

parts:
  trigger_word: |
    quand | lorsque | lorsqu' | (dès|aussitôt|une fois|après|la prochaine fois) (que|qu') | au moment où
    [à] chaque fois (que|qu') {always=true}
    (si|s'|si jamais) {maybe=true}
  trigger_clause: |
    <trigger_word> {event} [(pendant|depuis) [plus (de|d')] {held}|plus (de|d') {held}]
    <trigger_word> {lasting} (reste|restent|est resté[e]) {left=true} {lasting} [[pendant] [plus (de|d')] {held}|trop longtemps]
    {after} après (que|qu') {event}
  then_do: (, [alors]|alors) {command} | {order}
  # A change is read as the state that it leads to. The words after `as=` are written without accents.
  trigger_changes: |
    (s'ouvre|s'ouvrira|s'ouvrent|sera ouvert[e]) {as=est ouvert}
    (quelqu'un|on) ouvre {as=ouvert} | (quelqu'un|on) déverrouille {as=deverrouillee}
    (se ferme|se fermera|se referme|sera fermé[e]) {as=est fermee}
    (se verrouille|sera verrouillé[e]) {as=est verrouillee} | (se déverrouille|sera déverrouillé[e]) {as=est deverrouillee}
    (s'allume|s'allument|s'allumera|sera allumé[e]|se met en marche) {as=est allumee}
    (s'éteint|s'éteignent|s'éteindra|sera éteint[e]) {as=est eteinte}
    (se déclenche|détecte [quelque chose|de l'eau|un mouvement]) {as=est declenchee}
    ((a|aura) (fini|terminé)|sera (fini|terminé)[e]|se termine|se terminera|finit|termine|s'arrête|s'arrêtera) {as=est terminee}
    (démarre|se met en route|commence) {as=est en route}
    (rentre|rentrera|rentrerai|arrive|arrivera|arriverai|revient|sera rentré[e]) [à la maison|du travail|de l'école] {as=est a la maison}
    (part|pars|partira|sort|sors|quitte la maison) {as=est absent}
    (tout le monde (part|est parti|sera parti)|la maison est vide|il n'y a plus personne) {as=personne est a la maison}
    (pleut|pleuvra|(commence|se met) à pleuvoir) {as=pleut} | (arrête de pleuvoir|ne pleut plus) {as=pleut pas}
    (dépasse|dépassera|(passe|monte) au-dessus (de|des)) [les] {as=est au dessus de}
    (passe|descend|tombe|descendra) ((en dessous|au-dessous) (de|des)|sous [les]) {as=est en dessous de}
    (atteint|atteindra|monte à|arrive à) {as=est au moins} | (descend|tombe) à {as=est au plus}
    quelqu'un (entre|passe) dans {as=il y a du mouvement dans}
  trigger_speaker: je | j
  tell_me: |
    (dis|dites|(préviens|prévenez|avertis|avertissez|alerte|notifie) {waits=true}) (moi|nous) | (me|m'|nous) (prévenir|avertir|préviens) {waits=true}
    (fais-moi signe|envoie-moi (une notification|un message)) {waits=true}
  a_schedule: programmation[s] | planification[s] | (commande|action|tâche)[s] (programmée|planifiée|prévue)[s]
  cancel_verb: (annule|supprime|efface|enlève|retire)[z|r]
  answer.schedules.target: |
    [<cancel_verb>] [celle] {target}
    [<cancel_verb>] (tout|toutes|tous|les deux) {all=true}
    [<cancel_verb>] celle {when}
  answer.schedules.until: "[jusqu'à] {until}"

sentences:
  schedules.on_event: |
    <trigger_clause> <then_do>
    {command} [,] [mais] <trigger_clause>
  schedules.tell: |
    <tell_me> <trigger_clause>
    <trigger_clause> [,] <tell_me>
    rappelle[z] (moi|nous) (de|d'|que) {message} <trigger_clause> {waits=true}
    (<trigger_clause> [,] rappelle[z] (moi|nous)|rappelle[z] (moi|nous) <trigger_clause> [,]) (de|d'|que) {message} {waits=true}
  schedules.switch: |
    (programme|planifie)[z|r] {target} [pour] {when} {verb=turn_on}
    (programme|planifie)[z|r] (l'(allumage {verb=turn_on}|(extinction|arrêt) {verb=turn_off}|ouverture {verb=open})|la fermeture {verb=close}) {target} [pour] {when}
    (programme|planifie)[z|r] {target} pour (qu'il[s]|qu'elle[s]) (s'allume[nt] {verb=turn_on}|(s'éteigne[nt]|s'arrête[nt]) {verb=turn_off}|s'ouvre[nt] {verb=open}|se ferme[nt] {verb=close}) {when}
  schedules.next: |
    (quand|à quelle heure) [est-ce que] {target} [va|vont|doit] (s'allume|s'éteint|s'éteindre|s'ouvre|s'ouvrir|se ferme|s'arrête)[r|nt|ra] [t-il|t-elle|ils|elles]
    (qu'est-ce qui est|qu'y a-t-il de|qu'est-ce qu'il y a de) (programmé|planifié) [pour] ({target}|{when})
  schedules.list: |
    (qu'est-ce qui est|qu'y a-t-il de|qu'est-ce qu'il y a de|qu'est-ce que (j'ai|tu as) [de]|qu'ai-je) (programmé|planifié)
    (y a-t-il|est-ce qu'il y a|il y a) quelque chose de (programmé|planifié)
    (liste[z]|montre[z]|affiche[z]|donne[z]|quelles sont) [toutes] (les|mes) <a_schedule>
  schedules.cancel: |
    <cancel_verb> [toutes {all=true}] [la|les|ma|mes|cette|l'] [dernière] <a_schedule> [{target}] [{when}]
    <cancel_verb> (le|la) (minuteur|minuterie) {target} {timer=true}
    <cancel_verb> (l'(allumage|extinction|ouverture|arrêt)|la fermeture) [programmé[e]|prévu[e]] [{target}] [{when}]
    <cancel_verb> tout [ce qui est (programmé|prévu|planifié)] {all=true}
    arrête[z] (d'allumer|d'éteindre|d'ouvrir|de fermer) {target} {when}
  schedules.stop_telling: |
    (arrête[z] de me prévenir|ne me préviens plus) (pour|quand) [le|la|les|l'] {about}
    <cancel_verb> (la notification|l'alerte) (pour|de|du|des) [le|la|les|l'] {about}

last_resort:
  schedules.list: qu'est-ce qui est prévu
  schedules.unobservable: |
    (préviens|prévenez|avertis) moi (quand|lorsque|dès que|dès qu') {unseen}

replies:
  scheduled: Je vais {|to_do} {time|time_said}.
  schedule_confirm: Je vais {|to_do} {time|time_said}.
  schedule_keep: Dois-je l'enregistrer ?
  will_revert: Je reviendrai en arrière {time|time_said}.
  will_fade: Je vais {|to_do} progressivement en {ms|duration}.
  will_last: Cela prendra {ms|duration}.
  one_schedule: "{|to_do} {time|time_said}"
  will_tell: Je vous préviendrai {time|time_said}.
  will_tell_confirm: Je vous préviendrai {time|time_said}. Dois-je l'enregistrer ?
  taken_back: D'accord, c'est annulé.
  already_so: C'est déjà le cas, j'attendrai donc la prochaine fois.
  needs_when: À quelle heure ?
  needs_until: Jusqu'à quelle heure ?
  needs_length: Pendant combien de temps ?
  no_sun: Je ne vois pas quand le soleil se lève et se couche. Exposez le Soleil à Assist, ou donnez-moi une heure.
  cannot_fade: Je ne peux pas changer cela progressivement.
  needs_automation: Je ne peux pas savoir quand cela arrive, je n'ai donc rien programmé. Vous pouvez créer une automatisation dans Home Assistant.
  event_with_time: Je peux attendre un événement ou une heure, mais pas les deux.
  schedule_looped: « {text} » se redéclenchait sans cesse, je l'ai donc supprimé.
  event_lost: Je ne sais plus quel appareil « {text} » attend. Merci de le redemander.
  dry_run_kept:
    by: cause
    request: Ce n'était qu'un essai, rien n'a été programmé ni changé.
    policy: Les règles limitent cela à un essai, rien n'a été programmé ni changé.
    other: L'exécution est désactivée, rien n'a été programmé ni changé.

  time_said:
    by: type
    moment: ["{|sun_said}, {when|moment}", "{when|moment}"]
    repeat: "{|days_said} {|time_of_day}"
    clock: "{|time_of_day}"
    later: "{afterMs|duration} plus tard"
    event: ["{afterMs|duration} après {words|que}", "quand {words}[ pendant {heldMs|duration}]"]
    every_event:
      ["{afterMs|duration} après chaque fois {words|que}", "chaque fois {words|que}[ pendant {heldMs|duration}]"]
    phrase: quand vous direz « {words} »
  time_of_day: ["{|sun_said}", "à {when|clock}"]
  sun_said:
    by: side
    before: "{offsetMs|duration} avant le {sun|sun_names}"
    after: "{offsetMs|duration} après le {sun|sun_names}"
    other: au {sun|sun_names}
  sun_names: { sunrise: lever du soleil, sunset: coucher du soleil }
  days_said:
    by: digits
    1234567: tous les jours
    12345: en semaine
    other: chaque {days|one_weekday|list}
  one_weekday: "{it|weekday}"

examples:
  - { say: qu'est-ce qui est programmé, skill: schedules.list }
  - { say: [allume la lampe de bureau dans dix minutes, annule la programmation], skill: schedules.cancel }
  - { say: allume le ventilateur quand la porte d'entrée se déverrouille, skill: schedules.on_event }
  - { say: préviens-moi quand la porte d'entrée se déverrouille, skill: schedules.tell }
