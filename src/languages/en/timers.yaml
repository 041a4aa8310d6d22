# Timers. The parts that begin with ring_ are in ringing.yaml.

parts:
  timer: timer | count down [timer] | (kitchen|cooking) clock
  timer_named: <ring_called> | (for|on) [the|my|some|a|our] {name} | [to remind me] (to|about|of) [the|my] {purpose}
  # One that is running: "the pasta timer", "my 5 minute timer", "all timers", "the timer for the eggs".
  timer_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] [{size}] [{name}] <timer> [s {plural=true}] <ring_idle> [<timer_named>|{size}|<ring_where>] <ring_idle>
  # With no word for a timer. It counts only while one runs that fits.
  timer_implied: (it|that|[the|my] {name}) {implied=true}
  timer_more: "[another|an extra|an additional] {length} [more|extra|longer] | {more} (more|extra|additional) {more}"
  timer_left: "[is|is there|do (i|we) have|have (i|we) got] [still] (left|remaining|remains|to go)"

  answer.timers.length: "[say] <ring_want> ({length}|{minutes}) <ring_want> [<timer_named>]"
  answer.timers.name: "[the|my] (<ring_position>|{size}|{name}) [one|timer] | <ring_every> [of them] | the one for [the] ({size}|{name})"

sentences:
  timers.start: |
    <ring_want> [{name}] <timer> <ring_want> [<timer_named> <ring_want>] {length} <ring_want> [<timer_named>|<ring_because>] [<ring_where>]
    <ring_want> {length} <ring_want> [{name}] <timer> <ring_want> [<timer_named>|<ring_because>] [<ring_where>]
    <ring_want> [{name}] <timer> <ring_want> <ring_where> <ring_want> {length}
    <ring_want> [{name}] <timer> [for] {minutes}
    <ring_want> {name} [,] {length} <timer>
    (set|put|give me) {length} on the clock | start the clock for {length}
    set {length} for [the|my] {name} {shared=true}
    (put|set|stick|pop|throw|bung|whack|chuck) ({length} on [the clock]|on {length}) for [the|my|our] {name}
    <ring_want> [two] <timer> [s] <ring_want> [one] {length} and <ring_want> [one] [<timer> <ring_want>] {second}
    <ring_want> [two] <timer> [s] <ring_want> [one] {length} and (another [one]|one|a second [one]|a) [<timer>] for {second_minutes}
    <ring_want> {length} and <ring_want> {second} <timer> s
    # A correction: "for ten minutes, no, fifteen minutes".
    <ring_want> [{name}] <timer> <ring_want> ({size}|{minutes}) (no|sorry|actually|wait|i mean) [wait|no|sorry] [make (it|that)] {length}
    <ring_want> [{name}] <timer> <ring_want> {when}
    (im|i am|were|we are) (cooking|making|boiling|baking|steeping|roasting|doing) [a|an|the|some|my] {name} [,] <ring_want> (<timer> <ring_want> {length}|{length} <timer>)
    for [the|my] {name} [,] <ring_want> (<timer> <ring_want> {length}|{length} <timer>)
    time [me|us|it|this|something|[the|my] {name}] [for] {length}
    count [down] [from|for] {length} [down]
    (tell me|let me know|alert me|notify me|ping me|buzz me|beep [me]|ring|give me a (shout|nudge)) (in|after) {length}
    start (counting [down]|timing) [from|for] {length}
    (tell me|let me know|alert me|notify me) (when|once) [its been] {length} [(is|are) (up|over)|(has|have) (passed|gone by|elapsed)]
    # With no length, it asks for one.
    <ring_want> <ring_set> <ring_want> [{name}] <timer> <ring_want> [<timer_named>]
    <ring_want> [a second] <timer> <ring_want>
    (i|we) (need|want) (a|an) {name} <timer>
  timers.cancel: |
    <ring_idle> (<ring_delete>|<ring_stop>|<ring_unwanted>) <timer_meant>
    <ring_idle> (turn|switch|shut) <timer_meant> off
    <timer_meant> (off|cancel|stop)
    (im|i am|were|we are) (done|finished) with <timer_meant>
    (cancel|delete) [the|my] ({size}|{name}) one {implied=true}
  timers.pause: |
    <ring_idle> (pause|hold|freeze|suspend) <timer_meant>
    <ring_idle> put <timer_meant> on (hold|pause)
    <timer_meant> pause
    pause (it|that) {implied=true} {following=true}
  timers.resume: |
    <ring_idle> (resume|unpause|continue|unfreeze|carry on [with]) <timer_meant>
    <ring_idle> (start|get) <timer_meant> ([up|going] again|back up)
    <ring_idle> keep <timer_meant> (going|running)
    <ring_idle> take <timer_meant> off (hold|pause)
    (resume|unpause|continue) [it|that] {implied=true} {following=true}
  timers.restart: |
    <ring_idle> (restart|reset) <timer_meant>
    (restart (it|that)|start (it|that) (over|again)) {implied=true} {following=true}
    <ring_idle> start <timer_meant> (over [again]|from the (start|beginning|top))
  timers.extend: |
    <ring_idle> (add|tack) [on] <timer_more> (to|on|onto|on to|for) (<timer_meant>|<timer_implied>)
    <ring_idle> [put|stick|pop|chuck|bung|whack|throw|add|give me] (another ({length}|{minutes})|{more} more [{more}]|{minutes} more) (to|on|onto|for) (<timer_meant>|<timer_implied>)
    <ring_idle> (extend|increase|lengthen|prolong|bump [up]) (<timer_meant>|<timer_implied> {following=true}) [by|for|with] <timer_more>
    <ring_idle> (give|add to) <timer_meant> <timer_more>
    <ring_idle> make (<timer_meant>|it {implied=true} {following=true}) {length} longer
    <timer_meant> (add|plus|needs) <timer_more>
    [the] {name} (needs|need) (another {length}|{more} more [{more}]) {implied=true}
    <ring_idle> add [on] <timer_more> {implied=true}
    [give (me|it)|add] (another ({length}|{minutes})|{more} more [{more}]) {implied=true} {following=true}
  timers.shorten: |
    <ring_idle> (remove|subtract|take [off|away]|knock [off]|cut|deduct|shave) {length} (from|off [of]) (<timer_meant>|<timer_implied>)
    <ring_idle> (shorten|reduce|decrease|cut|lower) (<timer_meant>|it {implied=true} {following=true}) by {length}
    <ring_idle> make <timer_meant> {length} shorter
    <ring_idle> ((remove|subtract|take (off|away)) {length}|(take|knock) {length} off) {implied=true}
  timers.change: |
    <ring_idle> (change|reset|update|adjust|switch|extend|increase|reduce|shorten|decrease) <timer_meant> to {length}
    <ring_idle> (reset|restart) <timer_meant> (for|at|with) {length}
    <ring_idle> make <timer_meant> {length} instead
    [no|actually|sorry|wait] [actually|wait] (make (it|that)|change (it|that) to) ({length}|{minutes}) {implied=true} {following=true}
    (no|nah|actually|sorry|wait|i (mean|meant|said)) [sorry|actually|wait|i (mean|meant|said)] ({length}|{minutes}) {implied=true} {following=true}
  timers.left: |
    <ring_question> <ring_ask> <timer_meant> <ring_ask>
    (time (left|remaining)|remaining time|status) <ring_ask> <timer_meant>
    <timer_meant> (status|check|time left|left|remaining)
    [my] timers
    how (long|much [more] time|much longer|many [more] (minutes|seconds)) <timer_left> [(on|for) <timer_implied>] {implied=true}
    how (long|much [more] time|much longer) (on|for) <timer_implied>
    how (long|much [more] time|much longer) (until|till|before) <timer_implied> (is|are) (done|ready|up)
    how (long|much [more] time|much longer) (does|do|has|have|is) <timer_implied> (have|got|need) [left|to go]
    (is|are) [the|my] {name} [nearly|almost] (done|ready) [yet] {implied=true}
    (hows|how (is|are)) (the|my) {name} (doing|going|looking|getting on|coming along) {implied=true}
    (how long [now]|is it (nearly|almost) (done|up)) {implied=true} {following=true}
    when (is|are|will) <timer_implied> [be] (done|ready|up)
    (whats|what is|time) (left|remaining) (on|for) <timer_implied>
    (how much longer|[whats the] (time (left|remaining)|remaining time)) {implied=true}

