# How the language sounds, for sentences that speech-to-text got wrong.

hearing:
  # There is no dictionary to tell a real word from a slip, so little may differ.
  tolerance: 0.2
  common: |
    mach | schalte | stelle | bitte | licht | lichter | lampe | lampen | ventilator | rollladen | rollo | jalousie | vorhang | musik
    lautsprecher | fernseher | heizung | thermostat | staubsauger | pause | weiter | spiele | stopp | starte | nächstes | schließe | öffne
    heller | dunkler | dimme | erhöhe | lauter | leiser | wärmer | kälter | helligkeit | lautstärke | temperatur | farbe | prozent | grad
    einkaufsliste | timer | wecker | erinnere | minuten | wetter | szene
  things: |
    bad | badezimmer | balkon | büro | dachboden | diele | einfahrt | eingang | esszimmer | flur | gang | garage | garten | gästezimmer
    gästebad | hof | hobbyraum | kammer | keller | kinderzimmer | küche | pool | sauna | scheune | schlafzimmer | schuppen | speisekammer
    spielzimmer | stall | stube | teich | terrasse | toilette | treppe | waschküche | werkstatt | wintergarten | wohnzimmer | dach | halle
    aquarium | baum | bett | boden | couch | decke | drucker | dusche | ecke | fahrrad | herd | kamin | kerze | klavier | klingel | kommode
    laterne | monitor | ofen | pflanze | pumpe | radio | regal | schrank | schreibtisch | sessel | sofa | spiegel | spüle | stuhl | theke
    deckel | klappe | tisch | vitrine | wand | wanne | zaun | links | rechts | vorne | hinten | mitte | nord | süd | ost | west | mama | papa | oma | opa | baby
  wake_words: |
    [ok|okay|hey|hi] (nabu|naboo|jarvis|mycroft|alexa|rhasspy)
  silence: |
    (vielen dank|danke) (fürs|für das) (zuschauen|zuhören) | bis zum nächsten mal
    untertitel (im auftrag des zdf|der amara org community|von stephanie geiges) | untertitelung des zdf
  # From letters to sounds, in this order. The dots of ä, ö and ü are gone by now.
  spelling:
    - { for: tsch, write: tʃ }
    - { for: sch, write: ʃ }
    - { for: s, before: p | t, not_after: _, write: ʃ }
    - { for: chs | x, write: ks }
    - { for: ch, write: x }
    - { for: ck, write: k }
    - { for: ph | v, write: f }
    - { for: w, write: v }
    - { for: qu, write: kv }
    - { for: tz | z, write: ts }
    - { for: th | dt | d$, write: t }
    - { for: b$, write: p }
    - { for: ng, write: ŋ }
    - { for: g$, write: k }
    - { for: ei | ey | ay, write: ai }
    - { for: eu | aeu, write: oi }
    - { for: ie | y, write: i }
    - { for: ae | ee, write: e }
    - { for: oe | oo, write: o }
    - { for: ue, write: u }
    - { for: aa, write: a }
    - { for: h, after: a | e | i | o | u, write: "" }
    - { for: e$, write: ə }
