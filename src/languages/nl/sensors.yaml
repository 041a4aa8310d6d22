# What a sensor's name tells of it, and what people call the things that sensors watch.

parts:
  name_says.outdoors: buiten[temperatuur] | tuin | terras | balkon | outside | outdoor
  name_says.appliance: |
    koelkast | vriezer | diepvries | oven | cpu | processor | water | boiler | ketel | aquarium | zwembad | aanvoer
    retour | fridge | freezer
  name_says.remaining: resterend[e] | resttijd | eindtijd | klaar om | remaining
  name_says.status: status | toestand | fase | state
  name_says.charger: laden | lader | laadpaal | wallbox | charger
  name_says.whole_home: huis | woning | net | slimme meter | p1 | elektriciteit | stroomverbruik | totaal | grid
  name_says.today: vandaag | dagelijks | dag | today
  name_says.month: maand | maandelijks | month
  name_says.yield: zonnepanelen | zon | pv | opbrengst | opwek | productie | teruglevering | solar
  programme.running: bezig | actief | wassen | spoelen | centrifugeren | drogen | draait
  programme.over: klaar | gereed | voltooid | afgelopen | uit

question_words:
  - means: { readAs: voeren }
    say: gevoerd
  - means: { role: noun, standsFor: wasmachine | washing machine | washer }
    say: de was | wasmachine
  - means: { role: noun, standsFor: vaatwasser | afwasmachine | vaatwasmachine | dishwasher }
    say: vaat | afwas | vaatwas
  - means: { role: noun, standsFor: droger | wasdroger | droogkast | dryer }
    say: droger
  - means:
      {
        role: noun,
        standsFor: auto | wagen | tesla | leaf | zoe | polestar | ioniq | kona | bmw | volvo | audi | skoda | kia | wallbox,
      }
    say: auto | wagen
  - means: { role: noun, standsFor: brievenbus | post | mailbox }
    say: post | postbode
  - means: { role: noun, standsFor: afval | container | kliko | vuilnis | restafval | gft }
    say: vuilnis | afval | kliko | container | vuilnisbak
  - means: { role: noun, standsFor: zonnepanelen | zonne | pv | omvormer | solar }
    say: zonnepanelen | panelen
  - means: { role: noun, standsFor: reistijd | naar werk }
    say: reistijd | file | verkeer
