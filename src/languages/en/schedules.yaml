# Commands that wait for an event, and what is on the schedule. How a time is said is in time.yaml.
# {event} is anything that a question can test, such as "the washer finishes", and {lasting} is the same in two pieces.
# {command} is any command, and {order} one that opens with its verb, for where nothing else marks its start.

words:
  - means: { verb: turn_off, implies: light }
    say: fade (out|away)
  - means: { verb: turn_on, implies: light }
    say: fade (in|up)
  - means: { role: set, needsTime: true }
    say: fade
  - means: { role: filler, needsTime: true }
    say: slowly | gradually

parts:
  # {maybe=true}: with "if", a state ("if the door is open") is tested now, and only a change ("if it rains") is waited for.
  trigger_word: |
    when | once | as soon as | the (moment|minute) | [the] next time | after
    (whenever|(every|each|any) time) {always=true}
    (if|in case) {maybe=true}
  trigger_clause: |
    <trigger_word> {event} [for [more than|longer than|over] {held}]
    <trigger_word> {lasting} (is|are|gets|get|has been|have been) left {left=true} {lasting} [for [more than|longer than|over] {held}|[for] too long]
    <trigger_word> {lasting} (stays|stay|remains|has been|have been) {left=true} {lasting} [for [more than|longer than|over] {held}|[for] too long]
    {after} after {event}
  then_do: (, [then]|then|[,] (I want you to|you should)) {command} | {order}
  # A change is read as the state that it leads to: the words after `as=`, which a question must be able to test.
  trigger_changes: |
    (opens|is opened|gets opened|are opened|has opened) {as=is open}
    (someone|somebody|anyone|anybody) opens {as=open} | (someone|somebody|anyone|anybody) unlocks {as=unlocked}
    (closes|shuts|gets closed|has closed) {as=is closed}
    (locks|gets locked) {as=is locked} | (unlocks|gets unlocked) {as=is unlocked}
    ((turns|comes|switches|goes|turn|come|go) on|(is|are|gets|get) (turned|switched) on) {as=is on}
    ((turns|switches|goes|turn|go) off|(is|are|gets|get) (turned|switched) off) {as=is off}
    (alarm goes off|alarm sounds) {as=alarm is triggered}
    (finishes|finish|stops [running]|ends|completes|has finished|has stopped) {as=is finished}
    (starts [running]|begins) {as=is running}
    (starts playing|begins playing) {as=is playing} | stops playing {as=is not playing} | pauses {as=is paused}
    (docks|returns to (the|its) (dock|base)) {as=is docked}
    ((gets|get|comes|come|arrives|arrive|returns|return) (home|back [home])|(gets|comes) (back|home) from (work|school)|arrives|gets in|is back [home]) {as=is home}
    ((leaves|leave|has left) [home|the house]|goes out) {as=is not home}
    ((everyone|everybody|the last person) (leaves|has left|is gone|goes out)|we [all] (leave|go out)) [home|the house] {as=nobody is home}
    ((the house|home) is empty) {as=nobody is home}
    (it rains|it (starts|begins) (to rain|raining)|rain starts) {as=it is raining} | (it stops raining|the rain stops) {as=it is not raining}
    (it snows|it (starts|begins) (to snow|snowing)) {as=it is snowing}
    ((goes|gets|rises|climbs|go) (above|over|past|higher than)|exceeds|passes) {as=is above}
    (goes|gets|drops|falls|dips|sinks) (below|under|lower than) {as=is below}
    ((rises|climbs|goes up) to|reaches|hits) {as=is at least} | (drops|falls|goes down) to {as=is at most}
    gets (warmer|hotter) than {as=is warmer than} | gets (colder|cooler) than {as=is colder than}
    (gets|runs) low {as=is low}
    ((detects|senses) [water|a leak|motion|movement|smoke|something]|triggers|trips) {as=is triggered}
    (someone|somebody|anyone) (walks|comes|goes) (into|in) {as=there is motion in} | (someone|somebody) enters {as=there is motion in}
  trigger_speaker: I
  trigger_person: he | she
  tell_me: (tell|(notify|alert|warn|remind|ping|message|text) {waits=true}) (me|us) | let (me|us) know | (send|give) me (a|an) (notification|message|alert|shout|heads up) {waits=true}
  a_schedule: schedule[s] | scheduled [command[s]|action[s]|thing[s]|task[s]|one[s]] | automation[s] I (made|set)
  cancel_verb: cancel | delete | remove | clear | scrap | get rid of
  answer.schedules.target: |
    [<cancel_verb>] {target} [one[s]]
    [<cancel_verb>] ([them] all|all of them|everything|both) {all=true}
    [<cancel_verb>] the ({when} one|one {when})
  answer.schedules.until: "[until|till] {until}"

