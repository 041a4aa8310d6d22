# What people call devices. The English words are here because many devices keep their English names.

words:
  - means: { kind: light }
    say: licht | leuchte | lichtschalter | light
  - means: { kind: light, plural: true }
    say: lichter | lichtern | lampen | leuchten | beleuchtung[en] | lights
  - means: { kind: lamp }
    say: lampe | birne | glühbirne | lamp
  - means: { kind: plug }
    say: steckdose | (schalt|funk) steckdose | stecker | zwischenstecker | schalter | relais | plug | switch
  - means: { kind: plug, plural: true }
    say: steckdosen | schaltern
  - means: { kind: fan }
    say: ventilator | lüfter | lüftung | fan
  - means: { kind: fan, plural: true }
    say: ventilatoren | lüftern | die lüfter
  - means: { kind: cover }
    say: abdeckung | beschattung | sonnenschutz | sichtschutz | verdunkelung
  - means: { kind: cover, plural: true }
    say: abdeckungen | beschattungen
  - means: { kind: blind }
    say: rollo | jalousie | raffstore | store | plissee | blind
  - means: { kind: blind, plural: true }
    say: rollos | jalousien | raffstores | storen | plissees | blinds
  - means: { kind: curtain }
    say: vorhang | gardine | curtain
  - means: { kind: curtain, plural: true }
    say: vorhänge[n] | gardinen | curtains
  - means: { kind: shutter }
    say: rollladen | rolladen | fensterladen | shutter
  - means: { kind: shutter, plural: true }
    say: rollläden | rolläden | rollladens | die (rollladen|rolladen) | fensterläden
  - means: { kind: awning }
    say: markise | sonnenstore
  - means: { kind: awning, plural: true }
    say: markisen
  - means: { kind: window }
    say: fenster
  - means: { kind: window, plural: true }
    say: fenstern | die fenster
  - means: { kind: door }
    say: tür | türe | door
  - means: { kind: door, plural: true }
    say: türen
  - means: { kind: garage }
    say: garagentor | garagentür | garage door
  - means: { kind: garage, plural: true }
    say: garagentore[n]
  - means: { kind: gate }
    say: tor | gate
  - means: { kind: gate, plural: true }
    say: tore[n]
  - means: { kind: valve }
    say: ventil | [wasser] hahn | valve
  - means: { kind: valve, plural: true }
    say: ventile[n]
  - means: { kind: lock }
    say: schloss | türschloss | [smart] lock
  - means: { kind: lock, plural: true }
    say: schlösser[n] | türschlösser
  - means: { kind: climate }
    say: "[heizungs|heizkörper|raum] thermostat | wärmepumpe"
  - means: { kind: climate, plural: true }
    say: thermostate[n]
  - means: { kind: air_conditioner }
    say: klima [anlage|gerät] | air conditioner
  - means: { kind: air_conditioner, plural: true }
    say: klima (anlagen|geräte)
  - means: { kind: heater }
    say: heizung | heizkörper | heizlüfter | radiator | heater
  - means: { kind: heater, plural: true }
    say: heizungen | heizkörpern
  - means: { kind: humidifier }
    say: "[luft] befeuchter | humidifier"
  - means: { kind: dehumidifier }
    say: "[luft] entfeuchter | dehumidifier"
  - means: { kind: water_heater }
    say: boiler | warmwasser [bereiter|speicher|boiler] | durchlauferhitzer | water heater
  - means: { kind: purifier }
    say: luftreiniger | luftfilter | [air] purifier
  - means: { kind: media }
    say: "[media|medien] player | medienspieler"
  - means: { kind: tv }
    say: fernseher | fernsehen | fernsehgerät | tv | glotze
  - means: { kind: speaker }
    say: lautsprecher | box | (stereo|musik) anlage | speaker
  - means: { kind: speaker, plural: true }
    say: boxen | lautsprechern | die lautsprecher
  - means: { kind: vacuum }
    say: staubsauger [roboter] | (saug|staubsaug|wisch|putz) roboter | sauger | roomba | [robot] vacuum
  - means: { kind: mower }
    say: "[rasen] mäher | (mäh|rasenmäh|rasen) roboter | [lawn] mower"
  - means: { kind: sprinkler }
    say: "[rasen] sprenger | bewässerung[s anlage] | sprinkler [anlage] | beregnung"
  - means: { kind: coffee }
    say: kaffee [maschine|automat|vollautomat] | espresso [maschine] | [eine] (tasse|kanne) kaffee | cappuccino | coffee (maker|machine)
  - means: { kind: scene }
    say: szene | lichtszene | stimmung
  - means: { kind: scene, plural: true }
    say: szenen
  - means: { kind: script }
    say: skript | script | routine
  - means: { kind: script, plural: true }
    say: skripte | routinen
  - means: { kind: button }
    say: knopf | taste | taster | button
  - means: { kind: button, plural: true }
    say: knöpfe | tasten
  - means: { kind: siren }
    say: sirene
  - means: { kind: siren, plural: true }
    say: sirenen
  - means: { kind: camera }
    say: "[überwachungs] kamera | camera"
  - means: { kind: camera, plural: true }
    say: kameras
  - means: { kind: alarm }
    say: alarm [anlage|system] | sicherheitssystem
  - means: { kind: list }
    say: liste
  - means: { kind: list, plural: true }
    say: listen
  - means: { narrow: true }
    say: heizkörper[n] | heizlüfter | radiator | heater | lüftung
  - means: { implies: media }
    say: musik | lied | song | titel | track | podcast | hörbuch | hörspiel | wiedergabe | medien [wiedergabe] | video | film | serie | [fernseh|tv] (sendung|show) | radio
  - means: { annex: true, role: noun }
    say: bad | badezimmer | toilette | balkon
  # Real words, which are never taken for a slip. A name that ends with one is also known by its two halves.
  - means: { role: noun }
    say: |
      wand | decke | tisch | bett | schrank | regal | spiegel | treppe | sofa | couch | kette | streifen | strahler | spot[s] | pumpe
      maschine | wasser | pool | teich | baum | hof | schuppen | scheune | stall | sauna | werkstatt | kammer | ecke
      links | rechts | vorne | hinten | seite | norden | süden | osten | westen | timer | wecker | filter | klingel

