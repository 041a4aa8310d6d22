# How the language sounds, for sentences that speech-to-text got wrong.

hearing:
  tolerance: 0.25
  common: |
    zet | doe | maak | schakel | de | het | in | op | licht[en] | lamp[en] | ventilator | gordijnen | rolluiken | muziek
    speaker | tv | verwarming | thermostaat | stofzuiger | pauzeer | hervat | speel | stop | start | volgende | vorige
    nummer | dim | feller | hoger | lager | harder | zachter | warmer | helderheid | volume | temperatuur | kleur | procent
    graden | wit | rood | groen | blauw | lijst | boodschappen | timer | wekker | herinner | annuleer | minuten | hoe | wat
    # These are never supplied. They are listed so that nothing else is taken for what sounds like them.
    aan | uit | open | dicht | ontgrendel | tien | twintig | dertig | veertig | vijftig | zestig | zeventig | tachtig | negentig
  things: |
    huur | muur | vuur | kamer | rente | prijs
    zolder | balkon | schuur | kelder | bad | badkamer | slaapkamer | woonkamer | eetkamer | werkkamer
    kinderkamer | babykamer | logeerkamer | speelkamer | kast | serre | gang | hal | oprit | garage | tuin | kas
    keuken | bijkeuken | overloop | kantoor | vijver | zwembad | dak | sauna | trap | terras | toilet | berging
    aquarium | bed | bel | bank | fiets | deken | boot | kaars | plafond | stoel | lader | klok | bureau | haard
    fontein | laptop | spiegel | piano | plant | beamer | pomp | radio | scherm | plank | tafel | boom | muur
    wand | wifi | links | rechts | achter | baby | mama | papa | oma | opa | kraan | kan | pan | ham | land | hand
    mond | ogen | boek | doos | fles | tas | jas | broek | schoenen | lucht | kamp | ramp | damp | zicht | bericht
    tank | zeker | gedicht | gezicht | plicht | duur | geur | beurt
  wake_words: "[ok|oké|hey|hé] (nabu|naboe|jarvis|mycroft|alexa)"
  silence: (bedankt|dank je wel) voor het (kijken|luisteren) | tot de volgende keer | ondertiteling | muziek
  # From letters to sounds, in this order.
  spelling:
    - { for: sch$, write: s }
    - { for: tie$, write: tsi }
    - { for: ch | g, write: x }
    - { for: nx, write: ŋ }
    - { for: ph | v, write: f }
    - { for: z, write: s }
    - { for: th | dt | d$, write: t }
    - { for: b$, write: p }
    - { for: qu, write: kw }
    - { for: c, before: e | i | y, write: s }
    - { for: c, write: k }
    - { for: ij, write: ei }
    - { for: ou, write: au }
    - { for: oe, write: u }
    - { for: ie | y, write: i }
    - { for: en$ | e$, write: ə }
