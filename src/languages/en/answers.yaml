# Answers to questions about the home. A sentence begins with a small letter, so that it can follow "Yes,".

replies:
  answer_yes: Yes, {sentence}
  answer_no: No, {sentence}
  lookup_failed: I couldn't read that from Home Assistant just now.
  condition_unknown: I can't tell whether the condition holds, so I did nothing.

  # States. `sort` is a kind, or person, battery, sensor or device.
  state_is:
    by: sort
    person: "{names|list:8} {names|count|is_or_are} {status|statuses}."
    other: "{names|the|list:8} {names|count|is_or_are} {status|statuses}."
  is_or_are: { one: is, other: are }
  state_all: { by: sort, person: "everyone is {status|statuses}.", other: "they are all {status|statuses}." }
  state_counted:
    by: count
    0:
      by: sort
      person: nobody[ {place|in_place}] is {status|statuses}.
      device: nothing[ {place|in_place}] is {status|statuses}.
      other: no {sort|kind:many}[ {place|in_place}] are {status|statuses}.
    one: 1 {sort|kind:one}[ {place|in_place}] is {status|statuses}.
    other: "{count} {sort|kind:many}[ {place|in_place}] are {status|statuses}."
  state_there_are:
    by: count
    one: there is 1 {sort|kind:one}[ {place|in_place}].
    other: there are {count} {sort|kind:many}[ {place|in_place}].
  state_you_have: you have {names|the|list:8}.
  state_in_mode: "{name|the} is on, in {mode} mode."
  state_playing: "{name|the} is playing {title}[ by {artist}]."
  state_in_zone: "{name} is away, at {place}."
  state_in_room: "{name|the} is {place|in_place}."
  state_more: and {count} more.
  state_no_people: I can't tell who is home, because I don't have anyone's location.
  state_none_like_that: I can't find any like that.
  state_some_unreachable: some can't be reached.

  # Readings. `value` is in words already, with its unit.
  reading_setting: "{name|the} is set to {value}."
  reading_number: "{name|the} is at {value}."
  reading_text: "{name|the} is {value}."
  reading_measure:
    by: measure
    position: "{name|the} is {value} open."
    temperature|humidity: the {measure|measures} is {value}, according to {name|the}.
    other: the {measure|measures} of {name|the} is {value}.
  reading_outside:
    by: measure
    temperature: it's {value} outside.
    other: the {measure|measures} outside is {value}.
  reading_range: between {low} and {high}
  reading_degrees: { by: unit, °F: "{value|number} degrees Fahrenheit", other: "{value|number} degrees Celsius" }
  reading_highest: "{name|the} is the highest, at {value}."
  reading_lowest: "{name|the} is the lowest, at {value}."
  reading_none: I can't find any [{measure|measures} ]reading[ for {name|the}].
  reading_missing: "{name|the} has no reading available right now."

  # Days. `offset` counts from today.
  clock_time: it's {time|clock}.
  clock_date:
    by: offset
    0: it's {|whole_date}.
    1: tomorrow is {|whole_date}.
    "-#": that was {|whole_date}.
    other: that's {|whole_date}.
  whole_date: "{weekday|weekday}, {month|month_names} {date}, {year}"
  day_said:
    by: offset
    -1: yesterday
    0: today
    1: tomorrow
    -6|-5|-4|-3|-2|2|3|4|5|6: on {weekday|weekday}
    other: on {weekday|weekday}, {month|month_names} {date}
  day_and_time: "[{day} ]at {time|clock}"
  time_to_go: "{wait|duration} to go."

  # Weather. `when` is a day, or a day and a time. A forecast has either one `temperature`, or a `high` and a `low`.
  weather_now: it's {condition|skies}[ and {temperature}] outside.
  weather_outlook:
    - "{when} it will be {condition|skies}[ and {temperature}][, with a high of {high} and a low of {low}].[ {chance|rain_chance}]"
    - "{when} it will be [{temperature}][between {low} and {high}].[ {chance|rain_chance}]"
  rain_chance: The chance of precipitation is {it} percent.
  weather_wind: the wind will reach {value}.
  weather_sunrise: the next sunrise is {when}.
  weather_sunset: the next sunset is {when}.
  weather_none: I don't have any weather information for this home.
  weather_no_forecast: I don't have a forecast for that.

  list_holds: { by: count, 0: "{name|the_list} is empty.", other: "{name|the_list} has {items|list:20}." }
  list_count:
    by: count
    0: "{name|the_list} has no items."
    one: "{name|the_list} has 1 item."
    other: "{name|the_list} has {count} items."
  list_lacks: ["I can't find {item} on {name|the_list}.", "I can't find {item} on your lists."]
  the_list: { "*list": "{it|the}", "*'*|my *|our *|the *": "{it} list", other: "the {it} list" }

  calendar_events: you have {events|event_and_time|list:8}.
  event_and_time: "{summary} {when}"
  calendar_count: { by: count, one: you have 1 event., other: "you have {count} events." }
  calendar_event: "{summary} is {when}."
  calendar_ends: "{summary} ends {when}."
  calendar_lasts: "{summary} lasts {length|duration}."
  calendar_place: ["{summary} is at {place}.", "the calendar doesn't say where {summary} is."]
  calendar_note: "its note says: {note}."
  calendar_not_found: no, I can't find {words} on the calendar.
  calendar_empty: there's nothing on the calendar for then.
  calendar_none: I can't find any calendar.

  # The past. A `cause` has a `name`, and a `type` that is user, automation, script or other.
  past_changed: "{|who_or_what} {status|happenings} {when}[, by {cause|cause_said}]."
  who_or_what: { by: sort, person: "{name}", other: "{name|the}" }
  cause_said: { by: type, automation|script: "the {type} {name}", other: "{name}" }
  past_since: "{|who_or_what} has been {status|statuses} for {length|duration}."
  past_times:
    by: count
    one: "{|who_or_what} {status|happenings} 1 time."
    other: "{|who_or_what} {status|happenings} {count} times."
  past_reading: "{name|the} was at {value} {when}."
  past_range: "{name|the} was between {low} and {high}."
  past_used: "{name|the} counted {value} in that time."
  past_ran: "{name} last ran {when}."
  past_never_ran: I have no record of {name} ever running.
  past_only_since: that covers only the changes since {when}.
  past_no_change:
    - I have no record of that for {name|the} in the last {days} days.
    - I have no record of that for {name|the} in that time.
    - I have no record of any such change in the last {days} days.
    - I have no record of any such change in that time.
  past_unknown_cause: the logbook doesn't say who or what did it.
  past_none: I don't have any history for that.
  past_request: '{outcome|request_went}You said "{text}", and my answer was: {speech}'
  request_went: { done: "I did do it. ", confirm: "It needed a yes first. ", other: "" }
  past_no_request: I don't have a record of an earlier request.

  kinds:
    person: { one: person, many: people }
    battery: { one: battery, many: batteries }
    sensor: { one: sensor, many: sensors }

  month_names:
    1: January
    2: February
    3: March
    4: April
    5: May
    6: June
    7: July
    8: August
    9: September
    10: October
    11: November
    12: December

  statuses:
    on: on
    off: off
    running: running
    not_running: not running
    open: open
    closed: closed
    locked: locked
    unlocked: unlocked
    playing: playing
    not_playing: not playing
    paused: paused
    not_paused: not paused
    muted: muted
    not_muted: not muted
    docked: docked
    not_docked: off the dock
    armed: armed
    disarmed: disarmed
    home: home
    away: away
    online: online
    offline: offline
    low: low
    not_low: fine
    charging: charging
    not_charging: not charging
    detected: triggered
    clear: clear
    opening: opening
    closing: closing
    locking: locking
    unlocking: unlocking
    jammed: jammed
    idle: idle
    standby: on standby
    cleaning: cleaning
    mowing: mowing
    returning: returning to the dock
    error: reporting an error
    arming: arming
    triggered: triggered
    armed_home: armed in home mode
    armed_away: armed in away mode
    armed_night: armed in night mode
    wet: wet
    dry: dry
    motion: detecting someone
    secure: shut and locked
    not_secure: not secure

  # How a status came about.
  happenings:
    on: was turned on
    off: was turned off
    open: was opened
    opening: was opened
    closing: was closed
    home: came home
    away: left
    motion: detected someone
    running: started
    not_running: stopped
    playing: started playing
    cleaning: started cleaning
    mowing: started mowing
    other: was {it|statuses}

  measures:
    temperature: temperature
    humidity: humidity
    battery: battery
    power: power
    energy: energy
    voltage: voltage
    carbon_dioxide: carbon dioxide
    particles: particle level
    air_quality: air quality
    illuminance: light level
    pressure: pressure
    wind: wind speed
    uv: UV index
    noise: noise
    moisture: moisture
    duration: duration
    motion: motion
    leak: leak
    smoke: smoke
    gas: gas
    brightness: brightness
    color_temperature: colour temperature
    position: position
    speed: speed
    volume: volume
    color: colour
    mode: mode
    source: source

  # Home Assistant's weather conditions.
  skies:
    sunny: sunny
    clear-night: clear
    partlycloudy: partly cloudy
    cloudy: cloudy
    rainy: rainy
    pouring: pouring with rain
    snowy: snowy
    snowy-rainy: sleety, with rain and snow
    fog: foggy
    hail: hailing
    lightning: stormy
    lightning-rainy: stormy with rain
    windy: windy
    windy-variant: windy and cloudy
    exceptional: exceptional
    other: "{it}"
