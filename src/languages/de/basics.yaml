# Politeness, small words, and what makes a sentence a request, a question or a remark.

words:
  # Sayings that hold a command's words.
  - means: { role: statement }
    say: |
      steh[t] auf | fahr[t] weiter | geh[t] (nach (oben|unten|hause|draußen)|hoch|runter|rauf) | (einen|nen|den (ersten|zweiten|dritten|vierten|fünften)) gang
      (ich|wir) (brauche|brauch|brauchen) [mal|jetzt] (eine|ne) pause
  - means: { role: polite }
    say: |
      bitte [schön|sehr] | danke [schön|sehr|dir] | vielen dank | merci | bitt schön
      (kannst|könntest|würdest|magst|möchtest|willst|tätest) du | kannste | könntste | (können|könnten|würden) sie
      (können|könnten|wollen) wir | (kann|könnte|würde) [mal] jemand | lass[t] uns
      (sei|wärst du|bist du|seien sie|wären sie) [bitte|doch] so (nett|lieb|gut|freundlich) [und]
      (ist|wäre) es möglich | tu mir [bitte] (den|einen) gefallen [und] | wenn du (kannst|magst|so nett wärst)
      wenn (möglich|es geht) | (es|das) wäre (nett|schön|super|toll) [,] wenn du | könntest | würdest | freundlicherweise
  - means: { role: filler }
    say: |
      hey | hi | hallo | he | ey | servus | moin | grüezi | ok | okay | also | ach | oh | ah | na | naja | äh | ähm | öhm | hm | hmm
      ja | so | gut | alles klar | bridle | [home] assistant | assistent | jarvis | nabu | alexa | google | siri | assist
      [schon] mal | einmal | doch | eben | kurz | schnell | rasch | geschwind | einfach | jetzt | nun | sofort | direkt | umgehend
      gerne | gern | ruhig | wohl | vielleicht | eventuell | endlich | wirklich | unbedingt | wieder | erstmal | zuerst
      mir | uns | für (mich|uns) | etwa | ungefähr | circa | genau | exakt | nur | lieber | stattdessen | besser
      sein | werden | gehen | haben | sehr | ziemlich | richtig | echt | schön | super | prima | danach bitte | übrigens
      (ich|wir) (möchte|möchten|will|wollen|hätte gern|hätte gerne) [,] dass (du|sie)
      du (kannst|darfst|sollst|solltest|könntest|musst) | sie (können|dürfen) | wir können | vergiss nicht
      versuch[e] | hör mal | sag mal | entschuldigung bitte | verdammt[e|en] | blöde[n] | doofe[n] | smarte[n|s] | gell
      [es] (ist|wird) zeit [,] (das|die|den) | ab (jetzt|sofort) | dir | insgesamt | draus | daraus
  - means: { role: aside }
    say: |
      zurück | raum | zimmer | bereich | einstellung | pegel | niveau | aktuelle[n|s] | strom | ding | teil | hin | her
      gerät | für die nacht | ordentlich | gemütlich
  - means: { role: article }
    say: dem | eine | einen | einem | einer | ne | nen | mein[e|en|em|er|es] | unser[e|en|em|er|es] | dein[e|en|em|er]
  - means: { role: article, alone: { role: it } }
    say: das | die | den | diese[n|s]
  # Mostly the genitive, which ties a noun to the one before: "die Helligkeit der Stehlampe".
  - means: { role: article, preposition: true }
    say: der | des | aller
  - means: { role: article, alone: { verb: turn_on } }
    say: ein
  - means: { role: link, preposition: true }
    say: |
      in | im | ins | von | vom | für | fürs | mit | bei | beim | am | ausm | innerhalb | an (der|dem) | auf (dem|der|meinem|meiner|unserem|unserer)
      (über|unter|neben|hinter|vor) (dem|der) | überm | unterm
  - means: { role: link }
    say: nummer | nr | namens | mit dem namen
  - means: { role: to }
    say: zur | zum | aufs | bis (auf|zu|zur) | zurück auf | als | auf der (stufe|position)
  - means: { role: to, alone: { verb: open, role: set } }
    say: auf
  - means: { role: to, alone: { verb: close, role: set, saidOf: [lock, lock] } }
    say: zu
  - means: { origin: true }
    say: von
  - means: { role: by }
    say: um
  - means: { role: between }
    say: zwischen
  - means: { role: and }
    say: und | sowie | plus | und auch | und außerdem | außerdem | sowohl | als auch
  - means: { count: 2 }
    say: beide[n]
  - means: { role: filler, there: true }
    say: dort | da drin[nen] | dort drin[nen]
  - means: { role: filler }
    say: da
  - means: { role: pause }
    say: ","
  - means: { role: then }
    say: "[und] (dann|danach|anschließend)"
  - means: { role: but }
    say: aber | sondern | jedoch
  - means: { role: all }
    say: |
      alle | allen | aller | sämtliche[n|r|s] | jede[n|r|s] [einzelne[n]] | beide[n] | die ganzen | [die|das|den|der] (gesamte|komplette|ganze)[n]
  - means: { role: other }
    say: andere[n] | übrige[n] | restliche[n] | (den|der) rest
  - means: { role: everything }
    say: alles [andere] | (alle|sämtliche) geräte
  - means: { role: here }
    say: |
      hier [drin|drinnen|oben|unten] | [hier] (in diesem|im) (raum|zimmer) | in diesem bereich | dieses (raums|raumes|zimmers|bereichs)
      (diesen|den) raum | (dieses|das) zimmer | [hier] im (ganzen|gesamten|aktuellen) (raum|zimmer) | herinnen
  - means: { role: home }
    say: |
      haus | hauses | wohnung | überall | zu hause | daheim | [im|in der|das|die|des|der] (ganze|gesamte|komplette)[n] (haus|hauses|wohnung|zuhause)
      in (allen|sämtlichen) (räumen|zimmern|bereichen) | in jedem (raum|zimmer|bereich) | aller (räume|zimmer|bereiche)
  - means: { role: it }
    say: es | ihn | sie | dies | davon
  - means: { plural: true }
    say: sie
  - means: { role: too }
    say: auch | ebenfalls | ebenso | genauso | das (gleiche|selbe) | gleiches | dito
  - means: { adds: true }
    say: mehr | weitere[s|n]
  - means: { role: more }
    say: mehr | noch [mehr] | noch (mal|einmal) | nochmals | weitere[s|n] | erneut | noch weiter
  - means: { role: except }
    say: |
      außer | ausgenommen | bis auf (das|die|den) | mit ausnahme [von|vom] | abgesehen (von|vom) | (aber|nur) nicht
  - means: { role: not }
    say: |
      nicht | nie | niemals | kein[e|en|em|er|s] | nichts | nix | ohne | weder | niemand | auf keinen fall | keinesfalls | net | ned | nöd
      nicht mehr | (hör[e]|hören sie) auf [,] (das|die|den)
  - means: { role: keep }
    say: |
      lass[e|en|t] | lässt | (an|aus|auf|zu|offen) lassen | bleib(t|en) | behalte | so lassen | in ruhe
  - means: { role: correction }
    say: nein | nee | ne quatsch | quatsch | sorry | entschuldigung | ich mein(e|te) | warte | moment | ups | oder (lieber|besser|doch) | ach (nein|nee) | korrektur
  - means: { role: question }
    say: |
      was | wer | wen | wem | wessen | wie | wo | wann | warum | wieso | weshalb | wozu | woher | wohin | welche[r|s|n|m] | ob | wie viel[e]
      war | waren | wurde[n] | wird | hat | hast | habe ich | hab ich | haben wir | gibt[s] | soll[te] ich | muss ich | darf ich
      sag mir | (prüf|überprüf|check)[e] | (schau|guck|sieh) [mal] nach | status | zustand | weißt du | irgendwas | irgendwo | jemand
      noch (offen|eingeschaltet) | läuft | brennt | brennen | steht | stehen | eigentlich | denn | oder
  - means: { role: tag }
    say: "?"
  - means: { role: is }
    say: ist | sind | (auf|zu) (ist|sind)
  - means: { role: ensure }
    say: |
      (stell[e]|stellen) [bitte] sicher [,] [dass] | sorg[e|en] [bitte] dafür [,] [dass] | sieh zu [,] dass
      soll | sollen | sollte | sollten | muss | müssen | kann | können | darf | dürfen
  - means: { role: participle }
    say: |
      (ein|an|aus|ab) geschaltet | (an|aus|auf|zu) gemacht | geöffnet | geschlossen | (ab|auf) (geschlossen|gesperrt) | verriegelt | entriegelt
      gedimmt | gestellt | eingestellt | gesetzt | geschaltet | aktiviert | deaktiviert
  - means: { role: statement }
    say: |
      ich | wir | er | du | ihr | man | habe | hab | hatte[n] | bin | bist | schon | bereits | immer | oft | meistens | manchmal | gestern | vorhin
      geht | ging | macht | schaltet | machte | schaltete | würde | wäre | dachte | glaube | vergessen | danke (für|fürs) | normalerweise
      sie (machen|schalten|öffnen|schließen) | und so weiter | weiter so | mit (mir|uns) | geh[t] spielen | fahr (langsamer|schneller) | blau machen
  - means: { role: reported }
    say: sagt[e|en] | gesagt | meint[e] | fragt[e] | gefragt | ruft | rief | gehört | wollte[n] | bat | gebeten
  - means: { opensQuestion: true }
    say: irgendein[e] | soll | sollen | sollte | sollten | muss | müssen | kann | können | darf | dürfen
  - means: { numbers: true }
    say: nummer | nr
  - means: { role: trigger }
    say: |
      wenn | falls | sobald | immer wenn | bis | solange | während | bevor | nachdem | sofern | automatisch
      jeden (tag|morgen|abend|werktag|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag) | jede (nacht|stunde|woche) | jedes (mal|wochenende)
      täglich | stündlich | wöchentlich | werktags | wochentags | sonnenaufgang | sonnenuntergang
      montags | dienstags | mittwochs | donnerstags | freitags | samstags | sonntags
  - means: { role: vague_time }
    say: "[für] eine (weile|zeit lang) | vorübergehend | ab"
  - means: { unwanted: true }
    say: (ich|wir) (will|wollen|brauche|brauchen) kein[e|en]
  - means: { role: not }
    say: (ich|wir) (will|wollen|brauche|brauchen) kein[e|en]
  - means: { closes: true }
    say: bitte [schön] | danke [schön] | vielen dank | für (mich|uns) | bridle | jarvis | nabu | alexa

