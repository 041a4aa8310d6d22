# What people call devices and rooms.

words:
  - means: { kind: light }
    say: lumière | éclairage | ampoule | luminaire | loupiote | light
  - means: { kind: light, plural: true }
    say: lumières | éclairages | ampoules | luminaires | lights
  - means: { kind: lamp }
    say: lampe | lamp
  - means: { kind: lamp, plural: true }
    say: lampes | lamps
  - means: { kind: plug }
    say: prise [électrique|de courant] | interrupteur | relais | commutateur | plug | switch
  - means: { kind: plug, plural: true }
    say: prises [électriques] | interrupteurs | commutateurs
  - means: { kind: fan }
    say: ventilateur | ventilo | brasseur [d'air] | ventilation | fan
  - means: { kind: fan, plural: true }
    say: ventilateurs | ventilos | brasseurs [d'air]
  - means: { kind: cover }
    say: ouvrant
  - means: { kind: cover, plural: true }
    say: ouvrants
  - means: { kind: blind }
    say: store | blind
  - means: { kind: blind, plural: true }
    say: stores | blinds
  - means: { kind: curtain }
    say: rideau | voilage | tenture | curtain
  - means: { kind: curtain, plural: true }
    say: rideaux | voilages | tentures | curtains
  - means: { kind: shutter }
    say: volet [roulant] | persienne
  - means: { kind: shutter, plural: true }
    say: volets [roulants] | persiennes
  - means: { kind: awning }
    say: "[store] banne | auvent | tente solaire"
  - means: { kind: awning, plural: true }
    say: stores bannes | auvents
  - means: { kind: window }
    say: fenêtre | baie [vitrée] | porte-fenêtre
  - means: { kind: window, plural: true }
    say: fenêtres | baies vitrées | portes-fenêtres
  - means: { kind: door }
    say: porte
  - means: { kind: door, plural: true }
    say: portes
  - means: { kind: garage }
    say: porte (de|du) garage
  - means: { kind: garage, plural: true }
    say: portes (de|du) garage
  - means: { kind: gate }
    say: portail | portillon | barrière
  - means: { kind: gate, plural: true }
    say: portails | barrières
  - means: { kind: valve }
    say: vanne | valve | robinet | électrovanne
  - means: { kind: valve, plural: true }
    say: vannes | valves | robinets
  - means: { kind: lock }
    say: serrure | verrou
  - means: { kind: lock, plural: true }
    say: serrures | verrous
  - means: { kind: climate }
    say: thermostat | pompe à chaleur | thermopompe
  - means: { kind: climate, plural: true }
    say: thermostats | pompes à chaleur
  - means: { kind: air_conditioner }
    say: clim | climatisation | climatiseur | air (conditionné|climatisé) | airco
  - means: { kind: air_conditioner, plural: true }
    say: clims | climatisations | climatiseurs
  - means: { kind: heater }
    say: chauffage | radiateur | convecteur | calorifère | plinthe chauffante
  - means: { kind: heater, plural: true }
    say: chauffages | radiateurs | convecteurs
  - means: { kind: humidifier }
    say: humidificateur
  - means: { kind: humidifier, plural: true }
    say: humidificateurs
  - means: { kind: dehumidifier }
    say: déshumidificateur
  - means: { kind: dehumidifier, plural: true }
    say: déshumidificateurs
  - means: { kind: water_heater }
    say: chauffe-eau | ballon [d'eau chaude] | cumulus | boiler | eau chaude
  - means: { kind: water_heater, plural: true }
    say: chauffe-eaux
  - means: { kind: purifier }
    say: purificateur [d'air]
  - means: { kind: purifier, plural: true }
    say: purificateurs [d'air]
  - means: { kind: media }
    say: lecteur [multimédia]
  - means: { kind: media, plural: true }
    say: lecteurs [multimédias]
  - means: { kind: tv }
    say: télé | télévision | téléviseur | tv | téloche
  - means: { kind: tv, plural: true }
    say: télés | télévisions | téléviseurs
  - means: { kind: speaker }
    say: enceinte | haut-parleur | sono | chaîne hi-fi | baffle | speaker
  - means: { kind: speaker, plural: true }
    say: enceintes | haut[s]-parleurs
  - means: { kind: vacuum }
    say: aspirateur [robot] | robot aspirateur | aspi | roomba | balayeuse
  - means: { kind: vacuum, plural: true }
    say: aspirateurs [robots]
  - means: { kind: mower }
    say: tondeuse [robot|à gazon] | robot (tondeuse|de tonte)
  - means: { kind: mower, plural: true }
    say: tondeuses
  - means: { kind: sprinkler }
    say: arrosage [automatique] | arroseur | irrigation | gicleur
  - means: { kind: sprinkler, plural: true }
    say: arrosages | arroseurs | gicleurs
  - means: { kind: coffee }
    say: cafetière | [machine à] (café|expresso|espresso) | tasse de café | petit café | nespresso | percolateur
  - means: { kind: coffee, plural: true }
    say: cafetières | machines à café
  - means: { kind: scene }
    say: scène | ambiance | scénario
  - means: { kind: scene, plural: true }
    say: scènes | scénarios
  - means: { kind: script }
    say: script | routine
  - means: { kind: script, plural: true }
    say: scripts | routines
  - means: { kind: button }
    say: bouton
  - means: { kind: button, plural: true }
    say: boutons
  - means: { kind: siren }
    say: sirène
  - means: { kind: siren, plural: true }
    say: sirènes
  - means: { kind: camera }
    say: caméra [de (surveillance|sécurité)]
  - means: { kind: camera, plural: true }
    say: caméras [de (surveillance|sécurité)]
  - means: { kind: alarm }
    say: "[système d'] alarme | système de sécurité"
  - means: { kind: alarm, plural: true }
    say: alarmes
  - means: { kind: list }
    say: liste
  - means: { kind: list, plural: true }
    say: listes
  - means: { narrow: true }
    say: radiateur[s] | convecteur[s]
  # Sorts of light. Where one is called so, only it is meant.
  - means:
      {
        kind: light,
        narrow: true,
        standsFor: plafonnier | plafond | lustre | suspension | principale | ceiling,
        unless: ventilateur | fan,
      }
    say: grande lumière | lumière principale
  - means: { kind: air_conditioner, quantity: speed }
    say: (ventilation|ventilateur|soufflerie) (de la (clim|climatisation)|du climatiseur)
  - means: { implies: media }
    say: musique | zik | chanson | morceau | titre | piste | podcast | lecture [en cours] | média | vidéo | film | série | émission | épisode | diffusion | visionnage | écoute en cours
  - means: { annex: true, role: noun }
    say: salle (de bain[s]|d'eau) | toilettes | dressing | placard | balcon
  - means: { role: noun }
    say: |
      salon | séjour | cuisine | chambre | bureau | entrée | couloir | garage | jardin | cave | grenier | cellier | buanderie | terrasse
      véranda | atelier | escalier | palier | cour | allée | piscine | abri | sous-sol | salle | étage | bibliothèque | combles
      mur | plafond | sol | table | lit | chevet | canapé | miroir | plan de travail | évier | douche | sapin | guirlande | spot[s]
      applique | lampadaire | plafonnier | veilleuse | lustre | ruban | bandeau | gauche | droit[e] | arrière | nord | sud | ouest
      dehors | extérieur[e][s] | eau | pompe | radio | chargeur | ordinateur | écran | couverture | minuteur | invités | amis

# Words for the same room or thing, tried when the one that was said is not in the home. They are written without accents.
synonyms:
  - [salon, sejour, salle de sejour, living, piece a vivre, piece de vie, living room, lounge]
  - [cuisine, kitchen]
  - [store, banne]
  - [chambre, chambre a coucher, bedroom]
  - [chambre parentale, chambre des parents, suite parentale, chambre principale, chambre des maitres, master bedroom]
  - [chambre d amis, chambre d ami, chambre des invites, guest room]
  - [salle de bain, salle de bains, salle d eau, sdb, salle de douche, bathroom]
  - [toilettes, toilette, wc, cabinets, toilet]
  - [bureau, office, study]
  - [entree, hall, hall d entree, vestibule, hallway]
  - [couloir, corridor, degagement, hallway]
  - [salle a manger, salle a diner, dining room]
  - [buanderie, salle de lavage, lingerie, laundry]
  - [cave, sous sol, basement]
  - [grenier, combles, attic]
  - [jardin, cour, garden]
  - [terrasse, patio]
  - [porche, perron, porch]
  - [exterieur, exterieure, dehors, outdoor]
  - [rez de chaussee, rdc, downstairs]
  - [salle de jeux, salle de jeu, playroom]
  - [escalier, escaliers, cage d escalier]
  - [plafonnier, lumiere du plafond, lampe du plafond, ceiling light]
  - [lampadaire, lampe sur pied, floor lamp]
  - [lampe de chevet, lampe de nuit, bedside lamp]
  - [lampe de bureau, lampe du bureau, desk lamp]
  - [chevet, table de nuit, table de chevet]
  - [ruban led, bandeau led, bande led, led strip]
  - [guirlande, guirlandes, guirlande lumineuse]
  - [droit, droite]
  - [canape, sofa, divan]
  - [tele, tv, television, televiseur]
  - [frigo, refrigerateur, frigidaire, fridge]
  - [congelateur, congelo, freezer]
  - [lave linge, machine a laver, laveuse, lessiveuse, washer]
  - [seche linge, secheuse, sechoir, dryer]
  - [seche serviettes, seche serviette, porte serviettes, radiateur seche serviettes]
  - [hotte, extracteur, vmc]
  - [velux, fenetre de toit, lucarne]
  - [porte d entree, porte principale, front door]
  - [cheminee, foyer, poele]
  - [jacuzzi, spa]
  - [ordinateur, ordi, pc]
  - [videoprojecteur, projecteur, projo]
  - [wifi, wi fi, internet]
  - [cine, cinema, film]
  - [mode invite, mode invites, guest mode]
  - [cafetiere, machine a cafe, coffee maker, coffee machine]
  - [bouilloire, kettle]
  - [maman, mere]
  - [papa, pere]
