# What people call things beside the names that they were given. ../en/names.yaml explains the entries.

grammar:
  naming:
    owners: "*s | *'s | *'"
    ownRooms: "*s (zimmer|schlafzimmer) | *'s (zimmer|schlafzimmer) | *' zimmer | zimmer von * | kinderzimmer *"
    bedrooms: schlafzimmer | kinderzimmer | babyzimmer | jugendzimmer | bedroom
    numbered:
      - "* stock | * stockwerk | * etage | * og | og * | * obergeschoss | etage * | stockwerk *"
      - "zimmer * | raum * | * zimmer"
    endings: [n, en, s, es, e]
    compounds: true

words:
  # A room by another of its names, or by its English one.
  - means: { role: noun, oneOf: true, standsFor: wohnzimmer | wohnraum | wohnbereich | stube | living room | lounge }
    say: wohnzimmer | wohnraum | wohnbereich | stube
  - means: { role: noun, oneOf: true, standsFor: küche | kitchen }
    say: küche | kuchl
  - means: { role: noun, oneOf: true, standsFor: schlafzimmer | bedroom, unless: gäste | kinder | guest | kid }
    say: schlafzimmer | schlafraum
  - means: { role: noun, oneOf: true, standsFor: bad | badezimmer | bathroom, unless: gäste }
    say: bad | badezimmer | badi
  - means: { role: noun, oneOf: true, standsFor: flur | diele | gang | korridor | vorzimmer | hall | hallway }
    say: flur | diele | gang | korridor | vorzimmer
  - means: { role: noun, oneOf: true, standsFor: büro | arbeitszimmer | office | study }
    say: büro | arbeitszimmer | homeoffice
  - means: { role: noun, oneOf: true, standsFor: esszimmer | essbereich | dining }
    say: esszimmer | essbereich
  - means: { role: noun, oneOf: true, standsFor: gästezimmer | guest room | guest bedroom }
    say: gästezimmer
  - means: { role: noun, oneOf: true, standsFor: toilette | wc | klo | toilet }
    say: toilette | wc | klo
  - means: { role: noun, oneOf: true, standsFor: keller | untergeschoss | basement | cellar }
    say: keller | untergeschoss
  - means: { role: noun, oneOf: true, standsFor: dachboden | speicher | estrich | attic }
    say: dachboden | estrich
  - means: { role: noun, oneOf: true, standsFor: waschküche | waschraum | hauswirtschaftsraum | laundry | utility }
    say: waschküche | waschraum | hauswirtschaftsraum
  - means: { role: noun, oneOf: true, standsFor: eingang | eingangsbereich | windfang | entrance | entry }
    say: eingang | eingangsbereich
  - means: { role: noun, oneOf: true, standsFor: garten | garden | yard }
    say: garten
  - means: { role: noun, oneOf: true, standsFor: terrasse | sitzplatz | patio | terrace }
    say: terrasse
  - means: { role: noun, oneOf: true, standsFor: balkon | balcony }
    say: balkon
  - means: { role: noun, oneOf: true, standsFor: garage }
    say: garage
  - means: { role: noun, oneOf: true, standsFor: einfahrt | auffahrt | driveway }
    say: einfahrt | auffahrt
  - means:
      role: noun
      standsFor: draußen | außen | außenbereich | garten | terrasse | balkon | hof | einfahrt | carport | veranda | outside | garden | patio
      unless: zimmer | winter
    say: draußen | außen | außenbereich
  - means:
      {
        role: noun,
        standsFor: kinderzimmer | kinder | babyzimmer | *s zimmer | kid | nursery,
        unless: mama | papa | oma | opa | eltern | gäste,
      }
    say: kinderzimmer[n] | bei den kindern
  - means: { role: noun, oneOf: true, standsFor: schlafzimmer | *s zimmer | kinderzimmer }
    say: mein[em] zimmer
  - means: { role: noun, standsFor: erdgeschoss | eg | parterre | unten | downstairs | ground floor }
    say: unten | erdgeschoss | erdgeschoß | eg | parterre | untere[n] (etage|stock|stockwerk)
  - means: { role: noun, standsFor: obergeschoss | og | oben | upstairs, otherwise: 1 stock | 1 etage | dachgeschoss }
    say: oben | obergeschoss | og | obere[n] (etage|stock|stockwerk)
  - means:
      kind: door
      standsFor: haustür | eingang | eingangstür | wohnungstür | vordertür | front door | flur | diele
      unless: hinter | garage | terrasse | garten | keller | balkon | back
    say: (haus|eingangs|wohnungs|vorder) (tür|türe)
  - means: { kind: light, narrow: true, standsFor: decke | decken | haupt | kronleuchter | ceiling, unless: ventilator }
    say: große[s] licht
  - means: { standsFor: wallbox | auto laden | ladestation }
    say: autoladung
  - means: { verb: turn_on, standsFor: wallbox | auto laden | ladestation }
    say: lade das auto [auf] | das auto [auf] laden
  - means: { anyPlace: true }
    say: raum | räume | zimmer | etage | stock | stockwerk | bereich
  - means: { thing: true, role: noun }
    say: |
      auto | katze | hund | ofen | backofen | herd | grill | kühlschrank | gefrierschrank | mikrowelle | spülmaschine | geschirrspüler
      waschmaschine | trockner | wasserkocher | toaster | drucker | pc | computer | handy | telefon | monitor | laptop | router | xbox | playstation
  - means: { thing: true }
    say: ventilator | fernseher | tv
  - means: { accessory: true, role: noun }
    say: |
      status (led|licht|leuchte) | kontroll (leuchte|lampe) | led ring | kindersicherung | tastensperre | signalton | piepton | nicht stören
      displaybeleuchtung | child lock | indicator [light] | (backofen|ofen|kühlschrank|drucker) (licht|lampe|beleuchtung)
