# Times, days and lengths of time.

words:
  - means: { role: at }
    say: at [about|around]
  - means: { marks: now }
    say: now | right (now|away) | straight away | at once | immediately
  - means: { marks: delay }
    say: in | after | wait
  - means: { marks: delay, role: vague_time, preposition: true }
    say: wait (for|about)
  - means: { marks: delay, role: vague_time }
    say: later | from now | time
  - means: { marks: duration }
    say: for
  - means: { marks: delay, role: vague_time, preposition: true }
    say: after | in (about|around)
  - means: { marks: duration, role: link, preposition: true }
    say: for (about|around|the next|another)
  - means: { role: vague_time }
    say: |
      in a (bit|while|little while|moment|sec|few minutes) | soon | shortly | later on | afterwards
      next (week|month) | bedtime | overnight | all (night|day) | for a (while|bit|moment|sec)
  - means: { role: oclock }
    say: oclock | sharp
  - means: { role: past }
    say: past
  - means: { timeUnitMs: 1000 }
    say: second[s] | sec[s]
  - means: { timeUnitMs: 60000 }
    say: minute[s] | mins | more minutes
  - means: { timeUnitMs: 3600000 }
    say: hour[s] | hr[s]
  - means: { timeUnitMs: 86400000 }
    say: day[s]
  - means: { timeUnitMs: 60000, value: 1 }
    say: a minute
  - means: { timeUnitMs: 60000, value: 2 }
    say: a couple [of] minutes
  - means: { timeUnitMs: 60000, value: 15 }
    say: "[a] quarter [of an] hour"
  - means: { timeUnitMs: 60000, value: 30 }
    say: half an hour | [a] half hour
  - means: { timeUnitMs: 60000, value: 45 }
    say: three quarters of an hour
  - means: { timeUnitMs: 60000, value: 90 }
    say: an hour and a half
  - means: { timeUnitMs: 3600000, value: 1 }
    say: an hour
  - means: { timeUnitMs: 3600000, value: 2 }
    say: a couple [of] hours
  - means: { day: 0 }
    say: today | tonight | this (morning|afternoon|evening)
  - means: { day: 1 }
    say: tomorrow
  - means: { day: 2 }
    say: the day after tomorrow
  - means: { weekday: 0 }
    say: "[on|this] sunday"
  - means: { weekday: 1 }
    say: "[on|this] monday"
  - means: { weekday: 2 }
    say: "[on|this] tuesday"
  - means: { weekday: 3 }
    say: "[on|this] wednesday"
  - means: { weekday: 4 }
    say: "[on|this] thursday"
  - means: { weekday: 5 }
    say: "[on|this] friday"
  - means: { weekday: 6 }
    say: "[on|this] saturday"
  - means: { daypart: am }
    say: am | [in the|this] morning
  - means: { daypart: pm }
    say: pm | [in the|this] (afternoon|evening)
  - means: { daypart: night }
    say: "[at] night | tonight"
  - means: { hour: 12, daypart: noon }
    say: noon | midday
  - means: { hour: 24 }
    say: midnight