# Pieces that the skills' sentences share.
parts:
  # Small talk is not passed over beside free text, so these stand on either side of it: "setz doch bitte mal Milch ...".
  modal: "[mir|uns] [doch] [bitte] [auch] [mal] [bitte] [noch] [eben|kurz|schnell|gleich] [mal]"
  # A request that begins or ends by calling one of these is for a person.
  someone_called: |
    mama | mami | mutti | papa | papi | vati | oma | omi | opa | [mein] (schatz[i]|liebling|spatz|süße[r]|kind|junge) | maus[i] | hase | mensch | kinder | jungs | mädels | leute
  opener: ach | ach ja | warte | moment | und | dann | außerdem | (nein|nee) ,
  the: der | die | das | den | dem | des | mein[e|en|em|er|es] | unser[e|en|em|er|es]
  an: ein[e|en|em|er] | ne[n]
  i_want: (ich|wir) (will|wollen|möchte|möchten|würde gern[e]|würden gern[e]|hätte gern[e]|hätten gern[e]) [jetzt] [gern|gerne]
  make: mach[e|en|st]
  put: (stell|setz)[e|en|st|t]
  switch: schalt[e|en|est] | mach[e|en|st] | stell[e|en|st]
  switching: "[zu] (schalten|machen|stellen)"
  tell: sag[e|en] (mir|uns)
