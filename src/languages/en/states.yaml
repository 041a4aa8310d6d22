# What is asked about: states, measures, units and topics.

question_words:
  - means: { test: { aspects: [on], is: true }, preposition: true }
    say: on
  - means: { test: { aspects: [on], is: true } }
    say: |
      (turned|switched|left|leave|been|powered|still) on | [i|we] left on | lit [up] | burning | active
      activated | enabled | (thats|that is|that are) [still] on
  - means: { test: { aspects: [on], is: true }, becomes: true }
    say: (came|come|comes|went|go) on
  - means: { test: { aspects: [on], is: false }, becomes: true }
    say: (went|go) off
  - means: { test: { aspects: [on], is: true }, form: which }
    say: which (is|are) [still] on
  - means: { test: { aspects: [on], is: false } }
    say: off | (turned|switched|shut|powered) off | inactive | disabled | deactivated
  - means: { test: { aspects: [running, playing], is: true } }
    say: |
      running | working | in use | operating | run | ran | spinning | blowing | cleaning | vacuuming
      hoovering | mowing | watering | still going
  - means: { test: { aspects: [running], is: false } }
    say: finished | done | stopped | idle | ready | complete | completed | clean
  - means: { test: { aspects: [running], is: false }, asks: true }
    say: can (i|we) (empty|unload)
  - means: { test: { aspects: [open], is: true } }
    say: open | opened | ajar | up | raised | wide open
  - means: { test: { aspects: [open], is: false } }
    say: closed | shut | down | drawn | lowered
  - means: { test: { aspects: [locked], is: true } }
    say: locked | bolted
  - means: { test: { aspects: [secure], is: true } }
    say: secure | secured | (locked|lock|closed|shut) up | safe and sound | (closed|shut) and locked
  - means: { test: { aspects: [locked], is: false } }
    say: unlocked
  - means: { test: { aspects: [playing], is: true } }
    say: playing | listening to | watching
  - means: { test: { aspects: [playing], is: true }, kind: media }
    say: song[s] | music[s] | track[s] | tune | podcast | album | artist
  - means: { test: { aspects: [playing], is: true }, kind: media, form: what }
    say: |
      who (sings|is singing) [it|this|that] | (whos|who is) [this|that] singing | (whos|who is) (it|this|that) [song] by
      (whos|who is) the (artist|singer|band) | (whos|who is) this
  - means: { test: { aspects: [paused], is: true } }
    say: paused
  - means: { test: { aspects: [muted], is: true } }
    say: muted | on mute
  - means: { test: { aspects: [docked], is: true } }
    say: docked | parked | [back] (on|in|at) (its|the|his|her) (dock|base|charger|station)
  - means: { test: { aspects: [charging, docked], is: true } }
    say: charging | on charge
  - means: { test: { aspects: [docked, charging], is: true } }
    say: plugged in
  - means: { test: { aspects: [armed], is: true } }
    say: armed
  - means: { test: { aspects: [armed], is: false } }
    say: disarmed
  - means: { test: { aspects: [home, docked], is: true } }
    say: back home
  - means: { test: { aspects: [home, docked], is: true }, becomes: true }
    say: (get|got|come|came|arrive|arrived|gotten|made it) (home|back|in) | arrive | arrived | returned
  - means: { test: { aspects: [home, docked], is: true }, role: aside }
    say: back
  - means: { test: { aspects: [home], is: true }, form: who }
    say: (whos|who is) (in|around|here) | are the (kids|children|boys|girls) (home|back [home]|at home)
  - means: { test: { aspects: [home], is: false } }
    say: away | gone [out]
  - means: { test: { aspects: [home], is: false }, becomes: true }
    say: (leave|left) (home|the house) | (go|went) out
  - means: { test: { aspects: [home, on], is: false }, outside: true }
    say: out
  - means: { test: { aspects: [reachable], is: true } }
    say: online | available | reachable | connected | responding
  - means: { test: { aspects: [reachable], is: false } }
    say: offline | unavailable | unreachable | disconnected | unresponsive
  - means: { test: { aspects: [low], is: true } }
    say: |
      [running|getting] (low|flat) | dead | dying | running out | (nearly|almost) (empty|dead|flat)
      (need|needs|needing) (charging|replacing|changing|recharging|a charge|to be (charged|replaced|changed))
      (need|needs) (a new|new)
  - means: { test: { aspects: [detected], is: true } }
    say: |
      detected | detecting | picking up | detect | triggered | (going|gone) off | tripped | occupied
      sensed
  - means: { setting: true }
    say: set [to|at|on] | setting | target | set point | turned (up|down) to
  - means: { measure: temperature, heads: true }
    say: temp | temps | temperature | temperatures
  - means: { measure: temperature }
    say: |
      warm | hot | cold | cool | chilly | mild | nippy | [a] scorcher | preheated | (heated|warmed) up
      up to (temp|temperature|heat)
  - means: { measure: temperature, form: what }
    say: how many degrees | (whats|what is) it like in
  - means: { measure: temperature, comparison: { direction: 1 } }
    say: warmer | hotter
  - means: { measure: temperature, comparison: { direction: -1 } }
    say: colder | cooler | chillier
  - means: { measure: temperature, extreme: 1 }
    say: warmest | hottest
  - means: { measure: temperature, extreme: -1 }
    say: coldest | coolest
  - means: { measure: humidity, heads: true }
    say: "[relative] humidity[s]"
  - means: { measure: humidity }
    say: humid | damp | muggy | dry | sticky
  - means: { measure: humidity, extreme: 1 }
    say: dampest
  - means: { measure: humidity, extreme: -1 }
    say: driest
  - means: { measure: battery, heads: true }
    say: battery [life|percentage] | batteries
  - means: { measure: battery }
    say: charge | charged | juice | state of charge
  - means: { measure: power }
    say: |
      power [usage|use|draw|consumption] | wattage | drawing | pulling | consuming | using | producing
      generating | making | exporting | importing
  - means: { measure: power, form: what }
    say: how many watts
  - means: { measure: energy }
    say: (energy|electricity) [usage|use|consumption]
  - means: { measure: energy, form: what }
    say: how much (electric|leccy)
  - means: { role: filler }
    say: use | used | usage | produce | generate | consumed | produced | generated | made | percentage
  - means: { measure: voltage }
    say: voltage
  - means: { measure: carbon_dioxide }
    say: co2 | co two | c o two | carbon dioxide | stuffy
  - means: { measure: particles }
    say: pm2.5 | pm 2 5 | pm10 | particulate[s] [matter] | particles | dust
  - means: { measure: air_quality }
    say: air quality [index] | aqi | the air | voc[s]
  - means: { measure: illuminance }
    say: illuminance | lux | light level | dark
  - means: { measure: pressure }
    say: "[air|atmospheric|barometric] pressure | barometer"
  - means: { measure: wind }
    say: wind [speed] | windy | breezy | gusty
  - means: { measure: uv }
    say: uv [index]
  - means: { measure: noise }
    say: noise | noisy
  - means: { measure: moisture }
    say: "[soil] moisture | moist"
  - means: { measure: motion }
    say: motion | movement | moving | occupancy | presence
  - means: { measure: leak }
    say: any water | [water] (leak|leaks) | leaking | flood | flooding | flooded | wet
  - means: { measure: smoke }
    say: smoke [alarm|alarms] | fire [alarm]
  - means: { measure: gas }
    say: gas leak | carbon monoxide
  - means: { measure: brightness }
    say: bright | dim | dimmed
  - means: { measure: brightness, extreme: 1 }
    say: brightest
  - means: { measure: position, form: what }
    say: how (far|wide|much) (open|up|down|closed) | how open
  - means: { measure: speed }
    say: fast | speeds
  - means: { measure: mode }
    say: modes | cooling
  - means: { measure: color }
    say: colo(u|)rs
  - means: { measure: volume }
    say: loud | volumes
  - means: { measure: source }
    say: channel
  - means: { kind: heater }
    say: "[central] heating | heat"
  - means: { unit: W }
    say: watts | w
  - means: { unit: kW }
    say: kilowatt[s] | kw
  - means: { unit: kWh }
    say: kilowatt hour[s] | kwh
  - means: { unit: Wh }
    say: watt hours
  - means: { unit: ppm }
    say: ppm | parts per million
  - means: { unit: "km/h" }
    say: kilomet(re|er)s (per|an) hour | kph | km h
  - means: { unit: mph }
    say: miles (per|an) hour | mph
  - means: { unit: "m/s" }
    say: met(re|er)s (per|a) second
  - means: { unit: kn }
    say: knots
  - means: { unit: mm }
    say: millimet(re|er)s | mm
  - means: { unit: in }
    say: inches
  - means: { unit: psi }
    say: psi
  - means: { unit: L }
    say: lit(re|er)s
  - means: { unit: gal }
    say: gallons
  - means: { unit: kg }
    say: kilos | kilograms
  - means: { unit: lb }
    say: pounds
  - means: { asks: true }
    say: convert
  - means: { topic: time, form: when }
    say: what time[s] | (what is|whats) the time
  - means: { topic: time, heads: true }
    say: "[the] time | the (current|right|exact) time"
  - means: { topic: date, form: when }
    say: (what|which) (day [of the (week|month)]|date|month|year)
  - means: { topic: date, heads: true }
    say: date | day of the week | the day today
  - means: { topic: weather, heads: true }
    say: weather [report|conditions] | weathers | conditions
  - means: { topic: weather, heads: true, tense: future }
    say: "[weather] forecast | outlook"
  - means: { topic: weather }
    say: |
      [a] [big|warm|winter] (coat|jacket|jumper|sweater|hoodie|scarf)[s] | nice (out|day) | (washing|drying|beach) (day|weather)
  - means: { topic: weather, opens: true, tense: future }
    say: (do|will) the (kids|children) need [a] (coat|jacket|jumper|sweater)[s]
  - means: { topic: weather, form: what, tense: future }
    say: (whats|what is) it (going to|gonna|meant to|supposed to) (be|do) [like] | what will it be like
  - means: { topic: weather, form: what }
    say: (whats|what is) it like out | what (should|shall|do) (i|we|the kids) wear
  - means: { topic: weather, purpose: true }
    say: (dry|nice|fine) enough (for|to)
  - means: { sky: rain }
    say: |
      rain | raining | rainy | showers | drizzle | drizzling | pouring | umbrella | brolly | raincoat
      wet out | (tipping|chucking|bucketing|pouring) [it] down | spitting
  - means: { sky: snow }
    say: snow | snowing | snowy
  - means: { sky: sun }
    say: sunny | sunshine | sun (out|shining) | clear (sky|skies)
  - means: { sky: cloud }
    say: cloudy | overcast | clouds
  - means: { sky: storm }
    say: storm[s] | stormy | thunder | thunderstorm[s] | lightning
  - means: { sky: frost }
    say: frost | frosty | icy | freeze | black ice
  - means: { sky: fog }
    say: fog | foggy | misty
  - means: { topic: sunrise }
    say: sunrise | sun (rise|rises|come up) | dawn
  - means: { topic: sunset }
    say: sunset | sun (set|sets|go down) | dusk | get dark
  - means: { topic: calendar, heads: true }
    say: calendar[s] | diary | agenda
  - means: { topic: calendar }
    say: |
      schedule | scheduled | appointment[s] | event[s] | meeting[s] | plans | planned | booked | busy
      free | coming up | upcoming | lined up | engagements
  - means: { topic: shopping }
    say: |
      (shopping|grocery|groceries) [list] | (need|have) to (get|pick up) | [need|have] to buy
      (from|at) the (shop|shops|store|supermarket)
  - means: { topic: shopping, asks: true }
    say: do (i|we) need to (buy|get|pick up)
  - means: { topic: shopping, asks: true, tense: future }
    say: do (i|we) [still] need [any|some|more] | are we out of
  - means: { topic: shopping, form: what }
    say: what [else] do (i|we) [still] need
  - means: { topic: chores }
    say: to do [list] | to dos | task[s] [list] | chore[s] [list] | jobs | (needs|need) doing
  - means: { role: filler }
    say: need | needs | add | added | written | empty | contain | include | included | listed
  - means: { requests: true }
    say: add
  - means: { topic: changes }
    say: |
      changed | change | changes | happened | happen | activity | been (happening|going on) | did i miss
