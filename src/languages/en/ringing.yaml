# What timers, alarms and reminders share.
# Their sentences are a key word and a time in any order. All else must be harmless words, in any number and order.

parts:
  # Any run of the words of `ring_wanting`, `ring_idling` or `ring_asking`. Filler, polite words and articles count too.
  ring_want: "[{wanting}]"
  ring_idle: "[{idling}]"
  ring_ask: "[{asking}]"

  # Harmless in a wish to set one. Never a bare "I", "is" or "have you": "I set a timer" and "have you set one" set nothing.
  ring_wanting: |
    <ring_set> | want | need | (i|we) (want|need|would like|would love|require|could use|will need|must have)
    (id|wed) (like|love) | (ill|well) (need|want|take|have) | im (going to|gonna) need | (i|we) (have|got) to have
    need you to | want you to | you to | can i (have|get) | have | has to be | there (should|needs to) be
    should (be|have) | (needs|need) to be | must be | make sure [that] [there is|theres|i have] | ensure
    new | brand new | fresh | another | one | one more | extra | additional | a second | little | short | loud | daily | recurring
    repeating | [that] repeats | repeat | weekly | regular | standard | simple
    up | on | going | started | running | ready | in place | to it | on it | it | and | also | too | as well | then
    for | to | at | in | of | with | after | from now | starting now | starting | beginning now | long | sharp | time
    [that|which] [will|should|is set to|thats set to|is going to] (go|goes|going) off
    [that|which] (will|should) (ring|sound|last|run|end) | (that|which) (rings|lasts|runs|ends|is) | thats
    ring | sound | beep | buzz | last | lasting | run | end | expire | alert me | count down | is the (setting|time|length) | single | early
  ring_set: |
    set | setup | start | create | make | put | get | give | do | begin | schedule | program | programme | book | initiate
    add (a|an|another|new|one) | launch | fire up | kick off | stick | pop | bung | gimme | activate | enable | turn on | switch on
  # Harmless in a wish to change or cancel one.
  ring_idling: |
    (i|we) (want|need|would like) [to] | id like [to] | that | this | which | those | these | of | for | on | at | to | from | in
    [that] (i|we|you) [just|have|had] (set|made|started|created|added|have|asked for) [up] | ive (set|got) | set | thats | that is | that are
    running | current | active | existing | pending | upcoming | other | early | recurring | repeating | daily | ringing | paused | scheduled | saved | earlier | never mind | nevermind | anymore | any more | any longer
  # Harmless in a question.
  ring_asking: |
    <ring_idling> | is | are | was | be | will | does | do | did | have | has | got | been | i | ive | we | you | there | it | till | until | before
    time | times | minutes | seconds | longer | more | much | left | remaining | remains | remain | to go | still | currently | at the moment
    going | (go|goes|going) off | ring | rings | sound | done | up | over | finished | finish | end | ends | due | coming up | yet | already
    all | each | what | which | when | if | whether | how (long|many|much) | status | list | settings | details | out | off | made | created | turned on | know | enabled | through | right | anything | down | progress | doing | many | up to | need | supposed | meant

  # Words that open a question.
  ring_question: |
    what | whats | which | when | whens | at what | for what | how (long|much|many) | hows | is | are | was | will | (does|has) (my|the) | any | name | find | look up | view | status of | update me on
    (do|did|have) (i|we) | (did|have) you | check | list | show | read | tell | say | report | review | confirm | provide | display | describe
    let me know | (i want|i need|id like) to (know|see|hear) | give me (a list|the list|the status|all|my) | go (over|through) | remind me (of|what|which|when)

  ring_delete: cancel | delete | remove | clear | erase | scrap | drop | ditch | kill | abort | forget [about] | get rid of | unset | nix | scratch | axe | trash | terminate | call off | do away with | discard | wipe | take (away|off|out)
  ring_stop: stop | end | (turn|switch|shut|put) off | disable | deactivate | dismiss | silence | quiet | mute | shut up | quit
  ring_unwanted: (i|we) (dont|do not|no longer|wont) (need|want) | no need for | never mind | nevermind
  ring_every: (all|every|each|both) {all=true}
  ring_position: (first|1st|next|earliest) {position=1} | (second|2nd) {position=2} | (third|3rd) {position=3} | (last|latest) {position=-1}
  ring_where: (in|on) {place} [speaker]
  ring_because: (so [that]|because) {reason}
  ring_called: (called|named|labelled|labeled|titled|with the (name|label)|[and] (call|name|label) it) {name}

  # A name never holds one of these, so "cancel timer 5 minutes" starts no timer called "cancel".
  ring_reserved: |
    <ring_delete> | <ring_stop> | on | off | pause | resume | unpause | continue | restart | reset | extend | add | change | move | skip | snooze
    no | set | increase | decrease | reduce | shorten | subtract | ignore | is | has | had | timer | timers | alarm | alarms | reminder | reminders | remind | turn | switch | wake | arm | disarm | sleep
    shut | open | close | lock | unlock | dim | play

replies:
  # When an alarm or a reminder is due. `repeats` is there if it repeats on days, `every` if by an interval, `delay` if it was set by one, and `event` if it waits for one.
  ring_when:
    - when {event}
    - "every {every|ring_interval}, next {when|ring_day} at {when|clock}"
    - "{repeats|ring_repeats} at {when|clock}"
    - in {delay|duration}, at {when|clock}
    - "{when|ring_day} at {when|clock}"
  ring_interval: { by: it, 3600000: hour, other: "{it|duration}" }
  ring_day:
    by: day
    0: today
    1: tomorrow
    2|3|4|5|6: on {weekday|weekday}
    other: on {weekday|weekday}, in {day} days,
  ring_repeats:
    by: pattern
    daily: every day
    weekdays: every weekday
    weekends: at weekends
    days: every {days|weekdays|list}

  ring_unusable_time: That time has passed, or is too far off.
  ring_too_many:
    by: kind
    timer: I can keep {limit} timers at most. Cancel one first.
    alarm: I can keep {limit} alarms at most. Cancel one first.
    reminder: I can keep {limit} reminders at most. Cancel one first.
  ring_by_notification: It will come as a notification.
  ring_outdated: Until Home Assistant is restarted to finish Bridle's update, this won't show on a device, and may only come as a notification.
  ring_stop_there: If it's still ringing, it has to be stopped on the device itself.
  ring_stopped:
    by: kind
    timer: Timer stopped.
    alarm: Alarm stopped.

  # What is spoken or shown when one is due. `name` is a timer's or an alarm's name, or a reminder's words.
  ring_due:
    by: kind
    timer: ["The {name} timer is done.", "The timer for {length|exactly} is done."]
    alarm: ["It's {when|clock}. This is your alarm: {name}.", "It's {when|clock}. This is your alarm."]
    reminder: "Reminder: {name}."
  # The name that a satellite's screen shows while it rings.
  ring_title: ["{name}", { by: kind, alarm: Alarm, other: Timer }]
  ring_missed:
    by: kind
    timer: The [{name} ]timer ended at {when|clock} on {when.weekday|weekday}, and I couldn't ring it in time.
    alarm: I couldn't ring the alarm for {when|clock} on {when.weekday|weekday} in time.
    reminder: "I couldn't give this reminder at {when|clock} on {when.weekday|weekday}: {name}."
  ring_unanswered: The alarm for {when|clock} on {when.weekday|weekday} rang, and nobody stopped it.
  ring_dry_run: "Execution is off, so this was not sounded: {message}"
