# Yearly feasts.

question_words:
  - means: { period: { holiday: fixed, month: 1, date: 1 } }
    say: 새해 | 신정
  - means: { period: { holiday: fixed, month: 5, date: 5 } }
    say: 어린이날
  - means: { period: { holiday: fixed, month: 5, date: 8 } }
    say: 어버이날
  - means: { period: { holiday: fixed, month: 8, date: 15 } }
    say: 광복절
  - means: { period: { holiday: fixed, month: 10, date: 9 } }
    say: 한글날
  - means: { period: { holiday: fixed, month: 12, date: 25 } }
    say: 크리스마스 | 성탄절
  - means:
      period:
        holiday: listed
        dates: >
          2026-02-17 2027-02-07 2028-01-27 2029-02-13 2030-02-03 2031-01-23 2032-02-11 2033-01-31 2034-02-19 2035-02-08
          2036-01-28 2037-02-15 2038-02-04 2039-01-24 2040-02-12 2041-02-01 2042-01-22 2043-02-10 2044-01-30 2045-02-17
    say: 설날 | 구정
  - means:
      period:
        holiday: listed
        dates: >
          2026-09-25 2027-09-15 2028-10-03 2029-09-22 2030-09-12 2031-10-01 2032-09-19 2033-09-08 2034-09-27 2035-09-16
          2036-10-04 2037-09-24 2038-09-13 2039-10-02 2040-09-21 2041-09-10 2042-09-28 2043-09-17 2044-10-05 2045-09-25
    say: 추석
