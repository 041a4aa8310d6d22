# What a sensor's name tells of it, and what people call the things that sensors watch.

parts:
  name_says.outdoors: extérieur[e] | ext | dehors | jardin | terrasse | balcon | cour | outside | outdoor
  name_says.appliance: |
    frigo | réfrigérateur | congélateur | four | processeur | cpu | eau | ballon | chaudière | aquarium | interne | piscine | spa | buse
    fridge | freezer | oven | device
  name_says.remaining: restant[e] | (heure de) fin | remaining
  name_says.status: état | statut | phase | status | state
  name_says.charger: recharge | chargeur | borne | wallbox
  name_says.whole_home: maison | linky | compteur | réseau | électricité | générale | totale | grid
  name_says.today: aujourd'hui | jour | journalier | journalière | quotidien[ne] | today | daily
  name_says.month: mois | mensuel[le] | monthly
  name_says.yield: solaire | photovoltaïque | pv | production | injection | solar
  programme.running: en cours | en marche | lavage | rinçage | essorage | séchage
  programme.over: terminé | fini | arrêt | arrêté | éteint | prêt | inactif | veille

question_words:
  - means: { readAs: nourrir }
    say: nourri[e][s]
  - means: { readAs: arroser }
    say: arrosé[e]s
  - means: { role: noun, standsFor: lave linge | machine à laver | laveuse | washer | washing machine }
    say: lessive | linge | machine [à laver] | lave-linge | laveuse
  - means: { role: noun, standsFor: lave vaisselle | dishwasher }
    say: vaisselle | lave-vaisselle
  - means: { role: noun, standsFor: sèche linge | sécheuse | dryer }
    say: sèche-linge | sécheuse
  - means: { role: noun, standsFor: véhicule | tesla | zoé | mégane | peugeot | renault | wallbox }
    say: voiture | auto
  - means: { role: noun, standsFor: boîte aux lettres | courrier | mailbox }
    say: courrier | facteur | boîte aux lettres
  - means: { role: noun, standsFor: poubelle | ordures | déchets | collecte | recyclage }
    say: poubelle[s] | ordures | collecte | ramassage | éboueurs
  - means: { role: noun, standsFor: solaire | photovoltaïque | pv | onduleur }
    say: panneaux [solaires] | solaire
  - means: { role: noun, standsFor: trajet }
    say: trajet | circulation | trafic
  - means: { role: noun, standsFor: réfrigérateur | frigo }
    say: frigo | réfrigérateur
