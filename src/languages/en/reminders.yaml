# Reminders. The parts that begin with ring_ are in ringing.yaml.
# {words} are only ever spoken. {time} may stand next to them; {when} also takes a bare number or length, so it may not.

parts:
  reminder_opening: |
    remind [me|us|everyone|{place}] [again] | (notify|alert|nudge|ping|prompt) (me|us) | (dont|do not) let (me|us) forget | help me remember
    [send|leave] [me|us] <ring_want> (reminder|notification|alert) [set] [up] [for (me|us|{place})] | ((i|we) (need|want|would like)|id like) to be reminded
    make sure (i|we) (remember|dont forget) | (i|we) need reminding
  reminder_words: (to|about|of|that|[that] (says|saying)|called|for) {words} | not to {words} {form=not}
  # These are never a {whom}.
  reminder_speaker: me | us | myself | everyone
  reminder_event: (when|once|as soon as|after) {event}
  reminder_round: |
    (every hour | hourly | once an hour) {every=3600000} | every half hour {every=1800000} | every other hour {every=7200000}
    every (other | second) day {every=172800000} | (every other week | every fortnight) {every=1209600000} | every {every}
  reminder_time: "{time} | (for|to|at) {when}"
  # These bind what follows to the reminder's words: in "buy a cake for Sunday", Sunday is not when to be reminded.
  reminder_binding: for | about | of | from | until | before | to | the | my | a
  # Filler elsewhere, and here the first of a reminder's words.
  reminder_first_word: help | google
  reminder_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] [{time} [s]] [{name}] reminder [s {plural=true}] <ring_idle> [{time}] [(to|about|for|of|that) [the|my] {words}] [{time}]

  answer.reminders.when: <ring_want> {when} <ring_want>
  answer.reminders.words: "[to|about|that] {words} [{time}]"
  answer.reminders.name: "[the|my] (<ring_position>|{time}|{name}) [one|reminder] | <ring_every> [of them] | the one (to|about|for) [the] {name}"

sentences:
  reminders.set: |
    <ring_want> [{time}] <ring_want> <reminder_opening> [<ring_where>] [<reminder_time>] [<ring_where>] <reminder_words> [{time}]
    <ring_want> [{time}] <ring_want> <reminder_opening> [<ring_where>] [<reminder_time>] [<ring_where>] <reminder_words>
    <ring_want> <reminder_opening> (<reminder_round> [{time}] <reminder_words> | <reminder_words> [{time}] <reminder_round> [{time}])
    <reminder_round> [{time}] <reminder_opening> <reminder_words>
    <ring_want> [{time}] remind [the|my|our] {whom} [<reminder_time>] (to|about|that) {words} [{time}]
    <ring_want> <reminder_opening> (to|about) {words} for {time}
    <ring_want> <reminder_opening> (<reminder_time> {words}|{words} {time})
    <ring_want> ({when} [{name}] reminder [<reminder_words>]|{name} reminder <reminder_time>)
    <ring_want> ({time} tell (me|us) to {words}|(tell (me|us)|let (me|us) know) {time} to {words}|tell (me|us) to {words} {time})
    (i|we) (need|have|want|must) [to] remember to {words} {time}
    (i|we) (need to|have to|have|have got) {words} [,] [so] [can you] remind me [<reminder_time>]
    <reminder_opening> (<reminder_words> <reminder_event>|<reminder_event> <reminder_words>)
    <reminder_event> <reminder_opening> <reminder_words>
    # With no words or no time, it asks for them.
    <ring_want> [{time}] <ring_want> (remind (me|us)|reminder) <ring_want> [{when}] [of|about]
  reminders.cancel: |
    <ring_idle> (<ring_delete>|<ring_stop>|<ring_unwanted>) <reminder_meant>
    <ring_idle> (turn|switch) <reminder_meant> off
    (stop reminding|(dont|do not|no need to|you dont (need|have) to) remind) (me|us) (to|about|of) [the|my] {words} [anymore|any more]
  # {when} is the new time.
  reminders.move: |
    <ring_idle> (change|move|reschedule|update|switch|push [back]|postpone) <reminder_meant> (to|until) {when}
    [no|actually|sorry|wait] [actually|wait] (make (it|that)|(change|move) (it|that) to) {when} {implied=true}
  reminders.list: |
    <ring_question> <ring_ask> <reminder_meant> <ring_ask> [{time}]
    what (did|have) i (ask|asked|tell|told) you to remind me [of|about|to do] [{time}]
    what (do i need|am i supposed|did i want) to (remember|be reminded (of|about)) [{time}]
    (what|when) (are you (going|supposed) to|will you) remind me [of|about|to] [{words}]
    [my] reminders [list] [[for] {time}]

replies:
  # A reminder's words as they are kept. A pattern sets `form` where they would otherwise lose some of their sense.
  reminder_words: { by: form, not: "do not {words}", other: "[{whom|capital}, ]{words}" }
  reminder_said: "{name}, {|ring_when}[ {place|in_place}]"
  reminder_set: "Reminder set[ {place|in_place}], {|ring_when}: {name}."
  reminder_when: When should I remind you?
  reminder_what_time: At what time?
  reminder_needs_time: I can't tell when that happens. At what time should I remind you?
  reminder_what: What should I remind you of?
  reminder_which: "Which one: {reminders|reminder_said|one_of:4}?"
  no_reminders: You have no reminders.
  no_such_reminder: You have no reminder like that.
  reminders_listed:
    by: reminders
    one: "You have one reminder: {reminders|reminder_said|list}."
    other: "You have {reminders|count} reminders. {reminders|first:5|reminder_said|as_sentence|join}"
  reminders_cancelled:
    {
      by: reminders,
      one: "Cancelled the reminder: {reminders|reminder_said|list}.",
      other: "Cancelled {reminders|count} reminders.",
    }

examples:
  - {
      say: remind me tomorrow at 5 pm to call Mum,
      skill: reminders.set,
      reply: "Reminder set, tomorrow at 5 pm: call Mum.",
    }
  - { say: remind me to lock up and turn off the lights every day at 10 pm, skill: reminders.set, calls: [] }
  - { say: remind me at 4 to order a cake for Sunday, reply: "Reminder set, today at 4 pm: order a cake for Sunday." }
  - {
      say: [remind me to water the ferns, tomorrow at noon],
      skill: reminders.set,
      reply: "Reminder set, tomorrow at 12 pm: water the ferns.",
    }
  - { say: [remind me in an hour about the laundry, what reminders do I have], skill: reminders.list }
  - { say: [remind me in an hour about the laundry, move the laundry reminder to 3 pm], skill: reminders.move }
  - { say: [remind me in an hour about the laundry, delete the laundry reminder], skill: reminders.cancel }
  - {
      say: remind me to air the room when the desk lamp turns on,
      reply: "Reminder set, when the desk lamp turns on: air the room.",
    }
  - { say: she said remind me to call at 5, skill: none }
  - { say: remind me to stretch every hour, reply: "Reminder set, every hour, next today at 1 pm: stretch." }
  - {
      say: remind me every other day at 6 pm to water the ferns,
      reply: "Reminder set, every 2 days, next today at 6 pm: water the ferns.",
    }
  - { say: [remind me at 6 pm to water the ferns, "never mind, delete that reminder"], skill: reminders.cancel }
  - { say: at 6 pm remind the kids to feed the cat, reply: "Reminder set, today at 6 pm: Kids, feed the cat." }
