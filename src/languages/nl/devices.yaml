# What people call devices and rooms.

words:
  - means: { kind: light }
    say: licht | lichtje | lichtpunt
  - means: { kind: light, plural: true }
    say: lichten | lichtjes | verlichting | lampen | lampjes
  - means: { kind: lamp }
    say: lamp | lampje
  - means: { kind: plug }
    say: stekker | stopcontact | schakelaar | contactdoos | relais
  - means: { kind: plug, plural: true }
    say: stekkers | stopcontacten | schakelaars
  - means: { kind: fan }
    say: ventilator | fan | waaier | ventilatie
  - means: { kind: fan, plural: true }
    say: ventilatoren | ventilators | fans
  - means: { kind: cover }
    say: afdekking
  - means: { kind: cover, plural: true }
    say: raambekleding | raamdecoratie | afdekkingen
  - means: { kind: blind }
    say: jaloezie | rolgordijn | luxaflex | vouwgordijn | screen | store | zonwering
  - means: { kind: blind, plural: true }
    say: jaloezieën | rolgordijnen | vouwgordijnen | screens | stores | zonweringen
  - means: { kind: curtain }
    say: gordijn | overgordijn | vitrage
  - means: { kind: curtain, plural: true }
    say: gordijnen | overgordijnen | vitrages
  - means: { kind: shutter }
    say: rolluik | luik | shutter
  - means: { kind: shutter, plural: true }
    say: rolluiken | luiken | shutters
  - means: { kind: awning }
    say: zonnescherm | luifel | markies | zonnetent
  - means: { kind: awning, plural: true }
    say: zonneschermen | luifels | markiezen
  - means: { kind: window }
    say: raam | raampje | venster
  - means: { kind: window, plural: true }
    say: ramen | raampjes | vensters
  - means: { kind: door }
    say: deur
  - means: { kind: door, plural: true }
    say: deuren
  - means: { kind: garage }
    say: garagedeur | garagepoort
  - means: { kind: garage, plural: true }
    say: garagedeuren | garagepoorten
  - means: { kind: gate }
    say: poort | hek | hekje
  - means: { kind: gate, plural: true }
    say: poorten | hekken
  - means: { kind: valve }
    say: kraan | klep | ventiel | afsluiter
  - means: { kind: valve, plural: true }
    say: kranen | kleppen | ventielen
  - means: { kind: lock }
    say: slot | deurslot
  - means: { kind: lock, plural: true }
    say: sloten | deursloten
  - means: { kind: climate }
    say: thermostaat | warmtepomp | klimaatregeling
  - means: { kind: climate, plural: true }
    say: thermostaten | warmtepompen
  - means: { kind: air_conditioner }
    say: airco | airconditioning | airconditioner
  - means: { kind: air_conditioner, plural: true }
    say: aircos | airconditioners
  - means: { kind: heater }
    say: "[centrale] verwarming | cv | kachel | kacheltje | radiator | chauffage"
  - means: { kind: heater, plural: true }
    say: verwarmingen | kachels | radiatoren | radiators
  - means: { narrow: true }
    say: kachel[s] | kacheltje | radiator[en|s]
  - means: { kind: humidifier }
    say: "[lucht]bevochtiger"
  - means: { kind: humidifier, plural: true }
    say: "[lucht]bevochtigers"
  - means: { kind: dehumidifier }
    say: "[lucht]ontvochtiger"
  - means: { kind: dehumidifier, plural: true }
    say: "[lucht]ontvochtigers"
  - means: { kind: water_heater }
    say: boiler | geiser | warm water
  - means: { kind: water_heater, plural: true }
    say: boilers
  - means: { kind: purifier }
    say: luchtreiniger | luchtzuiveraar
  - means: { kind: purifier, plural: true }
    say: luchtreinigers
  - means: { kind: media }
    say: "[media]speler | media player"
  - means: { kind: media, plural: true }
    say: "[media]spelers | media players"
  - means: { kind: tv }
    say: tv | televisie | teevee | tele
  - means: { kind: tv, plural: true }
    say: tvs | televisies
  - means: { kind: speaker }
    say: speaker | luidspreker | box | stereo
  - means: { kind: speaker, plural: true }
    say: speakers | luidsprekers | boxen
  - means: { kind: vacuum }
    say: "[robot]stofzuiger | stofzuigrobot | robotzuiger | roomba"
  - means: { kind: vacuum, plural: true }
    say: "[robot]stofzuigers"
  - means: { kind: mower }
    say: "[robot][gras]maaier | maairobot | grasrobot | grasmachine"
  - means: { kind: mower, plural: true }
    say: "[robot][gras]maaiers"
  - means: { kind: sprinkler }
    say: "[tuin]sproeier | beregening | besproeiing | irrigatie"
  - means: { kind: sprinkler, plural: true }
    say: "[tuin]sproeiers"
  - means: { kind: coffee }
    say: (koffie|espresso)[machine|apparaat] | koffiezet[apparaat|ter] | senseo | nespresso
  - means: { kind: coffee, plural: true }
    say: koffiemachines | koffiezetapparaten
  - means: { kind: scene }
    say: scène | sfeer
  - means: { kind: scene, plural: true }
    say: scènes
  - means: { kind: script }
    say: script | routine
  - means: { kind: script, plural: true }
    say: scripts | routines
  - means: { kind: button }
    say: knop | knopje
  - means: { kind: button, plural: true }
    say: knoppen
  - means: { kind: siren }
    say: sirene
  - means: { kind: siren, plural: true }
    say: sirenes
  - means: { kind: camera }
    say: "[beveiligings|bewakings]camera"
  - means: { kind: camera, plural: true }
    say: "[beveiligings|bewakings]cameras"
  - means: { kind: alarm }
    say: "[inbraak|huis]alarm[systeem|installatie] | beveiliging[ssysteem]"
  - means: { kind: alarm, plural: true }
    say: alarmen | alarmsystemen
  - means: { kind: list }
    say: lijst | lijstje
  - means: { kind: list, plural: true }
    say: lijsten | lijstjes
  - means: { role: noun, annex: true }
    say: badkamer | toilet | kast | balkon
  - means: { implies: media }
    say: |
      filmpje | nummertje | song | item | (het|dit) huidige nummer
      muziek | muziekje | liedje | lied | (het|dit) nummer | track | podcast | media | film | serie | video
      aflevering | het afspelen | weergave
  - means: { role: noun }
    say: |
      hal | gang | muur | wand | bureau | bad | pad | terras | zwembad | schuur | bed | zolder | kelder | tuin
      garage | kantoor | tafel | vloer | trap | stoel | bank | spot | spots | spotjes | strip | links | rechts
      linker | rechter | spiegel | water | pomp | hond | kat | boom | slaapkamer | woonkamer | keuken | eetkamer
      overloop | oprit | berging | plafond | radio | oven | filter | timer | douche

