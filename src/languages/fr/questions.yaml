# What makes a sentence a question.

question_words:
  - means: { opens: true }
    say: est | sont | c'est | j'ai | on a
  - means: { asks: true }
    say: |
      est-ce (que|qu') | est-ce | (est|sont|a-t|ont|fait|va-t|vont) (il|elle|ils|elles) | t-il | t-elle | ai-je | a-t-on | avons-nous | est tu
      (dis|dites|donne|donnez|montre|montrez|indique|indiquez|lis|lisez) (moi|nous) [si|s'] | me (dire|donner|indiquer|lire|rappeler) [si|s']
      (sais-tu|tu sais|savez-vous) [si|s'] | vérifie[z|r] [si|s'|que|qu'] | regarde[z|r] (si|s') | je me demande (si|s')
      (je (veux|voudrais)|j'aimerais) (savoir|connaître) [si|s'] | lis | lisez | lire | énumère | liste (les|tous les|toutes les|moi) | affiche[z]
      état | statut | rappelle-moi (ce que|ce qu')
  - means: { asks: true, exists: true }
    say: (y a-t-il|est-ce qu'il y a|il y a-tu|y a-tu|reste-t-il) | est-ce qu'il reste
  - means: { opens: true, exists: true }
    say: "[il] y a | il reste"
  - means: { asks: true, role: tag }
    say: ou pas | ou non | n'est-ce pas
  - means: { tense: past }
    say: (a|ont|a-t-il|a-t-elle) été | était | étaient | faisait | a fait | a-t-il fait | [il] y (avait|a eu) | s'est | se sont | plus tôt
  - means: { tense: future }
    say: |
      va | vont | sera | seront | fera | [il] y aura | va (faire|y avoir) | prévu[e][s] | attendu[e] | annoncé[e] | annonce | plus tard | à venir
      risque[s] [de|d'] | tout à l'heure
  - means: { tense: future, asks: true }
    say: |
      va-t-il [faire|y avoir] | fera-t-il | y aura-t-il | (dois-je|je dois|faut-il|il faut|il me faut|est-ce que je dois) (prendre|mettre|emporter|prévoir)
      (ai-je|aurai-je|j'ai|j'aurai|je vais avoir) besoin (d'un|d'une|de mon)
  # Spoken, these ask by their tone alone: "il va pleuvoir demain".
  - means: { tense: future, opens: true }
    say: il (va [faire|y avoir]|fera|y aura)
  - means: { becomes: true }
    say: commence | commencer | démarré
  - means: { form: what }
    say: |
      quel | quelle | quel[le][s] (est|sont) | c'est quoi | quoi | qu'est-ce (que|qu'|qui) | que | qu | comment | [à|de] combien | ce (qu'|que|qui)
      combien (de pour cent|fait-il|il fait) | à quel (niveau|point|pourcentage) | où en (est|sont)
  - means: { form: what, tense: future }
    say: quel[le][s] (sera|seront)
  - means: { form: what, tense: past }
    say: quel[le][s] (était|étaient|a été)
  - means: { form: which }
    say: quels | quelles | lequel | laquelle | lesquel[le]s
  - means: { form: count }
    say: combien (de|d') | combien (y a-t-il|il y a) (de|d') | [le] nombre (de|d')
  - means: { form: who }
    say: qui | qui est-ce qui | c'est qui [qui] | par qui
  - means: { form: who, tense: past }
    say: qui a | qui est-ce qui a | qu'est-ce qui a
  - means: { form: where }
    say: où (est|sont|se trouve[nt]|ça|a lieu) | (est|sont|c'est) où | où est-ce (que|qu') | dans quel endroit | adresse
  - means: { form: when }
    say: quand | c'est quand | depuis quand | il y a combien de temps
  - means: { form: how_long }
    say: "[depuis|pendant|ça fait] combien de temps"
  - means: { form: when, countdown: true }
    say: |
      combien de (jours|dodos|semaines|temps) [reste-t-il|il reste|encore] (avant|jusqu'à|jusqu'au|d'ici) | dans combien de (jours|semaines|dodos)
      il reste combien de (jours|dodos) (avant|jusqu'à)
  - means: { form: how_long, tense: future }
    say: combien de (temps|minutes) (reste-t-il|il reste|reste|encore) | (il reste|encore|dans|pour) combien de (temps|minutes) | temps restant
  - means: { form: how_often }
    say: combien de fois
  - means: { form: why }
    say: pourquoi | comment ça se fait (que|qu')
  - means: { topic: myself, asks: true }
    say: |
      pourquoi (tu [n'] as|t'as|n'as-tu|vous n'avez) (pas|rien) [fait] | pourquoi (as-tu|tu as) (refusé|fait ça) | pourquoi pas
      pourquoi ça [n'] a (pas (marché|fonctionné)|échoué) | (qu'est-ce que tu viens|que viens-tu) de faire | qu'est-ce qui n'a pas marché
  - means: { quantifier: any }
    say: quelque chose [de|d'] | quelque part | (un|une|l'un|l'une) des | certain[e]s
  - means: { quantifier: any }
    say: (laissé|oublié) (un|une|des)
  - means: { quantifier: any, asks: true }
    say: est-ce (qu'un|qu'une|que des)
  - means: { quantifier: none }
    say: aucun[e] | rien [de|d']
  - means: { topic: people, quantifier: any }
    say: quelqu'un | du monde
  - means: { topic: people, quantifier: all }
    say: tout le monde
  - means: { topic: people, quantifier: none }
    say: personne
  - means: { topic: people }
    say: personnes | gens
  - means: { topic: rooms, form: which }
    say: quelle[s] [est la] pièce[s]
  - means: { topic: rooms }
    say: pièces
  - means: { continues: true }
    say: et (pour|concernant) | [et] qu'en est-il
  - means: { role: and, or: true }
    say: ou [bien]
  - means: { than: true }
    say: par rapport (à|au) | (que|qu') (dans|à|au) | que (celle|celui)
  - means: { role: not }
    say: pas
  - means: { there: true }
    say: là-bas | là-dedans
  - means: { role: it }
    say: elle | elles | ils
  - means: { outside: true }
    say: dehors | [à l'] extérieur[e]
  - means: { role: home }
    say: "[à l'] intérieur[e] | dedans | (à|dans) la maison | chez (moi|nous) | au total | en tout"
  - means: { role: link }
    say: à | en | sur | par | pendant | vers
  - means: { role: polite }
    say: je (veux|voudrais) | j'aimerais | (je peux|puis-je) avoir
  - means: { requests: true }
    say: mets | mettez | mettre | règle[z|r] | fais | faites
  - means: { role: filler }
    say: |
      il | je | j | on | nous | vous | ne | n | se | s | y | t | ai | as | avons | avez | ont | été | être | fait | il fait | faire | encore | toujours | déjà
      actuellement | actuel[le][s] | en ce moment | présentement | à présent | bien | resté[e][s] | laissé[e][s] | oublié [de|d'] | pensé à
      en train (de|d') | indique | affiche | marque | mesure | donne | dit | chose[s] | truc[s] | appareil[s] | article[s] | élément[s]
      capteur[s] | détecteur[s] | sonde | niveau | taux | valeur | pourcentage | reste | restant[e][s] | assez | correctement | complètement
      par hasard | au juste | d'autre | total[e] | nom (de|du) | s'appelle | comme | qui (est|sont) encore | au-dessus de nous | a lieu | tombe | beaucoup
  - means: { elsewhere: true }
    say: |
      si | comment (faire|on fait|fait-on|je fais|puis-je|on peut|marche|fonctionne|changer|régler|installer|nettoyer|allumer|éteindre|ouvrir)
      (qu'est-ce qu'|c'est quoi) (un|une) | minuteur[s] | minuterie | chrono | notice | manuel | garantie | signifie | veut dire | recommandé[e]
      idéal[e] | meilleur[e] | mot de passe | coûte | prix | modèle | marque de | devrais | devrait | (rappelle|réveille) moi (de|d'|à|dans) | quel âge
  - means: { comparison: { direction: 1 } }
    say: plus (de|que) | au-dessus (de|des) | supérieur[e] à | dépasse | plus élevé[e]
  - means: { comparison: { direction: -1 } }
    say: moins (de|que) | (en dessous|au-dessous) (de|des) | inférieur[e] à | sous [les] | plus bas[se]
  - means: { comparison: { direction: 1, orEqual: true } }
    say: au moins | ou plus
  - means: { comparison: { direction: -1, orEqual: true } }
    say: au plus | ou moins
  - means: { comparison: { direction: -1, value: 0, unit: "°C" }, measure: temperature }
    say: (en dessous de|sous) zéro
  - means: { value: 50 }
    say: moitié
  - means: { extreme: 1 }
    say: (le|la) plus [élevé[e]|haut[e]] | max | maximum | maximale
  - means: { extreme: -1 }
    say: (le|la) (moins|plus (bas[se]|faible)) | minimum | minimale
  - means: { order: next }
    say: prochain[e][s] | suivant[e] | ensuite
  - means: { order: last }
    say: dernier[s] | dernière[s] | [pour] la dernière fois [que|qu'] | en dernier
  - means: { order: first }
    say: premier | première | en premier
  - means: { ending: true }
    say: finit | finira | se termine | se terminera | fin
  - means: { period: { day: -1, daypart: night, back: true } }
    say: pendant la nuit
  - means: { period: { day: 0 } }
    say: du jour | (de la|ma|dans la) journée
  - means: { period: { week: 0 } }
    say: (de la|ma) semaine
  - means: { period: { weekend: true } }
    say: "[le|du] week-end"
  - means: { period: { since: true } }
    say: depuis
  - means: { period: { durationMs: 604800000 } }
    say: (les|ces|des) prochains jours | les jours (à venir|qui viennent)
  - means: { period: { durationMs: 604800000, back: true } }
    say: ces derniers jours
  - means: { period: { durationMs: 3600000, back: true } }
    say: (la|cette) dernière heure | récemment | dernièrement | à l'instant
  - means: { period: { durationMs: 10800000, back: true } }
    say: ces dernières heures
  - means: { period: { durationMs: 10800000 }, tense: future }
    say: (les|ces) prochaines heures

examples:
  - { say: est-ce que la fenêtre de la cuisine est ouverte, skill: status.read }
  - { say: quelles lumières sont allumées, skill: status.read }
  - { say: il fait combien dans la chambre, skill: status.read }
  - { say: quelle heure est-il, skill: clock.tell }
  - { say: combien de jours avant Noël, skill: clock.tell }
  - { say: quel temps fait-il, skill: weather.now }
  - { say: est-ce qu'il va pleuvoir demain, skill: weather.forecast }
  - { say: qu'est-ce que j'ai dans mon agenda demain, skill: calendar.read }
  - { say: qu'est-ce qu'il y a sur la liste de courses, skill: lists.read }
