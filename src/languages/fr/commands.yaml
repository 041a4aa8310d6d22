# Verbs, quantities, values and options. A verb is listed for "tu" and "vous", and as an infinitive.

words:
  # Said of much besides devices.
  - means: { everyday: true }
    say: |
      (rouge|jaune|vert[e]|bleu[e]|rose|blanc[he]|violet|brun[e])[s] | orange | marron | doré[e] | (plus|moins) (vite|rapide) | plus (lent|lentement)
      accélère[z|r] | ralentis[sez] | ralentir | arrose[s|z|r] | nettoie | nettoyez | nettoyer | réchauffe[z|r] | refroidis[sez]
      (rentre|range|gare|ramène|rappelle|retourne)[z|r] | renvoie | renvoyez
  - means: { role: set }
    say: |
      règle[s|z|r] | change[s|z|r] | ajuste[s|z|r] | modifie[s|z|r] | passe[s|z|r] | fixe[z|r] | définis[sez] | définir | positionne[z|r]
      place[z|r] | fais | faites | faire | fait | rends | rendez | rendre | choisis[sez] | choisir | sélectionne[z|r] | utilise[z|r]
      configure[z|r] | paramètre[z|r] | programme[z|r] | prépare[s|z|r] | envoie[s] | envoyez | envoyer | porte[z|r] à | amène[z|r]
      (demande|demandez|dis|dites) (à l'|à la|au) | colore[z|r] | bascule[z|r] | (fais|faites|faire) couler
  - means: { role: set, orElse: turn_on }
    say: (mets|met|mettez|mettre|mettes|mettiez) | remets | remet | remettez | remettre | fous
  - means: { role: set, implies: media }
    say: parle[z|r]
  - means: { role: want }
    say: |
      je (veux|voudrais|souhaite|souhaiterais|désire) | j'aimerais [bien] | on (veut|voudrait|aimerait) | nous (voulons|voudrions|aimerions)
      (j'ai|on a|j'aurais) (besoin|envie) (de|d') | donne[z] (moi|nous) | il (me|nous) (faut|faudrait) | [il] (faut|faudrait)
      (je veux|je voudrais|j'aimerais|fais en sorte) qu'il fasse
      (je peux|puis-je|on peut|pourrais-je|est-ce que je peux) avoir | (je veux|je voudrais|j'aimerais) (que|qu')
  - means: { verb: turn_on, finite: true }
    say: |
      [r]allume[s|z|r] | [r]allumiez | [ré]active[s|z|r] | enclenche[z|r] | [re]branche[z|r] | (fais|faites|faire) (marcher|fonctionner)
      rétablis[sez] | rétablir
  - means: { verb: turn_on }
    say: sous tension | en service | sur on | sur marche
  - means: { verb: turn_on, role: participle }
    say: allumée[s] | activée[s]
  - means: { verb: turn_on, implies: light, finite: true }
    say: éclaire[s|z|r] | illumine[z|r]
  - means: { verb: turn_on, implies: light }
    say: que la lumière soit | (lumos)
  - means: { verb: turn_on, implies: tv }
    say: (je (veux|voudrais)|j'aimerais|on veut) regarder la (télé|télévision|tv)
  - means: { verb: turn_off, finite: true, saidOf: [vacuum, dock] }
    say: |
      éteins | éteint | éteignez | éteindre | éteignes | éteigniez | désactive[s|z|r] | coupe[s|z|r] | débranche[z|r]
  - means: { verb: turn_off }
    say: hors tension | à l'arrêt | en veille | [sur] off
  - means: { verb: turn_off, implies: light }
    say: extinction des feux | (fais|faites|faire) le noir | dans le noir complet
  - means: { verb: turn_off, implies: light, role: all }
    say: (éteins|éteignez|éteindre) partout
  - means: { verb: turn_off, role: participle }
    say: éteinte[s] | éteints | désactivée[s] | coupée[s]
  - means: { verb: turn_off, needsObject: true }
    say: enlève[s|z|r] | retire[z|r] | extinction
  - means: { verb: toggle }
    say: inverse[z|r] [l'état]
  - means: { verb: open, finite: true, saidOf: [gate, on_or_open] }
    say: "[r]ouvre[s|z] | [r]ouvrir | ouvriez | écarte[z|r]"
  - means: { verb: open, role: participle }
    say: ouvert[e][s]
  - means: { verb: open, value: 20 }
    say: entrouvre[z] | entrouvrir | entrebâille[z|r]
  - means: { verb: close, finite: true, saidOf: [lock, lock] }
    say: "[re]ferme[s|z|r] | fermiez"
  - means: { verb: close, role: participle }
    say: fermée[s]
  - means: { verb: open, saidOf: [awning, close] }
    say: replie[z|r] | enroule[z|r] | rétracte[z|r]
  - means: { verb: close, saidOf: [awning, open] }
    say: déplie[z|r] | déroule[z|r] | déploie | déployez | déployer
  - means: { saidOf: [awning, close] }
    say: rentre[z|r]
  - means: { role: noun, saidOf: [awning, open] }
    say: sors | sortez | sortir
  - means: { role: set, orElse: close }
    say: tire[s|z|r]
  - means: { verb: lock, finite: true }
    say: verrouille[s|z|r] | barre[z|r] | sécurise[z|r]
  - means: { verb: lock, separable: true }
    say: ferme[s|z|r] (à clé|à clef|à double tour)
  - means: { role: noun }
    say: à clé | à clef | à double tour
  - means: { verb: lock, role: participle }
    say: verrouillée[s]
  - means: { verb: lock, implies: lock, role: all }
    say: verrouille[z|r] (tout|[toute] la maison) | tout verrouiller | ferme[z|r] (tout|la maison) à (clé|clef)
  - means: { verb: unlock, finite: true }
    say: déverrouille[s|z|r] | débarre[z|r] | débloque[z|r]
  - means: { verb: unlock, role: participle }
    say: déverrouillée[s]
  - means: { verb: arm }
    say: arme[z|r]
  - means: { verb: disarm }
    say: désarme[z|r]
  - means: { verb: start, finite: true }
    say: démarre[s|z|r] | commence[z|r] | (fais|faites|faire) (tourner|partir|bouillir) | pars
  - means: { verb: start }
    say: en route | en marche
  - means: { verb: stop }
    say: stop | stoppe[z|r] | interromps | interrompez | interrompre | arrêt
  - means: { verb: stop, saidOf: [vacuum, dock] }
    say: arrête[s|z|r]
  - means: { verb: stop, needsObject: true }
    say: annule[z|r] | termine[z|r] | quitte[z|r]
  - means: { verb: run, finite: true }
    say: lance[s|z|r] | exécute[z|r] | déclenche[z|r] | applique[z|r] la scène | (appuie|appuyez|appuyer) [sur] | presse[z|r] | actionne[z|r]
  - means: { verb: play }
    say: |
      reprends | reprend | reprenez | reprendre | reprise | continue[z|r] | relance[z|r] | poursuis | en lecture
      (enlève|enlevez|enlever|retire|annule|désactive|arrête) la pause
  - means: { verb: play, implies: media }
    say: play | (lance|démarre)[z|r] (la (lecture|musique|vidéo|chanson)|le (film|morceau|média|visionnage)|l'épisode)
  - means: { verb: play }
    say: joue[z|r]
  - means: { verb: pause }
    say: "[en|sur] pause | une pause | suspends | suspendez | suspendre"
  - means: { verb: next }
    say: |
      [[à|au] [le|la|l'] (morceau|titre|chanson|piste|musique|épisode|média|plage|station|chaîne|élément|vidéo)] (suivant[e]|d'après)
      (au|à la) suivant[e] | à la suite | prochain[e] (morceau|titre|chanson|piste|musique|épisode) | zappe[z|r] | next | skip
      (passe|saute|zappe)[z|r] (ce|cette|cet|le|la) (morceau|titre|chanson|piste|musique|épisode) [suivant[e]|d'après]
      change[z|r] de (morceau|titre|chanson|piste|musique)
  - means: { verb: previous }
    say: |
      [reviens|revenez|revenir|retourne|retournez|retourner|retour] [[à|au] [le|la|l'] (morceau|titre|chanson|piste|musique|épisode|média|plage|station|chaîne|élément|vidéo)] (précédent[e]|d'avant)
      [reviens|revenez|revenir|retourne] (au|à la) précédent[e] | (reviens|revenez|revenir|retour) en arrière | rejoue[z|r]
      (remets|remettez|rejoue) (le dernier (morceau|titre)|la dernière chanson)
  - means: { verb: mute }
    say: |
      [en|la|en mode] sourdine | [en|sur|en mode] muet[te] | mute[z|r] | [en] silence | chut | tais-toi | taisez-vous | (fais|faites|faire) taire
      arrête[z] de parler | en silencieux
  - means: { verb: unmute }
    say: démute[z|r] | unmute
  - means: { verb: dock }
    say: |
      [retour] (à|sur|vers) (sa|la) (base|station) [de (charge|recharge)|d'accueil] | (à|sur|au) [son] (chargeur|socle|dock)
      se (recharger|charger) | en charge | au bercail
  - means: { role: set, orElse: dock }
    say: (rentre|range|gare|ramène|rappelle|retourne)[z|r] | renvoie | renvoyez | renvoyer
  - means: { verb: start, implies: vacuum }
    say: |
      (nettoie|nettoyez|nettoyer|aspire|aspirez|aspirer) [le sol|les sols|par terre] | (fais|faites|faire) le ménage
      (lance|démarre|commence)[z|r] le (ménage|nettoyage)
  - means: { verb: start, kind: vacuum, implies: vacuum }
    say: passe[s|z|r] [un coup d'|l'|la] (aspirateur|aspi|balayeuse) [robot]
  - means: { verb: start, implies: mower }
    say: |
      [de] (tonds|tond|tondez|tondre) [la pelouse|le gazon|l'herbe] | passe[z|r] la tondeuse | [de] coupe[z|r] (l'herbe|le gazon|la pelouse)
  - means: { implies: mower }
    say: tonte [de la pelouse|du gazon|de l'herbe]
  - means: { verb: start, implies: sprinkler }
    say: arrose[s|z|r] [la pelouse|le gazon|les plantes|les fleurs]

  - means: { quantity: brightness }
    say: luminosité | intensité [lumineuse] | niveau (de lumière|d'éclairage) | brillance | clarté
  - means: { quantity: color_temperature }
    say: température (de [la]|des) couleur[s] | température (du|de) blanc | chaleur (de la lumière|du blanc)
  - means: { quantity: temperature }
    say: température | [température de] consigne | temp
  - means: { quantity: volume }
    say: volume [sonore] | son | niveau sonore | audio | bruit | voix
  - means: { quantity: speed }
    say: vitesse [de (ventilation|rotation)] | débit [d'air]
  - means: { role: aside }
    say: puissance
  - means: { quantity: position }
    say: position | ouverture | hauteur
  - means: { quantity: humidity }
    say: "[taux d'] humidité | hygrométrie"
  - means: { quantity: value }
    say: valeur
  - means: { direction: 1, finite: true }
    say: "[re]monte[s|z|r] | augmente[s|z|r] | [re]lève[s|z|r] | hausse[z|r] | booste[z|r] | élève[z|r] | amplifie[z|r]"
  - means: { prefers: boost }
    say: booste[z|r]
  - means: { direction: 1 }
    say: plus | plus (haut[e]|forte[s]|élevé[e]|puissant[e]) | vers le haut
  - means: { direction: -1, finite: true }
    say: |
      [a|ra|re]baisse[s|z|r] | diminue[s|z|r] | réduis | réduit | réduisez | réduire | [re]descend[s|ez|re] | atténue[z|r]
  - means: { direction: -1 }
    say: moins | de moins | plus (bas[se]|faible[s]) | moins (haut[e]|forte[s]|puissant[e]) | vers le bas
  - means: { direction: 1, usually: volume }
    say: plus fort
  - means: { direction: -1, usually: volume }
    say: moins fort | plus doucement | plus bas
  - means: { direction: 1, quantity: volume }
    say: plus de (son|volume)
  - means: { direction: -1, quantity: volume }
    say: moins de (son|volume|bruit)
  - means: { direction: 1, quantity: brightness }
    say: plus (clair[e][s]|lumineux|lumineuse[s]|vif|vive|intense|brillant[e]) | moins sombre | éclaircis[sez] | éclaircir | plus de luminosité
  - means: { direction: 1, quantity: brightness, implies: light }
    say: plus (de lumière|d'éclairage) | éclaire[z] (plus|davantage|mieux)
  - means: { direction: -1, quantity: brightness }
    say: |
      tamise[s|z|r] | tamisée[s] | assombris[sez] | assombrir | adoucis[sez] | adoucir | plus (sombre[s]|tamisé[e]|douce|doux)
      moins (clair[e]|lumineux|lumineuse[s]|vif|vive|intense|de luminosité)
  - means: { direction: -1, quantity: brightness, implies: light }
    say: moins (de lumière|d'éclairage)
  - means: { direction: 1, quantity: temperature }
    say: plus chaud[e] | réchauffe[z|r] | chauffe[z|r] (plus|davantage|un peu plus) | moins froid
  - means: { direction: -1, quantity: temperature }
    say: plus (froid[e]|frais|fraîche) | moins chaud | rafraîchis[sez] | rafraîchir | refroidis[sez] | refroidir | chauffe[z|r] moins
  - means: { direction: 1, quantity: speed }
    say: plus (vite|rapide)
  - means: { direction: 1, hints: speed }
    say: accélère[z|r]
  - means: { direction: -1, quantity: speed }
    say: moins (vite|rapide) | plus (lent|lentement)
  - means: { direction: -1, hints: speed }
    say: ralentis[sez] | ralentir
  - means: { size: little }
    say: un [tout] [petit] peu | légèrement | [d'] un (cran|poil|chouïa|brin|tantinet) | un petit coup
  - means: { size: lot }
    say: beaucoup | nettement | fortement | pas mal
  - means: { level: max }
    say: |
      [au] (max|maxi|maximum) | maximal[e] | à fond | à bloc | complètement | entièrement | totalement | en grand | grand ouvert
      [à] pleine puissance | plein pot | le plus (fort|haut|vite) possible | au plus (haut|fort) | à son maximum | jusqu'en (haut|bas) | jusqu'au bout
  - means: { level: min }
    say: "[au] (min|mini|minimum) | minimal[e] | le plus (bas|faible) possible | au plus (bas|faible) | à son minimum"
  - means: { level: low }
    say: faible | bas | basse | lent[e] | petite vitesse
  - means: { level: medium }
    say: moyen[ne] | milieu
  - means: { level: high }
    say: fort[e] | élevé[e] | haut[e] | rapide | grande vitesse
  - means: { value: 50 }
    say: "[la] moitié | mi-hauteur | mi-chemin | mi-course | demi"
  - means: { value: 25 }
    say: "[un] quart"
  - means: { value: 75 }
    say: trois quarts
  - means: { value: 33 }
    say: "[un] tiers"
  - means: { value: 67 }
    say: deux tiers
  - means: { value: 1, unit: degrees }
    say: un [petit] degré
  - means: { value: 0.5, unit: degrees }
    say: un demi degré
  - means: { value: 50 }
    say: et demi
  - means: { value: 1, unit: percent }
    say: un (pour cent|%)
  - means: { value: 1, unit: level }
    say: (niveau|vitesse) un
  - means: { unit: percent }
    say: "% | pour cent[s] | points"
  - means: { unit: degrees }
    say: ° | degré[s]
  - means: { unit: "°C" }
    say: (°|degré[s]) c | [°|degré[s]] (celsius|centigrade[s])
  - means: { unit: "°F" }
    say: (°|degré[s]) f | [°|degré[s]] fahrenheit
  - means: { unit: kelvin }
    say: k | [°|degrés] kelvin[s]
  - means: { unit: level }
    say: crans | niveaux | paliers
  - means: { unit: level, leading: true }
    say: niveau | vitesse

  - means: { complaint: true, quantity: brightness, direction: 1 }
    say: |
      (il fait|c'est) [un peu|beaucoup|vraiment|bien] [trop|très|tout] (sombre|noir) | [est|sont] trop (sombre[s]|tamisée) | pas assez (de lumière|lumineux|clair)
      (je|j'|on) [ne|n'] [y] (vois|voit) (rien|plus rien|pas grand-chose|que dalle) | il [n'] y a pas assez de lumière
  - means: { complaint: true, quantity: brightness, direction: -1 }
    say: "[c'est|il fait|est|sont] [un peu|beaucoup|bien] trop (lumineux|lumineuse[s]|clair|vive) | [il y a] trop de lumière | ça [m'] éblouit"
  - means: { complaint: true, quantity: volume, direction: -1 }
    say: "[c'est|est] [un peu|beaucoup|bien|vraiment] trop fort"
  - means: { complaint: true, quantity: volume, direction: 1 }
    say: (je|j'|on) [n'] (entends|entend) (rien|pas bien|mal) | [c'est|ce n'est|n'est|est] pas assez fort
  - means: { complaint: true, quantity: temperature, direction: 1 }
    say: (il fait|j'ai|on a) [un peu|trop|très|vraiment|super|un peu trop] (froid|frisquet|frette) | (ça|on|je) (caille|gèle) | on se (gèle|les gèle)
  - means: { complaint: true, quantity: temperature, direction: -1 }
    say: (il fait|j'ai|on a) (trop|très|vraiment|super|un peu trop|beaucoup trop) chaud | j'ai chaud | (on|j') étouffe | (on|je) crève de chaud

  - means: { choice: color }
    say: couleur | teinte
  - means: { choice: mode }
    say: mode | préréglage | option | (le|au) programme | cycle
  - means: { choice: fan_mode }
    say: mode de ventilation | [puissance d'] aspiration
  - means: { choice: source }
    say: source
  - means: { choice: color, option: red }
    say: rouge[s] [clair|foncé|vif|pâle]
  - means: { choice: color, option: orange }
    say: (orange|ambre)
  - means: { choice: color, option: yellow }
    say: jaune[s] [clair|foncé|vif|pâle]
  - means: { choice: color, option: green }
    say: vert[e][s] [clair|foncé|vif|pâle]
  - means: { choice: color, option: cyan }
    say: cyan
  - means: { choice: color, option: blue }
    say: bleu[e][s] [clair|foncé|vif|pâle|ciel|marine|nuit]
  - means: { choice: color, option: purple }
    say: (violet[te][s]|pourpre|mauve) [clair|foncé|vif|pâle]
  - means: { choice: color, option: pink }
    say: rose[s] [clair|foncé|vif|pâle]
  - means: { choice: color, option: white }
    say: blanc[he][s]
  - means: { choice: color, option: magenta }
    say: (magenta|fuchsia)
  - means: { choice: color, option: indigo }
    say: indigo
  - means: { choice: color, option: turquoise }
    say: turquoise
  - means: { choice: color, option: gold }
    say: doré[e]
  - means: { choice: color, option: brown }
    say: (marron|brun[e])
  - means: { choice: color, option: lavender }
    say: lavande
  - means: { choice: source, option: netflix }
    say: netflix
  - means: { choice: source, option: youtube }
    say: youtube
  - means: { choice: source, option: disney }
    say: disney [plus]
  - means: { choice: source, option: prime }
    say: prime vidéo | amazon prime
  - means: { choice: source, option: hdmi 1 }
    say: hdmi (1|un)
  - means: { choice: source, option: hdmi 2 }
    say: hdmi (2|deux)
  - means: { choice: source, option: hdmi 3 }
    say: hdmi (3|trois)
  - means: { quantity: color_temperature, level: min }
    say: "[lumière de] bougie | blanc très chaud"
  - means: { quantity: color_temperature, level: low }
    say: blanc (chaud|doux) | (en|sur) lumière chaude | chaude
  - means: { quantity: color_temperature, level: medium }
    say: "[blanc] (neutre|naturel[le])"
  - means: { quantity: color_temperature, level: high }
    say: blanc froid | lumière du jour | (en|sur) lumière froide | froide
  - means: { quantity: color_temperature, direction: -1 }
    say: blanc plus chaud | plus jaune
  - means: { quantity: color_temperature, direction: 1 }
    say: blanc plus froid | plus blanc[he]
  - means: { option: heat, implies: heater }
    say: (en|sur) [mode] (chauffage|chaud|chauffe) | mode (chauffage|chaud)
  - means: { role: set, orElse: turn_on, implies: heater, finite: true }
    say: chauffe[z|r]
  - means: { option: cool, implies: air_conditioner }
    say: (en|sur) [mode] (froid|refroidissement|rafraîchissement) | (en [mode]|mode) (clim|climatisation) | mode (froid|refroidissement|frais)
  - means: { role: set, orElse: turn_on, implies: air_conditioner }
    say: climatise[z|r]
  - means: { option: dry, implies: climate }
    say: déshumidification | mode sec
  - means: { option: fan_only, implies: climate }
    say: ventilation seule | (en [mode]|mode) (ventilation|ventilateur)
  - means: { option: auto }
    say: auto | automatique
  - means: { option: heat_cool }
    say: chaud [et] froid
  - means: { option: eco }
    say: éco | économie [d'énergie] | économique
  - means: { option: comfort }
    say: confort
  - means: { option: away }
    say: absent | absence
  - means: { option: home }
    say: présent | présence | mode maison
  - means: { option: night }
    say: mode nuit
  - means: { arms: home }
    say: maison
  - means: { arms: night }
    say: nuit | pour la nuit
  - means: { option: sleep }
    say: sommeil
  - means: { option: quiet }
    say: silencieux | mode silence
  - means: { option: boost }
    say: turbo | boost

examples:
  - { say: mets le ventilateur, calls: [turn_on fan.bedroom], reply: J'ai allumé Bedroom Fan. }
  - { say: [allume la lampe de bureau, éteins-la], calls: [turn_off light.desk_lamp] }
  - { say: allume la lampe de bureau demain à 19h30, reply: Je vais allumer Desk Lamp demain à 19 h 30. }
  - { say: allume Desk Lamp à neuf heures moins le quart ce soir, reply: Je vais allumer Desk Lamp à 20 h 45. }
  - { say: "règle Bedroom Thermostat sur 19,5", reply: "J'ai réglé Bedroom Thermostat à 19,5 degrés." }
  - { say: la température baisse, skill: none }
  - { say: j'ai allumé la télé, skill: none }
  - { say: on a fermé les rideaux, skill: none }
  - { say: éteins plus la lumière, skill: none }
  - { say: rentre à la maison, skill: none }
  - { say: monte dans ta chambre, skill: none }
  - { say: passe au vert, skill: none }
  - { say: "Maman, éteins la télé", calls: [] }
