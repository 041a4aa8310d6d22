# What is asked about: states, measures, units and topics.
# "La porte est fermée" asks by its tone alone, which a transcript loses, so it is answered.

question_words:
  - means: { test: { aspects: [on], is: true } }
    say: allumé[e][s] | activé[e][s] | actif[s] | active[s] | en marche | enclenché[e] | branché[e]
  - means: { test: { aspects: [on], is: true }, asks: true }
    say: (est|sont) [bien|encore|toujours] allumé[e][s]
  - means: { test: { aspects: [on], is: false } }
    say: éteint[e][s] | désactivé[e][s] | coupé[e][s] | inactif | éteindre
  - means: { test: { aspects: [on], is: false }, asks: true }
    say: (est|sont) [bien|encore|toujours] éteint[e][s]
  - means: { test: { aspects: [running, playing], is: true } }
    say: |
      tourne[nt] | marche[nt] | fonctionne[nt] | en (route|cours|fonctionnement|service) | tourné | tourner | nettoie
      aspire | tond | arrose
  - means: { test: { aspects: [running], is: false } }
    say: fini[e][s] | terminé[e][s] | arrêté[e][s] | à l'arrêt | prêt[e] | propre
  - means: { test: { aspects: [running], is: false }, asks: true }
    say: (est|sont) [bien|encore|toujours] (fini|terminé)[e]
  - means: { test: { aspects: [open], is: true } }
    say: ouvert[e][s] | entrouvert[e] | levé[e]s | relevé[e][s] | remonté[e][s] | monté[s]
  - means: { test: { aspects: [open], is: true }, asks: true }
    say: (est|sont) [bien|encore|toujours] ouvert[e][s]
  - means: { test: { aspects: [open], is: false } }
    say: fermé[e][s] | baissé[e][s] | descendu[e][s] | tiré[s]
  - means: { test: { aspects: [open], is: false }, asks: true }
    say: (est|sont) [bien|encore|toujours] fermé[e][s]
  - means: { test: { aspects: [locked], is: true } }
    say: verrouillé[e][s] | [fermé[e][s]] à (clé|clef) | barré[e][s]
  - means: { test: { aspects: [locked], is: true }, asks: true }
    say: (est|sont) [bien|encore|toujours] (verrouillé[e][s]|fermé[e][s] à (clé|clef))
  - means: { test: { aspects: [locked], is: false } }
    say: déverrouillé[e][s] | débarré[e][s]
  - means: { test: { aspects: [secure], is: true } }
    say: sécurisé[e] | en sécurité | fermé[e] et verrouillé[e]
  - means: { test: { aspects: [playing], is: true } }
    say: joue | passe | en lecture | écoute | diffuse
  - means: { test: { aspects: [paused], is: true } }
    say: en pause
  - means: { test: { aspects: [muted], is: true } }
    say: en sourdine | muet[te]
  - means: { test: { aspects: [docked], is: true } }
    say: (à|sur) (sa|la) (base|station) | garé[e] | rangé[e]
  - means: { test: { aspects: [charging, docked], is: true } }
    say: en charge | se recharge | charge-t-il
  - means: { test: { aspects: [armed], is: true } }
    say: armé[e]
  - means: { test: { aspects: [armed], is: false } }
    say: désarmé[e]
  - means: { test: { aspects: [home, docked], is: true } }
    say: de retour | présent[e][s]
  - means: { test: { aspects: [home], is: false } }
    say: absent[e][s]
  - means: { test: { aspects: [reachable], is: true } }
    say: en ligne | disponible[s] | joignable[s]
  - means: { test: { aspects: [reachable], is: false } }
    say: hors ligne | indisponible[s] | injoignable[s] | déconnecté[e][s]
  - means: { test: { aspects: [low], is: true } }
    say: faible[s] | à plat | déchargé[e][s] | presque vide[s] | à (changer|remplacer|recharger)
  - means: { test: { aspects: [detected], is: true } }
    say: détecté[e][s] | détecte | déclenché[e] | occupé[e]
  - means: { test: { aspects: [playing], is: true }, kind: media }
    say: chanson | musique | morceau | titre | podcast | album | artiste
  - means: { test: { aspects: [playing], is: true }, kind: media, form: what }
    say: qui chante [ça] | c'est (qui qui chante|de qui) | qui est (l'artiste|le chanteur|la chanteuse)
  - means: { test: { aspects: [home, docked], is: true }, becomes: true }
    say: rentré[e][s] | arrivé[e][s] | revenu[e][s]
  # Spoken, this asks by its tone alone: "Léa est rentrée".
  - means: { asks: true, test: { aspects: [home, docked], is: true }, becomes: true }
    say: (est|sont) [déjà|bien] (rentré|arrivé|revenu)[e][s]
  - means: { test: { aspects: [home], is: true }, form: who }
    say: qui est (là|ici)
  - means: { test: { aspects: [home], is: true }, asks: true }
    say: (est|est-il|est-elle|sont) là
  - means: { test: { aspects: [home], is: false }, becomes: true }
    say: parti[e][s] | sorti[e][s] | quitté la maison
  - means: { setting: true }
    say: réglé[e][s] [à|sur] | consigne | programmé[e] (à|sur) | réglage
  - means: { measure: temperature, heads: true }
    say: température[s] | temp
  - means: { measure: temperature }
    say: chaud[e] | froid[e] | frais | doux | bon
  - means: { measure: temperature, form: what }
    say: combien de degrés | [il] fait combien [de degrés] | combien (il fait|fait-il)
  - means: { measure: temperature, form: what, tense: future }
    say: il (fera|va faire) combien | combien (il fera|fera-t-il|il va faire|va-t-il faire)
  - means: { measure: temperature, comparison: { direction: 1 } }
    say: plus chaud[e]
  - means: { measure: temperature, comparison: { direction: -1 } }
    say: plus (froid[e]|frais|fraîche)
  - means: { measure: temperature, extreme: 1 }
    say: (le|la) plus chaud[e]
  - means: { measure: temperature, extreme: -1 }
    say: (le|la) plus (froid[e]|frais|fraîche)
  - means: { measure: humidity, heads: true }
    say: "[taux d'] humidité [relative] | hygrométrie"
  - means: { measure: humidity }
    say: humide | sec | sèche
  - means: { measure: battery, heads: true }
    say: batterie[s] | pile[s] | autonomie
  - means: { measure: battery }
    say: charge | chargé[e]
  - means: { measure: power }
    say: puissance [électrique|instantanée] | consomme[nt] | consommons | consommation (instantanée|actuelle) | produit | produisent
  - means: { measure: power, form: what }
    say: combien de watts
  - means: { measure: energy, heads: true }
    say: (consommation|conso) [électrique|d'électricité|d'énergie] | énergie | électricité | production
  - means: { role: filler }
    say: utilise | utilisé | consommée
  - means: { measure: energy, tense: past }
    say: (a|ai|avons|a-t-on) consommé
  - means: { measure: voltage }
    say: tension | voltage
  - means: { measure: carbon_dioxide }
    say: co2 | co deux | dioxyde de carbone | gaz carbonique
  - means: { measure: particles }
    say: pm2.5 | pm10 | particules [fines] | poussière
  - means: { measure: air_quality }
    say: qualité de l'air | l'air | cov
  - means: { measure: illuminance }
    say: éclairement | lux
  - means: { measure: pressure }
    say: pression [atmosphérique] | baromètre
  - means: { measure: wind }
    say: "[vitesse du] vent | venteux | rafales | vente"
  - means: { measure: uv }
    say: "[indice] uv"
  - means: { measure: noise }
    say: bruit | bruyant
  - means: { measure: moisture }
    say: humidité (du sol|de la terre)
  - means: { measure: motion }
    say: mouvement[s] | présence | bouge
  - means: { measure: leak }
    say: fuite[s] [d'eau] | inondation | inondé[e] | mouillé[e]
  - means: { measure: smoke }
    say: fumée | incendie | le feu
  - means: { measure: gas }
    say: fuite de gaz | monoxyde [de carbone]
  - means: { measure: position, form: what }
    say: "[est|sont] ouvert[e][s] (à|de) combien"
  - means: { measure: source }
    say: chaîne
  - means: { kind: heater }
    say: chauffe
  - means: { unit: W }
    say: watt[s] | w
  - means: { unit: kW }
    say: kilowatt[s] | kw
  - means: { unit: kWh }
    say: kilowatt[s] heure[s] | kwh
  - means: { unit: Wh }
    say: watt[s] heure[s]
  - means: { unit: ppm }
    say: ppm
  - means: { unit: "km/h" }
    say: kilomètres [par|à l'] heure | km h
  - means: { unit: "m/s" }
    say: mètres par seconde
  - means: { unit: kn }
    say: nœuds
  - means: { unit: mm }
    say: millimètres | mm
  - means: { unit: L }
    say: litres
  - means: { unit: kg }
    say: kilos | kilogrammes
  - means: { topic: time, form: when }
    say: quelle heure | [à] quelle heure [est-il|il est] | il est quelle heure | c'est quelle heure
  - means: { topic: time, heads: true }
    say: l'heure [exacte|qu'il est]
  - means: { topic: time, asks: true }
    say: (tu as|t'as|as-tu|vous avez|avez-vous) l'heure
  - means: { topic: date, form: when }
    say: quel[le] (jour [de la semaine]|date|mois|année) | (on est|nous sommes|c'est) le combien | le combien
  - means: { topic: date, heads: true }
    say: date [du jour]
  - means: { role: filler }
    say: sommes | sommes-nous | est-on
  - means: { topic: weather, heads: true }
    say: météo | [le] temps [qu'il fait] | bulletin météo
  - means: { topic: weather, heads: true, tense: future }
    say: prévision[s] [météo]
  - means: { topic: weather }
    say: manteau | veste | pull | blouson | mauvais
  - means: { sky: rain }
    say: pluie | pleut | pleuvoir | pleuvra | pluvieux | averse[s] | bruine | parapluie | imperméable | k-way | drache | mouille
  - means: { sky: snow }
    say: neige | neiger | neigera
  - means: { sky: sun }
    say: beau [temps] | [du] soleil | ensoleillé | dégagé
  - means: { sky: cloud }
    say: nuageux | couvert | nuages | gris
  - means: { sky: storm }
    say: orage[s] | orageux | tempête | tonnerre
  - means: { sky: frost }
    say: gel | gèle | geler | gèlera | verglas | givre
  - means: { sky: fog }
    say: brouillard | brume | brumeux
  - means: { tense: future }
    say: pleuvra | neigera | gèlera
  - means: { topic: sunrise }
    say: |
      lever (du|de) soleil | soleil (se lève|se lèvera|va se lever) | se (lève|lèvera) le soleil | aube
      (fait|fera) [t-il|il] jour
  - means: { topic: sunset }
    say: |
      coucher (du|de) soleil | soleil (se couche|se couchera|va se coucher) | se (couche|couchera) le soleil | crépuscule
      (fait|fera) [t-il|il] nuit
  - means: { topic: calendar, heads: true }
    say: calendrier[s] | agenda[s] | planning | emploi du temps
  - means: { topic: calendar }
    say: rendez-vous | rdv | événement[s] | réunion[s] | [au] programme | (de|ai|a) prévu | planifié[e][s] | libre | pris
  - means: { topic: shopping }
    say: "[liste (de|des)] (courses|commissions) | liste d'(épicerie|achats) | [à] acheter | au (supermarché|magasin)"
  - means: { topic: shopping, form: what }
    say: (qu'est-ce qu'il|que) (faut|faut-il|me faut|nous faut|manque|nous manque|dois-je) [acheter] | de quoi (a-t-on|on a) besoin
  - means: { topic: chores }
    say: "[liste (de|des)] (tâches|corvées|choses à faire) | à faire | to do [list]"
  - means: { role: filler }
    say: ajouté | noté | écrit | marqué | vide | contient | contenu | dois | doit | faut | mis
  - means: { topic: changes }
    say: changé | changement[s] | (s'est|s'est-il) passé | activité | raté | manqué