# Words for the same room or thing, tried when the one that was said is not in the home.
# They are written as Bridle compares them: in small letters, with no dots on the vowels, and ss for ß.
synonyms:
  - [deckenlampe, deckenleuchte, deckenlicht, deckenbeleuchtung, hauptlicht, ceiling light]
  - [stehlampe, stehleuchte, standleuchte, standerlampe, floor lamp]
  - [schreibtischlampe, schreibtischleuchte, schreibtischlicht, desk lamp]
  - [nachttischlampe, nachttischleuchte, nachttischlicht, nachtkastllampe, bettlampe, bedside lamp]
  - [tischlampe, tischleuchte, table lamp]
  - [leselampe, leseleuchte, leselicht, reading lamp, reading light]
  - [aussenlicht, aussenlampe, aussenleuchte, aussenbeleuchtung, hoflicht, porch light, outdoor light]
  - [nachtlicht, night light]
  - [lichterkette, string lights, fairy lights]
  - [led streifen, led band, led leiste, lichtstreifen, lichtleiste, led strip, lightstrip]
  - [strahler, spots, spot, spotlights]
  - [weihnachtsbaum, christbaum, tannenbaum, christmas tree]
  - [sofa, couch]
  - [bett, nachttisch]
  - [wlan, wifi, internet]
  - [kuhlschrank, eiskasten, fridge]
  - [gefrierschrank, gefriertruhe, tiefkuhltruhe, tiefkuhler, freezer]
  - [waschmaschine, washing machine, washer]
  - [trockner, waschetrockner, tumbler, dryer]
  - [spulmaschine, geschirrspuler, geschirrspulmaschine, dishwasher]
  - [wasserkocher, kettle]
  - [dunstabzug, dunstabzugshaube, abzugshaube, abzug, extractor]
  - [fernseher, tv, fernsehen]
  - [beamer, projektor, projector]
  - [computer, pc, rechner]
  - [drucker, printer]
  - [kamin, kaminofen, fireplace]
  - [heizdecke, warmedecke, electric blanket]
  - [fussbodenheizung, bodenheizung]
  - [handtuchheizung, handtuchheizkorper, handtuchwarmer, handtuchtrockner]
  - [terrassentur, balkontur, verandatur]
  - [gastemodus, besuchermodus, guest mode]
  - [filmabend, kinoabend, kino, movie night]
  - [bad, badezimmer]
  - [flur, diele, gang, korridor, vorzimmer]
  - [buro, arbeitszimmer, homeoffice]
  - [treppe, treppenhaus, stiege, stiegenhaus]
  - [mama, mutti, mami]
  - [mamas, muttis, mamis]
  - [papas, vatis, papis]
  # An adjective in a name changes its ending in a sentence.
  - [grosse, grosses, grosser, grossen]
  - [kleine, kleines, kleiner, kleinen]
  - [linke, linkes, linker, linken, links, left]
  - [rechte, rechtes, rechter, rechten, rechts, right]
  - [vordere, vorderes, vorderer, vorderen, vorne]
  - [hintere, hinteres, hinterer, hinteren, hinten]
  - [obere, oberes, oberer, oberen]
  - [untere, unteres, unterer, unteren]
