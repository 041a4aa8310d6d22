# What makes a sentence a question.

question_words:
  - means: { opens: true }
    say: ist | ists | sind | sinds | bin ich | hat | haben | hab[e] ich | hast du | steht | stehen | liegt | beträgt | zeigt | scheint | geht
  - means: { opens: true, exists: true }
    say: gibt es | gibts | haben wir | hat es
  - means: { opens: true, tense: past }
    say: war | waren | wurde | wurden | gab es | hatte[n] | ging
  - means: { opens: true, tense: future }
    say: wird | wirds | werden | soll es | (brauche|brauch) ich | (muss|soll|sollte) ich [heute|morgen] (einen|eine|den) | bleibt es
  - means: { tense: future }
    say: später | nachher | bald | voraussichtlich | erwartet | zu erwarten | wahrscheinlichkeit | demnächst | angesagt
  - means: { tense: past }
    say: vorhin | gewesen | her | vorher
  - means: { becomes: true }
    say: worden | beginnt | anfangen | fängt | startet
  - means: { asks: true }
    say: |
      (sag|zeig|nenn|verrat)[e|en] [bitte] [mal] (mir|uns) | gib mir | ob | weißt du | wissen sie | (prüf|überprüf|check|kontrollier)[e|en]
      (schau|guck|sieh) [mal|bitte] [nach] | nachsehen | nachschauen | (ich|wir) (will|wollen|möchte|möchten|würde gern|würde gerne) wissen
      (mir|uns) (sagen|zeigen|nennen|verraten) | lies | lesen sie | vorlesen | status | zustand | zeig[e] | liste (alle|mir) | auflisten
  - means: { asks: true, role: tag }
    say: oder nicht
  - means: { form: what }
    say: |
      was | wie | wie (viel|hoch|niedrig|voll|stark|groß|gut) | [auf|bei|zu] wie (viel|viele) prozent | auf (was|wie viel|welche[r|m|n]) | worauf
      was für (ein|eine|einen) | welche[r|n] (stufe|wert) | in welchem
  - means: { form: which }
    say: welche[r|s|n|m] | was für
  - means: { form: count }
    say: wie viele | anzahl | zähl[e]
  - means: { form: who }
    say: wer | wer alles | von wem
  - means: { form: where }
    say: wo | standort | wo (befindet|befinden) sich
  - means: { form: when }
    say: wann | seit wann | wie lange ist es her | um wie viel uhr
  - means: { form: how_long }
    say: wie lang[e]
  - means: { form: when, countdown: true }
    say: wie (lang|lange|viele (tage|wochen|stunden)) [ist es|sind es|dauert es] [noch] bis [zum|zur|zu]
  - means: { form: how_long, tense: future }
    say: wie lang[e] (noch|braucht|dauert) | restzeit | restlaufzeit | wie viel zeit
  - means: { form: how_often }
    say: wie (oft|viele male)
  - means: { form: why }
    say: warum | wieso | weshalb
  - means: { topic: myself, asks: true }
    say: |
      (warum|wieso) (hast du|haben sie) | (warum|wieso) nicht | (warum|wieso) (ging|geht) das nicht | (warum|wieso) hat das nicht (geklappt|funktioniert)
      was ist schief (gegangen|gelaufen) | was hast du (gerade|eben) (gemacht|getan) | (warum|wieso) ist nichts passiert
  - means: { quantifier: any }
    say: ein | eine | eines | einer | eins | etwas | irgend (ein|eine|eines|einer|welche|etwas|was|wo) | noch was | mindestens ein[e|es] | einige
  - means: { quantifier: none }
    say: kein[e|er|es|s] | nichts | nirgends | nirgendwo
  - means: { topic: people, quantifier: any }
    say: jemand | irgend (jemand|wer)
  - means: { topic: people, quantifier: none }
    say: niemand
  - means: { topic: people, quantifier: all }
    say: alle (zu hause|daheim|da)
  - means: { test: { aspects: [home], is: true } }
    say: alle (zu hause|daheim|da)
  - means: { topic: people }
    say: leute | personen | menschen | bewohner | von uns
  - means: { topic: rooms, form: which }
    say: "[in] welche[r|s|m|n] (raum|räume[n]|zimmer[n]|bereich[en])"
  - means: { topic: rooms }
    say: räume[n]
  - means: { continues: true }
    say: "[und] (was ist|wie (ist es|siehts aus|sieht es aus|stehts|steht es)) mit"
  - means: { role: and, or: true }
    say: oder
  - means: { than: true }
    say: als
  - means: { role: not }
    say: nicht
  - means: { there: true }
    say: dort | da drin
  - means: { role: it }
    say: er | sie
  - means: { outside: true }
    say: draußen | außen | im freien
  - means: { role: home }
    say: drinnen | innen | im haus | in der wohnung | insgesamt | bei uns
  - means: { role: article }
    say: das | die | den | diese[n|s|r]
  - means: { role: link }
    say: um | zur | zum | bis | aufs | aus (der|dem) | nach
  - means: { role: polite }
    say: (kannst|könntest) du | (können|könnten) sie
  - means: { requests: true }
    say: mach[e] | schalt[e] | stell[e] | setz[e] | dreh[e] | fahr[e] | lass
  - means: { role: filler }
    say: |
      es | ich | wir | du | man | sich | noch | immer noch | noch immer | schon | bereits | gerade | grad eben | aktuell[e|er|es|en] | momentan[e] | derzeit[ige]
      zur zeit | im (moment|augenblick) | denn | eigentlich | überhaupt | wirklich | auch wirklich | sagen | wissen | gelassen | gemacht | vor
      (gerät|geräte) | sensor[en] | melder | wert | stand | übrig | genug | richtig | ganz | komplett | vollständig | gemessen | misst | angezeigt
      einträge | eintrag | sachen | dinge | artikel | punkte | drauf | drin | los | habe | hab | heißt | befindet | befinden | herrscht | herrschen
      sieht | aussehen | macht | machen | tut | lautet | kommt | findet | statt | mitnehmen | anziehen | geben | heutige[n]
  - means: { elsewhere: true }
    say: |
      wenn | falls | wie (kann|könnte|soll|muss) (ich|man) | wie (macht|stellt|schaltet|öffnet|wechselt|reinigt) man | wie (funktioniert|alt|geht das)
      was ist (ein|eine) | timer | wecker | countdown | stoppuhr | anleitung | garantie | bedeutet | empfohlen[e] | ideal[e] | beste[n] | optimal[e]
      kostet | kosten | preis | marke | modell | passwort | sollte | erinner[e] | weck[e] | woher | erfunden
  - means: { comparison: { direction: 1 } }
    say: über | mehr | höher | oberhalb [von]
  - means: { comparison: { direction: -1 } }
    say: unter | weniger | niedriger | unterhalb [von]
  - means: { comparison: { direction: 1, orEqual: true } }
    say: mindestens | oder (mehr|höher|wärmer)
  - means: { comparison: { direction: -1, orEqual: true } }
    say: höchstens | oder (weniger|niedriger|kälter)
  - means: { comparison: { direction: -1, value: 0, unit: "°C" }, measure: temperature }
    say: unter (null|dem gefrierpunkt) | minusgrade
  - means: { value: 50 }
    say: halb | zur hälfte
  - means: { extreme: 1 }
    say: höchste[n] | am (höchsten|meisten) | meiste[n] | maximal[e] | maximum
  - means: { extreme: -1 }
    say: niedrigste[n] | tiefste[n] | am (niedrigsten|wenigsten) | wenigste[n] | minimal[e] | minimum
  - means: { order: next }
    say: nächste[r|s|n] | als nächstes
  - means: { order: last }
    say: letzte[r|s|n] | zuletzt | (das letzte|zum letzten|letztes) mal
  - means: { order: first }
    say: erste[r|s|n] | als erstes
  - means: { ending: true }
    say: endet | zu ende | vorbei
  - means: { period: { day: -1, daypart: night, back: true } }
    say: über nacht
  - means: { period: { day: 0 } }
    say: mein tag | (der|den) rest des tages | bisher
  - means: { period: { week: 0 } }
    say: (die|meine) woche
  - means: { period: { weekend: true } }
    say: wochenende
  - means: { period: { since: true } }
    say: seit
  - means: { period: { durationMs: 604800000 } }
    say: (die|in den) (nächsten|kommenden) tage[n]
  - means: { period: { durationMs: 604800000, back: true } }
    say: (die|in den) letzten tage[n]
  - means: { period: { durationMs: 3600000, back: true } }
    say: in der letzten stunde | kürzlich | vor kurzem | in letzter zeit | gerade eben
  - means: { period: { durationMs: 10800000, back: true } }
    say: in den letzten stunden
  - means: { period: { durationMs: 3600000 }, tense: future }
    say: in der nächsten stunde
  - means: { period: { durationMs: 10800000 }, tense: future }
    say: in den nächsten stunden

examples:
  - { say: ist das Küchenfenster offen, skill: status.read }
  - { say: welche Lichter sind an, skill: status.read }
  - { say: wie warm ist es im Schlafzimmer, skill: status.read }
  - { say: ist die Haustür abgeschlossen, skill: status.read }
  - { say: wie spät ist es, skill: clock.tell }
  - { say: wie viele Tage noch bis Weihnachten, skill: clock.tell }
  - { say: wie ist das Wetter, skill: weather.now }
  - { say: regnet es morgen, skill: weather.forecast }
  - { say: welche Termine habe ich morgen, skill: calendar.read }
  - { say: was steht auf der Einkaufsliste, skill: lists.read }