question_words:
  - means: { period: { day: -1 } }
    say: yesterday | yesterdays
  - means: { period: { day: -2 } }
    say: the day before yesterday
  - means: { period: { day: -1, daypart: night } }
    say: last night | overnight | during the night
  - means: { period: { day: 0 } }
    say: todays | (rest of|later) [the|to] day | my day | the day | so far today | for the day
  - means: { period: { daypart: night } }
    say: "[in the] evening"
  - means: { period: { day: 0, daypart: night } }
    say: this evening
  - means: { period: { day: 1 } }
    say: tomorrows
  - means: { period: { week: 0 } }
    say: (this|the|my) week | this weeks | rest of the week
  - means: { period: { spanMs: 604800000 } }
    say: the week ahead | the coming (week|days) | the next (few days|week) | the (past|last) week
  - means: { period: { week: 1 } }
    say: next week[s]
  - means: { period: { week: -1 } }
    say: last week
  - means: { period: { weekend: true } }
    say: "[on|at|over] [this|the] weekend[s]"
  - means: { period: { weekend: true, week: 1 } }
    say: next weekend
  - means: { period: { months: 0 } }
    say: this month
  - means: { period: { months: 1 } }
    say: next month
  - means: { period: { spanMs: 3600000 }, tense: past }
    say: (last|past) hour | recently | lately | just now
  - means: { period: { spanMs: 1800000 }, tense: past }
    say: (last|past) (half hour|few minutes)
  - means: { period: { spanMs: 10800000 }, tense: past }
    say: (last|past) few hours
  - means: { period: { spanMs: 86400000 }, tense: past }
    say: (last|past) day
  - means: { period: { spanMs: 3600000 }, tense: future }
    say: next hour
  - means: { timeUnitMs: 604800000 }
    say: week[s]
  - means: { period: { weekday: 0 } }
    say: (next|this coming) sunday | sundays
  - means: { period: { weekday: 0 }, tense: past }
    say: last sunday
  - means: { period: { weekday: 1 } }
    say: (next|this coming) monday | mondays
  - means: { period: { weekday: 1 }, tense: past }
    say: last monday
  - means: { period: { weekday: 2 } }
    say: (next|this coming) tuesday | tuesdays
  - means: { period: { weekday: 2 }, tense: past }
    say: last tuesday
  - means: { period: { weekday: 3 } }
    say: (next|this coming) wednesday | wednesdays
  - means: { period: { weekday: 3 }, tense: past }
    say: last wednesday
  - means: { period: { weekday: 4 } }
    say: (next|this coming) thursday | thursdays
  - means: { period: { weekday: 4 }, tense: past }
    say: last thursday
  - means: { period: { weekday: 5 } }
    say: (next|this coming) friday | fridays
  - means: { period: { weekday: 5 }, tense: past }
    say: last friday
  - means: { period: { weekday: 6 } }
    say: (next|this coming) saturday | saturdays
  - means: { period: { weekday: 6 }, tense: past }
    say: last saturday
  - means: { period: { month: 1 } }
    say: "[on] january"
  - means: { period: { month: 2 } }
    say: "[on] february"
  - means: { period: { month: 3 } }
    say: "[on] march"
  - means: { period: { month: 4 } }
    say: "[on] april"
  - means: { period: { month: 5 } }
    say: "[on] may"
  - means: { period: { month: 6 } }
    say: "[on] june"
  - means: { period: { month: 7 } }
    say: "[on] july"
  - means: { period: { month: 8 } }
    say: "[on] august"
  - means: { period: { month: 9 } }
    say: "[on] september"
  - means: { period: { month: 10 } }
    say: "[on] october"
  - means: { period: { month: 11 } }
    say: "[on] november"
  - means: { period: { month: 12 } }
    say: "[on] december"
  - means: { period: { date: 3 } }
    say: "[on the] third"
  - means: { period: { date: 4 } }
    say: "[on the] fourth"
  - means: { period: { date: 5 } }
    say: "[on the] fifth"
  - means: { period: { date: 6 } }
    say: "[on the] sixth"
  - means: { period: { date: 7 } }
    say: "[on the] seventh"
  - means: { period: { date: 8 } }
    say: "[on the] eighth"
  - means: { period: { date: 9 } }
    say: "[on the] ninth"
  - means: { period: { date: 10 } }
    say: "[on the] tenth"
  - means: { period: { date: 11 } }
    say: "[on the] eleventh"
  - means: { period: { date: 12 } }
    say: "[on the] twelfth"
  - means: { period: { date: 13 } }
    say: "[on the] thirteenth"
  - means: { period: { date: 14 } }
    say: "[on the] fourteenth"
  - means: { period: { date: 15 } }
    say: "[on the] fifteenth"
  - means: { period: { date: 16 } }
    say: "[on the] sixteenth"
  - means: { period: { date: 17 } }
    say: "[on the] seventeenth"
  - means: { period: { date: 18 } }
    say: "[on the] eighteenth"
  - means: { period: { date: 19 } }
    say: "[on the] nineteenth"
  - means: { period: { date: 20 } }
    say: "[on the] twentieth"
  - means: { period: { date: 21 } }
    say: "[on the] twenty first"
  - means: { period: { date: 22 } }
    say: "[on the] twenty second"
  - means: { period: { date: 23 } }
    say: "[on the] twenty third"
  - means: { period: { date: 24 } }
    say: "[on the] twenty fourth"
  - means: { period: { date: 25 } }
    say: "[on the] twenty fifth"
  - means: { period: { date: 26 } }
    say: "[on the] twenty sixth"
  - means: { period: { date: 27 } }
    say: "[on the] twenty seventh"
  - means: { period: { date: 28 } }
    say: "[on the] twenty eighth"
  - means: { period: { date: 29 } }
    say: "[on the] twenty ninth"
  - means: { period: { date: 30 } }
    say: "[on the] thirtieth"
  - means: { period: { date: 31 } }
    say: "[on the] thirty first"
  - means: { period: { date: 1 } }
    say: first of
  - means: { period: { date: 2 } }
    say: second of | on the second
  - means: { numbers_a: date }
    say: st | nd | rd | th
