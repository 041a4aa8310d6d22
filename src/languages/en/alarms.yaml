# Wake-up alarms. The parts that begin with ring_ are in ringing.yaml.

words:
  # These are never the burglar alarm.
  - means: { role: noun }
    say: alarm (clock|clocks) | (wake up|morning) (alarm|alarms)

parts:
  # The word that the burglar alarm shares sets `shared`. The others can mean only a wake-up alarm.
  alarm: alarm {shared=true} | alarm clock | (an|my|new|another) alarm | wake up (alarm|call) {waking=true}
  # Words that make "alarm" another kind. The names of this home's alarm panels and sirens count too.
  alarm_other_kind: |
    house | home | security | burglar | burglary | intruder | intrusion | perimeter | smoke | fire | gas | carbon | co | leak | flood
    car | door | window | garage | panic | motion | arm | disarm | armed | away | night | stay | vacation | mode | system | panel | trigger | test
  # In a home with a burglar alarm, "the alarm" beside one of these is never a wake-up alarm.
  alarm_arming: activate | enable | (turn|switch|put) [the alarm] on | start | arm
  alarm_named: <ring_called> | for {place} | for [the|my|a|an] {name} | (to remind me (to|about|of|that)|so [that] (i|we) (can|dont forget to)|to) {words} | <ring_because>
  alarm_wake: |
    (wake|awaken|rouse) (me|us|{place}) [up] | wake up [me|{place}] | get (me|us) (up|out of bed) | get {place} up | give me a wake up call
    (make sure|see) [that] (i|im|i am|we|were) (wake up|get up|up|awake)
    (i|we) (want|need|have|got|would like) to (wake [up]|get up|be (up|awake|woken [up]|awakened)) | (i|we) (must|gotta|wanna|should) (wake up|get up|be up)
    (i|we) (need|want) waking [up] | dont let me sleep (past|after|later than|beyond)
    id like to (wake [up]|get up|be (up|woken [up])) | ive got to (get|be|wake) up
  # What it wakes with: music, a routine, a scene or a script. After "and" it is a command.
  alarm_with: (with|to|by playing|playing) {wakes_with} | and {command}
  alarm_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] [{when} [s]] [{name}] <alarm> [s {plural=true}] <ring_idle> [{when}] [<ring_called>|for [the|my] {name}|(for|in) {place}] <ring_idle>
    <ring_idle> {place} <alarm> [s {plural=true}] <ring_idle> [{when}]

  answer.alarms.when: <ring_want> {when} <ring_want>
  answer.alarms.name: "[the|my] (<ring_position>|{when} [s]|{name}) [one|alarm] | <ring_every> [of them] | the one (for|at|on) {when}"

sentences:
  alarms.set: |
    <ring_want> [{when} <ring_want>] [{name}] <alarm> <ring_want> [<alarm_named> <ring_want>] {when} <ring_want> [{when} <ring_want>] [<alarm_named>|<ring_where>]
    <ring_want> {when} <ring_want> [{name}] <alarm> <ring_want> [<alarm_named>|<ring_where>]
    <ring_want> (<alarm> <ring_want> <ring_where>|{place} <alarm>) <ring_want> {when}
    <ring_want> <alarm> <ring_want> {when} (with|that plays|to play|playing) {wakes_with}
    <ring_want> <alarm> <ring_want> {when} (to|and) <alarm_wake> {waking=true}
    <ring_want> [two] <alarm> [s] <ring_want> [one] {when} and [one|another [one]] <ring_want> {second}
    <ring_want> [{when} <ring_want>] [<alarm> (to|and)] <alarm_wake> {waking=true} <ring_want> [<ring_where>] [{when} <ring_want>] [{when}] [<ring_where>|for [the|my|a] {name}|<ring_because>]
    <ring_want> [{when}] <alarm_wake> {waking=true} <ring_want> ({when} [<ring_where>] <alarm_with>|(with|to) {wakes_with} {when})
    <ring_want> <alarm_wake> {waking=true} <ring_want> {when} [so|and] <ring_want> <alarm> <ring_want>
    (i|we) (have|have got) [a|an|my] {name} [,] [so] wake me [up] {when} {waking=true}
    (tell me|let me know|give me a shout) when (its|it is|it gets to) {when}
    # With no time, it asks for one.
    <ring_want> (set [up]|setup|create|make|add|schedule|need|want|like|new) <ring_want> <alarm> <ring_want> [<ring_called>]
  alarms.cancel: |
    <ring_idle> (<ring_delete>|<ring_unwanted>) <alarm_meant>
    [{when}] (dont|do not|no need to) wake (me|us) [up] [{when}]
    no <alarm> [s {plural=true}] [for] {when}
    (i|we) (dont|do not) (need|have|want) to (wake up|get up|be woken [up]) [early] {when}
    (cancel|delete|remove) the {when} one {implied=true}
  alarms.stop: |
    <ring_idle> <ring_stop> <alarm_meant>
    <ring_idle> (turn|switch|shut) <alarm_meant> off [for] [{when}]
    <alarm_meant> (off|stop)
    (im|i am) (up|awake) <ring_stop> <alarm_meant>
  # These count only while a timer or an alarm rings.
  alarms.hush: |
    stop [it|that|ringing|the (ringing|noise)] | (turn|switch|shut) (it|that) off | dismiss | [be] quiet | silence | shut up | [thats] enough | (im|i am) (up|awake) | make it stop | shush | hush
  alarms.skip: |
    <ring_idle> (skip|pause|suspend) <alarm_meant>
    skip {when} [s] {implied=true}
  alarms.snooze: |
    [hit|press] snooze [it|that|[the|my] (alarm|timer)] [for] [another] [{length} [more]]
    [let me sleep [for]|give me] (another {length}|{more} more [{more}]) {implied=true}
    (wake me [up]|ring) again in {length} {implied=true}
  alarms.move: |
    <ring_idle> (change|move|reset|reschedule|update|switch|shift|adjust|push [back]|edit) <alarm_meant> [back|forward] to {second}
    <ring_idle> (push [back]|delay|postpone|move|put|set|make) <alarm_meant> ([back] by {length}|back {length}|[for] {length} later)
    <ring_idle> (move|set|make|bring) <alarm_meant> ((forward|up) [by] {length}|[for] {length} earlier) {earlier=true}
    [no|actually|sorry|wait] [actually|wait] (make (it|that)|(change|move) (it|that) to) ({second}|half past {minute=30}|[a] quarter past {minute=15}) {implied=true}
  alarms.list: |
    <ring_question> <ring_ask> <alarm_meant> <ring_ask> [{when}]
    (what time|when) (am i|are we|are you|will you|do i) [be] (getting up|waking [me] up|wake [me] up|being woken [up]) [{when}]
    [my] (alarms|next {position=1} alarm) | alarm (list|times|settings)

