# Yearly feasts. With a `weekday`, it is the first such day from that date on. `day` counts from Easter Sunday.

question_words:
  - means: { period: { holiday: fixed, month: 12, date: 25 } }
    say: kerst[mis] | eerste kerstdag
  - means: { period: { holiday: fixed, month: 12, date: 24 } }
    say: kerstavond
  - means: { period: { holiday: fixed, month: 12, date: 26 } }
    say: tweede kerstdag
  - means: { period: { holiday: fixed, month: 12, date: 5 } }
    say: sinterklaas | pakjesavond
  - means: { period: { holiday: fixed, month: 12, date: 31 } }
    say: oud en nieuw | oudjaar | oudejaars(avond|dag)
  - means: { period: { holiday: fixed, month: 1, date: 1 } }
    say: nieuwjaar[sdag]
  - means: { period: { holiday: fixed, month: 2, date: 14 } }
    say: valentijn[sdag]
  - means: { period: { holiday: fixed, month: 5, date: 5 } }
    say: bevrijdingsdag
  - means: { period: { holiday: fixed, month: 5, date: 8, weekday: 0 } }
    say: moederdag
  - means: { period: { holiday: fixed, month: 10, date: 31 } }
    say: halloween
  - means: { period: { holiday: fixed, month: 11, date: 11 } }
    say: sint maarten
  - means: { period: { holiday: easter } }
    say: pasen | eerste paasdag
  - means: { period: { holiday: easter, day: -2 } }
    say: goede vrijdag
  - means: { period: { holiday: easter, day: 39 } }
    say: hemelvaart[sdag]
  - means: { period: { holiday: easter, day: 49 } }
    say: pinksteren
  # 27 April, or the day before if that is a Sunday.
  - means:
      {
        period:
          {
            holiday: listed,
            dates: 2026-04-27 2027-04-27 2028-04-27 2029-04-27 2030-04-27 2031-04-26 2032-04-27 2033-04-27 2034-04-27 2035-04-27 2036-04-26,
          },
      }
    say: koningsdag
