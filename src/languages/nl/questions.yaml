# What makes a sentence a question.

question_words:
  - means: { opens: true }
    say: |
      is | zijn | staat | staan | zit | zitten | ligt | ben ik | heb (ik|je|jij) | hebben (we|wij) | heeft | hebben
      doet | gaat | gaan | komt | komen
  - means: { opens: true, exists: true }
    say: |
      (is|zijn|staat|staan) er | (heb ik|hebben we) een
      zit er
  - means: { opens: true, tense: past }
    say: was | waren | stond | stonden | werd | werden | ging | gingen | kwam | had | (was|waren) er
  - means: { opens: true, tense: future }
    say: wordt | worden | zal | gaat het | blijft | (moet ik|moeten we) een | krijgen we | komt er
  - means: { tense: future }
    say: verwacht | verwachten | straks | later | kans [op] | komende | voorspeld | tot
  - means: { tense: past }
    say: geleden | eerder | geweest
  - means: { becomes: true }
    say: begint | beginnen | start | ooit
  - means: { asks: true }
    say: |
      (vertel|zeg|toon|geef|noem) [me|mij|ons] [eens] [of] | (vertellen|zeggen) [of]
      laat [me|mij|ons] (zien|weten|horen) [of] | weet (je|jij|u) [of]
      (controleer|controleren|check|checken|kijk|kijken|nakijken) [even|eens] [of] | ik vraag me af [of]
      (ik wil|we willen) [graag] weten [of] | enig idee [of] | lees | voorlezen | oplezen | status | toestand
  - means: { asks: true, role: tag }
    say: of niet | niet waar
  - means: { form: what }
    say: wat | hoe | hoeveel | hoe (hoog|laag|vol|ver|sterk) | hoeveel procent | wat voor | welke stand
  - means: { form: which }
    say: welk | welke
  - means: { form: count }
    say: hoeveel | aantal
  - means: { form: what, measure: temperature }
    say: hoeveel graden
  - means: { form: who }
    say: wie | door wie
  - means: { form: where }
    say: waar | locatie
  - means: { form: when }
    say: |
      wanneer (is|zijn|gaat|gaan|komt|komen|heb|hebben|heeft|begint|moet|moeten|wordt|valt) | sinds wanneer
      hoe lang geleden
  - means: { form: when, tense: past }
    say: wanneer (was|waren|ging|werd|kwam)
  - means: { form: how_long }
    say: hoe lang
  - means: { form: when, countdown: true }
    say: (hoe lang|hoeveel (dagen|nachtjes|nachten|weken)) [duurt het|is het|zijn het|zijn er] [nog] [slapen] (tot|voor)
  - means: { form: how_long, tense: future }
    say: hoe lang (nog|moet|moeten) | hoeveel (tijd|minuten) | resterende tijd
  - means: { form: how_often }
    say: hoe vaak | hoeveel keer
  - means: { form: why }
    say: waarom | hoezo | hoe komt het dat
  - means: { topic: myself, asks: true }
    say: |
      waarom (deed|doe|heb|kon|kun|kan) je | waarom (lukte|lukt|werkte|werkt) (dat|het) niet | waarom niet
      wat ging er (mis|fout) | wat heb je [net|zojuist] gedaan | wat deed je [net]
  - means: { quantifier: any }
    say: iets | ergens | een van | enig | enige | 1 van
  - means: { quantifier: none }
    say: geen | niets | niks | nergens
  - means: { topic: people, quantifier: any }
    say: iemand
  - means: { topic: people, quantifier: all }
    say: iedereen
  - means: { topic: people, quantifier: none }
    say: niemand
  - means: { topic: people }
    say: mensen | personen
  - means: { topic: rooms, form: which }
    say: welke (kamer|kamers|ruimte|ruimtes)
  - means: { topic: rooms }
    say: kamers | ruimtes
  - means: { continues: true }
    say: "[en] hoe zit het met | en hoe is het met"
  - means: { role: and, or: true }
    say: of
  - means: { than: true }
    say: dan | vergeleken met
  - means: { role: not }
    say: niet
  - means: { there: true }
    say: daar
  - means: { role: it }
    say: hij | ie | ze | zij | hem
  - means: { role: article }
    say: het | t
  - means: { role: filler, remarks: true }
    say: want | omdat
  - means: { outside: true }
    say: buiten | buitenshuis
  - means: { outside: true, measure: temperature, heads: true }
    say: buitentemperatuur
  - means: { role: home }
    say: in huis | binnen | binnenshuis | in totaal
  - means: { role: link }
    say: op | om | naar | met | over | tijdens | door | volgens | te
  - means: { requests: true }
    say: zet | doe | maak | schakel | zetten | hou | houd
  - means: { role: filler }
    say: |
      ik | we | wij | je | jij | u | er | nog | al | nog steeds | steeds | momenteel | op dit moment | op het moment
      huidige | actuele | eigenlijk | wel | toevallig | gedaan | gezet | gelaten | laten | laten staan | gegaan | heb
      hebt | ben | moet | moeten | apparaat | apparaten | dingen | items | sensor | sensoren | melder | niveau
      stand | waarde | genoeg | goed | helemaal | echt | aangegeven | geeft | meet | zegt | eruit | er uit | ziet
      zien | soms | allemaal nog | vergeten | aan het | heet dit | totaal | meenemen | mee | nodig | aantrekken
      vallen | valt | bezig met
  - means: { elsewhere: true }
    say: |
      als | hoe (kan|moet|doe|maak|zet|stel|krijg) (ik|je) | hoe (werkt|oud|groot) | wat is een | timer | timers
      wekker | handleiding | garantie | betekent | aanbevolen | ideale | beste | wachtwoord | kost | prijs | merk
      herinner
  - means: { comparison: { direction: 1 } }
    say: boven de | meer | hoger
  - means: { comparison: { direction: -1 } }
    say: onder [de] | minder | lager
  - means: { comparison: { direction: 1, orEqual: true } }
    say: minstens | ten minste | of (meer|hoger|warmer)
  - means: { comparison: { direction: -1, orEqual: true } }
    say: hoogstens | of (minder|lager|kouder)
  - means: { comparison: { direction: -1, value: 0, unit: "°C" }, measure: temperature }
    say: onder (nul|het vriespunt)
  - means: { value: 50 }
    say: half
  - means: { extreme: 1 }
    say: hoogst[e] | meest[e] | maximum | maximale | maximaal
  - means: { extreme: -1 }
    say: laagst[e] | minst[e] | minimum | minimale | minimaal
  - means: { order: next }
    say: volgende | eerstvolgende
  - means: { order: last }
    say: laatst[e] | voor het laatst | de laatste keer | vorige
  - means: { order: first }
    say: eerst[e] | als eerste
  - means: { ending: true }
    say: eindigt | afgelopen om
  - means: { period: { day: 0 } }
    say: de rest van de dag | mijn dag
  - means: { period: { week: 0 } }
    say: (de|mijn) week | de rest van de week
  - means: { period: { weekend: true } }
    say: weekend
  - means: { period: { since: true } }
    say: sinds
  - means: { period: { durationMs: 604800000 } }
    say: de komende (dagen|week)
  - means: { period: { durationMs: 604800000, back: true } }
    say: "[de] afgelopen (week|dagen)"
  - means: { period: { durationMs: 3600000, back: true } }
    say: (afgelopen|laatste) uur | net | zojuist | daarnet | onlangs
  - means: { period: { durationMs: 10800000, back: true } }
    say: (afgelopen|laatste) uren
  - means: { period: { durationMs: 3600000 }, tense: future }
    say: (komende|komend) uur
  - means: { period: { durationMs: 10800000 }, tense: future }
    say: komende uren

examples:
  - { say: staat de desk lamp aan, skill: status.read }
  - { say: welke lampen zijn aan, skill: status.read }
  - { say: hoe warm is het in de slaapkamer, skill: status.read }
  - { say: zit de voordeur op slot, skill: status.read }
  - { say: hoe laat is het, skill: clock.tell }
  - { say: hoeveel dagen nog tot kerst, skill: clock.tell }
  - { say: wat voor weer is het, skill: weather.now }
  - { say: gaat het morgen regenen, skill: weather.forecast }
  - { say: wat staat er morgen in de agenda, skill: calendar.read }
  - { say: wat staat er op de boodschappenlijst, skill: lists.read }
