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
  - means: { period: { holiday: fixed, month: 1, date: 26 } }
    say: australia day
  - means: { period: { holiday: fixed, month: 2, date: 6 } }
    say: waitangi day
  - means: { period: { holiday: fixed, month: 4, date: 25 } }
    say: anzac day
  - means: { period: { holiday: fixed, month: 7, date: 1 } }
    say: canada day
  - means: { period: { holiday: fixed, month: 7, date: 4 } }
    say: independence day
  - means: { period: { holiday: fixed, month: 5, date: 25, weekday: 1 } }
    say: memorial day
  - means: { period: { holiday: fixed, month: 9, date: 1, weekday: 1 } }
    say: labor day
  - means: { period: { holiday: easter, day: -47 } }
    say: pancake day | shrove tuesday
  - means: { period: { holiday: easter } }
    say: easter [sunday]
  - means: { period: { holiday: easter, day: -2 } }
    say: good friday
  - means:
      period:
        holiday: listed
        dates: >
          2026-02-17 2027-02-06 2028-01-26 2029-02-13 2030-02-03 2031-01-23 2032-02-11 2033-01-31 2034-02-19 2035-02-08
          2036-01-28 2037-02-15 2038-02-04 2039-01-24 2040-02-12 2041-02-01 2042-01-22 2043-02-10 2044-01-30 2045-02-17
    say: (chinese|lunar) new year
