# Scripts with fields, and scripts and scenes by what people say of them. ../en/scripts.yaml explains the parts.

parts:
  script_small: start(e|en) | führ[e] | aus | ausführen | aktivier(e|en) | mach[e] | gib | mit | für | von | auf | gleich | skript
  script_before_text: mit | dass | mit (der nachricht | dem text)
  script_count.1: einmal | eine[n] | ein
  script_count.2: zweimal | ein paar | doppelt[e]
  script_count.3: dreimal
  script_true: ja | an | ein | aktiviert
  script_false: nein | aus | deaktiviert

  occasion.leaving: (ich gehe | wir gehen | ich fahre | wir fahren) [jetzt] [los | weg | aus dem haus | zur arbeit] | (ich bin | wir sind) [dann] [mal] weg
  occasion.arriving: (ich bin | wir sind) [wieder] (zu hause | daheim | da | zurück)
  occasion.sleeping: (ich gehe | ich geh | wir gehen) [jetzt] (ins bett | schlafen | zu bett) | [es ist] (schlafenszeit | zeit fürs bett) | gute nacht
  occasion.waking: (ich bin | wir sind) (wach | aufgestanden) | guten morgen
  routine_for.leaving: ([haus | wohnung] verlassen | abwesend | tschüss | gehen | ich gehe | außer haus | leaving | away) [modus | routine | szene]
  routine_for.arriving: (ankommen | ankunft | heimkommen | nach hause kommen | willkommen [zu hause] | ich bin da) [modus | routine | szene]
  routine_for.sleeping: (gute nacht | schlafenszeit | schlafen [gehen] | bettzeit | nacht | bedtime | good night) [modus | routine | szene]
  routine_for.waking: (guten morgen | morgen | aufstehen | aufwachen | good morning) [modus | routine | szene]
  routine_padding: zeit | abend | modus | szene | routine | für | fürs | zum | der | die | das | den | ein[e|en]

sentences:
  scripts.run: |
    {call}
  scripts.offer: |
    {occasion}
    ([es ist] zeit (für | fürs | zum) | es ist | jetzt ist | wir machen) {theme}
  scripts.room_scene: |
    (<put> | schalt[e]) {target} auf [die] [szene] {scene} [{when}] [um]

last_resort:
  scripts.run: |
    {call} {when}
    {when} {call}
  scripts.offer: |
    {theme}
  scripts.room_scene: |
    <make> {target} {scene}

replies:
  ask_field:
    by: type
    select: Was soll ich bei {name} für {field} nehmen? Möglich ist {options|either:8}.
    number: Wie viel für {field}[, von {min|number} bis {max|number}]?
    boolean: "{field|capital}, ja oder nein?"
    other: Was soll ich bei {name} für {field} nehmen?
  field_missing: "{name} braucht einen Wert für {field}. Bitte frag noch einmal mit einem Wert."
  field_unfit: Das passt bei {name} nicht für {field}.
  field_out_of_range:
    - Bei {name} geht {field} von {min|number} bis {max|number}.
    - Bei {name} beginnt {field} bei {min|number}.
    - Bei {name} geht {field} bis {max|number}.
  field_said:
    by: said
    true: "{field} an"
    false: "{field} aus"
    other: ["{field} {length|duration}", "{field} {said}"]

examples:
  - { say: starte Feed the Fish mit 2 Pinches, skill: scripts.run }
  - { say: wir gehen ins Bett, skill: scripts.offer }
