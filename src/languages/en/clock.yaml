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
      next (week|month) | bedtime | overnight | all (night|day) | for a (while|bit|moment)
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
