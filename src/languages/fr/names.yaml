# What people call things beside the names that they were given. en/names.yaml explains each entry.

grammar:
  naming:
    headFirst: true
    endings: [s, x]
    owners: "de * | d'*"
    ownRooms: "chambre de * | chambre d'*"
    bedrooms: chambre
    numbered:
      - "* étage | étage * | niveau *"
      - "chambre * | chambre numéro * | * chambre"

words:
  - means:
      role: noun
      standsFor: extérieur | dehors | jardin | terrasse | cour | porche | perron | allée | balcon | patio | garden
      unless: chambre | intérieur
    say: dehors | extérieur[e][s]
  - means:
      role: noun
      standsFor: enfant | bébé | garçon | fille | chambre de * | chambre d'*
      unless: maman | papa | parent | parentale | mamie | papi | ami | invité | bain
    say: "[chambre[s] des] (enfants|petits|gosses)"
  - means: { role: noun, oneOf: true, standsFor: bébé | nursery }
    say: chambre (du|de) bébé
  - means: { role: noun, oneOf: true, standsFor: chambre | bedroom }
    say: ma chambre
  - means:
      {
        role: noun,
        oneOf: true,
        standsFor: parentale | parent | principale | maître,
        otherwise: chambre,
        unless: ami | invité | enfant | bain,
      }
    say: notre chambre
  - means: { role: noun, standsFor: chambre | bedroom }
    say: chambres
  - means: { role: noun, standsFor: rez de chaussée | rdc | downstairs | ground floor }
    say: en bas | d'en bas | du bas | le bas | rez-de-chaussée
  - means: { role: noun, standsFor: étage | upstairs }
    say: en haut | d'en haut | du haut | le haut | là-haut
  - means:
      kind: door
      standsFor: entrée | principale | hall | front door
      unless: arrière | garage | jardin | cave | terrasse | bureau | chambre | service
    say: porte (d'entrée|de devant)
  - means: { kind: fan, narrow: true, standsFor: extracteur | extraction | vmc | hotte }
    say: extracteur
  - means: { kind: speaker, narrow: true, standsFor: ampli | amplificateur | denon | marantz | onkyo }
    say: ampli | amplificateur
  - means: { verb: turn_on, standsFor: borne | wallbox | chargeur voiture | recharge voiture }
    say: (charge|recharge)[z|r] (la|ma) voiture
  - means: { standsFor: borne | wallbox | chargeur voiture | recharge voiture }
    say: (charge|recharge) de (la|ma) voiture | borne de recharge
  - means: { anyPlace: true }
    say: pièce[s] | salle | niveau | zone
  # Things in their own right: the oven is not the oven's light.
  - means: { thing: true, role: noun }
    say: |
      voiture | chat | chien | four | plaque | cuisinière | frigo | réfrigérateur | congélateur | micro-ondes | lave-vaisselle | lave-linge
      machine à laver | sèche-linge | bouilloire | grille-pain | imprimante | pc | téléphone | portable | box | routeur | xbox | playstation
      console | sonnette | ordinateur | table
  - means: { thing: true }
    say: ventilateur | télé | tv
  # A name that begins with one of these is that of a setting or an indicator.
  - means: { accessory: true, role: noun }
    say: |
      voyant | témoin | led d'état | indicateur | (sécurité|verrouillage) enfant[s] | bip | buzzer | ne pas déranger | mise à jour auto
      son de réveil | (lumière|éclairage) du (four|frigo|micro-ondes)
