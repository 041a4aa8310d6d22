# Verbs, quantities, values and options. "Aan", "uit", "open" and "dicht" carry the meaning, wherever "doe" or "zet" stands.

words:
  # Said of much besides devices.
  - means: { everyday: true }
    say: |
      rood | rode | geel | groen | blauw | paars | roze | oranje | wit | witte | bruin | goud | [wat] (sneller|langzamer|trager|rustiger|krachtiger)
      opwarmen | afkoelen | maak schoon | schoon [te] maken | keer terug | teruggaan | terugrijden | parkeer | parkeren | [terug] naar huis
  - means: { role: set }
    say: |
      laten (rijden|gaan) | switch | switchen | kieper | flikker
      zet | [te] zetten | doe | [te] doen | maak | [te] maken | schakel | [te] schakelen | stel | [te] stellen
      in [te] stellen | draai | [te] draaien | verander | [te] veranderen | wijzig | [te] wijzigen | pas
      aan [te] passen | ga | gaan | staan | haal | [te] halen | breng | [te] brengen | gooi | gooien | trek | trekken
      rol | rollen | schuif | schuiven | stuur | [te] sturen | kies | kiezen | selecteer | gebruik | knip | klik
      steek | steken | regel | regelen | verzet | sla | voer | druk | geef | geven
  - means: { role: set, separable: true }
    say: stel in | pas aan | stel af | stel bij
  - means: { role: set, implies: media }
    say: praat | spreek | praten
  - means: { role: want }
    say: |
      (ik wil|we willen|ik wou|ik had|ik zou) graag | ik wil | we willen | geef (me|mij|ons) | (mag ik|mogen we)
      [het is] tijd voor | ik heb zin in
  - means: { verb: turn_on, preposition: true }
    say: aan
  - means: { verb: turn_on }
    say: |
      aan [te] (zetten|doen|steken|maken|schakelen|knippen) | in [te] schakelen | activeer | [te] activeren | op aan
      ontsteek | aanzet | aandoet
  - means: { verb: turn_on, separable: true }
    say: schakel in | (laat|laten) (aangaan|branden)
  - means: { verb: turn_on, implies: light }
    say: verlicht | verlichten | maak [eens] licht | licht maken
  - means: { verb: turn_on, implies: tv }
    say: (ik wil|we willen) (tv|televisie) kijken
  - means: { verb: turn_off }
    say: |
      uit | uit [te] (zetten|doen|maken|schakelen|knippen) | af [te] zetten | deactiveer | [te] deactiveren | op uit
      doof | doven | op stand by | uitzet | uitdoet
  - means: { verb: turn_off, separable: true }
    say: zet af | (laat|laten) uitgaan
  - means: { verb: turn_on, role: participle }
    say: aan (gezet|gedaan) | ingeschakeld | geactiveerd
  - means: { verb: turn_off, role: participle }
    say: uit (gezet|gedaan|geschakeld) | afgezet | gedeactiveerd
  - means: { verb: toggle }
    say: toggle | omschakelen
  - means: { verb: toggle, separable: true }
    say: schakel om
  - means: { verb: open, finite: false }
    say: open
  - means: { verb: close, finite: false, saidOf: [lock, lock] }
    say: dicht
  - means: { verb: close, saidOf: [lock, lock] }
    say: sluit
  - means: { verb: open, role: set }
    say: "[te] openen | open [te] (doen|maken|zetten|draaien|schuiven|trekken) | optrekken | ophalen"
  - means: { verb: close, role: set, saidOf: [lock, lock] }
    say: "[te] sluiten | (dicht|toe) [te] (doen|maken|zetten|draaien|schuiven|trekken) | neerlaten"
  - means: { verb: open, separable: true }
    say: (trek|haal) op
  - means: { verb: close, separable: true }
    say: (doe|maak|trek) toe | (laat|laten) neer
  - means: { verb: open, role: participle }
    say: geopend
  - means: { verb: close, role: participle }
    say: gesloten
  - means: { verb: open, separable: true, saidOf: [awning, close] }
    say: rol op | rol in | oprollen | inrollen | trek in | haal in | intrekken
  - means: { verb: close, separable: true, saidOf: [awning, open] }
    say: rol uit | uitrollen | rol af
  - means: { saidOf: [awning, open] }
    say: uit | uitdoen
  - means: { alone: { role: link, preposition: true, saidOf: [awning, close] } }
    say: in
  - means: { verb: lock }
    say: (op|in) [het] slot | op slot [te] (doen|draaien|zetten) | op het nachtslot | vergrendel | [te] vergrendelen
  - means: { verb: lock, separable: true, saidOf: [valve, close] }
    say: sluit af | af [te] sluiten
  - means: { verb: lock, role: participle }
    say: vergrendeld | afgesloten
  - means: { verb: lock, implies: lock, role: all }
    say: sluit (alles|het huis|de boel) af | (alles|het huis|de boel) (afsluiten|op slot)
  - means: { verb: unlock }
    say: |
      (van|uit) [het] slot [af] | van [het] slot [af] [te] (halen|doen) | ontgrendel | [te] ontgrendelen
      ontsluit | ontsluiten
  - means: { verb: unlock, role: participle }
    say: ontgrendeld
  - means: { verb: arm }
    say: op scherp | bewapen | bewapenen
  - means: { verb: disarm }
    say: ontwapen | ontwapenen | van scherp
  - means: { verb: start }
    say: start | [te] starten | begin [met] | beginnen [met] | opstarten | aan het werk
  - means: { verb: start, separable: true }
    say: start op | (laat|laten) (starten|beginnen|draaien|lopen|rijden)
  - means: { verb: stop }
    say: stop [met] | [te] stoppen [met] | stopzetten | beëindig | beëindigen | (hou|houd) op met
  - means: { verb: stop, separable: true }
    say: (laat|laten) stoppen
  - means: { verb: stop, needsObject: true }
    say: annuleer | annuleren
  - means: { verb: run }
    say: uit [te] voeren | run | indrukken | druk op | draai het script
  - means: { verb: run, separable: true }
    say: voer uit | druk in
  - means: { verb: play }
    say: |
      hervat | [te] hervatten | (ga|gaan) (door|verder) met | (door|verder) (gaan|spelen) [met]
      van [de] pauze [af] | uit pauze | voortzetten | vervolg
  - means: { verb: play, separable: true }
    say: zet voort
  - means: { verb: play, implies: media }
    say: speel | [te] spelen | af [te] spelen | play
  - means: { verb: play, implies: media, separable: true }
    say: speel (af|verder|door) | (laat|laten) (spelen|verder spelen|doorspelen)
  - means: { verb: pause }
    say: pauzeer | [te] pauzeren | [op] pauze | onderbreek | onderbreken | stilzetten
  - means: { verb: next }
    say: |
      [naar] [het|de] volgend[e] [nummer|nummertje|liedje|lied|track|song|item|aflevering|filmpje|film|video|zender] | skip | skippen | over [te] slaan
      (een|1) (nummer|liedje) (verder|vooruit)
      (skip|sla) (dit|het|deze) (nummer|liedje|lied|track|aflevering) [over]
      (dit|het) (nummer|liedje) (overslaan|skippen)
  - means: { verb: next, separable: true }
    say: sla over
  - means: { verb: previous }
    say: |
      [terug] [naar] [het|de] vorig[e] [nummer|nummertje|liedje|lied|track|song|item|aflevering|filmpje|film|video|zender]
      [een|1] (nummer|liedje|track) terug | [het] laatste (nummer|liedje) [opnieuw|nog een keer]
  - means: { verb: mute }
    say: |
      demp | [te] dempen | mute | muten | op (stil|mute) | wees stil | stilte
      demping | stil [te] maken
  - means: { verb: unmute }
    say: |
      [het|de] (dempen|demping|mute) [te] (opheffen|stoppen) | stop met dempen | maak het dempen ongedaan
      unmute | unmuten | ontdemp | ontdempen | van (mute|stil) [af] | (dempen|demping) opheffen
      hef [het|de] (dempen|demping) op | niet meer dempen
  - means: { verb: dock }
    say: |
      terug laten (gaan|keren|rijden) | teruggaan | terugrijden
      [terug] naar (het|de|zijn|zn|haar) (huis|hok|hokje|plek|basis|basisstation|dock|dockingstation|laadstation|oplaadstation|station|lader|oplader|thuisbasis)
      [terug] naar (basis|basisstation|dock|laadstation) | dock | docken | parkeer | parkeren
      terug [te] (sturen|keren|roepen) | keer terug
  - means: { verb: dock, separable: true }
    say: (stuur|roep) terug | (laat|laten) (terugkeren|opladen|teruggaan)
  - means: { verb: start, implies: vacuum }
    say: stofzuig | [te] stofzuigen | zuig | zuigen | schoon [te] maken
  - means: { verb: start, implies: vacuum, separable: true }
    say: maak schoon | (laat|laten) (stofzuigen|zuigen|schoonmaken)
  - means: { verb: start, implies: mower }
    say: maai [het gras|het gazon|de tuin] | [het] [gras|gazon] [te] maaien | maaien van het (gras|gazon)
  - means: { verb: start, implies: mower, separable: true }
    say: (laat|laten) (maaien|grasmaaien|het gras maaien)
  - means: { verb: start, implies: sprinkler }
    say: sproei [het gras|het gazon] | [het gras|het gazon] sproeien | besproei | besproeien | geef de planten water
  - means: { verb: start, implies: coffee }
    say: (zet|maak) [eens|even|maar] [een] [kop|kopje|bakje|tas] koffie | koffie (zetten|maken)
  - means: { quantity: brightness }
    say: |
      helderheid | felheid | lichtsterkte | lichtintensiteit | intensiteit | lichtniveau
      als helderheid | sterkte van het licht
  - means: { quantity: color_temperature }
    say: |
      kleurtemperatuur | lichttemperatuur | kleurwarmte | wittint
      lichtkleurtemperatuur | als [licht]kleurtemperatuur
  - means: { quantity: temperature }
    say: |
      temperatuur | temp | doeltemperatuur | kamertemperatuur
      als temperatuur | warmte
  - means: { quantity: volume }
    say: volume | geluid | geluidsniveau | geluidssterkte | geluidsvolume | volumeniveau
  - means: { quantity: speed }
    say: snelheid | ventilatorsnelheid | toerental
  - means: { quantity: position }
    say: positie
  - means: { quantity: humidity }
    say: luchtvochtigheid | vochtigheid
  - means: { quantity: value }
    say: waarde
  # "Wat" is "a little", but at the start it asks, unless a comparative follows.
  - means: { direction: 1 }
    say: "[wat] hoger | omhoog | naar boven | verhoog | [te] verhogen | erbij | opvoeren"
  - means: { direction: -1 }
    say: |
      [wat] lager | omlaag | naar beneden | neer | verlaag | [te] verlagen | [wat] minder | verminder | verminderen
      eraf | zakken
  - means: { direction: -1, separable: true }
    say: (laat|laten) zakken | draai terug
  - means: { direction: 1, quantity: brightness }
    say: "[wat] (feller|helderder|lichter) | fel"
  - means: { direction: 1, quantity: brightness, implies: light }
    say: "[wat] meer licht"
  - means: { direction: -1, quantity: brightness }
    say: dim | [te] dimmen | [wat] donkerder | [wat] minder (fel|helder) | niet zo fel | gedimd
  - means: { direction: -1, quantity: brightness, implies: light }
    say: "[wat] minder licht"
  # Lamps and fans go "zachter" and "harder" too.
  - means: { direction: 1, usually: volume }
    say: "[wat] harder | minder zacht"
  - means: { direction: -1, usually: volume }
    say: "[wat] zachter | [wat] minder hard | niet zo hard | zacht | zachtjes"
  - means: { direction: 1, quantity: volume }
    say: "[wat] luider | meer (geluid|volume)"
  - means: { direction: -1, quantity: volume }
    say: "[wat] stiller | minder (luid|geluid|volume) | niet zo luid"
  - means: { direction: 1, quantity: temperature }
    say: "[wat] warmer | opwarmen"
  - means: { direction: -1, quantity: temperature }
    say: "[wat] (kouder|koeler|frisser) | minder warm | afkoelen"
  - means: { direction: 1, quantity: speed }
    say: "[wat] sneller | krachtiger"
  - means: { direction: -1, quantity: speed }
    say: "[wat] (langzamer|trager|rustiger)"
  - means: { size: little }
    say: |
      wat | iets | ietsje[s] | [een] [klein] (beetje|tikje|tikkeltje|tikkie|stukje|tandje|standje|streepje)
      wat (hoger|lager|minder|feller|helderder|lichter|donkerder|harder|zachter|luider|stiller|warmer|kouder|koeler|sneller|langzamer)
  - means: { opensQuestion: true }
    say: wat
  - means: { size: lot }
    say: veel | een [heel|flink] stuk | flink | fors
  - means: { level: max }
    say: |
      hoogst | het hardst | maximum stand
      max | maximum | maximaal | maximale [stand] | [het|de] hoogste [stand] | zn (hoogst|hardst) | helemaal
      volledig | vol | voluit | volle (kracht|sterkte|bak|toeren) | zo (hoog|hard|snel|ver) mogelijk | wagenwijd
  - means: { level: max, quantity: brightness }
    say: "[zn] (felst|felste|helderst|helderste) [stand] | zo (fel|helder) mogelijk"
  - means: { level: min }
    say: |
      laagst | het zachtst | minimum stand
      minimum | minimaal | minimale [stand] | [het|de] laagste [stand] | zn (laagst|zachtst) | zachtste [stand]
      zo (laag|zacht|langzaam) mogelijk
  - means: { level: min, quantity: brightness }
    say: donkerst[e] | zo donker mogelijk | zwakste [stand]
  - means: { level: low }
    say: laag | lage stand
  - means: { level: medium }
    say: medium | gemiddeld | middel | middelste stand | middenstand
  - means: { level: high }
    say: hoog | hoge stand
  - means: { value: 50 }
    say: half | [voor] de helft | (op|tot) de helft | halverwege | halve (kracht|sterkte) | tot halverwege
  - means: { value: 10 }
    say: op een kier[tje]
  - means: { value: 25 }
    say: "[voor] een kwart"
  - means: { value: 75 }
    say: "[voor] driekwart"
  - means: { value: 33 }
    say: "[voor] een derde"
  - means: { value: 67 }
    say: "[voor] twee derde"
  - means: { value: 1, unit: degrees }
    say: een (graad|graadje)
  - means: { value: 0.5, unit: degrees }
    say: een (halve graad|half graadje)
  - means: { value: 2, unit: degrees }
    say: een paar (graden|graadjes)
  - means: { unit: percent }
    say: "% | procent | percent | procentpunt[en]"
  - means: { unit: degrees }
    say: ° | graad | graden | graadje[s]
  - means: { unit: "°C" }
    say: "[°|graad|graden] (c|celsius)"
  - means: { unit: "°F" }
    say: "[°|graad|graden] (f|fahrenheit)"
  - means: { unit: kelvin }
    say: k | [graden] kelvin
  - means: { unit: level }
    say: standen | standjes | stappen | stapjes
  - means: { unit: level, leading: true, role: aside }
    say: stand | niveau | level
  - means: { complaint: true, quantity: brightness, direction: 1 }
    say: |
      [het is|is] [hier] [veel|wat|een beetje] te donker | het is [hier] [zo|erg|best|heel] donker
      ik zie [hier] (niks|niets) | niet fel genoeg
  - means: { complaint: true, quantity: brightness, direction: -1 }
    say: "[het is|is|zijn|staat|staan] [hier] [veel|wat|een beetje] te (fel|helder)"
  - means: { complaint: true, quantity: volume, direction: -1 }
    say: "[het is|is|staat] [veel|wat|een beetje] te (hard|luid)"
  - means: { complaint: true, quantity: volume, direction: 1 }
    say: "[het is|is|staat] [veel|wat|een beetje] te (zacht|stil) | ik (hoor|versta) (niks|niets|het niet)"
  - means: { complaint: true, quantity: temperature, direction: 1 }
    say: (het is|ik heb het) [hier] [veel te|te|zo|erg|best|een beetje] (koud|fris|ijskoud)
  - means: { complaint: true, quantity: temperature, direction: -1 }
    say: (het is|ik heb het) [hier] ([veel] te warm|[te|zo|erg] heet|bloedheet|zo warm)
  - means: { choice: color }
    say: |
      kleur | lichtkleur
      als kleur
  - means: { choice: mode }
    say: modus | mode | programma | preset | optie
  - means: { choice: fan_mode }
    say: ventilatorstand | ventilatormodus | zuigkracht
  - means: { choice: source }
    say: bron | ingang
  - means: { choice: color, option: red }
    say: "[licht|donker|fel] (rood|rode)"
  - means: { choice: color, option: orange }
    say: "[licht|donker|fel] oranje | amber"
  - means: { choice: color, option: yellow }
    say: "[licht|donker|fel] (geel|gele)"
  - means: { choice: color, option: green }
    say: "[licht|donker|fel|mint] groen[e]"
  - means: { choice: color, option: cyan }
    say: cyaan
  - means: { choice: color, option: blue }
    say: "[licht|donker|fel|hemels] blauw[e]"
  - means: { choice: color, option: purple }
    say: "[licht|donker|fel] paars[e] | purper | lila"
  - means: { choice: color, option: pink }
    say: "[licht|donker|fel|zacht] (roze|rose)"
  - means: { choice: color, option: white }
    say: wit | witte
  - means: { choice: color, option: magenta }
    say: magenta
  - means: { choice: color, option: violet }
    say: violet
  - means: { choice: color, option: indigo }
    say: indigo
  - means: { choice: color, option: turquoise }
    say: turquoise | turkoois
  - means: { choice: color, option: gold }
    say: goud
  - means: { choice: color, option: lime }
    say: limoen[groen]
  - means: { choice: color, option: brown }
    say: bruin
  - means: { choice: color, option: lavender }
    say: lavendel
  - means: { choice: source, option: netflix }
    say: netflix
  - means: { choice: source, option: youtube }
    say: youtube
  - means: { choice: source, option: disney }
    say: disney [plus]
  - means: { choice: source, option: prime }
    say: prime video | amazon prime
  - means: { choice: source, option: hdmi 1 }
    say: hdmi 1
  - means: { choice: source, option: hdmi 2 }
    say: hdmi (2|twee)
  - means: { choice: source, option: hdmi 3 }
    say: hdmi (3|drie)
  - means: { quantity: color_temperature, level: min }
    say: kaarslicht | extra warm wit
  - means: { quantity: color_temperature, level: low }
    say: (warm|zacht) wit | warm licht
  - means: { quantity: color_temperature, level: medium }
    say: (neutraal|natuurlijk) wit | neutraal
  - means: { quantity: color_temperature, level: high }
    say: (koel|koud|helder) wit | daglicht
  - means: { quantity: color_temperature, direction: -1 }
    say: warmer wit
  - means: { quantity: color_temperature, direction: 1 }
    say: (koeler|kouder) wit | witter
  - means: { option: heat, implies: heater }
    say: verwarmen | verwarm | verwarmingsmodus | verwarmingsstand
  - means: { option: cool, implies: air_conditioner }
    say: koelen | koel | koeling | koelmodus | koelstand
  - means: { option: dry, implies: climate }
    say: drogen | ontvochtigen
  - means: { option: fan_only, implies: climate }
    say: "[alleen] ventileren | alleen ventilator"
  - means: { option: auto }
    say: auto | automatisch | automatische (stand|modus)
  - means: { option: heat_cool }
    say: verwarmen en koelen
  - means: { option: eco }
    say: eco [stand] | spaarstand | zuinig
  - means: { option: away }
    say: afwezig | afwezigheid[smodus]
  - means: { option: home }
    say: thuis[modus|stand]
  - means: { option: night }
    say: nacht (modus|stand)
  - means: { arms: night }
    say: nacht | voor de nacht
  - means: { option: sleep }
    say: slaap (stand|modus)
  - means: { option: quiet }
    say: stille (stand|modus)
  - means: { option: comfort }
    say: comfort [stand]
  - means: { verb: previous, separable: true }
    say: (nummer|liedje|track|filmpje|aflevering) terug
  - means: { verb: unmute, separable: true }
    say: hef [het|de] (dempen|demping|mute) op
  - means: { verb: play, needsObject: true }
    say: ga (door|verder)
  - means: { verb: dock, needsObject: true }
    say: "[terug] naar huis"
  - means: { finite: true }
    say: sluit | start | zet
  - means: { option: boost }
    say: turbo | boost