replies:
  alarm_said: "[{name}, ]{|ring_when}[ {place|in_place}]"
  alarm_set: "{|alarm_word} set[ {place|in_place}], {|ring_when}[: {name}][, with {wakes_with}][, and then I'll {command}]."
  # In a home with a burglar alarm, nobody may take the reply to mean that the house will be armed.
  alarm_word: { by: beside_security, true: Wake-up alarm, other: Alarm }
  alarm_what_time: For what time?
  # "Set the alarm", in a home with a burglar alarm.
  alarm_time_or_security: For what time? If you mean the security system, ask me to arm it.
  alarm_cannot_wake_with: I can't find {wakes_with} to wake you with, so I haven't set the alarm.
  alarm_timed_command: An alarm can't run something that has its own time or condition, so I haven't set it.
  alarm_unclear_command: I can't tell which device you mean, so I haven't set the alarm. Please say it again with the name.
  alarm_which: "Which alarm: {alarms|alarm_said|one_of:5}?"
  no_alarms: You have no alarms set.
  no_such_alarm: "You have no alarm like that. You have: {alarms|alarm_said|list:5}."
  alarms_listed:
    by: alarms
    one: Your alarm rings {alarms|alarm_rings|list}.
    other: "You have {alarms|count} alarms: {alarms|alarm_rings|list:5}."
  alarm_rings: "{|ring_when}[ {place|in_place}][, for {name}][, next {resumes|ring_day}]"
  alarms_cancelled:
    { by: alarms, one: "Cancelled the alarm {alarms|alarm_rings|list}.", other: "Cancelled {alarms|count} alarms." }
  # `when` is the ring that is left out, and `next` the one after it.
  alarm_skipped: The alarm won't ring {when|ring_day}.[ It rings again {next|ring_day} at {next|clock}.]
  alarm_snoozed: Snoozing for {length|duration}.
  alarm_not_ringing: No alarm is ringing.
  # How "wake me with X" is said as a command, to be read like any other. The first is for music.
  alarm_as_music: play {wakes_with}
  alarm_as_command: turn on {wakes_with}

examples:
  - { say: wake me up at 6:30 every weekday, skill: alarms.set, reply: "Alarm set, every weekday at 6:30 am." }
  - {
      say: I need an alarm for tomorrow at quarter to seven,
      skill: alarms.set,
      reply: "Alarm set, tomorrow at 6:45 am.",
    }
  - { say: [set an alarm, seven tomorrow], skill: alarms.set, reply: "Alarm set, tomorrow at 7 am." }
  - { say: [wake me at 7 every day, when is my alarm], skill: alarms.list, reply: Your alarm rings every day at 7 am. }
  - { say: [wake me at 7 every day, skip my next alarm], skill: alarms.skip }
  - {
      say: [wake me at 7 every day, change my alarm to 7:30],
      skill: alarms.move,
      reply: "Alarm set, every day at 7:30 am.",
    }
  - { say: [wake me at 7 every day, delete my 7 am alarm], skill: alarms.cancel }
  - { say: [wake me at 7 tomorrow, turn off the alarm], skill: alarms.stop }
  - { say: snooze, skill: alarms.snooze, reply: No alarm is ringing. }
  - { say: don't set an alarm for 7, skill: none }
  - { say: [wake me at 6 tomorrow, make it quarter past], reply: "Alarm set, tomorrow at 6:15 am." }
  - { say: tell me when it's three o'clock, reply: "Alarm set, today at 3 pm." }
  - { say: wake me at 5 I've got an early start, reply: "Alarm set, tomorrow at 5 am." }
