# Timers. The parts that begin with ring_ are in ringing.yaml.

parts:
  timer: minuteur | minuterie | timer | compte[s] à rebours | chrono | chronomètre | décompte
  # A name follows its noun: "le minuteur des pâtes", "un minuteur pâtes".
  timer_name: "[(pour|de|d') [le|la|les|l'|mon|ma|mes]|du|des] {name}"
  timer_named: <ring_called> | <timer_name> | pour [me rappeler (de|d')] {purpose}
  timer_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] <timer> [s {plural=true}] <ring_idle> [{size} <ring_idle>] [<ring_called>|<timer_name>|<ring_where>] <ring_idle>
  timer_implied: ((le|la|les|l'|mon|ma|mes) {name}) {implied=true}
  timer_more: "[encore] {length} [de plus|en plus|supplémentaire[s]]"
  timer_add: "[r]ajoute[s|z|r] | remets | mets encore"
  timer_to: à | au | aux | sur | pour | dans
  timer_take: enlève[s|z|r] | retire[s|z|r] | soustrais | soustraire | ôte[z|r] | supprime[z|r] | déduis
  timer_put: mets | met | mettez | mettre
  timer_how_long: "[encore|dans] combien de (temps|minutes) [est-ce qu'] [il reste|reste [t-il]|encore] | il [me|nous] reste combien [de (temps|minutes)]"

  answer.timers.length: "[disons] <ring_want> ({length}|{minutes}) <ring_want> [<timer_named>]"
  answer.timers.name: "[le|la|les|celui|celle] [minuteur] (<ring_position>|[de|d'] {size}|<timer_name>) | <ring_every>"

sentences:
  timers.start: |
    <ring_want> <timer> <ring_want> [<timer_named> <ring_want>] {length} <ring_want> [<timer_named>|<ring_because>] [<ring_where>]
    <ring_want> {length} <ring_want> <timer> <ring_want> [<timer_named>|<ring_because>] [<ring_where>]
    <ring_want> <timer> <ring_want> <ring_where> <ring_want> {length}
    <ring_want> <timer> [de|pour|à|sur] {minutes}
    (<timer_put>|compte[z|r]) {length} pour (le|la|les|l'|mon|ma|mes) {name} {shared=true}
    <ring_want> (deux|2) <timer> s <ring_want> {length} et <ring_want> {second}
    <ring_want> <timer> <ring_want> {length} et un[e] [autre] (de|d'|pour) {second}
    <ring_want> <timer> <ring_want> ({size}|{minutes}) (non|enfin|plutôt|en fait) [plutôt] <ring_want> {length}
    <ring_want> <timer> [<timer_named>] <ring_want> {when}
    pour (le|la|les|l'|mon|ma|mes) {name} [,] <ring_want> <timer> <ring_want> {length}
    (chronomètre|minute|compte|décompte)[z|r] {length} [<timer_named>]
    ((préviens|prévenez|avertis|avertissez|bipe|appelle) (moi|nous)|me prévenir|sonne[z|r]|fais-moi signe) (dans|après|au bout (de|d')) {length}
    # With no length, it asks for one.
    <ring_want> <ring_set> <ring_want> <timer> <ring_want> [<timer_named>]
    <ring_want> <timer> <ring_want>
  timers.cancel: |
    <ring_idle> (<ring_delete>|<ring_stop>|<ring_unwanted>) <timer_meant>
    <timer_meant> (stop|annule)
    (<ring_delete>|<ring_stop>) celui ((de|d') {size}|<timer_name>) {implied=true}
  timers.pause: |
    <ring_idle> (pause|suspends|suspendez|suspendre|interromps|interrompre|gèle|<timer_put> (en|sur) pause|(fais|faire) [une] pause) <timer_meant>
    <ring_idle> [<timer_put>] <timer_meant> [en|sur] pause
    <timer_put> le en pause {implied=true} {following=true}
  timers.resume: |
    <ring_idle> (reprends|reprend|reprenez|reprendre|continue[z|r]|relance[z|r]|réactive[z|r]|poursuis|(remets|remettre) en (marche|route)) <timer_meant>
    <ring_idle> (remets|remettez|remettre) <timer_meant> en (marche|route)
    (reprends|continue|relance) [le] {implied=true} {following=true}
  timers.restart: |
    <ring_idle> (redémarre[z|r]|recommence[z|r]|réinitialise[z|r]|(remets|remettre) à zéro) <timer_meant>
    <ring_idle> (remets|remettez|remettre|relance[z|r]|reprends) <timer_meant> (à zéro|(au|depuis le|du) début)
    (redémarre|recommence) [le] {implied=true} {following=true}
  timers.extend: |
    <ring_idle> <timer_add> <timer_more> <timer_to> (<timer_meant>|<timer_implied>|{name} {implied=true})
    <ring_idle> [<timer_put>] (encore {length}|{length} (de|en) plus) <timer_to> (<timer_meant>|<timer_implied>)
    <ring_idle> (prolonge|augmente|rallonge|allonge)[z|r] (<timer_meant>|le {implied=true} {following=true}) (de|d') <timer_more>
    <ring_idle> (prolonge|augmente|rallonge|allonge)[z|r] (de|d') {length} <timer_meant>
    <ring_idle> <timer_add> <timer_meant> <timer_more>
    <ring_idle> ([r]ajoute[s|z|r] [lui|y]|prolonge[z|r] (de|d')) <timer_more> {implied=true}
    [<timer_put>] (encore {length}|{length} (de|en) plus) {implied=true} {following=true}
  timers.shorten: |
    <ring_idle> <timer_take> {length} (<timer_to>|de|du|des) (<timer_meant>|<timer_implied>)
    <ring_idle> (raccourcis[sez]|raccourcir|réduis[ez]|réduire|diminue[z|r]|baisse[z|r]) (<timer_meant>|le {implied=true} {following=true}) (de|d') {length}
    <ring_idle> (raccourcis|raccourcir|réduis|réduire|diminue[z|r]) (de|d') {length} <timer_meant>
    <ring_idle> <timer_take> [lui] {length} {implied=true}
    {length} (de|en) moins [<timer_to> <timer_meant>] {implied=true} {following=true}
  timers.change: |
    <ring_idle> (change[z|r]|modifie[z|r]|passe[z|r]|ajuste[z|r]|réduis|augmente|prolonge|ramène) <timer_meant> (à|pour|sur|en) {length}
    [non|en fait|finalement] ([<timer_put>] [le] plutôt [à|sur] {length}|<timer_put> le (à|sur) {length} [plutôt]) {implied=true} {following=true}
    (non|en fait|finalement) [<timer_put>] {length} {implied=true} {following=true}
  timers.left: |
    <ring_question> <ring_ask> <timer_meant> <ring_ask>
    (temps restant|état|statut) <ring_ask> <timer_meant>
    <timer_meant> (en est où|il reste combien [de temps]|sonne quand|(est|est-il) (fini|terminé))
    mes <timer> s
    <timer_how_long> [(pour|sur|avant) <timer_implied>|(au|aux) {name}] {implied=true}
    (où en (est|sont)|c'est (bientôt prêt|prêt) pour) <timer_implied>
    (temps restant|ça en est où|on en est où) {implied=true}

replies:
  timer_said: ["le minuteur {name}", "le minuteur {length|exactly|de}"]
  timer_started: Minuteur [{name} ]lancé pour {length|exactly}[ {place|in_place}].
  timer_word: minuteur
  timer_how_long: Pour combien de temps ?
  timer_bad_length: Un minuteur peut durer d'une seconde à {limit|duration}.
  timer_which: "Lequel : {timers|timer_said|one_of:5} ?"
  no_timers: Aucun minuteur n'est en cours.
  no_such_timer: Ce minuteur n'existe pas. Vous avez {timers|timer_said|list:5}.
  timers_cancelled:
    { by: timers, one: "J'ai annulé {timers|timer_said|list}.", other: "J'ai annulé {timers|count} minuteurs." }
  timers_paused: J'ai mis en pause {timers|timer_said|list:3}.
  timers_resumed: J'ai relancé {timers|timer_said|list:3}.
  timers_left: "{timers|first:5|timer_state|capital|join}[ Il y en a {count} en tout.]"
  timer_state:
    by: paused
    true: "{|timer_said} est en pause, il reste {left|duration}."
    other: il reste {left|duration} sur {|timer_said}.
  timer_changed: Il reste maintenant {left|duration} sur le minuteur[ {name}].
  timer_too_short: Il ne reste {left|duration|que} sur {|timer_said}.

examples:
  - {
      say: mets un minuteur de 9 minutes pour les pâtes,
      skill: timers.start,
      reply: Minuteur pâtes lancé pour 9 minutes.,
    }
  - {
      say: lance un minuteur d'une heure et demie,
      skill: timers.start,
      reply: Minuteur lancé pour une heure et 30 minutes.,
    }
  - { say: minuteur 2 heures, skill: timers.start, reply: Minuteur lancé pour 2 heures. }
  - { say: [lance un minuteur, vingt minutes], skill: timers.start }
  - { say: [minuteur riz 12 minutes, rajoute deux minutes], skill: timers.extend }
  - { say: [minuteur riz 12 minutes, enlève une minute au minuteur], skill: timers.shorten }
  - { say: [minuteur riz 12 minutes, mets plutôt 15 minutes], skill: timers.change }
  - { say: [minuteur riz 12 minutes, il reste combien de temps pour le riz], skill: timers.left }
  - { say: [minuteur riz 12 minutes, mets le minuteur en pause], skill: timers.pause }
  - { say: [minuteur riz 12 minutes, mets le minuteur en pause, reprends le minuteur], skill: timers.resume }
  - { say: [minuteur riz 12 minutes, remets le minuteur à zéro], skill: timers.restart }
  - { say: [minuteur riz 12 minutes, minuteur 5 minutes, annule le minuteur, celui du riz], skill: timers.cancel }
  - { say: ne mets pas de minuteur de dix minutes, skill: none }
  - { say: j'ai mis un minuteur de dix minutes, skill: none }
