# How the language sounds, for sentences that speech-to-text got wrong. en/hearing.yaml explains each entry.

hearing:
  # With no dictionary to tell a real word from a slip, little may differ.
  tolerance: 0.13
  common: |
    allume | éteins | mets | règle | baisse | monte | augmente | diminue | ferme | arrête | lance | coupe | la | le | les | du | de | dans
    lumière[s] | lampe[s] | ventilateur | volet[s] | store[s] | rideaux | musique | enceinte | télé | chauffage | thermostat | aspirateur
    pause | reprends | suivant | précédent | luminosité | volume | température | couleur | degrés | blanc | rouge | vert | bleu
    ajoute | liste | courses | minuteur | réveil | rappelle | annule | minutes | météo | scène | quelle | combien
    # These are never supplied. They are listed so that nothing else is taken for what sounds like them.
    ouvre | déverrouille | deux | dix | douze | vingt | trente | quarante | cinquante | soixante | cent
  # Rooms and things that a home may lack. They are then not found, and are never taken for something else.
  things: |
    atelier | abri | allée | balcon | bibliothèque | buanderie | bureau | cabane | cave | cellier | chambre | combles | couloir | cour | cuisine
    dressing | entrée | escalier | étage | garage | grange | grenier | hall | jardin | mezzanine | palier | patio | piscine | placard | porche
    salle | salon | sauna | séjour | serre | studio | terrasse | toilettes | toit | véranda | vestibule | bain | douche | cabanon | cagibi
    aquarium | armoire | barbecue | bougie | bouilloire | box | canapé | chaise | chargeur | chaudière | cheminée | chevet | console | couverture
    écran | étagère | évier | fauteuil | fer | feu | fontaine | four | frigo | guirlande | horloge | hotte | imprimante | lit | lustre | miroir
    mur | ordinateur | piano | plafond | plante | plaque | poêle | pompe | projecteur | radio | rampe | sapin | sonnette | spot | table | tapis
    veilleuse | vélo | voiture | wifi | gauche | droite | avant | arrière | nord | sud | ouest | bébé | maman | papa | bouche | yeux | livre | sac
    valise | boîte | bouteille | cigarette | frontière | magasin | vente | poste | poutre | pote | sorte | carte | fête | tête | lettre | vitre | pain | main | sel | vin | lait | eau
  wake_words: |
    [ok|okay|hey|hé|dis] (nabu|nabou|jarvis|mycroft|alexa)
  silence: |
    merci d'avoir regardé [cette vidéo] | abonnez-vous | sous-titrage [société radio-canada|st 501]
    sous-titres réalisés par la communauté d'amara org
  # From letters to sounds, in this order. Accents are gone by now.
  spelling:
    - { for: tion, write: sion }
    - { for: sch | ch | sh, write: ʃ }
    - { for: ph, write: f }
    - { for: gn, write: nj }
    - { for: qu, write: k }
    - { for: c, before: e | i | y, write: ss }
    - { for: ge, before: a | o, write: ʒ }
    - { for: g, before: e | i | y, write: ʒ }
    - { for: gu, before: e | i, write: g }
    - { for: j, not_after: n, write: ʒ }
    - { for: h, write: "" }
    - { for: s, after: a | e | i | o | u, before: a | e | i | o | u, write: z }
    - { for: (s|x)$, after: __, write: "" }
    - { for: (er|ez|et|ee|ai|ait)$, after: __, write: é }
    - { for: (t|d|p)$, after: __, write: "" }
    - { for: eau | au, write: o }
    - { for: oi | oy, write: wa }
    - { for: ou, write: u }
    - { for: ill, write: j }
    - { for: y, write: i }
    - { for: ain | ein | aim, write: in }
    - { for: en | em | am, before: b | c | d | f | k | p | s | t | v | ʃ | ʒ | $, write: an }
    - { for: ai | ei, write: e }
    - { for: oeu | eu, write: ə }
    - { for: e$, after: __, write: "" }
    - { for: é, write: e }
    - { for: ss, write: s }
    - { for: ll, write: l }
    - { for: mm, write: m }
    - { for: nn, write: n }
    - { for: tt, write: t }
    - { for: rr, write: r }
    - { for: pp, write: p }
    - { for: ff, write: f }
