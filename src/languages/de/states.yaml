# What is asked about: states, measures, units and topics.

question_words:
  - means: { test: { aspects: [on], is: true }, preposition: true }
    say: an
  - means: { test: { aspects: [on], is: true } }
    say: (ein|an) (geschaltet|geschalten) | an (gemacht|gelassen) | aktiv | aktiviert
  - means: { test: { aspects: [on], is: true }, opens: true }
    say: brennt | brennen | leuchtet
  - means: { test: { aspects: [on], is: true }, becomes: true }
    say: angegangen
  - means: { test: { aspects: [on], is: false }, becomes: true }
    say: ausgegangen
  - means: { test: { aspects: [on], is: false } }
    say: aus | (aus|ab) (geschaltet|geschalten|gestellt) | ausgemacht | inaktiv | deaktiviert
  - means: { test: { aspects: [running, playing], is: true }, opens: true }
    say: läuft | laufen | arbeitet | saugt | mäht
  - means: { test: { aspects: [running, playing], is: true } }
    say: in betrieb | gelaufen | gesaugt | gemäht
  - means: { test: { aspects: [running, playing], is: true }, opens: true, tense: past }
    say: lief
  - means: { test: { aspects: [running], is: false } }
    say: fertig | durch | beendet | gestoppt | durchgelaufen
  - means: { test: { aspects: [open], is: true } }
    say: offen[e|en] | geöffnet[e] | auf (gemacht|gelassen) | gekippt | auf kipp | hochgefahren | ausgefahren | aufgezogen | hoch
  - means: { role: link, alone: { test: { aspects: [open], is: true } } }
    say: auf
  - means: { test: { aspects: [open], is: false } }
    say: geschlossen[e|en] | zugemacht | zugezogen | (runter|herunter) [gefahren|gelassen] | eingefahren
  - means: { role: link, alone: { test: { aspects: [open], is: false } } }
    say: zu
  - means: { test: { aspects: [locked], is: true } }
    say: (ab|zu) (geschlossen|gesperrt) | verschlossen | verriegelt | versperrt | gesperrt
  - means: { test: { aspects: [locked], is: false } }
    say: auf (geschlossen|gesperrt) | entriegelt | entsperrt | unverschlossen | unverriegelt
  - means: { test: { aspects: [secure], is: true } }
    say: sicher | gesichert | dicht | zu und abgeschlossen
  - means: { test: { aspects: [playing], is: true }, opens: true }
    say: spielt | gespielt | abgespielt
  - means: { test: { aspects: [playing], is: true }, kind: media }
    say: lied | song | musik | titel | track | podcast | album | interpret | künstler
  - means: { test: { aspects: [playing], is: true }, kind: media, form: what }
    say: wer singt [das|da] | von wem ist (das|der|dieses|dieser) [lied|song] | was (höre ich|hören wir) [da] | was läuft (da|gerade)
  - means: { test: { aspects: [paused], is: true } }
    say: pausiert | angehalten | auf pause
  - means: { test: { aspects: [muted], is: true } }
    say: stumm [geschaltet] | lautlos
  - means: { test: { aspects: [docked], is: true } }
    say: angedockt | geparkt | (in|an|auf) (der|seiner) (station|ladestation|basis)
  - means: { test: { aspects: [charging, docked], is: true }, opens: true }
    say: lädt
  - means: { test: { aspects: [docked, charging], is: true } }
    say: eingesteckt | angesteckt | angeschlossen
  - means: { test: { aspects: [armed], is: true } }
    say: scharf [geschaltet|gestellt]
  - means: { test: { aspects: [armed], is: false } }
    say: unscharf [geschaltet] | entschärft
  - means: { test: { aspects: [home, docked], is: true } }
    say: zu hause | daheim | zurück | wieder da | anwesend | schon da
  - means: { test: { aspects: [home, docked], is: true }, becomes: true }
    say: (nach hause|heim|zurück|an) gekommen | nach hause
  - means: { test: { aspects: [home], is: true }, form: who }
    say: wer ist [alles|gerade] (da|hier) | sind die kinder [schon] (zu hause|da|daheim)
  - means: { test: { aspects: [home], is: false } }
    say: weg | unterwegs | abwesend | außer haus
  - means: { test: { aspects: [home], is: false }, becomes: true }
    say: "[weg] gegangen | losgefahren | das haus verlassen"
  - means: { test: { aspects: [reachable], is: true } }
    say: online | erreichbar | verfügbar | verbunden
  - means: { test: { aspects: [reachable], is: false } }
    say: offline | unerreichbar | getrennt
  - means: { test: { aspects: [low], is: true } }
    say: "[fast|bald] leer[e] | schwach[e] | niedrig | (gewechselt|getauscht) werden"
  - means: { test: { aspects: [detected], is: true } }
    say: erkannt | ausgelöst | festgestellt | gemeldet | belegt | angeschlagen | registriert
  - means: { setting: true }
    say: eingestellt[e] | gestellt | einstellung | sollwert
  - means: { setting: true, measure: temperature, heads: true }
    say: (soll|ziel|wunsch) temperatur
  - means: { measure: temperature, heads: true }
    say: "[raum|zimmer|innen] temperatur[en]"
  - means: { measure: temperature, heads: true, outside: true }
    say: außentemperatur
  - means: { measure: temperature }
    say: warm | heiß | kalt | kühl
  - means: { measure: temperature, form: what }
    say: "[auf|bei] wie (viel|viele) grad | welche temperatur"
  - means: { measure: temperature, comparison: { direction: 1 } }
    say: wärmer | heißer
  - means: { measure: temperature, comparison: { direction: -1 } }
    say: kälter | kühler
  - means: { measure: temperature, extreme: 1 }
    say: "[am] wärmste[n] | höchsttemperatur"
  - means: { measure: temperature, extreme: -1 }
    say: "[am] (kälteste|kühlste)[n] | tiefsttemperatur"
  - means: { measure: humidity, heads: true }
    say: "[luft] (feuchtigkeit|feuchte)"
  - means: { measure: humidity }
    say: feucht | schwül | trocken
  - means: { measure: battery, heads: true }
    say: (batterie|akku) [stand|ladung|status] | batterien | akkus | ladestand | ladezustand
  - means: { measure: battery }
    say: geladen | aufgeladen | ladung
  - means: { measure: power }
    say: leistung | zieht | verbraucht gerade | erzeugt | erzeugen | produziert | produzieren | liefert
  - means: { measure: power, form: what }
    say: wie (viel|viele) watt
  - means: { measure: energy }
    say: (strom|energie) [verbrauch] | verbrauch
  - means: { role: filler }
    say: verbraucht | verbrauchen
  - means: { measure: voltage }
    say: spannung
  - means: { measure: carbon_dioxide }
    say: (co2|co zwei|kohlendioxid) [wert|gehalt] | stickig
  - means: { measure: particles }
    say: pm2.5 | pm10 | feinstaub [wert|belastung]
  - means: { measure: air_quality }
    say: luftqualität | die luft | luftgüte
  - means: { measure: illuminance }
    say: beleuchtungsstärke | lux | dunkel
  - means: { measure: pressure }
    say: "[luft] druck"
  - means: { measure: wind }
    say: wind [geschwindigkeit|stärke] | windig
  - means: { measure: uv }
    say: uv [index]
  - means: { measure: noise }
    say: lärm [pegel] | geräuschpegel
  - means: { measure: moisture }
    say: boden (feuchte|feuchtigkeit)
  - means: { measure: motion }
    say: bewegung[en] | bewegt | bewegungsmelder | präsenz
  - means: { measure: leak }
    say: "[wasser] leck | wasser (schaden|austritt|melder) | undicht | nass | überschwemmung"
  - means: { measure: smoke }
    say: rauch [melder] | feuer [alarm]
  - means: { measure: gas }
    say: gas (leck|austritt) | kohlenmonoxid
  - means: { measure: brightness }
    say: hell | gedimmt
  - means: { measure: position, form: what }
    say: wie weit
  - means: { measure: speed }
    say: schnell | stufe
  - means: { measure: volume }
    say: laut
  - means: { measure: source }
    say: sender | kanal
  - means: { kind: door, alsoKind: window, plural: true }
    say: türen und fenster | fenster und türen
  - means: { unit: W }
    say: watt
  - means: { unit: kW }
    say: kilowatt | kw
  - means: { unit: kWh }
    say: kilowattstunde[n] | kwh
  - means: { unit: ppm }
    say: ppm
  - means: { unit: "km/h" }
    say: stundenkilometer[n] | kilometer pro stunde | km h
  - means: { unit: mm }
    say: millimeter[n] | mm
  - means: { unit: L }
    say: liter[n]
  - means: { unit: kg }
    say: kilo[gramm]
  - means: { topic: time, form: when }
    say: wie spät | wie viel uhr | welche (uhrzeit|zeit)
  - means: { topic: time, heads: true }
    say: uhrzeit | die [genaue|aktuelle] zeit
  - means: { topic: date, form: when }
    say: |
      (welche[r|n|s|m]|was für (ein|einen)) (tag|wochentag|datum|monat|jahr) | (der|den) wievielte[n] | (an|auf) welche(m|n) (tag|wochentag)
  - means: { topic: date, heads: true }
    say: datum | wochentag | für ein (tag|datum)
  - means: { role: filler }
    say: fällt
  - means: { topic: weather, heads: true }
    say: wetter [bericht|lage]
  - means: { topic: weather, heads: true, tense: future }
    say: "[wetter] (vorhersage|prognose|aussichten)"
  - means: { topic: weather }
    say: jacke | mantel | pulli
  - means: { sky: rain }
    say: regen | regnen | regnerisch | geregnet | schauer | niederschlag | [regen] schirm | regenjacke
  - means: { sky: rain, tense: future }
    say: regen (wahrscheinlichkeit|risiko)
  - means: { sky: rain, opens: true }
    say: regnet[s] | nieselt
  - means: { sky: snow }
    say: schnee | schneien | geschneit
  - means: { sky: snow, opens: true }
    say: schneit[s]
  - means: { sky: sun }
    say: sonnig | sonnenschein
  - means: { sky: sun, opens: true }
    say: scheint [heute|morgen] die sonne
  - means: { sky: cloud }
    say: bewölkt | wolkig | bedeckt | wolken
  - means: { sky: storm }
    say: gewitter[n] | sturm | stürmisch | unwetter
  - means: { sky: frost }
    say: frost | frieren | glatt[eis] | glätte
  - means: { sky: fog }
    say: nebel | neblig
  - means: { topic: sunrise }
    say: sonnenaufgang | die sonne [heute|morgen] auf | es hell
  - means: { topic: sunset }
    say: sonnenuntergang | die sonne [heute|morgen] unter | wird es [heute] dunkel
  - means: { topic: calendar, heads: true }
    say: "[termin] kalender | termine | terminplan | agenda"
  - means: { topic: calendar }
    say: termin[en] | geplant | pläne | besprechung[en] | meeting[s] | verabredung[en] | ereignis[se] | eingetragen | frei | programm | ansteht
  - means: { topic: calendar, form: what }
    say: was (steht|liegt) an | was (habe|hab) ich vor
  - means: { topic: calendar, separable: true }
    say: (steht|liegt) an | (habe ich|hab ich|haben wir) vor
  - means: { topic: shopping }
    say: einkaufs (liste|zettel) | poschti (liste|zettel) | einkaufen | kaufen | besorgen
  - means: { topic: shopping, asks: true }
    say: (muss|müssen) (ich|wir) [noch] (einkaufen|kaufen|besorgen) | brauchen wir [noch]
  - means: { topic: chores }
    say: (to do|aufgaben) liste | to dos | aufgabe[n] | zu (tun|erledigen) | erledigen
  - means: { role: filler }
    say: enthält | enthalten | notiert | aufgeschrieben | muss ich | müssen wir
  - means: { topic: changes }
    say: geändert | verändert | änderung[en] | passiert | geschehen | verpasst
