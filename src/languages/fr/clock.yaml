# Times, days and lengths of time.

words:
  - means: { role: at }
    say: vers | aux (alentours|environs) de
  - means: { marks: now }
    say: maintenant | tout de suite | immédiatement
  - means: { marks: delay }
    say: dans
  - means: { marks: duration }
    say: pour
  - means: { marks: delay, role: vague_time, preposition: true }
    say: après | d'ici | au bout (de|d')
  - means: { marks: duration, role: vague_time, preposition: true }
    say: pendant | durant
  - means: { role: vague_time }
    say: |
      plus tard | tout à l'heure | tantôt | bientôt | dans (un moment|un instant|quelques minutes) | (la semaine|le mois) prochain[e]
      toute la (nuit|journée|soirée) | au coucher | au réveil
  - means: { role: oclock }
    say: pile | précises | tapantes
  - means: { timeUnitMs: 1000 }
    say: seconde[s] | sec
  - means: { timeUnitMs: 60000 }
    say: minute[s] | mn | mins
  - means: { timeUnitMs: 3600000 }
    say: heure[s] | h
  - means: { timeUnitMs: 86400000 }
    say: jour[s]
  - means: { timeUnitMs: 60000, value: 1 }
    say: une minute
  - means: { timeUnitMs: 60000, value: 15 }
    say: un [petit] quart d'heure
  - means: { timeUnitMs: 60000, value: 30 }
    say: "[une] demi[e] heure"
  - means: { timeUnitMs: 60000, value: 45 }
    say: trois quarts d'heure
  - means: { timeUnitMs: 3600000, value: 1 }
    say: une heure
  - means: { day: 0 }
    say: aujourd'hui | ce (matin|soir|midi) | cet[te] après-midi | cette nuit
  - means: { day: 1 }
    say: demain
  - means: { day: 2 }
    say: après-demain
  - { means: { weekday: 0 }, say: dimanche }
  - { means: { weekday: 1 }, say: lundi }
  - { means: { weekday: 2 }, say: mardi }
  - { means: { weekday: 3 }, say: mercredi }
  - { means: { weekday: 4 }, say: jeudi }
  - { means: { weekday: 5 }, say: vendredi }
  - { means: { weekday: 6 }, say: samedi }
  - means: { daypart: am }
    say: "[ce] matin | matinée"
  - means: { daypart: pm }
    say: "[cet|cette] après-midi | aprèm | [ce] soir | soirée"
  - means: { daypart: night }
    say: "[cette] nuit"
  - means: { hour: 12, daypart: noon }
    say: midi
  - means: { hour: 24 }
    say: minuit
