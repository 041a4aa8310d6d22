# What a sensor's name tells of it, and what people call the things that sensors watch.

parts:
  name_says.outdoors: außen[temperatur|fühler|sensor|luftfeuchtigkeit] | draußen | garten | terrasse | balkon | outside | outdoor | garden
  name_says.appliance: |
    (kühlschrank|gefrierschrank|gefriertruhe|ofen|backofen|wasser|warmwasser|boiler|aquarium|pool|vorlauf|rücklauf|geräte)[temperatur]
    cpu | prozessor | speicher | grill | fridge | freezer | oven | water | device
  name_says.remaining: restzeit | restlaufzeit | restdauer | verbleibend[e] | endzeit | fertig um | remaining
  name_says.status: status | zustand | betriebszustand | phase | state
  name_says.charger: laden | ladeleistung | ladestation | wallbox | charging | charger
  name_says.whole_home: haus[verbrauch] | gesamt[verbrauch] | netz[bezug] | stromzähler | stromverbrauch | bezug | house | grid
  name_says.today: heute | tagesverbrauch | täglich | today | daily
  name_says.month: monat | monatsverbrauch | monatlich | month | monthly
  name_says.yield: solar[ertrag] | pv | photovoltaik | ertrag | erzeugung | einspeisung | balkonkraftwerk
  programme.running: läuft | in betrieb | aktiv | waschen | hauptwäsche | spülen | schleudern | trocknen
  programme.over: fertig | beendet | programmende | aus | bereit | inaktiv

question_words:
  - means: { readAs: futtern }
    say: gefüttert
  - means: { readAs: giessen }
    say: gegossen
  - means: { role: noun, standsFor: waschmaschine | washing machine | washer }
    say: wäsche | waschmaschine
  - means: { role: noun, standsFor: spülmaschine | geschirrspüler | dishwasher }
    say: geschirr[spüler] | spülmaschine
  - means: { role: noun, standsFor: trockner | wäschetrockner | tumbler | dryer }
    say: "[wäsche] trockner | tumbler"
  - means: { role: noun, standsFor: fahrzeug | e auto | car | tesla | zoe | ioniq | bmw | audi | skoda | vw | wallbox }
    say: auto | wagen
  - means: { role: noun, standsFor: briefkasten | postkasten | mailbox }
    say: post | briefkasten | postkasten
  - means: { role: noun, standsFor: müll | müllabfuhr | abfall | restmüll | tonne | abholung | kehricht | waste }
    say: müll [abfuhr|tonne] | tonne | kehricht
  - means: { role: noun, standsFor: solar | pv | photovoltaik | wechselrichter | balkonkraftwerk }
    say: solar [anlage] | pv [anlage] | photovoltaik [anlage]
  - means: { role: noun, standsFor: kühlschrank | fridge }
    say: kühlschrank | eiskasten
