# What timers, alarms and reminders share. en/ringing.yaml explains the parts.

parts:
  ring_want: "[{wanting}]"
  ring_idle: "[{idling}]"
  ring_ask: "[{asking}]"

  # Never a bare "j'ai" or "est": "j'ai mis un minuteur" sets nothing.
  ring_wanting: |
    <ring_set> | je (veux|voudrais|souhaite|souhaiterais) | j'aimerais [bien] | on (veut|voudrait) | (j'ai|on a|j'aurais|j'aurai) besoin
    il (me|nous) (faut|faudrait) | [il] (faut|faudrait) | (je peux|puis-je) avoir | avoir
    nouveau | nouvel | nouvelle | autre | deuxième | second | petit[e] | quotidien[ne] | récurrent[e] | supplémentaire
    de | d | du | des | à | au | pour | sur | en | dans | avec | et | aussi | puis | en (marche|route|place) | [d'une] durée | à partir de maintenant
    qui (sonne|sonnera|dure) | sonner | réglé[e] | programmé[e] | pile
  ring_set: |
    mets | met | mettez | mettre | mettes | remets | règle[s|z|r] | lance[s|z|r] | démarre[s|z|r] | crée[s|z|r] | programme[s|z|r] | fais | faites | faire
    ajoute[z|r] (un|une) | active[z|r] | déclenche[z|r] | enclenche[z|r] | définis[sez] | définir | configure[z|r] | planifie[z|r] | prévois | pars | commence[z|r] | note[z|r]
  ring_idling: |
    je (veux|voudrais) | j'aimerais | de | d | du | des | pour | sur | à | au | dans
    que (j'ai|tu as|je viens de) [mis[e]|réglé[e]|programmé[e]|lancé[e]|créé[e]|mettre|lancer]
    en (cours|route|marche|pause) | actuel[le][s] | actif[s] | active[s] | programmé[e][s] | prévu[e][s] | réglé[e][s] | autre[s] | qui (sonne|tourne) | quotidien[ne]
  ring_asking: |
    <ring_idling> | est | sont | c'est | ce | que | qu | qui | il | elle | ils | t | y | a | ai | j | je | on | nous | as | avons | mis[e] | en | où | quoi
    temps | heure | minutes | reste | restant[e] | encore | toujours | déjà | actuellement | en ce moment | avant | la fin | sonne | sonner | sonnera | va | doit
    fini | terminé | se termine | tous | toutes | quel[le][s] | quand | si | s | combien | état | statut | liste | lancé[s] | bien

  ring_question: |
    quel[le][s] | quand | c'est (quand|quoi) | [à|pour] quelle heure | [dans|encore] combien | il (reste|y a) | reste | où en (est|sont) | est-ce | qu'est-ce | y a-t-il
    (il|elle) sonne | ai-je | j'ai (quoi|quel[le][s]|combien|des) | liste[z|r] | montre[z|r] | affiche[z|r] | lis | dis | dites | dire | donne[z|r] | vérifie[z|r] | état | statut
    (je veux|je voudrais|j'aimerais) (savoir|connaître|voir)

  ring_delete: annule[s|z|r] | supprime[s|z|r] | efface[z|r] | enlève[s|z|r] | retire[z|r] | oublie[z|r] | vire[z|r] | laisse[z] tomber | déprogramme[z|r]
  ring_stop: arrête[s|z|r] | stop | stoppe[z|r] | coupe[s|z|r] | éteins | éteint | éteignez | éteindre | désactive[z|r] | termine[z|r] | (fais|faites) taire
  ring_unwanted: (je [n'] ai|j'ai|on [n'] a) (plus|pas) besoin | (plus|pas) besoin | je [ne] veux (plus|pas)
  ring_every: (tous|toutes|chaque|les deux) {all=true}
  ring_position: (premier|première|prochain[e]) {position=1} | (deuxième|second[e]) {position=2} | troisième {position=3} | (dernier|dernière) {position=-1}
  ring_where: (dans|à|au|sur|en|de|du) {place}
  ring_because: (parce (que|qu')|car|pour (que|qu')) {reason}
  ring_called: (appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|(du|au|avec le|sous le) nom [de]|[et] (appelle|nomme) (le|la)) {name}

  ring_reserved: |
    <ring_delete> | <ring_stop> | pause | reprends | reprendre | continue | relance | redémarre | prolonge[z|r] | ajoute[z|r] | rajoute[z|r] | change[z|r] | décale | saute
    non | mets | mettre | augmente[z|r] | diminue[z|r] | réduis | est | minuteur[s] | minuterie[s] | alarme[s] | réveil[s] | rappel[s] | rappelle | réveille | arme | désarme
    allume[z|r] | ouvre | ouvrir | ferme[z|r] | verrouille[z|r] | déverrouille[z|r] | joue | baisse[z|r] | sommeil | veille

replies:
  ring_when:
    - quand {event}
    - "{every|ring_interval}, à partir de {when|clock} {when|ring_day}"
    - "{repeats|ring_repeats} à {when|clock}"
    - dans {delay|duration}, à {when|clock}
    - "{when|ring_day} à {when|clock}"
  ring_interval: { by: it, 3600000: toutes les heures, other: "à intervalles {it|duration|de}" }
  ring_day:
    by: day
    0: aujourd'hui
    1: demain
    2|3|4|5|6: "{weekday|weekday}"
    other: "{weekday|weekday}, dans {day} jours,"
  ring_repeats:
    by: pattern
    daily: tous les jours
    weekdays: en semaine
    weekends: le week-end
    days: chaque {days|weekdays|list}

  ring_unusable_time: Ce moment est passé ou trop lointain.
  ring_too_many:
    by: kind
    timer: Je peux garder {limit} minuteurs au plus. Annulez-en un d'abord.
    alarm: Je peux garder {limit} réveils au plus. Annulez-en un d'abord.
    reminder: Je peux garder {limit} rappels au plus. Annulez-en un d'abord.
  ring_by_notification: Ce sera une notification.
  ring_outdated: Tant que Home Assistant n'a pas redémarré pour finir la mise à jour de Bridle, cela ne s'affichera sur aucun appareil et pourra n'être qu'une notification.
  ring_stop_there: Si cela sonne encore, il faut l'arrêter sur l'appareil lui-même.
  ring_stopped:
    by: kind
    timer: Minuteur arrêté.
    alarm: Réveil arrêté.

  ring_due:
    by: kind
    timer: ["Le minuteur {name} est terminé.", "Le minuteur {length|exactly|de} est terminé."]
    alarm: ["Il est {when|clock}. C'est votre réveil : {name}.", "Il est {when|clock}. C'est votre réveil."]
    reminder: "Rappel : {name}."
  ring_title: ["{name}", { by: kind, alarm: Réveil, other: Minuteur }]
  ring_missed:
    by: kind
    timer: Le minuteur [{name} ]s'est terminé {when.weekday|weekday} à {when|clock}, et je n'ai pas pu sonner à temps.
    alarm: Je n'ai pas pu faire sonner à temps le réveil de {when.weekday|weekday} à {when|clock}.
    reminder: "Je n'ai pas pu donner ce rappel {when.weekday|weekday} à {when|clock} : {name}."
  ring_unanswered: Le réveil de {when.weekday|weekday} à {when|clock} a sonné, et personne ne l'a arrêté.
  ring_dry_run: "L'exécution est désactivée, ceci n'a donc pas sonné : {message}"