sentences:
  schedules.on_event: |
    <trigger_clause> <then_do>
    {command} [,] [but only|only] <trigger_clause>
  schedules.tell: |
    <tell_me> <trigger_clause>
    <trigger_clause> [,] <tell_me>
    remind (me|us) (to|about|that) {message} <trigger_clause> {waits=true}
    (<trigger_clause> [,] remind (me|us)|remind (me|us) <trigger_clause> [,]) (to|about|that) {message} {waits=true}
  schedules.switch: |
    (schedule|program|set) {target} to ((run|start|(come|turn|switch|go) on) {verb=turn_on}|(stop|(go|turn|switch|shut) off) {verb=turn_off}|open {verb=open}|close {verb=close}) {when}
    (have|get|make|let) {target} [to] ((run|start|(come|turn|switch) on) {verb=turn_on}|(go|turn|switch|shut) off {verb=turn_off}) {when}
    schedule {target} [for] {when} {verb=turn_on}
  schedules.next: |
    (when|what time) (will|does|do|is|are) {target} [going to|set to|scheduled to|due to] ((turn|come|go|switch) (on|off)|start|stop|run|open|close)
    (what's|what is|is anything) scheduled [for|on] ({target}|{when})
  schedules.list: |
    (what's|what is|what have (I|you|we) [got]|what do (I|you|we) have|what (actions|things) are|what did I) [still|been] (scheduled|schedule) [for later]
    (is [there] anything|(do|have) (I|we) (have|got) anything|anything) [still|been] scheduled [for later]
    (list|show [me]|tell me|read [me]|what are|are there) [all] [the|my|our|any] (schedules|scheduled (commands|actions|things|tasks))
    (what|which) schedules (do (I|we) have|are [there] [set [up]|active]|have I (got|set [up]))
  schedules.cancel: |
    <cancel_verb> [(all|every) [of] {all=true}] [the|my|our|that|this] [last] [{when}] [{target}] <a_schedule> [(for|on|of) {target}] [{when}]
    <cancel_verb> [the|my] {target} timer {timer=true} | <cancel_verb> [the|my] timer (for|on) {target} {timer=true}
    cancel (turning|switching) ((on|off) {target}|{target} (on|off)) [{when}]
    cancel (opening|closing|starting|locking) {target} [{when}] | cancel {target} (on|off)
    <cancel_verb> (everything|all) [that's|that is] scheduled {all=true}
    cancel (everything|all|it all|them all) {all=true}
    stop (turning|switching) ((on|off) {target}|{target} (on|off)) {when}
  schedules.stop_telling: |
    (stop (telling|notifying)|don't (tell|notify)) me (about|when) [the] {about}
    <cancel_verb> (the|my) ({about} (notification|alert)|(notification|alert) (for|about) [the] {about})

last_resort:
  schedules.unobservable: |
    (notify me|alert me|let me know) (when|once|as soon as|whenever) {unseen}

replies:
  scheduled: I'll {|to_do} {time|time_said}.
  schedule_confirm: I'll {|to_do} {time|time_said}.
  schedule_keep: Shall I keep that?
  will_revert: I'll change it back {time|time_said}.
  will_fade: I'll {|to_do} gradually over {ms|duration}.
  will_last: It will take {ms|duration}.
  one_schedule: "{|to_do} {time|time_said}"
  will_tell: I'll tell you {time|time_said}.
  will_tell_confirm: I'll tell you {time|time_said}. Shall I keep that?
  taken_back: Okay, I've cancelled it.
  already_so: That's already the case, so I'll wait for the next time.
  needs_when: At what time?
  needs_until: Until what time?
  needs_length: For how long?
  no_sun: I can't see when the sun rises and sets. Please expose the Sun to Assist, or give me a time.
  cannot_fade: I can't change that gradually.
  needs_automation: I can't tell when that happens, so I set nothing. You can set up an automation for it in Home Assistant.
  event_with_time: I can wait for an event or for a time, but not for both.
  schedule_looped: “{text}” kept setting itself off, so I deleted it.
  event_lost: I no longer know which device “{text}” waits for. Please ask for it again.
  dry_run_kept:
    by: cause
    request: That was a dry run, so nothing was set or changed.
    policy: The policy makes that a dry run, so nothing was set or changed.
    other: Execution is switched off, so nothing was set or changed.

  # When something runs. `words` are the speaker's own.
  time_said:
    by: type
    moment: ["{|sun_said}, {when|moment}", "{when|moment}"]
    repeat: "{|days_said} {|time_of_day}"
    clock: "{|time_of_day}"
    later: "{afterMs|duration} later"
    event: ["{afterMs|duration} after {words}", "when {words}[ for {heldMs|duration}]"]
    every_event: ["{afterMs|duration} after each time that {words}", "whenever {words}[ for {heldMs|duration}]"]
    phrase: when you say “{words}”
  time_of_day: ["{|sun_said}", "at {when|clock}"]
  sun_said:
    by: side
    before: "{offsetMs|duration} before {sun|sun_names}"
    after: "{offsetMs|duration} after {sun|sun_names}"
    other: at {sun|sun_names}
  sun_names: { sunrise: sunrise, sunset: sunset }
  # Monday is 1 and Sunday 7.
  days_said:
    by: digits
    1234567: every day
    12345: every weekday
    other: every {days|one_weekday|list}
  one_weekday: "{it|weekday}"

examples:
  - { say: what's scheduled, skill: schedules.list }
  - { say: do I have anything scheduled, skill: schedules.list }
  - { say: [turn on the desk lamp in ten minutes, cancel the desk lamp schedule], skill: schedules.cancel }
  - { say: turn on the desk lamp when the front door is unlocked, skill: schedules.on_event }
  - { say: tell me when the front door is unlocked, skill: schedules.tell }
