# Times, days and lengths of time.

words:
  - means: { role: at }
    say: gegen
  - means: { marks: now }
    say: jetzt | sofort | umgehend
  - means: { marks: delay }
    say: in
  - means: { marks: delay, role: vague_time }
    say: später | nach
  - means: { marks: duration }
    say: für
  - means: { role: vague_time }
    say: |
      bald | nachher | demnächst | irgendwann | nächste woche | nächsten monat | über nacht | die ganze nacht | den ganzen tag
      in ein paar minuten | tagsüber | lang | am wochenende
  - means: { role: filler }
    say: gleich
  - means: { role: oclock }
    say: uhr
  - means: { timeUnitMs: 1000 }
    say: sekunde[n] | sek
  - means: { timeUnitMs: 60000 }
    say: minute[n] | min
  - means: { timeUnitMs: 3600000 }
    say: stunde[n] | std
  - means: { timeUnitMs: 86400000 }
    say: tag[e|en]
  - means: { timeUnitMs: 60000, value: 15 }
    say: "[eine|einer] viertel stunde"
  - means: { timeUnitMs: 60000, value: 30 }
    say: "[eine|einer] halbe[n] stunde"
  - means: { timeUnitMs: 60000, value: 45 }
    say: "[eine|einer] drei viertel stunde"
  - means: { day: 0 }
    say: heute [morgen|früh|abend|nacht|mittag|nachmittag] | heut
  - means: { day: 1 }
    say: morgen
  - means: { day: 2 }
    say: übermorgen
  - means: { weekday: 0 }
    say: "[am] sonntag"
  - means: { weekday: 1 }
    say: "[am] montag"
  - means: { weekday: 2 }
    say: "[am] dienstag"
  - means: { weekday: 3 }
    say: "[am] mittwoch"
  - means: { weekday: 4 }
    say: "[am] donnerstag"
  - means: { weekday: 5 }
    say: "[am] freitag"
  - means: { weekday: 6 }
    say: "[am] (samstag|sonnabend)"
  - means: { daypart: am }
    say: morgens | früh | vormittag[s] | am morgen
  - means: { daypart: pm }
    say: nachmittag[s] | abend[s]
  - means: { daypart: night }
    say: nacht[s]
  - means: { hour: 12, daypart: noon }
    say: mittag[s]
  - means: { hour: 24 }
    say: mitternacht
