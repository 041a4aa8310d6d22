# Times, days and lengths of time. "Uur" is both "hour" and "o'clock".

words:
  - means: { role: at, needsTime: true }
    say: om | rond | omstreeks
  - means: { marks: now }
    say: nu | meteen | direct | onmiddellijk
  - means: { role: vague_time, marks: delay, preposition: true }
    say: over | na
  - means: { marks: duration }
    say: voor
  - means: { role: vague_time, marks: duration }
    say: gedurende | lang
  - means: { role: vague_time }
    say: |
      straks | strakjes | later | zo | zo meteen | zo direct | dadelijk | binnenkort | seffens | subiet
      volgende (week|maand) | een tijdje | een poosje | tijdelijk | de hele (dag|nacht|avond) | bedtijd
  - means: { timeUnitMs: 1000 }
    say: seconde[n|s] | sec
  - means: { timeUnitMs: 60000 }
    say: minuut | minuten | minuutje[s]
  - means: { timeUnitMs: 3600000 }
    say: uur | uren | uurtje[s]
  - means: { timeUnitMs: 86400000 }
    say: dag | dagen
  - means: { timeUnitMs: 60000, value: 15 }
    say: "[een] kwartier[tje]"
  - means: { timeUnitMs: 60000, value: 30 }
    say: "[een] half (uur|uurtje)"
  - means: { day: 0 }
    say: vandaag
  - means: { day: 0, daypart: am }
    say: vanochtend | vanmorgen
  - means: { day: 0, daypart: pm }
    say: vanmiddag | vanavond
  - means: { day: 0, daypart: night }
    say: vannacht
  - means: { day: 1 }
    say: morgen[ochtend|vroeg|middag|avond|nacht]
  - means: { day: 2 }
    say: overmorgen
  - means: { weekday: 0 }
    say: zondag[ochtend|middag|avond]
  - means: { weekday: 1 }
    say: maandag[ochtend|middag|avond]
  - means: { weekday: 2 }
    say: dinsdag[ochtend|middag|avond]
  - means: { weekday: 3 }
    say: woensdag[ochtend|middag|avond]
  - means: { weekday: 4 }
    say: donderdag[ochtend|middag|avond]
  - means: { weekday: 5 }
    say: vrijdag[ochtend|middag|avond]
  - means: { weekday: 6 }
    say: zaterdag[ochtend|middag|avond]
  - means: { daypart: am }
    say: s (ochtends|morgens) | ochtend
  - means: { daypart: pm }
    say: s (middags|avonds) | middag | namiddag | avond
  - means: { daypart: night }
    say: s nachts | nacht
  - means: { hour: 24 }
    say: middernacht