# Words for the same room or thing, tried when the one that was said is not in the home. Many devices keep English names.
synonyms:
  - [woonkamer, huiskamer, living, zitkamer, salon, living room]
  - [keuken, kitchen]
  - [slaapkamer, bedroom]
  - [badkamer, bathroom]
  - [hal, gang, entree, inkom, inkomhal, hallway]
  - [overloop, nachthal]
  - [toilet, wc, plee]
  - [kantoor, werkkamer, studeerkamer, bureau, office]
  - [tuin, achtertuin, hof, garden]
  - [eetkamer, eethoek, eetplaats, dining room]
  - [logeerkamer, gastenkamer, guest room]
  - [kinderkamer, babykamer, nursery]
  - [bijkeuken, wasruimte, washok, wasplaats]
  - [schuur, berging, tuinhuis]
  - [zolder, attic]
  - [kelder, souterrain, basement]
  - [terras, veranda, patio]
  - [begane grond, gelijkvloers, benedenverdieping]
  - [plafond, ceiling]
  - [bank, zetel, sofa]
  - [staande lamp, vloerlamp, stalamp, staanlamp, floor lamp]
  - [bureaulamp, desk lamp]
  - [bedlamp, bedlampje, nachtkastlamp, bedside lamp]
  - [nachtlamp, nachtlampje, nachtlicht, night light]
  - [spots, spotjes, inbouwspots, spotlights]
  - [ledstrip, lichtstrip, light strip]
  - [kerstverlichting, kerstlampjes, kerstlichtjes, kerstboom]
  - [voordeur, front door]
  - [achterdeur, back door]
  - [koelkast, frigo, ijskast, fridge]
  - [vriezer, diepvries, freezer]
  - [vaatwasser, afwasmachine, vaatwasmachine, dishwasher]
  - [wasmachine, washing machine]
  - [droger, wasdroger, droogkast, dryer]
  - [afzuigkap, dampkap, afzuiging]
  - [waterkoker, kettle]
  - [tv, televisie]
  - [beamer, projector]
  - [computer, pc]
  - [haard, open haard, sfeerhaard]
  - [laadpaal, autolader, wallbox]
  - [mama, mam, moeder]
  - [papa, pap, vader]
