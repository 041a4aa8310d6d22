# How a time is said. Commands, questions and every skill's {when} are read with these parts.
#
# Bridle looks for each `time.phrase` in a sentence and puts together what they say, so "tomorrow" and "at 7" need no
# pattern of their own. It also asks for `time.alone`, `time.moment`, `time.length`, `time.listed_day`, `time.and` and
# `time.through` by name. The other parts are only for this file. Spaces do not count.
#
# Slots that take a number, in digits or in words:
#   {hour} 0-24, also 6:30, 6.30 and 630     {dial} 1-12 only     {digital} only 6:30
#   {minute} 0-59     {mm} 10-59 or 05     {minutes_to} minutes before the hour     {date}     {month}
# Slots that take a `time.length`: {delay} {duration} {fade} {ago}, and {before} {after} for the sun.
# Slots that take one or more `time.moment`: {from} {until}. A list or range of `time.listed_day`: {days} {several_days} {except}.
# Constants: {minute=30}, {minute=-15}, {day=1}, {weekday=0} (Sunday), {days=67} (Saturday and Sunday), {daypart=am|noon|pm|night} and so on.
# Minutes add up, so German "fünf vor halb acht" is `{minutes_to} vor halb {dial} {minute=-30}`, French "19h30" is
# `{hour} h [{minute}]`, and Spanish "las siete y media" is `las {hour} y media {minute=30}`.
# {bare=true} marks words that may as well be a value: "set the volume at 7".

