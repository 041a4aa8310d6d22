# Sentences for what some devices can do: tilt, swing, direction, effects, shuffle, repeat, rooms to clean, and the helpers.
# {quantity=…}, {choice=…} and {task=…} are the names that the device's domain gives them.
# A {choice=…} with no {option} is switched on.

words:
  - means: { kind: automation }
    say: automation
  - means: { kind: automation, plural: true }
    say: automations
  - means: { choice: swing, option: "on" }
    say: oscillate
  - means: { choice: effect, option: rainbow }
    say: rainbow [colours|colors] | colo(u|)r loop

parts:
  feature_on: (turn | switch | put) on | enable | start | activate
  feature_off: (turn | switch) off | disable | stop | cancel | deactivate | end | no [more]
  feature_turn: turn | switch | put | set
  feature_of: (on | of | for | in | at) {target}
  feature_slats: "[the] [{target}] (slats | louvres | louvers | vanes) [<feature_of>]"
  feature_percent: "{number} [percent | %] | (half [way] | the middle) {number=50}"
  feature_open_or_shut: "[fully | all the way] (open {number=100} | (closed | shut) {number=0})"
  feature_swing: |
    (swing | swinging | oscillation | oscillating | oscillate | rotation | sweep) [mode]
    {option} (swing | oscillation)
  feature_swinging: swinging | oscillating | rotating | turning | moving [from] side to side
  feature_shuffle: shuffle [mode | play] | shuffling | random [play | order]
  feature_repeat: repeat [mode] | repeating | loop | looping
  feature_song: (this | the | that | the current) (song | track | one | tune)
  feature_queue: (this | the | that) (album | playlist | queue) | all | everything
  feature_clean: (vacuum | hoover | clean | sweep) [up]
  # A sentence that begins so is about the speaker's own cleaning.
  feature_own_chore: (I | we) [really | still] (need to | have to | should | gotta | must)
  # A helper whose name ends so is meant before a wake-up alarm: "set the wake up time to 7".
  feature_time_word: time
  feature_rooms: "[in] {places} [floor] | [in] (here | this room)"

  feature_option.vertical: vertical | vertically | up and down
  feature_option.horizontal: horizontal | horizontally | side to side | left and right
  feature_option.both: both | both (ways | directions)
  feature_option.forward: forward | forwards | summer [mode]
  feature_option.reverse: reverse | backwards | backward | winter [mode]

