# Yearly feasts. With a `weekday`, it is the first such day from that date on. `day` counts from Easter Sunday.

question_words:
  # Presents are given on the 24th, so that is the day to which people count.
  - { means: { period: { holiday: fixed, month: 12, date: 24 } }, say: "weihnachten | heilig[en] abend" }
  - { means: { period: { holiday: fixed, month: 12, date: 25 } }, say: "erste[r|n] weihnachts[feier]tag | christtag" }
  - {
      means: { period: { holiday: fixed, month: 12, date: 26 } },
      say: "zweite[r|n] weihnachts[feier]tag | stefanitag | stephanstag",
    }
  - { means: { period: { holiday: fixed, month: 12, date: 6 } }, say: "nikolaus [tag] | samichlaus" }
  - { means: { period: { holiday: fixed, month: 11, date: 27, weekday: 0 } }, say: "erste[r|n] advent" }
  - { means: { period: { holiday: fixed, month: 12, date: 31 } }, say: silvester }
  - { means: { period: { holiday: fixed, month: 1, date: 1 } }, say: neujahr }
  - { means: { period: { holiday: fixed, month: 1, date: 6 } }, say: dreikönigstag | heilige drei könige }
  - { means: { period: { holiday: fixed, month: 2, date: 14 } }, say: valentinstag }
  - { means: { period: { holiday: fixed, month: 5, date: 8, weekday: 0 } }, say: muttertag }
  - { means: { period: { holiday: fixed, month: 10, date: 3 } }, say: tag der deutschen einheit }
  - { means: { period: { holiday: fixed, month: 10, date: 31 } }, say: halloween }
  - { means: { period: { holiday: fixed, month: 11, date: 1 } }, say: allerheiligen }
  - { means: { period: { holiday: easter, day: -48 } }, say: rosenmontag }
  - { means: { period: { holiday: easter, day: -2 } }, say: karfreitag }
  - { means: { period: { holiday: easter } }, say: ostern | ostersonntag }
  - { means: { period: { holiday: easter, day: 1 } }, say: ostermontag }
  - { means: { period: { holiday: easter, day: 39 } }, say: "[christi] himmelfahrt" }
  - { means: { period: { holiday: easter, day: 49 } }, say: pfingsten | pfingstsonntag }
