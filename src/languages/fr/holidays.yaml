# Yearly feasts. `day` counts from Easter Sunday.

question_words:
  - means: { period: { holiday: fixed, month: 12, date: 25 } }
    say: "[le jour de] noël"
  - means: { period: { holiday: fixed, month: 12, date: 24 } }
    say: (réveillon|veille) de noël
  - means: { period: { holiday: fixed, month: 12, date: 31 } }
    say: saint-sylvestre | réveillon du nouvel an
  - means: { period: { holiday: fixed, month: 1, date: 1 } }
    say: nouvel an | jour de l'an | nouvelle année
  - means: { period: { holiday: fixed, month: 1, date: 6 } }
    say: épiphanie
  - means: { period: { holiday: fixed, month: 2, date: 2 } }
    say: chandeleur
  - means: { period: { holiday: fixed, month: 2, date: 14 } }
    say: saint-valentin
  - means: { period: { holiday: fixed, month: 5, date: 1 } }
    say: fête du travail
  - means: { period: { holiday: fixed, month: 6, date: 21 } }
    say: fête de la musique
  - means: { period: { holiday: fixed, month: 6, date: 24 } }
    say: saint-jean
  - means: { period: { holiday: fixed, month: 8, date: 15 } }
    say: assomption
  - means: { period: { holiday: fixed, month: 10, date: 31 } }
    say: halloween
  - means: { period: { holiday: fixed, month: 11, date: 1 } }
    say: toussaint
  - means: { period: { holiday: fixed, month: 11, date: 11 } }
    say: armistice
  - means: { period: { holiday: fixed, month: 12, date: 6 } }
    say: saint-nicolas
  - means: { period: { holiday: easter } }
    say: pâques
  - means: { period: { holiday: easter, day: -47 } }
    say: mardi gras
  - means: { period: { holiday: easter, day: -2 } }
    say: vendredi saint
  - means: { period: { holiday: easter, day: 1 } }
    say: lundi de pâques
  - means: { period: { holiday: easter, day: 39 } }
    say: ascension
  - means: { period: { holiday: easter, day: 49 } }
    say: pentecôte