sentences:
  features.use: |
    (flash | blink) {target} [{when}] {task=flash}
    (tilt | angle) [{target} | <feature_slats>] ([to] <feature_percent> | <feature_open_or_shut>) [{when}] {quantity=tilt}
    tilt (open {number=100} | (closed | shut) {number=0}) {target} {quantity=tilt}
    (open {number=100} | (close | shut) {number=0}) <feature_slats> [{when}] {quantity=tilt}
    (set | open | close | turn | put | adjust) (<feature_slats> | [the] [{target}] tilt [<feature_of>]) [to | at] <feature_percent> [{when}] {quantity=tilt}
    tilt ({target} | <feature_slats>) [a (bit | little)] ((up | more open) {direction=1} | (down | more closed) {direction=-1}) [a (bit | little)] {quantity=tilt}
    <feature_on> [the] [{target}] <feature_swing> [<feature_of>] [{when}] {choice=swing}
    <feature_off> [the] [{target}] <feature_swing> [<feature_of>] [{when}] {choice=swing} {option=off}
    [<feature_turn>] [the] [{target}] <feature_swing> (on {option=on} | off {option=off}) [<feature_of> | {target}] {choice=swing}
    (make | have | let | get | set | put) {target} [to | on] (<feature_swing> | <feature_swinging> | rotate) [{option}] {choice=swing}
    (oscillate | swing) {target} [{option}] {choice=swing}
    (set | change | switch) [the] [{target}] <feature_swing> [<feature_of>] to {option} {choice=swing}
    stop {target} [from] <feature_swinging> {choice=swing} {option=off}
    (make | have) {target} stop <feature_swinging> {choice=swing} {option=off}
    reverse [the direction (of | on)] {target} [direction] {choice=direction} {option=opposite}
    (change | switch | flip | swap) [the] ({target} direction | direction (of | on) {target}) {choice=direction} {option=opposite}
    (make | have) {target} (spin | turn | go | run) the other way [round] {choice=direction} {option=opposite}
    (set | change | switch) [the] ({target} direction | direction (of | on) {target}) to {option} {choice=direction}
    (set | put | switch | run | spin | make) {target} [to | in | into | on | spin | go | run] ((reverse | backwards) {option=reverse} | (forward | forwards) {option=forward}) {choice=direction}
    (set | put | switch | change | turn) {target} (to | on | onto) [the | a] {own_option} effect [{when}] {choice=effect}
    (<feature_on> | run | use | play | do | put | set) [the | a] {own_option} effect <feature_of> [{when}] {choice=effect}
    (set | change) [the] ({target} effect | effect <feature_of>) to {own_option} {choice=effect}
    (<feature_off> | clear | remove) [the] [{target}] (effect | effects) [<feature_of>] {choice=effect} {option=off}
    [<feature_on>] <feature_shuffle> [<feature_of>] {choice=shuffle} {option=on}
    shuffle (<music_this> | <feature_queue> | the songs | my songs) [<feature_of>] {choice=shuffle} {option=on}
    (put | set | switch | play) ({target} | <music_this> | <feature_queue>) (on | to | in) <feature_shuffle> {choice=shuffle} {option=on}
    [<feature_turn>] [the] <feature_shuffle> (on {option=on} | off {option=off}) [<feature_of>] {choice=shuffle}
    (<feature_off> [the] <feature_shuffle> [<feature_of>] | take ({target} | <music_this>) off <feature_shuffle> | unshuffle) {choice=shuffle} {option=off}
    (repeat | loop) (<feature_song> {option=one} | <feature_queue> {option=all} | one {option=one}) [<feature_of>] {choice=repeat}
    (put | set | play | keep) ((<feature_song> | this | it) {option=one} | (<feature_queue> | {target}) {option=all}) (on | to) [a] <feature_repeat> {choice=repeat}
    <feature_on> <feature_repeat> [<feature_of>] {choice=repeat} {option=on}
    [<feature_turn>] [the] <feature_repeat> (on {option=on} | off {option=off}) [<feature_of>] {choice=repeat}
    (<feature_off> [the] <feature_repeat> [<feature_song>] [<feature_of>] | take ({target} | <music_this>) off <feature_repeat>) {choice=repeat} {option=off}
    {target} {own_option} effect {choice=effect}
    (play | put on | (I | we) want | give (me | us)) (something | anything) {verb=play} {kind=media}
    ((I | we) (want | need | fancy) | give (me | us) | (how | what) about | (can | could) (I | we) (have | get)) some (music | tunes) {verb=play} {kind=media}
    (play | put on) (something (else | different) | (a different | another) (song | track | one)) [<feature_of>] {verb=next} {kind=media}
    play (the (last | previous) | that last) (song | track | one) [again] [<feature_of>] {verb=previous} {kind=media}
    ((channel up | next channel | [go] up a channel) {verb=next} | (channel down | previous channel | [go] down a channel) {verb=previous}) [<feature_of>] {kind=tv}
  features.clean: |
    [start] (<feature_clean> | vacuuming | hoovering | cleaning) <feature_rooms> [(with | using) {target}] [{when}]
    (tell | ask | get | have | send | make | let) {target} [to] [go [and]] (<feature_clean> | do) <feature_rooms> [{when}]
    {target} <feature_clean> <feature_rooms>
    give <feature_rooms> a [quick] (vacuum | hoover | clean | sweep)
  # These count only if the {target} is something that can do it.
  features.clean_if_able: |
    send {target} (to | into) {places} [{when}]
    (start | run) {target} in {places} [{when}]
  features.use_if_able: |
    (set | change | move | put) {target} (to | for | at) {clock} {task=set_time}
    (add {number} to {target} | (increment | count up) {target} [by {number}]) {quantity=value} {direction=1}
    ((take | subtract | remove) {number} (from | off) {target} | (decrement | count down) {target} [by {number}]) {quantity=value} {direction=-1}
    (set | put | switch) {target} (to | in | into | on) (winter {option=reverse} | summer {option=forward}) [mode] {choice=direction}
    (reset | zero) {target} {task=reset}
    ((start | resume | restart) {verb=start} | pause {verb=pause} | (stop | cancel) {verb=stop}) {target} [timer] {kind=timer}
    (start | set) {target} [timer] (for | to) {length} {task=start_for} {kind=timer}

