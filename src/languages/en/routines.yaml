# A phrase of the household's own that runs commands. {phrase} is a new one and {routine} one that is stored.

parts:
  # A routine in "wake me with ...".
  routine_alone: "[the|my|our] ({routine} [routine]|routine {routine})"
  # Bridle asks for this by name.
  routine_run: |
    [it's|it is] {routine}
    (run|start|do|activate|trigger|launch|begin) [the|my|our] ({routine} [routine]|routine {routine})
    [the|my] {routine} routine
  routine_new: (create|make|add|set up|build|save|I want|I'd like) [me] [a] [new] routine
  routine_named: called | named | for
  routine_said: (when|whenever|if|every time|any time) (I|we|someone|anyone|somebody) (say|says|tell you)
  routine_one: "[the|my|our] ({routine} routine|routine [called|named|for] {routine})"
  # "A routine that turns on the lamp": each phrase is read as the words after `as=`.
  plain_verbs: |
    turns {as=turn} | switches {as=switch} | sets {as=set} | puts {as=put} | makes {as=make} | opens {as=open}
    closes {as=close} | shuts {as=shut} | locks {as=lock} | starts {as=start} | stops {as=stop} | pauses {as=pause}
    plays {as=play} | dims {as=dim} | runs {as=run} | activates {as=activate} | lowers {as=lower} | raises {as=raise} | mutes {as=mute}

sentences:
  routines.make: |
    [from now on] <routine_said> {phrase} <then_do>
    {command} [,] <routine_said> {phrase}
    <routine_new> <routine_named> {phrase} (<then_do>|[,] (that [will]|which [will]|to|where you) {command})
    <routine_new> [,] [so that] <routine_said> {phrase} <then_do>
    <routine_new> (that [will]|to) {command} [,] [and] (called|named|call it) {phrase}
    (create|make|add|set up) [a|an] {phrase} routine (that [will]|which|to) {command}
    <routine_new> [(called|named) {phrase}]
  routines.delete: |
    (delete|remove|cancel|forget|get rid of|erase) (<routine_one>|{routine})
    (delete|remove|cancel|forget|clear) all [of] [the|my|our] routines {all=true}
  routines.list: |
    (list|show [me]|tell me|read [me]|what are) [all] [the|my|our] routines
    (what|which) routines (do (I|we) have|are there|have I (got|made|set up)|do you know)
    (do (I|we) have|are there) any routines
  routines.describe: |
    what does (<routine_one>|{routine}) do
    what (happens|do you do) <routine_said> {routine} | what's in <routine_one>

last_resort:
  routines.delete: (delete|remove|forget) [the|my] {phrase} routine

replies:
  routine_needs_phrase: What would you like to say to run it?
  routine_needs_command: What should “{phrase}” do?
  routine_phrase_taken: “{phrase}” already means something to me. Please choose other words.
  routine_unfit: A routine runs when you say its phrase, so it can't also repeat.
  routines:
    {
      by: phrases,
      one: "You have one routine: {phrases|list}.",
      other: "You have {phrases|count} routines: {phrases|list:10}.",
    }
  no_routines: You have no routines.
  no_such_routine: I don't know that routine.
  routine_does: When you say “{phrase}”, I {|to_do}.
  routines_delete: { by: count, one: Delete your only routine?, other: "Delete all {count} routines?" }
  routines_deleted: I deleted {phrases|list:10}.

examples:
  - { say: when I say study time turn on the desk lamp, skill: routines.make }
  - { say: create a routine called homework that turns on the desk lamp, skill: routines.make }
  - { say: what routines do I have, skill: routines.list }
  - {
      say: [when I say homework turn on the desk lamp, "yes", what does the homework routine do],
      skill: routines.describe,
    }
  - { say: [when I say study time turn on the desk lamp, "yes", delete the study time routine], skill: routines.delete }