last_resort:
  timers.start: |
    {length} (for|on) (the|my) {name} {shared=true}

replies:
  # `length` is its whole length, and `left` what remains of it.
  timer_said: ["the {name} timer", "the timer for {length|exactly}"]
  timer_started:
    [
      "{name|capital} timer set for {length|exactly}[ {place|in_place}].",
      "Timer set for {length|exactly}[ {place|in_place}].",
    ]
  # The word that makes "screen time" the name of a device called "Screen Time Timer".
  timer_word: timer
  timer_how_long: For how long?
  timer_bad_length: A timer can run for one second to {limit|duration}.
  timer_which: "Which one: {timers|timer_said|one_of:5}?"
  no_timers: There are no timers running.
  no_such_timer: There's no such timer. You have {timers|timer_said|list:5}.
  timers_cancelled:
    { by: timers, one: "Cancelled {timers|timer_said|list}.", other: "Cancelled {timers|count} timers." }
  timers_paused: Paused {timers|timer_said|list:3}.
  timers_resumed: Resumed {timers|timer_said|list:3}.
  timers_left: "{timers|first:5|timer_state|capital|join}[ There are {count} in all.]"
  timer_state:
    by: paused
    true: "{|timer_said} is paused, with {left|duration} left."
    other: "{|timer_said} has {left|duration} left."
  timer_changed: The [{name} ]timer now has {left|duration} left.
  timer_too_short: There's only {left|duration} left on {|timer_said}.

