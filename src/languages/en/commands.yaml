# Verbs, quantities, values and options.

words:
  - means: { role: set }
    say: |
      turn[ing] | set[ting] | put[ting] | make | making | change | changing | changed | adjust
      switch[ing] | flip | flick | get | bring | take | move | pop | stick | bung | whack | bang | knock
      go | do | have | pull | roll | slide | send | let | tell | ask | select | choose | pick | use
      transition | swap | hit | brew | prepare | be set | nudge | ease | tweak | dial | throw | chuck
      slap | shove | click | touch | wind | push it | kick | jack | ramp | crack | tone it | give it
      show (me|us) | paint | tint | fix | tune | leave it at | keep it at
  - means: { role: set, implies: media }
    say: speak | talk
  - means: { role: want }
    say: |
      (i|we) (want|need|would like|could use|could do with) | (id|wed) (like|love) | give (me|us) | gimme
      get (me|us) some | let some | (can|could|may) (i|we) (have|get) | lets have | let there be
      [its] time for | (i|we) (fancy|wanna have) | i feel like | (how|what) about some
      (can|could) (i|we) please (have|get)
  - means: { verb: turn_on, preposition: true, locates: true }
    say: on
  - means: { needsObject: true }
    say: out | cut | end | cancel | quit | hold | fire | load | return
  - means: { verb: turn_on }
    say: |
      activate | enable | power (on|up) | fire up | boot up | wake up | (turn|switch|put) on
      (turn|switch) back on | to on | sound the | light the | unblock
  - means: { verb: turn_on, implies: light }
    say: illuminate | light [it|them] up
  - means: { verb: turn_off }
    say: |
      off | out | deactivate | disable | kill | cut [the power to] | power (off|down)
      shut [it|them|everything] (off|down) | (turn|switch|shut) (of|off) | to off | extinguish | douse
      shutdown | snuff [out] | black out | unplug | to standby | on standby | no more
  - means: { verb: turn_on, implies: tv }
    say: (i|we) (want to|wanna|would like to) watch [some|the] (tv|television|telly)
  - means: { role: it }
    say: shut (it|them) (off|down)
  - means: { role: everything }
    say: shut everything (off|down)
  - means: { verb: toggle }
    say: toggle
  - means: { verb: open }
    say: open[ing] | draw back | pull back | opened | open up | draw open
  - means: { verb: close }
    say: close | closing | shut | closed
  - means: { verb: open, saidOf: [awning, close] }
    say: retract
  - means: { verb: close, saidOf: [awning, open] }
    say: extend | unroll | unfurl
  - means: { saidOf: [awning, open] }
    say: out
  - means: { alone: { role: link, preposition: true, saidOf: [awning, close] } }
    say: in
  - means: { verb: close, implies: curtain }
    say: draw | pull the (curtains|drapes)
  - means: { verb: lock }
    say: lock | locking | secure | bolt | locked
  - means: { verb: lock, implies: lock, role: all }
    say: lock up | lock (the house|everything|it all) [up|down]
  - means: { verb: unlock }
    say: unlock | unlocking | unbolt | unlatch | unlocked
  - means: { verb: arm }
    say: arm
  - means: { verb: disarm }
    say: disarm | unset
  - means: { verb: start }
    say: start[ing] | begin | start up | kick off | running | boil | get to work
  - means: { verb: stop }
    say: stop | halt | end | cancel | quit
  - means: { verb: start, needsObject: true }
    say: going
  - means: { verb: run }
    say: run | execute | trigger | launch | press | push | apply | fire | load
  - means: { verb: play }
    say: off pause | resume | unpause | continue | carry on [with] | keep playing
  - means: { verb: play, implies: media }
    say: play | playing
  - means: { verb: stop, implies: media }
    say: "[thats] enough of (that|this)"
  - means: { verb: pause }
    say: pause | hold
  - means: { verb: next }
    say: |
      next [(track|song|tune|item|episode|one|station|channel)] | skip [ahead|forward|to]
      skip [to] [the] next [(track|song|tune|item|episode|one|station|channel)]
      skip (this|the|that) (track|song|tune|item|episode|one|station|channel)
  - means: { verb: previous }
    say: |
      previous [(track|song|tune|item|episode|one|station|channel)] | last (track|song|tune)
      go back | skip back [to] | (go|skip) back (a|one) (track|song|tune|item|episode|one|station|channel)
      replay | (track|song|tune|item|episode|one|station|channel) before | back (a|one) (track|song)
  - means: { verb: mute }
    say: |
      mute [yourself] | muted | silence | hush | shush | shut up | be quiet | stop (talking|speaking)
      mute [all] [your] (responses|replies|answers)
      no (sound|talking|speaking|more talking) | go (quiet|silent) | keep quiet | be silent
  - means: { verb: unmute }
    say: unmute | off mute
  - means: { verb: dock }
    say: |
      dock | return | recharge | [go] [and] charge | (go|back|send it) home
      [go] [back] to [its|the|his|her] [charging|home] (base|dock|charger|station|base station) | park
      head (home|back) | back home | (call|bring) back
  - means: { verb: start, implies: coffee }
    say: "[its] coffee time"
  - means: { verb: start, implies: vacuum }
    say: |
      clean [up] | cleaning | vacuuming | hoovering | sweep | tidy [up]
      (do|start) the (vacuuming|hoovering|cleaning)
  - means: { verb: start, kind: vacuum, implies: vacuum }
    say: vacuum | hoover
  - means: { verb: start, implies: vacuum }
    say: (clean|vacuum|hoover|sweep) [the|my] (floor|floors|carpet|carpets)
  - means: { verb: start, implies: mower }
    say: (mow|mowing) [the] [lawn|grass] | cut[ting] the (grass|lawn)
  - means: { verb: start, implies: sprinkler }
    say: |
      watering [the] [lawn|grass|plants] | water the (lawn|grass|plants|flowers) | irrigate | water the
  - means: { verb: turn_off, role: participle }
    say: go (off|out)
  - means: { verb: open, implies: curtain }
    say: draw the (curtains|drapes) back
  - means: { quantity: brightness }
    say: brightness | intensity | light level | illumination | light (power|intensity) | lighting level
  - means: { quantity: color_temperature }
    say: colo(u|)r temp[erature] | warmth | white balance
  - means: { quantity: temperature }
    say: temp[erature] | set point | target temperature
  - means: { quantity: volume }
    say: volume | sound | loudness | audio | tone | voice | noise | racket
  - means: { quantity: speed }
    say: speed | airflow | fan speed
  - means: { quantity: position }
    say: position
  - means: { quantity: humidity }
    say: "[target] humidity"
  - means: { quantity: value }
    say: value
  - means: { direction: 1 }
    say: |
      up | raise | increase | higher | boost | lift | bump [up] | crank [up] | pump up | upwards | raised
      increased | amplify | elevate
  - means: { weak: true }
    say: bump | crank
  - means: { direction: -1, quantity: temperature, implies: air_conditioner }
    say: (crank|blast) [up] the (ac|a c|air con|air conditioning|air) [up]
  - means: { saidOf: [light, toggle] }
    say: hit
  - means: { prefers: boost }
    say: boost
  - means: { direction: -1 }
    say: |
      down | lower | decrease | reduce | drop | less | downwards | lowered | decreased | reduced | lessen
      diminish | ease off | cut down | tone down
  - means: { direction: 1, quantity: brightness }
    say: |
      brighten | brighter | lighter | lighten | bright | less dim | more bright | brightened
      brighten up | light up more | more brightness
  - means: { direction: 1, quantity: brightness, implies: light }
    say: "[some] more light[s]"
  - means: { direction: -1, quantity: brightness }
    say: |
      dim | dimming | dimmer | dimmed | darker | darken | less bright | soften | dull | dim down
      not (so|as) bright
  - means: { direction: -1, quantity: brightness, implies: light }
    say: less light
  - means: { direction: 1, quantity: volume }
    say: louder | speak up | loud | more loudly | loudly | more loud | more (volume|sound)
  - means: { direction: -1, quantity: volume }
    say: |
      quieter | softer | quieten | less loud | quiet down | keep it down | quietly | softly
      more quietly | quiet | quieten down | not so loud | less (volume|sound|noise)
  - means: { direction: 1, quantity: temperature }
    say: warmer | hotter | warm [it] [up] | heat [it] up
  - means: { direction: -1, quantity: temperature }
    say: cooler | colder | cool [it] (down|off)
  - means: { direction: 1, quantity: speed }
    say: faster | stronger | speed [it] up
  - means: { direction: -1, quantity: speed }
    say: slower | weaker | slow [it] down
  - means: { direction: -1, hints: speed }
    say: slow
  - means: { size: little }
    say: |
      a (bit|little|little bit|tad|touch|notch|smidge|smidgen|wee bit|tiny bit|hair|fraction|step)
      one (notch|step) | bit | little | slightly | somewhat | a (shade|smidgeon|teeny bit|click|peg|wee)
      marginally | a (couple|few) [of] (notches|clicks)
  - means: { size: lot }
    say: a lot | much | loads | a good bit | quite a bit | significantly
  - means: { level: max }
    say: |
      max | maximum | full [blast|power|whack] | fully | highest | all the way | completely | wide
      as (high|far) as (it goes|it will go|they go|possible) | maximi(z|s)e | full (speed|tilt|on)
      flat out | max (out|it out) | to [the] top | top (speed|setting|whack) | as (loud|fast) as (it goes|it will go|possible)
  - means: { level: max, quantity: brightness }
    say: brightest | as bright as (it goes|it will go|they go|possible)
  - means: { level: min }
    say: |
      min | minimum | lowest | minimi(z|s)e | as low as (it goes|it will go|they go|possible)
      right down
  - means: { level: min, quantity: brightness }
    say: dimmest | darkest | as dim as (it goes|possible)
  - means: { level: low }
    say: low
  - means: { level: medium }
    say: medium | mid | middle
  - means: { level: high }
    say: high
  - means: { value: 50 }
    say: "[a] half | half way | partially | partly | part way"
  - means: { value: 80 }
    say: most of the way | mostly
  - means: { value: 10 }
    say: a crack
  - means: { value: 25 }
    say: (a|one) quarter [of the way] | quarter
  - means: { value: 75 }
    say: three quarters [of the way]
  - means: { value: 33 }
    say: (a|one) third [of the way]
  - means: { value: 67 }
    say: two thirds [of the way]
  - means: { value: 1, unit: degrees }
    say: a degree
  - means: { value: 1, unit: degrees, adds: true }
    say: (one more|another) degree
  - means: { unit: degrees, adds: true }
    say: more degrees
  - means: { value: 0.5, unit: degrees }
    say: half a degree
  - means: { value: 2, unit: degrees }
    say: a couple [of] degrees
  - means: { unit: percent }
    say: (%|percent|percentage points|points) [bright|open]
  - means: { unit: degrees }
    say: ° | degree[s]
  - means: { unit: "°C" }
    say: "[°|degree|degrees] (c|celsius|centigrade)"
  - means: { unit: "°F" }
    say: "[°|degree|degrees] (f|fahrenheit)"
  - means: { unit: kelvin }
    say: k | [degrees] kelvin
  - means: { unit: level }
    say: notches | steps | levels
  - means: { unit: level, leading: true }
    say: level | speed | setting
  - means: { complaint: true, quantity: brightness, direction: 1 }
    say: |
      [its|it is|this is|its getting|is|are] (too|so|really|very|a bit|a bit too|a little|a little too|way too|far too|quite|pretty|rather|awful|awfully|terribly|super|kind of|kinda|dead|pitch) (dark|dim|gloomy)
      (its|it is) [getting] (dark|gloomy) | not bright enough
      (i|we) (cant|cannot|can barely|can hardly) see [a thing|anything]
  - means: { complaint: true, quantity: brightness, direction: -1 }
    say: "[its|it is|this is|thats|is|are] [a bit|way|far|much] too bright"
  - means: { complaint: true, quantity: volume, direction: -1 }
    say: "[its|it is|this is|thats|is|you are|youre] [a bit|way|far|much] too loud | keep your voice down"
  - means: { complaint: true, quantity: volume, direction: 1 }
    say: |
      [its|it is|this is|thats|is|you are|youre] [a bit|way|far|much] too quiet
      (i|we) (cant|cannot|can barely|can hardly) hear [it|you|a thing|anything]
  - means: { complaint: true, quantity: temperature, direction: 1 }
    say: (its|it is|im) [too|so|really|very|a bit|quite] (cold|chilly|nippy|freezing)
  - means: { complaint: true, quantity: temperature, direction: -1 }
    say: |
      (its|it is|im) [too|so|really|very|a bit|quite] (hot|boiling|roasting) | (its|it is|im) too warm
  - means: { choice: color }
    say: colo(u|)r
  - means: { choice: mode }
    say: mode | program[me] | preset | option
  - means: { choice: fan_mode }
    say: fan (mode|setting) | suction [power]
  - means: { choice: source }
    say: source | input
  - means: { choice: color, option: red }
    say: "[light|dark|bright|deep|pale] red"
  - means: { choice: color, option: orange }
    say: "[light|dark|bright|deep|pale] orange"
  - means: { choice: color, option: yellow }
    say: "[light|dark|bright|deep|pale] yellow"
  - means: { choice: color, option: green }
    say: "[light|dark|bright|deep|pale|forest|mint|emerald] green"
  - means: { choice: color, option: cyan }
    say: "[light|dark|bright|deep|pale] cyan"
  - means: { choice: color, option: blue }
    say: "[light|dark|bright|deep|pale|sky|navy|royal|baby|ocean] blue"
  - means: { choice: color, option: purple }
    say: "[light|dark|bright|deep|pale] purple"
  - means: { choice: color, option: pink }
    say: "[light|dark|bright|deep|pale|hot|baby|soft] pink"
  - means: { choice: color, option: white }
    say: "[light|dark|bright|deep|pale] white"
  - means: { choice: color, option: magenta }
    say: "[light|dark|bright|deep|pale] magenta"
  - means: { choice: color, option: violet }
    say: "[light|dark|bright|deep|pale] violet"
  - means: { choice: color, option: indigo }
    say: "[light|dark|bright|deep|pale] indigo"
  - means: { choice: color, option: turquoise }
    say: "[light|dark|bright|deep|pale] turquoise"
  - means: { choice: color, option: teal }
    say: "[light|dark|bright|deep|pale] teal"
  - means: { choice: color, option: gold }
    say: "[light|dark|bright|deep|pale] gold"
  - means: { choice: color, option: lime }
    say: "[light|dark|bright|deep|pale] lime"
  - means: { choice: color, option: brown }
    say: "[light|dark|bright|deep|pale] brown"
  - means: { choice: color, option: lavender }
    say: "[light|dark|bright|deep|pale] lavender"
  - means: { choice: source, option: netflix }
    say: "[watch] netflix"
  - means: { choice: source, option: youtube }
    say: "[watch] youtube"
  - means: { choice: source, option: disney }
    say: "[watch] disney [plus]"
  - means: { choice: source, option: prime }
    say: "[watch] (prime video|amazon prime)"
  - means: { choice: source, option: hdmi 1 }
    say: hdmi (1|one)
  - means: { choice: source, option: hdmi 2 }
    say: hdmi (2|two)
  - means: { choice: source, option: hdmi 3 }
    say: hdmi (3|three)
  - means: { choice: color, option: orange }
    say: amber
  - means: { quantity: color_temperature, level: min }
    say: candle [light] | warmest [white]
  - means: { quantity: color_temperature, level: low }
    say: (warm|soft) white | warm light
  - means: { quantity: color_temperature, level: medium }
    say: (neutral|natural) [white]
  - means: { quantity: color_temperature, level: high }
    say: (cool|cold|bright) white | daylight [white]
  - means: { quantity: color_temperature, direction: -1 }
    say: warmer white
  - means: { quantity: color_temperature, direction: 1 }
    say: cooler white | whiter
  - means: { option: heat, implies: heater }
    say: heat | heating | central heating
  - means: { option: cool, implies: air_conditioner }
    say: cool | cooling
  - means: { option: dry, implies: climate }
    say: dry | dehumidify | dehumidifying
  - means: { option: fan_only, implies: climate }
    say: fan only | (to|on|in|into) fan mode
  - means: { option: auto }
    say: auto | automatic
  - means: { option: heat_cool }
    say: heat [and] cool
  - means: { option: eco }
    say: eco | economy
  - means: { option: away }
    say: away
  - means: { option: home }
    say: stay | home mode | to home
  - means: { option: night }
    say: night mode
  - means: { arms: home }
    say: home
  - means: { arms: night }
    say: night | to night | for the night
  - means: { option: sleep }
    say: sleep
  - means: { option: quiet }
    say: (quiet|silent) mode
  - means: { option: boost }
    say: turbo | boost mode | (on|to|onto|into) boost [mode]
