# Adding an event. {event} is its title and its time, in any order and in one piece or two.
# {implied=true} marks a sentence in which no word speaks of a calendar.

parts:
  event_calendar: "[the | my | our] [{calendar} | google | shared] (calendar | diary | agenda | planner) | (the | my | our) schedule"
  event_put: add | put | stick | pop | enter | save | schedule | book | mark | pencil | create | (write | jot | note) [down]
  event_make: add | create | make | schedule | set up | book | put in | new
  event_noun: "[a | an] [new] [calendar | diary] (event | entry) | [a | an] [new] (calendar | diary) appointment"
  # Dropped from the ends of a title.
  event_before_title: a | an | that | (I | we) have | (I've | we've) got | there's | called | named | titled | for | about | and
  event_after_title: for | on | at | from | is | and | please
  # Where no word speaks of a calendar, the title must hold one of these.
  event_word: |
    appointment | meeting | lesson | interview | check up | (lunch | dinner | coffee | call | drinks | date) with
    dentist | doctor | doctors | orthodontist | optician | vet | physio | haircut | practice | rehearsal | recital | class
    (book | bridge | chess | garden | running) club
  # With one of these in its title, "at 8" is in the evening.
  event_in_evening: dinner | supper | drinks | party | night | evening | concert | gig | cinema | movie | pub | theatre

sentences:
  calendar.add: |
    <event_put> [<event_noun>] {event} (to | on | in | into | onto) <event_calendar> [{event}]
    <event_put> [<event_noun> | something] (to | on | in | into) <event_calendar> [{event}]
    (on | in | to) <event_calendar> <event_put> {event}
    <event_make> <event_noun> [{event}]
    (mark | block [out | off]) <event_calendar> {event}

last_resort:
  calendar.add: |
    (schedule | pencil in | book in | add | create | put in | put down | set up) {event} {implied=true}

replies:
  event_ask_title: What's the event called?
  event_ask_time: When is {title}? Tell me the day and the time.
  event_bad_time: I can only add an event on a real date within the next year.
  event_repeats: I can't add an event that repeats. You can do that in Home Assistant's calendar.
  kinds:
    calendar: { one: calendar, many: calendars }
  deeds:
    perform.add_event:
      do: add {values.summary} to {names|first|the_calendar} {values.when}
      done: added {values.summary} to {names|first|the_calendar} {values.when}
  wishes:
    perform.add_event: add an event to {names|first|the_calendar}
  the_calendar: { "*calendar|*diary": "{it|the}", other: "the {it} calendar" }

examples:
  - say: add book club to the calendar on Friday at 7 pm
    skill: calendar.add
  - say: put Mina's birthday in the diary on May 3
    skill: calendar.add
  - say: schedule a meeting with Sam tomorrow at 3
    skill: calendar.add
  - say: [add a haircut to the calendar, tomorrow at 10]
    skill: calendar.add
  - say: add vet for Rex on Friday at 4:30
    skill: calendar.add
