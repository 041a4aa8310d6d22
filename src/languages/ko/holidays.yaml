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
  - means: { period: { holiday: lunar, month: 1, date: 1 } }
    say: 설날 | 구정
  - means: { period: { holiday: lunar, month: 8, date: 15 } }
    say: 추석
