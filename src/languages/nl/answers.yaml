# Answers to questions about the home. A sentence begins with a small letter, so that it can follow "Ja,".

replies:
  answer_yes: Ja, {sentence}
  answer_no: Nee, {sentence}
  lookup_failed: Ik kon dat zojuist niet uit Home Assistant lezen.
  condition_unknown: Ik weet niet of aan de voorwaarde is voldaan, dus ik heb niets gedaan.

  state_is:
    by: sort
    person: "{names|list:8} {names|count|is_or_are} {status|statuses}."
    other: "{names|the|list:8} {names|count|is_or_are} {status|statuses}."
  is_or_are: { one: is, other: zijn }
  state_all: { by: sort, person: "iedereen is {status|statuses}.", other: "ze zijn allemaal {status|statuses}." }
  state_counted:
    by: count
    0:
      by: sort
      person: niemand[ {place|in_place}] is {status|statuses}.
      device: er is[ {place|in_place}] niets {status|statuses}.
      other: er zijn[ {place|in_place}] geen {sort|kind:many} {status|statuses}.
    one: er is[ {place|in_place}] 1 {sort|kind:one} {status|statuses}.
    other: er zijn[ {place|in_place}] {count} {sort|kind:many} {status|statuses}.
  state_there_are:
    by: count
    one: er is 1 {sort|kind:one}[ {place|in_place}].
    other: er zijn {count} {sort|kind:many}[ {place|in_place}].
  state_you_have: je hebt {names|the|list:8}.
  state_in_mode: "{name|the} staat aan, op {mode}."
  state_playing: "{name|the} speelt {title}[ van {artist}]."
  state_in_zone: "{name} is weg, op de locatie {place}."
  state_in_room: "{name|the} is {place|in_place}."
  state_more: en nog {count}.
  state_no_people: ik weet niet wie er thuis is, want ik heb van niemand de locatie.
  state_none_like_that: zoiets kan ik niet vinden.
  state_some_unreachable: sommige zijn niet bereikbaar.

  reading_setting: "{name|the} staat op {value}."
  reading_number: "{name|the} geeft {value} aan."
  reading_text: "{name|the} staat op {value}."
  reading_measure:
    by: measure
    position: "{name|the} is {value} open."
    temperature|humidity: "{measure|measures} is {value}, volgens {name|the}."
    other: "{measure|measures} van {name|the} is {value}."
  reading_outside:
    { by: measure, temperature: "het is buiten {value}.", other: "{measure|measures} is buiten {value}." }
  reading_range: tussen {low} en {high}
  reading_degrees: { by: unit, °F: "{value|number} graden Fahrenheit", other: "{value|number} graden Celsius" }
  reading_highest: "{name|the} is het hoogst, met {value}."
  reading_lowest: "{name|the} is het laagst, met {value}."
  reading_none: ik vind geen meting[ van {measure|measures}][ voor {name|the}].
  reading_missing: "{name|the} geeft nu geen waarde."

  clock_time: het is {time|clock}.
  clock_date:
    by: offset
    0: het is {|whole_date}.
    1: morgen is het {|whole_date}.
    "-#": dat was {|whole_date}.
    other: dat is {|whole_date}.
  whole_date: "{weekday|weekday} {date} {month|month_names} {year}"
  day_said:
    by: offset
    -1: gisteren
    0: vandaag
    1: morgen
    -6|-5|-4|-3|-2|2|3|4|5|6: op {weekday|weekday}
    other: op {weekday|weekday} {date} {month|month_names}
  day_and_time: "[{day} ]om {time|clock}"
  time_to_go: nog {wait|duration}.

  weather_now: het is buiten {condition|skies}[ en {temperature}].
  weather_outlook:
    - "{when} wordt het {condition|skies}[ en {temperature}][, met maximaal {high} en minimaal {low}].[ {chance|rain_chance}]"
    - "{when} wordt het [{temperature}][tussen {low} en {high}].[ {chance|rain_chance}]"
  rain_chance: De kans op neerslag is {it} procent.
  weather_wind: de wind haalt {value}.
  weather_sunrise: de zon komt {when} op.
  weather_sunset: de zon gaat {when} onder.
  weather_none: ik heb geen weerinformatie voor dit huis.
  weather_no_forecast: daar heb ik geen verwachting voor.

  list_holds:
    by: count
    0: "{name|the_list} is leeg."
    one: op {name|the_list} staat {items|list:20}.
    other: op {name|the_list} staan {items|list:20}.
  list_count:
    by: count
    0: "{name|the_list} is leeg."
    one: op {name|the_list} staat 1 ding.
    other: op {name|the_list} staan {count} dingen.
  list_lacks: ["ik zie {item} niet op {name|the_list}.", "ik zie {item} niet op je lijsten."]
  the_list: { "*lijst|*lijstje": "{it|the}", other: "de lijst {it}" }

  calendar_events: je hebt {events|event_and_time|list:8}.
  event_and_time: "{summary} {when}"
  calendar_count: { by: count, one: je hebt 1 afspraak., other: "je hebt {count} afspraken." }
  calendar_event: "{summary} is {when}."
  calendar_ends: "{summary} eindigt {when}."
  calendar_lasts: "{summary} duurt {length|duration}."
  calendar_place: ["de locatie van {summary} is {place}.", "in de agenda staat niet waar {summary} is."]
  calendar_note: "de notitie luidt: {note}."
  calendar_not_found: nee, ik zie {words} niet in de agenda.
  calendar_empty: er staat dan niets in de agenda.
  calendar_none: ik kan geen agenda vinden.

  past_changed: "{|who_or_what} is {when} {status|happenings}[, door {cause|cause_said}]."
  who_or_what: { by: sort, person: "{name}", other: "{name|the}" }
  cause_said: { by: type, automation: "de automatisering {name}", script: "het script {name}", other: "{name}" }
  past_since: "{|who_or_what} is al {length|duration} {status|statuses}."
  past_times: "{|who_or_what} is {count} keer {status|happenings}."
  past_reading: "{name|the} stond {when} op {value}."
  past_range: "{name|the} lag tussen {low} en {high}."
  past_used: "{name|the} telde in die tijd {value}."
  past_ran: "{name} is voor het laatst {when} uitgevoerd."
  past_never_ran: ik zie niet dat {name} ooit is uitgevoerd.
  past_only_since: dat zijn alleen de wijzigingen van na {when}.
  past_no_change:
    - daarvan zie ik voor {name|the} niets in de afgelopen {days} dagen.
    - daarvan zie ik voor {name|the} niets in die tijd.
    - zo'n wijziging zie ik niet in de afgelopen {days} dagen.
    - zo'n wijziging zie ik niet in die tijd.
  past_unknown_cause: in het logboek staat niet wie of wat dat deed.
  past_none: daar heb ik geen geschiedenis van.
  past_request: '{outcome|request_went}Je zei "{text}", en mijn antwoord was: {speech}'
  request_went: { done: "Ik heb het wel gedaan. ", confirm: "Er was eerst een ja nodig. ", other: "" }
  past_no_request: ik weet van geen eerder verzoek.