parts:
  time.phrase: |
    [<time.at>] <time.clock>
    <time.at> <time.bare_hour>
    <time.day>
    <time.part_of_day>
    <time.sun>
    <time.repeat>
    (in|after|wait [for]) [<time.about>] {delay} [time|from now] | {delay} (later|from now)
    for [<time.about>|the next|another|only|just] {duration} [more|longer|only]
    {duration} {bare=true}
    for (a [little|short] (while|bit|moment)|some time|a few minutes) {vague=true}
    over [the next|the course of|a period of] [<time.about>] {fade}
    {ago} ago
    [in|over|for|during] [the] (last|past) {duration} {back=true}
    (until|till|til|up until|through until) [<time.about>] {until}
    from {from} (to|until|till|til|through) {until} | between {from} and {until}

  # Only where the words can be nothing but a time: "wake me for {when}", the answer to "at what time?".
  time.alone: |
    [for|by] (<time.clock>|<time.bare_hour>)
    [for|by] {minutes_to} (to|of|till) {dial}
    [for] {duration} long
    [for|by] (<time.day>|<time.repeat>)
    [for|on] (weekday {days=12345}|[the] weekend {days=67})

  time.moment: |
    [at] (<time.clock>|<time.bare_hour>)
    <time.day> | <time.part_of_day> | <time.sun>
    [the] morning {daypart=am}

  time.at: at [<time.about>] | around | about | starting (at|from)
  time.about: about | around | roughly | approximately | exactly

  time.bare_hour: "{hour} [{mm}|(oh|o|zero) {minute}] {bare=true}"
  time.clock: |
    {digital} [<time.half>] [sharp]
    {hour} [{mm}|(oh|o|zero) {minute}] (<time.half>|in the morning {daypart=am}|in the (afternoon|evening) {daypart=pm}|at night {daypart=night})
    {hour} (oclock|sharp) [<time.half>] [sharp]
    [12|twelve] <time.named_hour>
    <time.past> ({dial} [oclock] [<time.half>]|<time.named_hour>)
    ([a] quarter {minute=-15}|{minutes_to} minutes) (to|till|of|before) ({dial} [oclock] [<time.half>]|<time.named_hour>)
    at {minutes_to} to ({dial} [<time.half>]|<time.named_hour>)
    (at|for) half {dial} {minute=30} [<time.half>]
  time.past: (half {minute=30}|[a] quarter {minute=15}|{minute} [minutes]) past | ([a] quarter {minute=15}|{minute} [minutes]) after
  time.half: am {daypart=am} | pm {daypart=pm}
  time.named_hour: (noon|midday) {hour=12} {daypart=noon} | midnight {hour=24}

  time.part_of_day: |
    [in the] morning[s] {daypart=am}
    [in the] (afternoon|evening)[s] {daypart=pm}
    [at] night {daypart=night}

  time.sun: |
    [at|around] <time.sun_event>
    [at] ({before} before|{after} after) <time.sun_event>
    (when|once|as soon as|as) (the sun (sets|goes down|has set)|(it gets|its|it is|it goes) dark [outside|out]) {sun=sunset}
    (when|once|as soon as|as) (the sun (rises|comes up|is up)|it gets light [outside|out]) {sun=sunrise}
    after dark {sun=sunset}
  time.sun_event: (sunset|sundown|dusk|nightfall) {sun=sunset} | (sunrise|sunup|dawn|daybreak|first light) {sun=sunrise}

  time.day: |
    [later] today {day=0} | [later] tonight {day=0} {daypart=night}
    this (morning {daypart=am}|(afternoon|evening) {daypart=pm}) {day=0}
    tomorrow {day=1} | [the] day after tomorrow {day=2}
    (yesterday {day=-1}|[the] day before yesterday {day=-2}|last night {day=-1} {daypart=night}) {back=true}
    [on] [this [coming]|next {coming=true}|last {back=true}] <time.weekday>
    (this {week=0}|next {week=1}|last {week=-1} {back=true}) week
    [on|at|over] (this|the|next {week=1}|last {week=-1} {back=true}) weekend {weekend=true}
    (this {months=0}|next {months=1}|last {months=-1} {back=true}) month
    [on] <time.month> [the] (<time.nth>|{date})
    [on] [the] (<time.nth>|{date}) [of] <time.month>
    on the <time.nth>
    in <time.month>
    [on] (christmas eve {month=12} {date=24}|christmas day {month=12} {date=25}|new years eve {month=12} {date=31}|new years day {month=1} {date=1})

  time.repeat: |
    (<time.every> [single] day|daily|7 days a week|seven days a week) {repeats=true} [<time.except>]
    (<time.every> (morning {daypart=am}|(afternoon|evening) {daypart=pm}|night {daypart=night})|nightly {daypart=night}) {repeats=true} [<time.except>]
    (<time.every>|(every week|weekly) on) {days} [<time.except>]
    [on] {several_days} [<time.except>]
    [on] <time.weekday>s {repeats=true}
    [on] <time.weekday> (mornings {daypart=am}|(afternoons|evenings) {daypart=pm}|nights {daypart=night}) {repeats=true}
    [on] (weekday {days=12345}|weekend {days=67}) (mornings {daypart=am}|(afternoons|evenings) {daypart=pm}|nights {daypart=night})
    <time.every> (weekday {days=12345}|workday {days=12345}|weekend {days=67}|weeknight {days=12345} {daypart=night}|school night {days=71234} {daypart=night}) [<time.except>]
    [on] weeknights {days=12345} {daypart=night} | during the week {days=12345} | at [the] weekends {days=67}
    [on] school nights {days=71234} {daypart=night} | from {several_days}
    (every week|weekly) {repeats=true}
  time.every: every | each
  time.except: "[,] (except|but|but not|apart from) [for|on] {except}"
  time.listed_day: <time.weekday>[s] | (weekdays|workdays|school days) {days=12345} | [the] weekends {days=67}
  time.and: and | , [and]
  time.through: to | through | thru

  # {count} times {unit}, which is in milliseconds. Counts add up. {smaller} is the 30 of "1 hour 30".
  time.length: |
    ({count}|(a|an) {count=1}|[a] couple [of] {count=2}) [more] <time.unit> [and [a] half {count=0.5}|and a quarter {count=0.25}]
    {count} and (a half {count=0.5}|a quarter {count=0.25}|three quarters {count=0.75}) <time.unit>
    ([a] half [a|an|of a|of an] {count=0.5}|[a] quarter [of] [a|an] {count=0.25}|(three|3) quarters [of] [a|an] {count=0.75}) <time.unit>
    hour and a half {count=90} {unit=60000}
    ({count}|an {count=1}) hour[s] {unit=3600000} [and] {smaller}
  time.unit: |
    (second|sec)[s] {unit=1000}
    (minute|min)[s] {unit=60000}
    (hour|hr)[s] {unit=3600000}
    day[s] {unit=86400000}
    week[s] {unit=604800000}

  time.weekday: |
    sunday {weekday=0} | monday {weekday=1} | tuesday {weekday=2} | wednesday {weekday=3}
    thursday {weekday=4} | friday {weekday=5} | saturday {weekday=6}
  time.month: |
    (january|jan) {month=1} | (february|feb) {month=2} | march {month=3} | april {month=4} | may {month=5} | june {month=6}
    july {month=7} | (august|aug) {month=8} | (september|sept) {month=9} | (october|oct) {month=10}
    (november|nov) {month=11} | (december|dec) {month=12}
  time.nth: |
    {date} (st|nd|rd|th)
    first {date=1} | second {date=2} | third {date=3} | fourth {date=4} | fifth {date=5} | sixth {date=6} | seventh {date=7}
    eighth {date=8} | ninth {date=9} | tenth {date=10} | eleventh {date=11} | twelfth {date=12} | thirteenth {date=13}
    fourteenth {date=14} | fifteenth {date=15} | sixteenth {date=16} | seventeenth {date=17} | eighteenth {date=18}
    nineteenth {date=19} | twentieth {date=20} | thirtieth {date=30} | thirty first {date=31}
    twenty (first {date=21}|second {date=22}|third {date=23}|fourth {date=24}|fifth {date=25})
    twenty (sixth {date=26}|seventh {date=27}|eighth {date=28}|ninth {date=29})
