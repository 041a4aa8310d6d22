# Announcements. An {audience} is <announce_everyone>, <announce_children>, or rooms, floors and people.
# {told=true} marks a verb that also gives orders to devices, and {trailing=true} a place that might be a part of the message.
# With {people=true} the audience cannot be a room.

parts:
  announce_verb: announce | broadcast | (make | send) (an announcement | a broadcast) | (call | shout) out
  announce_that: that | saying [that] | to say [that]
  announce_everyone: |
    everyone | everybody | [the] [whole] (house | family | household) | all [the] (rooms | speakers) | every room | everywhere
    (everyone | everybody) (in the house | at home | else)
  announce_children: "[the | my | our] (kids | children | boys | girls)"
  # In the name of a room, these say that it is the children's.
  announce_childrens_room: kids | kid's | children's | child's | nursery | playroom | boys | girls
  # After "tell the den", these begin no message.
  announce_no_message: a (joke | story) | about | something | what time | the (time | weather)
  # A message cannot end so: the place after it is a part of it, as in "the keys are in the kitchen".
  announce_unfinished: is | are | it's | I'm | we're | am | be | come | go | me | us | meet | wait | waiting | left | put | it | them | needed | get | down | up | back
  announce_meal: breakfast | lunch | dinner | supper | tea
  answer.announcements.message: "[say | that] {message}"

sentences:
  announcements.announce: |
    <announce_verb> [[to | in | on] {audience}] [<announce_that>] {message}
    <announce_verb> {message} (to | in | on) {audience} {trailing=true}
    <announce_verb> [(to | in) {audience}]
    {when} <announce_verb> [[to | in | on] {audience}] [<announce_that>] {message}
    tell [(everyone | everybody | whoever is | whoever's) [in]] {audience} [that | to] {message} {told=true}
    {when} tell {audience} [that | to] {message} {told=true}
    tell {audience} {when} that {message}
    ask {audience} to {message} {people=true}
    send a message to (the {audience} | everyone | everybody) [<announce_that>] {message}
    (call | get | shout) {audience} [down | in] (for | to) {meal} {people=true}
    let [(everyone | everybody) [in]] {audience} know [that] {message}
    say {message} (in | to | on) {audience}
    say (in | to) {audience} [that] {message}

replies:
  announce_what: What should I announce?
  no_satellites: I couldn't find a voice satellite to announce on. Please expose them to Assist.
  no_other_satellites: There's no other voice satellite to announce on.
  no_room_of: I don't know which room is {name}'s. Tell me the room, or ask me to tell everyone.
  kinds:
    satellite: { one: voice satellite, many: voice satellites }
  deeds:
    perform.announce:
      do: announce "{values.message}" on {|devices}
      done: announced it on {|devices}
  wishes:
    perform.announce: announce on {|named}

examples:
  - say: announce that dinner is ready
    skill: announcements.announce
  - say: tell everyone to turn off the lights
    skill: announcements.announce
  - say: broadcast in the bedroom that the taxi is here
    skill: announcements.announce
    calls: [announce assist_satellite.bedroom message=the taxi is here]
