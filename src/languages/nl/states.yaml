# What is asked about: states, measures, units and topics.

question_words:
  - means: { test: { aspects: [on], is: true }, preposition: true }
    say: aan
  - means: { test: { aspects: [on], is: true } }
    say: |
      aan (staat|staan|gezet|gedaan|gelaten|laten staan|gestaan) | weer aan | ingeschakeld | actief | geactiveerd
      laten branden
  - means: { test: { aspects: [on], is: true }, opens: true }
    say: brandt | branden
  - means: { test: { aspects: [on], is: true }, becomes: true }
    say: aangegaan | aanging
  - means: { test: { aspects: [on], is: false }, becomes: true }
    say: uitgegaan | uitging
  - means: { test: { aspects: [on], is: false } }
    say: uit | uit (staat|staan|gezet|gedaan|geschakeld) | weer uit | af | afgezet | inactief
  - means: { test: { aspects: [running, playing], is: true } }
    say: bezig | in gebruik | aan het (draaien|werk|stofzuigen|maaien|wassen|drogen|schoonmaken) | gedraaid | gelopen
  - means: { test: { aspects: [running, playing], is: true }, opens: true }
    say: draait | loopt | werkt
  - means: { test: { aspects: [running], is: false } }
    say: klaar | gereed | gestopt | afgelopen
  - means: { test: { aspects: [open], is: true } }
    say: open | geopend | open (staat|staan|gedaan|gegaan|gemaakt|gelaten|laten staan) | omhoog | op een kier
  - means: { test: { aspects: [open], is: false } }
    say: dicht | gesloten | toe | omlaag | naar beneden | dicht (gedaan|gegaan)
  - means: { test: { aspects: [locked], is: true } }
    say: op slot | vergrendeld
  - means: { test: { aspects: [secure], is: true } }
    say: afgesloten | beveiligd | veilig | dicht en op slot
  - means: { test: { aspects: [locked], is: false } }
    say: van [het] slot | ontgrendeld
  - means: { test: { aspects: [playing], is: true }, opens: true }
    say: speelt | spelen
  - means: { test: { aspects: [playing], is: true } }
    say: afgespeeld | gespeeld | aan het (spelen|afspelen) | luister ik
  - means: { test: { aspects: [playing], is: true }, kind: media }
    say: muziek | liedje | (welk|dit) nummer | lied | podcast | album | artiest
  - means: { form: which }
    say: welk nummer
  - means: { test: { aspects: [playing], is: true }, kind: media, form: what }
    say: |
      wie zingt (dit|dat|er) | van wie is dit [nummer|liedje] | hoe heet dit (nummer|liedje)
      wat is (dit|dat) voor [een] (nummer|liedje|muziek) | wat voor (nummer|liedje|muziek)
  - means: { test: { aspects: [paused], is: true } }
    say: gepauzeerd | op pauze
  - means: { test: { aspects: [muted], is: true } }
    say: gedempt | op (stil|mute)
  - means: { test: { aspects: [docked], is: true } }
    say: (op|in|bij) (zijn|het|de) (dock|basis|basisstation|laadstation|lader) | geparkeerd
  - means: { test: { aspects: [charging, docked], is: true } }
    say: aan het (laden|opladen) | aan de lader
  - means: { test: { aspects: [charging, docked], is: true }, opens: true }
    say: laadt
  - means: { test: { aspects: [armed], is: true } }
    say: op scherp
  - means: { test: { aspects: [home, docked], is: true } }
    say: "[weer] thuis | aanwezig | terug"
  - means: { test: { aspects: [home, docked], is: true }, becomes: true }
    say: thuis (gekomen|kwam) | aangekomen
  - means: { test: { aspects: [home], is: false } }
    say: weg | afwezig | van huis | onderweg
  - means: { test: { aspects: [home], is: false }, becomes: true }
    say: vertrokken | weggegaan
  - means: { test: { aspects: [reachable], is: true } }
    say: online | bereikbaar | beschikbaar | verbonden
  - means: { test: { aspects: [reachable], is: false } }
    say: offline | onbereikbaar | onbeschikbaar
  - means: { test: { aspects: [low], is: true } }
    say: "[bijna] leeg | laag | lege | bijna (op|lege) | vervangen [worden] | aan vervanging toe"
  - means: { test: { aspects: [detected], is: true } }
    say: gedetecteerd | geactiveerde | afgegaan | bezet | waargenomen
  - means: { setting: true }
    say: ingesteld [op] | instelling | ingestelde | doel | gewenste | waarop | op hoeveel
  - means: { form: what }
    say: waarop | op hoeveel
  - means: { measure: temperature, setting: true, form: what }
    say: op hoeveel graden | op welke temperatuur
  - means: { measure: temperature, heads: true }
    say: temperatuur | temperaturen | temp | binnentemperatuur | kamertemperatuur
  - means: { measure: temperature }
    say: warm | koud | heet | fris | koel
  - means: { measure: temperature, comparison: { direction: 1 } }
    say: warmer | heter
  - means: { measure: temperature, comparison: { direction: -1 } }
    say: kouder | koeler | frisser
  - means: { measure: temperature, extreme: 1 }
    say: warmst[e] | maximumtemperatuur
  - means: { measure: temperature, extreme: -1 }
    say: koudst[e] | koelst[e] | minimumtemperatuur
  - means: { measure: humidity, heads: true }
    say: "[relatieve] [lucht]vochtigheid[sgraad]"
  - means: { measure: humidity }
    say: vochtig | droog | klam
  - means: { measure: battery, heads: true }
    say: (batterij|accu)[niveau|percentage|stand] | batterijen | accus
  - means: { measure: battery }
    say: opgeladen | geladen | lading
  - means: { measure: power }
    say: vermogen | stroom[verbruik] | verbruikt | verbruiken | trekt | levert | leveren | wekken | wekt
  - means: { measure: power, form: what }
    say: hoeveel (watt|stroom)
  - means: { measure: energy }
    say: energie[verbruik] | elektriciteit[sverbruik] | opgewekt | opbrengst
  - means: { role: filler }
    say: verbruik | gebruikt | gebruiken | geleverd | percentage | gehalte
  - means: { measure: voltage }
    say: spanning | voltage
  - means: { measure: carbon_dioxide }
    say: co2 | co twee | kooldioxide | koolstofdioxide | benauwd
  - means: { measure: particles }
    say: fijnstof | pm2.5 | pm10
  - means: { measure: air_quality }
    say: luchtkwaliteit | de lucht
  - means: { measure: illuminance }
    say: lux | lichtsterkte | donker
  - means: { measure: pressure }
    say: "[lucht]druk | barometer"
  - means: { measure: wind }
    say: wind[snelheid|kracht] | winderig | waaien | hard waaien
  - means: { measure: wind, opens: true }
    say: waait | hard waait
  - means: { measure: uv }
    say: uv [index] | zonkracht
  - means: { measure: noise }
    say: lawaai | herrie
  - means: { measure: moisture }
    say: bodemvocht[igheid]
  - means: { measure: motion }
    say: beweging | aanwezigheid
  - means: { measure: leak }
    say: "[water]lek | [water]lekkage | lekt | nat | overstroming"
  - means: { measure: smoke }
    say: rook[melder|melders|alarm] | brand[alarm]
  - means: { measure: gas }
    say: gaslek | koolmonoxide
  - means: { measure: brightness }
    say: fel | helder | gedimd
  - means: { measure: position, form: what }
    say: hoe ver (open|dicht)
  - means: { measure: speed }
    say: snel
  - means: { measure: volume }
    say: hard | luid
  - means: { measure: source }
    say: zender | kanaal
  - means: { unit: W }
    say: watt
  - means: { unit: kW }
    say: kilowatt | kw
  - means: { unit: kWh }
    say: kilowattuur | kwh
  - means: { unit: ppm }
    say: ppm
  - means: { unit: "km/h" }
    say: kilometer per uur | km u
  - means: { unit: "m/s" }
    say: meter per seconde
  - means: { unit: mm }
    say: millimeter | mm
  - means: { unit: L }
    say: liter
  - means: { unit: kg }
    say: kilo[gram]
  - means: { topic: time, form: when }
    say: hoe laat | welke tijd | wat is de tijd
  - means: { topic: time, heads: true }
    say: "[de] [juiste|huidige] tijd"
  - means: { topic: date, form: when }
    say: (welke|wat voor) (dag [van de week]|datum|maand) | welk jaar | de hoeveelste
  - means: { topic: date, heads: true }
    say: datum
  - means: { topic: weather, heads: true }
    say: weer | weerbericht | weertje
  - means: { topic: weather, heads: true, tense: future }
    say: "[weers](verwachting|voorspelling) | vooruitzichten"
  - means: { topic: weather }
    say: jas [aan] | trui [aan] | (lekker|mooi|goed|slecht) weer
  - means: { sky: rain }
    say: regen | regenen | geregend | regenachtig | bui | buien | neerslag | paraplu | regenjas | motregen
  - means: { sky: rain, opens: true }
    say: regent
  - means: { sky: snow }
    say: sneeuw | sneeuwen
  - means: { sky: snow, opens: true }
    say: sneeuwt
  - means: { sky: sun }
    say: zonnig | zonneschijn | zon schijnen | zon schijnt
  - means: { sky: sun, opens: true }
    say: schijnt de zon
  - means: { sky: cloud }
    say: bewolkt | bewolking | wolken
  - means: { sky: storm }
    say: onweer | onweren | onweert | storm | stormen | bliksem
  - means: { sky: frost }
    say: vorst | vriezen | glad | ijzel
  - means: { sky: frost, opens: true }
    say: vriest
  - means: { sky: fog }
    say: mist | mistig
  - means: { topic: sunrise }
    say: zonsopgang | zonsopkomst | zon [vandaag|morgen] op[komt] | wordt het licht buiten
  - means: { topic: sunset }
    say: zonsondergang | zon [vandaag|vanavond|morgen] onder[gaat] | wordt het [vandaag|vanavond] donker
  - means: { topic: calendar, heads: true }
    say: agenda[s] | kalender
  - means: { topic: calendar }
    say: afspraak | afspraken | planning | gepland | plannen | programma | vergadering[en] | evenement[en] | vrij
  - means: { topic: shopping }
    say: |
      boodschappen [lijst|lijstje] | winkel (lijst|lijstje) | kopen | halen | (uit|van|bij|in) de (winkel|supermarkt)
  - means: { topic: shopping, form: what }
    say: wat hebben we [nog] nodig
  - means: { topic: chores }
    say: to do [lijst|lijstje] | taken [lijst|lijstje] | klusjes [lijst] | klussen [lijst] | te doen
  - means: { test: { aspects: [on], is: true }, opens: true, exists: true }
    say: (brandt|branden) er
  - means: { form: what, setting: true, separable: true }
    say: waar op
  - means: { topic: changes }
    say: veranderd | gebeurd | gewijzigd | activiteit | gemist
