# Yearly feasts. `day` counts from Easter Sunday.

question_words:
  - means: { period: { holiday: fixed, month: 12, date: 25 } }
    say: navidad | navidades
  - means: { period: { holiday: fixed, month: 12, date: 24 } }
    say: nochebuena
  - means: { period: { holiday: fixed, month: 12, date: 31 } }
    say: nochevieja | fin de año
  - means: { period: { holiday: fixed, month: 1, date: 1 } }
    say: año nuevo
  - means: { period: { holiday: fixed, month: 1, date: 6 } }
    say: "[día de] reyes [magos]"
  - means: { period: { holiday: fixed, month: 2, date: 14 } }
    say: san valentín | día de los enamorados
  - means: { period: { holiday: fixed, month: 6, date: 24 } }
    say: san juan
  - means: { period: { holiday: fixed, month: 10, date: 31 } }
    say: halloween
  - means: { period: { holiday: fixed, month: 11, date: 1 } }
    say: todos los santos
  - means: { period: { holiday: fixed, month: 11, date: 2 } }
    say: día de [los] muertos
  - means: { period: { holiday: easter } }
    say: pascua | domingo de (pascua|resurrección)
  - means: { period: { holiday: easter, day: -2 } }
    say: viernes santo
  - means: { period: { holiday: easter, day: -7 } }
    say: semana santa | domingo de ramos
