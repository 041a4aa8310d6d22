# Yearly feasts.

question_words:
  - means: { period: { holiday: fixed, month: 1, date: 1 } }
    say: 元旦 | 新年
  - means: { period: { holiday: fixed, month: 2, date: 14 } }
    say: 情人节
  - means: { period: { holiday: fixed, month: 5, date: 1 } }
    say: 劳动节
  - means: { period: { holiday: fixed, month: 6, date: 1 } }
    say: 儿童节
  - means: { period: { holiday: fixed, month: 10, date: 1 } }
    say: 国庆[节]
  - means: { period: { holiday: fixed, month: 12, date: 25 } }
    say: 圣诞[节]
  - means: { period: { holiday: fixed, month: 5, date: 8, weekday: 0 } }
    say: 母亲节
  - means: { period: { holiday: lunar, month: 1, date: 1 } }
    say: 春节 | 过年
  - means: { period: { holiday: lunar, month: 1, date: 1, day: -1 } }
    say: 除夕
  - means: { period: { holiday: lunar, month: 1, date: 15 } }
    say: 元宵节
  - means: { period: { holiday: lunar, month: 5, date: 5 } }
    say: 端午[节]
  - means: { period: { holiday: lunar, month: 7, date: 7 } }
    say: 七夕
  - means: { period: { holiday: lunar, month: 8, date: 15 } }
    say: 中秋[节]
