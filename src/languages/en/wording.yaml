# The small pieces that every reply is built from.

replies:
  # `start` is all but the last item. `more` is there when the list was cut short.
  list_comma: ", "
  list_and: ["{start} and {more} more", "{start} and {last}"]
  list_or: ["{start} or {more} more", "{start} or {last}"]

  # A device's name with its article. "Ione's Lamp" takes none, nor does one word that may be a pet name, like "Dusty".
  the:
    "the *|my *|our *|all *|*'s *|*' *|* #": "{it}"
    "* *": the {it}
    tv|tvs|television|light|lights|lamp|lamps|fan|fans|heater|heaters|heating|thermostat|speaker|speakers: the {it}
    vacuum|gate|gates|garage|alarm|siren|kettle|oven|blind|blinds|curtain|curtains|door|doors: the {it}
    other: "{it}"
  named: "{names|the|list:3}"

  # "in the Kitchen", "in Ione's Room", "upstairs".
  in_place:
    upstairs|downstairs|outside|outdoors|inside|indoors: "{it|lower}"
    "*floor|*porch|*patio|*balcony|*terrace|*deck|*landing": on {it|the_place}
    other: in {it|the_place}
  the_place:
    "the *|my *|our *|*'*": "{it}"
    other: the {it}

  # "4 lights".
  counted_kind:
    by: count
    one: "1 {kind|kind:one}"
    other: "{count} {kind|kind:many}"

  as_sentence: "{it|capital}."

  decimal_mark: "."
  amount_said:
    by: unit
    level: level {number}
    other: ["{number} {unit|units}", "{number}[ {unit}]"]

  duration_said: "{parts|duration_part|list}"
  duration_part:
    by: unit
    day: { by: count, one: 1 day, other: "{count} days" }
    hour: { by: count, one: 1 hour, other: "{count} hours" }
    minute: { by: count, one: 1 minute, other: "{count} minutes" }
    second: { by: count, one: 1 second, other: "{count} seconds" }

  # There are also `hour`, from 0 to 23, and `minute`. `mm` is the minute in two digits, and `half` is am or pm.
  clock_said:
    by: minute
    0: "{hour12} {half}"
    other: "{hour12}:{mm} {half}"

  weekdays: { 0: Sunday, 1: Monday, 2: Tuesday, 3: Wednesday, 4: Thursday, 5: Friday, 6: Saturday }

  # A time to come. `soon` is within the hour, and `day` counts from today.
  moment_said:
    by: soon
    true: in {inMs|duration}
    other:
      by: day
      0: at {when|clock}
      1: tomorrow at {when|clock}
      2|3|4|5|6: on {weekday|weekday} at {when|clock}
      other: ["on {month|month_names} {date} at {when|clock}", "in {day} days at {when|clock}"]