replies:
  name_the_room: Which room should I clean? Please ask again with its name.
  kinds:
    automation: { one: automation, many: automations }
    timer: { one: timer, many: timers }
  quantities:
    tilt: tilt
  choices:
    swing: swing setting
    direction: direction
    effect: effect
    shuffle: shuffle setting
    repeat: repeat setting
  options:
    vertical: vertical
    horizontal: horizontal
    both: both
    forward: forward
    reverse: reverse
    all: all
    one: one
  deeds:
    set.tilt:
      do: tilt {|devices} to {value|amount}
      done: tilting {|devices} to {value|amount}
    choose.swing:
      by: option
      "on": { do: "turn on swing on {|devices}", done: "turned on swing on {|devices}" }
      "off": { do: "turn off swing on {|devices}", done: "turned off swing on {|devices}" }
      other:
        do: set the swing on {|devices} to {option|option}
        done: set the swing on {|devices} to {option|option}
    choose.shuffle:
      do: turn {option|option} shuffle on {|devices}
      done: turned {option|option} shuffle on {|devices}
    choose.repeat:
      by: option
      "off": { do: "turn off repeat on {|devices}", done: "turned off repeat on {|devices}" }
      one: { do: "repeat this track on {|devices}", done: "repeating this track on {|devices}" }
      other: { do: "turn on repeat on {|devices}", done: "turned on repeat on {|devices}" }
    choose.effect:
      do: set the effect on {|devices} to {option|option}
      done: set the effect on {|devices} to {option|option}
    perform.clean_area:
      do: send {|devices} to clean {values.rooms|the_place|list}
      done: sending {|devices} to clean {values.rooms|the_place|list}
    perform.set_time:
      do: set {|devices} to {values.clock|clock}
      done: set {|devices} to {values.clock|clock}
    perform.flash:
      do: flash {|devices}
      done: flashed {|devices}
    perform.reset:
      do: reset {|devices}
      done: reset {|devices}
    perform.start_for:
      do: start {|devices} for {values.length|duration}
      done: started {|devices} for {values.length|duration}
  wishes:
    choose.swing|choose.direction|choose.effect|choose.shuffle|choose.repeat: change the {choice|choice} of {|named}
    perform.clean_area: send {|named} to one room

examples:
  - say: tilt the bedroom blinds to 30 percent
    skill: features.use
    calls: [set_cover_tilt_position cover.bedroom_blinds tilt_position=30]
  - say: turn on oscillation on the bedroom fan
    skill: features.use
    calls: [oscillate fan.bedroom oscillating=true]
  - say: stop the bedroom fan swinging
    skill: features.use
  - say: reverse the bedroom fan
    skill: features.use
  - say: put the kitchen speaker on shuffle
    skill: features.use
    calls: [shuffle_set media_player.kitchen_speaker shuffle=true]
  - say: repeat this song
    skill: features.use
  - say: vacuum the kitchen and the bedroom
    skill: features.clean
  - say: send the vacuum to the kitchen
    skill: features.clean_if_able
