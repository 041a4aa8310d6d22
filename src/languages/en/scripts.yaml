# Scripts with fields, and scripts and scenes by what people say of them.

parts:
  # Words that may stand around a script's name and its values.
  script_small: run | start | execute | activate | trigger | do | give | using | for | with | of | worth | on | equal to | equals
  script_before_text: with | saying | that | with the (message | text)
  # Counts that are not plain numbers.
  script_count.1: once | a single | just one
  script_count.2: twice | a couple | a double
  script_true: "yes | on | true | enabled"
  script_false: "no | off | false | disabled"

  # An occasion is a whole remark. A script or scene whose whole name is in the routine_for of the same name is offered.
  occasion.leaving: |
    (we're | we are | I'm | I am) (leaving | off | going out | heading out | heading off | off out) [now | home | the house | for work | for the day | to work]
    leaving [now | the house]
  occasion.arriving: (we're | we are | I'm | I am) (home | back [home])
  occasion.sleeping: |
    (we're | we are | I'm | I am) (going | off | heading | heading up) to (bed | sleep) [now]
    [it's] (time for bed | bedtime) | night night | good night | going to bed
  occasion.waking: (we're | we are | I'm | I am) (up | awake) | good morning | rise and shine
  routine_for.leaving: (leaving | leave | goodbye | going out | heading out | away | we're leaving | I'm leaving) [home | house | the house] [mode | routine | scene]
  routine_for.arriving: (arriving | arrive | arrival | coming | welcome | back | I'm | we're) [home] [mode | routine | scene]
  routine_for.sleeping: (good night | bedtime | sleep | going to bed | night) [time | mode | routine | scene]
  routine_for.waking: (good morning | morning | wake up) [mode | routine | scene]
  # Left out when a {theme} is compared with a name: "movie time" is Movie Night.
  routine_padding: time | night | mode | scene | routine | for | the | a | our | some

sentences:
  scripts.run: |
    {call}
  scripts.offer: |
    {occasion}
    (it's | it is | time for | let's have | let's watch | we're having | we're watching) {theme}
  scripts.room_scene: |
    (set | put | switch | change | turn) {target} (to | on) [the] {scene} [scene | mode] [{when}]

last_resort:
  scripts.run: |
    {call} {when}
    {when} {call}
    do {target} {when} | {when} do {target}
  scripts.offer: |
    {theme}
  scripts.room_scene: |
    make {target} {scene}

replies:
  ask_field:
    by: type
    select: Which {field|lower} for {name}? You can choose {options|either:8}.
    number: How many for {field|lower}[, from {min|number} to {max|number}]?
    boolean: "{field|capital}, yes or no?"
    other: What {field|lower} should I use for {name}?
  field_missing: "{name} needs a value for {field|lower}. Please ask again with one."
  field_unfit: I couldn't use that as the {field|lower} for {name}.
  field_out_of_range:
    - For {name}, {field|lower} goes from {min|number} to {max|number}.
    - For {name}, {field|lower} starts at {min|number}.
    - For {name}, {field|lower} goes up to {max|number}.
  field_said:
    by: said
    true: "{field|lower} on"
    false: "{field|lower} off"
    other: ["{field|lower} {length|duration}", "{field|lower} {said}"]
  deeds:
    perform.run_with:
      by: values.fields
      0: { do: "run {|devices}", done: "ran {|devices}" }
      other:
        do: run {|devices} with {values.fields|field_said|list}
        done: ran {|devices} with {values.fields|field_said|list}

examples:
  - say: feed the fish two pinches
    skill: scripts.run
    reply: Ran Feed the Fish with pinches 2.
  - say: [feed the fish, three]
    skill: scripts.run
  - say: it's movie time
    skill: scripts.offer
  - say: we're off to bed
    skill: scripts.offer
