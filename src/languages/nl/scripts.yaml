# Scripts with fields, and scripts and scenes by what people say of them.

parts:
  script_small: |
    start | voer | uit | uitvoeren | starten | activeer | draai | doe | geef | zet | aan | met | voor | van | op
    gedurende
  script_before_text: met | dat | met (het bericht|de tekst)
  script_count.1: een keer | eenmaal | eentje
  script_count.2: twee keer | tweemaal | een dubbele
  script_true: ja | aan | waar
  script_false: nee | uit | onwaar

  occasion.leaving: |
    (ik ga|we gaan) (weg|ervandoor|de deur uit|naar [het|mijn] werk) | (ik ben|we zijn) weg | ik vertrek
    we vertrekken
  occasion.arriving: (ik ben|we zijn) [weer] (thuis|terug)
  occasion.sleeping: |
    (ik ga|we gaan) (slapen|naar bed) | [het is] (bedtijd|tijd om te gaan slapen) | welterusten
    slaap (lekker|wel) | goedenacht | trusten
  occasion.waking: (ik ben|we zijn) (wakker|op) | goedemorgen | goeiemorgen
  routine_for.leaving: (vertrek|vertrekken|weggaan|weg|afwezig|ik ga weg|van huis|huis verlaten|tot ziens|leaving|away) [modus|routine|scène]
  routine_for.arriving: (thuiskomst|thuiskomen|thuis|welkom [thuis]|ik ben thuis) [modus|routine|scène]
  routine_for.sleeping: (welterusten|goedenacht|bedtijd|slapen|slaap|naar bed|nacht|slaapwel|good night|bedtime) [modus|routine|scène]
  routine_for.waking: (goedemorgen|ochtend|opstaan|wakker worden|good morning) [modus|routine|scène]
  routine_padding: tijd | avond | modus | stand | scène | routine | voor | de | het | een

sentences:
  scripts.run: |
    {call}
  scripts.offer: |
    {occasion}
    ([het is] tijd voor|het is|we gaan) {theme}
  scripts.room_scene: |
    (zet|schakel) {target} (op|naar|in) [de] [scène] {scene} [scène|modus|stand] [{when}]

last_resort:
  scripts.run: |
    {call} {when}
    {when} {call}
  scripts.offer: |
    {theme}
  scripts.room_scene: |
    maak {target} {scene}

replies:
  ask_field:
    by: type
    select: Wat wordt {field|lower} voor {name}? Je kunt kiezen uit {options|either:8}.
    number: Hoeveel voor {field|lower}[, van {min|number} tot {max|number}]?
    boolean: "{field|capital}, ja of nee?"
    other: Wat moet ik bij {name} invullen voor {field|lower}?
  field_missing: "{name} heeft een waarde nodig voor {field|lower}. Vraag het opnieuw met die waarde."
  field_unfit: Dat kan ik bij {name} niet gebruiken voor {field|lower}.
  field_out_of_range:
    - Bij {name} loopt {field|lower} van {min|number} tot {max|number}.
    - Bij {name} begint {field|lower} bij {min|number}.
    - Bij {name} gaat {field|lower} tot {max|number}.
  field_said:
    by: said
    true: "{field|lower} aan"
    false: "{field|lower} uit"
    other: ["{field|lower} {length|duration}", "{field|lower} {said}"]
  deeds:
    perform.run_with:
      by: values.fields
      0: { do: "{|devices} uitvoeren", done: "ik heb {|devices} uitgevoerd" }
      other:
        do: "{|devices} uitvoeren met {values.fields|field_said|list}"
        done: ik heb {|devices} uitgevoerd met {values.fields|field_said|list}

examples:
  - { say: start feed the fish met twee pinches, skill: scripts.run }
  - { say: we gaan naar bed, skill: scripts.offer }
