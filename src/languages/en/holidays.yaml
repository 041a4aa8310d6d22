# Yearly feasts. With a `weekday`, it is the first such day from that date on. `day` counts from Easter Sunday.

question_words:
  - means: { period: { holiday: fixed, month: 12, date: 25 } }
    say: (christmas|xmas) [day]
  - means: { period: { holiday: fixed, month: 12, date: 24 } }
    say: (christmas|xmas) eve
  - means: { period: { holiday: fixed, month: 12, date: 26 } }
    say: boxing day
  - means: { period: { holiday: fixed, month: 12, date: 31 } }
    say: new years eve
  - means: { period: { holiday: fixed, month: 1, date: 1 } }
    say: new year | new years [day]
  - means: { period: { holiday: fixed, month: 2, date: 14 } }
    say: valentines [day]
  - means: { period: { holiday: fixed, month: 3, date: 17 } }
    say: (st|saint) patricks day
  - means: { period: { holiday: fixed, month: 10, date: 31 } }
    say: halloween
  - means: { period: { holiday: fixed, month: 11, date: 5 } }
    say: bonfire night
  - means: { period: { holiday: fixed, month: 11, date: 22, weekday: 4 } }
    say: thanksgiving
  - means: { period: { holiday: easter } }
    say: easter [sunday]
  - means: { period: { holiday: easter, day: -2 } }
    say: good friday
  - means: { period: { holiday: lunar, month: 1, date: 1 } }
    say: (chinese|lunar) new year
