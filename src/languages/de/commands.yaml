# Verbs, quantities, values and options. A verb's -en and -st forms serve "machen Sie" and "machst du": see language.yaml.

words:
  # Said of much besides devices.
  - means: { everyday: true }
    say: |
      [hell|dunkel] (rot|gelb|grün|blau|braun|weiß)[e|es|en] | orange | lila | pink | rosa | gold | schneller | langsamer
      putz[e|en] | wisch[e|en] | park(e|en) | gieß[e|en] | spreng[e|en]
  - means: { role: set }
    say: |
      [zu] (mach|stell|setz|dreh|schalt|fahr|zieh|knips|bring|schick|send|leg|wähl|roll|schieb|pack|hau|färb|regulier|justier)(en)
      (mach|stell|setz|dreh|schalt|fahr|zieh|knips|bring|schick|send|leg|wähl|roll|schieb|pack|hau|färb|regulier|justier)[e]
      (mach|stell|dreh|zieh|schick|änder|schalte|fähr)st | setzt | [ver]änder[e|n] | regel[e|n] | regle | wechsel[e|n] | wechsle
      tu[e] | nimm | nehmen | (ein|um|ver) [zu] stellen | anpassen | auswählen | festlegen | (koch|brüh)[e|en] | zubereiten | erstrahlen | einfärben
      (leuchten|erstrahlen|scheinen) lassen | kurbel | befehl[e] | befiehl | kommandier[e]
  - means: { role: set, separable: true }
    say: |
      stell[e|en|st] um | pass[e|en] an | wähl[e|en] aus | leg[e|en] fest | bereite zu | färb[e] ein | lass[e|en] (erstrahlen|scheinen)
  - means: { role: set }
    say: pass[e] | bereite
  # "Stell das Radio ein" switches it on, and "stell es auf 20 ein" only sets it.
  - means: { role: set, orElse: turn_on, separable: true }
    say: stell[e|en|st] ein
  - means: { role: to, separable: true }
    say: (stell|setz)[e|en] auf
  - means: { role: set, hints: temperature }
    say: heiz[e] | wärm[e] | erwärm(e|en) | temperier(e|en)
  - means: { role: set, implies: media }
    say: sprich | rede
  - means: { role: want }
    say: |
      (ich|wir) (will|wollen|möchte|möchten|brauche|brauch|brauchen) | (ich|wir) (hätte|hätten|würde|würden) (gern|gerne)
      ich haette | wir haetten | ich mag [gern|gerne] (jetzt|mal)
      gib (mir|uns) | (kann|könnte) ich | [es ist] zeit für | es werde | wie (wärs|wäre es) mit
  - means: { role: filler }
    say: bekommen | kriegen

  # On and off
  - means: { verb: turn_on, preposition: true }
    say: an
  - means: { verb: turn_on }
    say: |
      (an|ein) [zu] schalten | an [zu] (machen|knipsen|stellen|drehen|werfen) | (an|ein)schalte[st] | anmach(e|st) | auf (an|ein)
      [zu] aktivier(en) | aktivier[e|st] | in betrieb nehmen
  - means: { verb: turn_on, separable: true }
    say: wirf an | schmeiß an
  - means: { role: set }
    say: wirf | schmeiß[e] | machs
  - means: { verb: turn_on, implies: light }
    say: (beleucht|erleucht)(e|en)
  - means: { verb: turn_off }
    say: |
      aus | (aus|ab) [zu] (schalten|stellen|drehen) | aus [zu] (machen|knipsen) | (aus|ab)schalte[st] | ausmach(e|st) | auf aus
      [zu] deaktivier(en) | deaktivier[e|st] | auf standby
  - means: { verb: turn_off, separable: true }
    say: (schalt[e|en|est]|stell[e|en|st]|dreh[e|en|st]) ab
  - means: { verb: turn_off, implies: light }
    say: (lösch[e]|löschen) das licht | licht löschen
  - means: { verb: turn_on, implies: tv }
    say: (ich|wir) (will|wollen|möchte|möchten) [jetzt] (fernsehen|fernsehen (gucken|schauen)|tv (gucken|schauen))
  - means: { verb: toggle }
    say: umschalten | toggle
  - means: { role: set, separable: true }
    say: schalt[e|en] um

  # Open, close and lock
  - means: { verb: open }
    say: öffne[st] | offen
  # "Die Rollläden öffnen" is a command, though its noun comes first.
  - means: { verb: open, role: set }
    say: "[zu] öffnen | auf [zu] (machen|ziehen|fahren) | aufmachst"
  - means: { verb: close, saidOf: [lock, lock] }
    say: schließ[e|t]
  - means: { verb: close, role: set, saidOf: [lock, lock] }
    say: "[zu] schließen | zu [zu] (machen|ziehen|fahren|drehen) | zumachst"
  - means: { verb: close, implies: cover }
    say: verdunk(le|eln)
  # In and out move an awning, and nothing else: "fahr in die Garage rein" closes no door.
  - means: { saidOf: [awning, open] }
    say: aus
  - means: { role: statement, saidOf: [awning, open], separable: true }
    say: (fahr|roll|kurbel)[e|en] (raus|heraus)
  - means: { role: statement, saidOf: [awning, open] }
    say: raus
  - means: { role: set, saidOf: [awning, open] }
    say: (aus|raus|heraus) [zu] (fahren|rollen)
  - means: { role: statement, saidOf: [awning, close], separable: true }
    say: (fahr|roll|kurbel|zieh|hol)[e|en] (ein|rein|herein)
  - means: { role: statement, saidOf: [awning, close] }
    say: rein
  - means: { role: set, saidOf: [awning, close] }
    say: (ein|rein|herein) [zu] (fahren|rollen|holen)
  - means: { verb: lock }
    say: |
      (ab|zu) [zu] (schließen|sperren) | verriegel[e|n] | verriegle | [zu] (verriegeln|verschließen|versperren|sperren) | verschließ[e] | versperr[e] | sperr[e|st] | abschließt
  - means: { verb: lock, separable: true }
    say: (schließ[e|en|t]|sperr[e|en|st]) (ab|zu)
  - means: { verb: unlock }
    say: auf [zu] (schließen|sperren) | entriegel[e] | entriegle | entsperr[e] | [zu] (entriegeln|entsperren) | aufschließt
  - means: { verb: unlock, separable: true }
    say: (schließ[e|en|t]|sperr[e|en|st]) auf
  - means: { verb: arm }
    say: scharf [[zu] (schalten|stellen)]
  - means: { verb: disarm }
    say: unscharf [[zu] (schalten|stellen)] | entschärf(e|en)

  # Start and stop
  - means: { verb: start }
    say: start[e|en|est] | zu starten | beginn[e|en] | loslegen | losschicken | fang[e] [bitte] an [zu]
  - means: { verb: start, separable: true }
    say: lass[e|en] (laufen|starten|loslegen|losfahren) | (schick|leg|fahr|send)[e|en] los
  - means: { verb: start }
    say: (laufen|starten|losfahren) lassen
  - means: { verb: stop }
    say: stop | stopp[e|en|st] | zu stoppen | halt[e|en] | an [zu] halten | beend[e|en] | aufhören | hör[e] auf | schluss mit | ab [zu] brechen
  - means: { verb: stop, separable: true }
    say: halt[e|en] an | (brich|brech[e|en]) ab
  - means: { role: set }
    say: brich | brech[e|en] | spul[e|en] | führ[e|en|st] | lös[e|en] | heb[e|en]
  - means: { verb: run }
    say: aus [zu] (führen|lösen) | drück[e|en|st] | betätig(e|en) | aufrufen | lade
  - means: { verb: run, separable: true }
    say: (führ[e|en|st]|lös[e|en]) aus | ruf[e] auf
  - means: { verb: play }
    say: weiter [zu] [machen|spielen|laufen|abspielen|[an] (schauen|hören|gucken|sehen)] [lassen] | wieder aufnehmen | fort [zu] (setzen|fahren) | play
  - means: { verb: play, separable: true }
    say: (setz[e|en|t]|fahr[e|en]) fort | lass[e|en] (weiter [laufen|spielen]|spielen|abspielen)
  - means: { verb: play, implies: media }
    say: spiel[e|en|st] | ab [zu] spielen | (musik|radio) hören
  - means: { verb: play, implies: media, separable: true }
    say: spiel[e|en|st] ab
  - means: { verb: pause }
    say: "[auf] pause | pausier[e|en|st] | zu pausieren | unterbrich | unterbrechen"
  - means: { verb: next }
    say: |
      [zum|zur|das|den|die] nächste[r|s|n] [lied|song|titel|track|stück|folge|sender|kanal] | überspring[e|en] | skip[pe|pen]
      (ein|einen) (lied|song|titel|track|stück) (weiter|vor|vorwärts) | (lied|song|titel|track) (weiter|vor) | weiterschalten | weiterspringen
      [zum|das|den] nächste[s|n] (lied|song|titel|track|stück) (vor [spulen|springen]|weiter|hören|spulen)
      (ein|einen) (lied|song|titel|track|stück) (vor|vorwärts|weiter|nach vorn[e]) (spulen|springen|schalten) | (ein|einen) (lied|song|titel|track|stück) nach vorn[e]
      [ein|einen] andere[s|n|r] (lied|song|titel|track|stück) [hören]
  - means: { verb: next, separable: true }
    say: (schalt|spring)[e|en] weiter | spring[e|en] (vor|vorwärts)
  - means: { verb: previous }
    say: |
      [zum|zur|das|den|die] (vorherige|vorige|vorangegangene)[r|s|n] [lied|song|titel|track|stück|folge|sender|kanal] [zurück]
      [zum|das|den] letzte[r|s|n] (lied|song|titel|track) [zurück] | [ein|einen] (lied|song|titel|track|stück) (zurück|rückwärts|davor) [spulen|springen|gehen|schalten] | zurückspringen
      [zum|das|den] (letzte|vorherige|vorige)[s|n] (lied|song|titel|track|stück) (zurück (spulen|springen)|[noch (mal|einmal)] hören)
  - means: { verb: previous, implies: media, needsObject: true }
    say: wiederhol[e|en]
  - means: { role: set }
    say: spring[e|en] | geh[e]
  - means: { verb: previous, separable: true }
    say: spring[e|en] zurück
  - means: { verb: mute }
    say: |
      [auf] (stumm|lautlos) [[zu] (schalten|stellen|machen)] | stummschaltung | mute[n] | sei (still|leise|ruhig)
  - means: { verb: unmute }
    say: (unmute|entmute)[n] | entstumm(e|en) | stummschaltung (aufheben|beenden) | nicht mehr stumm | laut (schalten|stellen)
  - means: { verb: turn_off, separable: true }
    say: heb[e|en] auf
  - means: { verb: turn_off }
    say: aufheben
  - means: { verb: dock }
    say: |
      [zurück] (zur|zum|in die|an die|auf die|zu seiner|zu ihrer|in seine|ins) (station|ladestation|basis|basisstation|dockingstation|dock|laden|aufladen) [zurück]
      zurück (schicken|kehren|fahren|rufen|senden) | andocken | zurück (befehlen|beordern|holen) | (zurück in die garage|in die garage zurück) [schicken|fahren] | park(e|en)
  - means: { verb: dock, separable: true }
    say: (schick|send|ruf|kehr|hol|beorder|befehl|befiehl|kommandier|bring)[e|en] zurück
  - means: { role: set }
    say: (ruf|kehr|hol|beorder)[e]
  - means: { verb: start, implies: vacuum }
    say: |
      [staub] saug[e|en] | [zu] saugen | durchsaugen | reinig(e|en) | putz[e|en] | [staub] saugen lassen | (die|mit der) reinigung | mit dem (saugen|staubsaugen)
      wisch[e|en] | (wischen|putzen|reinigen) lassen | (saug|wisch|putz|reinigungs) vorgang | reinigung | zum (saugen|staubsaugen|wischen|putzen|reinigen)
      (saug[e]|reinige|wisch[e]) den boden
  - means: { verb: start, implies: vacuum, separable: true }
    say: lass[e|en] (saugen|staubsaugen|reinigen|putzen|wischen) | saug[e] (staub|durch)
  - means: { verb: start, implies: mower }
    say: |
      mäh[e|en] [[bitte|mal] (den rasen|die wiese|das gras)] | [den|die|das|zum] [rasen|wiese|gras] mähen [lassen] | mähvorgang | mit dem [rasen] mähen
  - means: { verb: start, implies: mower, separable: true }
    say: lass[e|en] [den rasen|die wiese|rasen] mähen
  - means: { verb: start, implies: sprinkler }
    say: |
      (bewässer|wässer|gieß|spreng)[e|n|en] [[bitte|mal] (den rasen|die (blumen|pflanzen|beete))] | [den] rasen (sprengen|bewässern|wässern|gießen)

  # Quantities
  - means: { quantity: brightness }
    say: helligkeit[s stufe] | lichtstärke | leuchtkraft | intensität
  - means: { quantity: color_temperature }
    say: farbtemperatur | lichttemperatur | weißton
  - means: { quantity: temperature }
    say: "[raum|zimmer|soll|ziel|wunsch] temperatur | sollwert"
  - means: { quantity: volume }
    say: lautstärke | ton | sound | volume
  - means: { quantity: speed }
    say: geschwindigkeit | drehzahl | tempo | gebläse | lüfter (stufe|geschwindigkeit|drehzahl)
  - means: { quantity: position }
    say: position | stellung | höhe | öffnung
  - means: { quantity: humidity }
    say: "[ziel] [luft] (feuchtigkeit|feuchte)"
  - means: { quantity: value }
    say: wert
  - means: { direction: 1 }
    say: |
      [weiter] (hoch|rauf|herauf|hinauf|nach oben) | höher | aufwärts | erhöh[e|en|st] | zu erhöhen | steiger[e|n] | anheben
      (hoch|rauf|herauf|höher) [zu] (drehen|fahren|stellen|machen|ziehen|regeln|setzen|schalten) | hochfährst
  - means: { direction: 1, separable: true }
    say: heb[e|en] an | lass[e|en] (hoch|rauf)
  - means: { direction: 1, saidOf: [light, turn_on] }
    say: auf [zu] drehen
  - means: { direction: 1, saidOf: [light, turn_on], separable: true }
    say: dreh[e|en|st] auf
  - means: { direction: -1 }
    say: |
      [weiter] (runter|herunter|hinunter|herab|nach unten) | niedriger | tiefer | weniger | abwärts | geringer
      (senk|reduzier|verringer|verminder|drossel)[e|n|en|st] | zu (senken|reduzieren|verringern) | absenken | zurückdrehen
      (runter|herunter|herab) [zu] (drehen|fahren|stellen|machen|lassen|ziehen|regeln|setzen|schalten) | runterfährst
  - means: { direction: -1, separable: true }
    say: (lass[e|en]|lässt) (runter|herunter|hinunter|herab) | senk[e|en] ab | dreh[e|en] zurück
  - means: { direction: 1, quantity: brightness }
    say: "[auf] (heller|hell) | aufhellen | erhell(e|en) | (hoch|rauf|heller) dimmen | mehr helligkeit"
  - means: { direction: 1, quantity: brightness, separable: true }
    say: dimm[e|en] (hoch|rauf|heller) | hell[e] auf
  - means: { direction: 1, quantity: brightness, implies: light }
    say: mehr licht
  - means: { direction: -1, quantity: brightness }
    say: |
      [auf] (dunkler|dunkel) | dimm[e|en|st] | zu dimmen | (runter|herunter|ab) dimmen | abdunkeln | (nicht [ganz] so|weniger) (hell|grell) | dämpf(e|en)
  - means: { direction: -1, quantity: brightness, implies: light }
    say: weniger licht
  - means: { direction: 1, quantity: volume }
    say: lauter | laut
  - means: { direction: -1, quantity: volume }
    say: leiser | leise | (nicht [ganz] so|weniger) laut
  - means: { direction: 1, quantity: temperature }
    say: wärmer | heißer | (auf|hoch) heizen
  - means: { direction: -1, quantity: temperature }
    say: kälter | kühler | (ab|runter|herunter) kühlen | (nicht [ganz] so|weniger) warm
  - means: { direction: 1, quantity: temperature, separable: true }
    say: (heiz|wärm)[e|en] (auf|hoch)
  - means: { direction: -1, quantity: temperature, separable: true }
    say: kühl[e|en] (ab|runter|herunter)
  - means: { direction: 1, quantity: speed }
    say: schneller
  - means: { direction: -1, quantity: speed }
    say: langsamer
  - means: { direction: 1 }
    say: stärker
  - means: { direction: -1 }
    say: schwächer
  - means: { size: little }
    say: |
      [um] [ein] [kleines|klein|ganz kleines] (bisschen|bissl|bisserl|bissel|bitzli|stück|stückchen) | [ein] [klein] wenig | etwas | leicht
      [um] (einen|nen) (tick|ticken|hauch) | [um] eine (spur|stufe|idee) | minimal (heller|dunkler)
  - means: { size: lot }
    say: viel | deutlich | kräftig | wesentlich | ein (gutes|ganzes) stück
  - means: { level: max }
    say: |
      max | maximum | maximal[e|en|er] [stufe] | voll[e|en|er] [pulle|leistung|power] | vollgas | ganz | komplett | vollständig | völlig
      höchste[n|r] [stufe] | größte[n] | (bis zum|auf) anschlag | so (laut|schnell|weit|hoch) (wie möglich|es geht) | maximier(e|en)
  - means: { level: max, role: to }
    say: (auf [die|das|den]|aufs) (max | maximum | maximal[e|en] | höchste[n] | volle[n] | größte[n] | hellste[n]) [stufe|wert]
  - means: { level: max, quantity: brightness }
    say: hellste[n] [stufe] | so hell (wie möglich|es geht)
  - means: { level: min }
    say: minimum | minimal[e|en|er] [stufe] | (niedrigste|kleinste|geringste|unterste)[n|r] [stufe] | minimier(e|en)
  - means: { level: min, quantity: brightness }
    say: dunkelste[n] [stufe] | so dunkel (wie möglich|es geht)
  - means: { level: low }
    say: niedrig | (niedrige|kleine)[r] stufe | schwach | auf langsam
  - means: { level: medium }
    say: mittel | mittlere[r] [stufe]
  - means: { level: high }
    say: auf (hoch|schnell) | hohe[r] stufe | stark
  - means: { value: 50 }
    say: halb[e] | hälfte | halbwegs | halb (runter|hoch|herunter) [fahren|lassen|machen]
  - means: { value: 50, separable: true }
    say: lass[e|en] halb (runter|herunter)
  - means: { value: 10 }
    say: einen spalt [breit|weit]
  - means: { value: 25 }
    say: "[ein|einem|zu einem] viertel"
  - means: { value: 75 }
    say: "[zu] drei viertel[n]"
  - means: { value: 33 }
    say: (ein|einem|zu einem) drittel
  - means: { value: 67 }
    say: "[zu] zwei drittel[n]"
  - means: { value: 1, unit: percent }
    say: ein prozent
  - means: { value: 1, unit: degrees }
    say: (ein|einen) grad
  - means: { value: 0.5, unit: degrees }
    say: (ein halbes|einen halben) grad
  - means: { value: 2, unit: degrees }
    say: ein paar grad
  - means: { unit: percent }
    say: "% | prozent[punkte]"
  - means: { unit: degrees }
    say: ° | grad
  - means: { unit: "°C" }
    say: (°|grad) c | [°|grad] celsius
  - means: { unit: "°F" }
    say: (°|grad) f | [°|grad] fahrenheit
  - means: { unit: kelvin }
    say: k | [grad] kelvin
  - means: { unit: level }
    say: stufen | schritte
  - means: { unit: level, leading: true }
    say: stufe | level

  # Complaints
  - means: { complaint: true, quantity: brightness, direction: 1 }
    say: |
      [es ist|mir ist [es]|hier ist es|ist] [hier] [viel|etwas|ein bisschen] zu dunkel | (es ist|hier ist es) [hier] [so|ganz schön|ziemlich|sehr] (dunkel|finster|duster)
      ich (sehe|seh) [hier] (nichts|nix)
  - means: { complaint: true, quantity: brightness, direction: -1 }
    say: "[es ist|das ist|mir ist [es]|hier ist es|ist] [hier|mir] [viel|etwas|ein bisschen] zu (hell|grell)"
  - means: { complaint: true, quantity: volume, direction: -1 }
    say: "[es ist|das ist|du bist|ist] [mir] [viel|etwas|ein bisschen] zu laut"
  - means: { complaint: true, quantity: volume, direction: 1 }
    say: "[es ist|das ist|du bist|ist] [mir] [viel|etwas|ein bisschen] zu leise | ich (höre|hör) (nichts|nix)"
  - means: { complaint: true, quantity: temperature, direction: 1 }
    say: (es ist|mir ist [es]|uns ist|hier ist es) [hier] [[viel] zu|so|ziemlich|etwas|ganz schön] (kalt|kühl) | ich friere
  - means: { complaint: true, quantity: temperature, direction: -1 }
    say: (es ist|mir ist [es]|uns ist|hier ist es) [hier] ([viel] zu warm|[[viel] zu|so|ziemlich] heiß) | mir ist warm

  # Options
  - means: { choice: color }
    say: "[licht|lampen] farbe | farbton"
  - means: { choice: mode }
    say: "[betriebs] modus | betriebsart | betrieb | programm | voreinstellung | option | preset"
  - means: { choice: fan_mode }
    say: lüftermodus | saugkraft | saugstufe | saugleistung
  - means: { choice: source }
    say: quelle | eingangsquelle
  - means: { choice: color, option: red }
    say: "[hell|dunkel] rot[e|es|em|en]"
  - means: { choice: color, option: orange }
    say: orange
  - means: { choice: color, option: yellow }
    say: "[hell|dunkel] gelb[e|es|em|en]"
  - means: { choice: color, option: green }
    say: "[hell|dunkel] grün[e|es|em|en]"
  - means: { choice: color, option: cyan }
    say: cyan
  - means: { choice: color, option: blue }
    say: "[hell|dunkel] blau[e|es|em|en]"
  - means: { choice: color, option: purple }
    say: lila | purpur
  - means: { choice: color, option: pink }
    say: pink | rosa
  - means: { choice: color, option: white }
    say: "weiß[e|es|em|en]"
  - means: { choice: color, option: magenta }
    say: magenta
  - means: { choice: color, option: violet }
    say: "violett[e|es|em|en]"
  - means: { choice: color, option: indigo }
    say: indigo
  - means: { choice: color, option: turquoise }
    say: türkis
  - means: { choice: color, option: teal }
    say: petrol
  - means: { choice: color, option: gold }
    say: gold | golden
  - means: { choice: color, option: lime }
    say: limette
  - means: { choice: color, option: brown }
    say: "[hell|dunkel] braun[e|es|em|en]"
  - means: { choice: color, option: lavender }
    say: lavendel | flieder
  - means: { choice: source, option: netflix }
    say: netflix
  - means: { choice: source, option: youtube }
    say: youtube
  - means: { choice: source, option: disney }
    say: disney [plus]
  - means: { choice: source, option: prime }
    say: prime video | amazon prime
  - means: { choice: source, option: hdmi 1 }
    say: hdmi (1|eins)
  - means: { choice: source, option: hdmi 2 }
    say: hdmi (2|zwei)
  - means: { choice: source, option: hdmi 3 }
    say: hdmi (3|drei)
  - means: { quantity: color_temperature, level: min }
    say: "[in] (kerzenlicht|kerzenschein)"
  - means: { quantity: color_temperature, level: low }
    say: "[in] warm[es|em] weiß | warmes licht"
  - means: { quantity: color_temperature, level: medium }
    say: "[in] neutral[es|em] [weiß]"
  - means: { quantity: color_temperature, level: high }
    say: "[in] (kalt|kühl)[es|em] weiß | kaltes licht | [in] tageslicht [weiß]"
  - means: { option: heat, implies: heater }
    say: heizen | heiz (modus|betrieb)
  - means: { option: cool, implies: air_conditioner }
    say: kühlen | kühlung | kühl (modus|betrieb) | kühl[e]
  - means: { option: dry, implies: climate }
    say: entfeuchten | trocknen | entfeuchtung
  - means: { option: fan_only, implies: climate }
    say: nur (lüften|lüfter|ventilator) | umluft | lüften
  - means: { option: auto }
    say: automatik [modus|betrieb] | auf (auto|automatisch) | automodus
  - means: { option: heat_cool }
    say: heizen und kühlen
  - means: { option: eco }
    say: (eco|öko) [modus] | [energie] spar (modus|betrieb)
  - means: { option: comfort }
    say: komfort [modus]
  - means: { option: away }
    say: abwesend | abwesenheit[s modus]
  - means: { option: home }
    say: anwesend | auf zuhause | zuhause modus
  - means: { option: night }
    say: nachtmodus
  - means: { arms: home }
    say: zuhause
  - means: { arms: night }
    say: nacht | für die nacht
  - means: { option: sleep }
    say: schlafmodus
  - means: { option: quiet }
    say: (leise|flüster) modus
  - means: { option: boost }
    say: (turbo|boost) [modus]