examples:
  - { say: set a pasta timer for 9 minutes, skill: timers.start, reply: Pasta timer set for 9 minutes. }
  - {
      say: I'd like a timer going for an hour and a half,
      skill: timers.start,
      reply: Timer set for 1 hour and 30 minutes.,
    }
  - { say: [start a timer, twenty minutes], skill: timers.start, reply: Timer set for 20 minutes. }
  - {
      say: [rice timer 12 minutes, add two more minutes],
      skill: timers.extend,
      reply: The rice timer now has 14 minutes left.,
    }
  - { say: [rice timer 12 minutes, take a minute off the timer], skill: timers.shorten }
  - { say: [rice timer 12 minutes, actually make it 15 minutes], skill: timers.change }
  - { say: [rice timer 12 minutes, how long is left on the rice], skill: timers.left }
  - { say: [rice timer 12 minutes, pause the timer], skill: timers.pause, reply: Paused the rice timer. }
  - { say: [rice timer 12 minutes, pause it, resume the timer], skill: timers.resume }
  - { say: [rice timer 12 minutes, restart the timer], skill: timers.restart }
  - {
      say: [rice timer 12 minutes, 5 minute timer, cancel the timer, the rice one],
      skill: timers.cancel,
      reply: Cancelled the rice timer.,
    }
  - {
      say: [rice timer 12 minutes, egg timer 5 minutes, add two more minutes],
      reply: The egg timer now has 7 minutes left.,
    }
  - { say: [rice timer 12 minutes, egg timer 5 minutes, cancel it, how long is left on the rice], skill: timers.left }
  - { say: [turn on the desk lamp in an hour, cancel the timer, what's scheduled], reply: Nothing is scheduled. }
  - { say: don't set a timer for ten minutes, skill: none }
  - { say: I set a timer for ten minutes, skill: none }
  - { say: twelve minutes for the rice, reply: Rice timer set for 12 minutes. }
  - { say: [rice timer 12 minutes, no sorry twenty], reply: The rice timer now has 20 minutes left. }
  - { say: [timer for two hours, no three], reply: The timer now has 3 hours left. }
  - { say: [rice timer 12 minutes, put another three on it], reply: The rice timer now has 15 minutes left. }
  - { say: [rice timer 12 minutes, how long's left on the rice], skill: timers.left }
  - { say: [rice timer 12 minutes, how's the rice getting on], skill: timers.left }
  - { say: [rice timer 12 minutes, "oh wait, scrap that timer"], skill: timers.cancel }
  - { say: set a timer for an hour and ten, reply: Timer set for 1 hour and 10 minutes. }
  - { say: set a timer for 5 minutes and another for 8, reply: Timer set for 5 minutes. Timer set for 8 minutes. }
  - { say: no timer for ten minutes, skill: none }
  - { say: stick twenty minutes on for the potatoes, reply: Potatoes timer set for 20 minutes. }
