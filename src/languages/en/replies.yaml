# What Bridle says of commands. The pieces that these use are in wording.yaml and deeds.yaml.

replies:
  # What happened
  done:
    by: deeds
    0: Done.
    other: "{deeds|deed:done|as_sentence|join}"
  under_way: "{deeds|deed:doing,done|as_sentence|join}"
  jammed:
    by: names
    one: "{|named|capital} is jammed."
    other: "{|named|capital} are jammed."
  not_reached: "I tried to {|to_do}, but nothing shows that it worked. Please check."
  dry_run: "Dry run, so nothing changed. I would {|to_do}[ {when|moment}].[ {cause|dry_run_cause}]"
  dry_run_cause:
    switch: To let me act, turn on Bridle's Execution switch in Home Assistant.
    standalone_switch: "To let me act, run the command: bridle execution on."
    policy: The policy keeps this to a dry run.
  would_revert: "I would change it back {when|moment}."
  left_out:
    by: names
    one: I left out {|named}. Ask for it by name.
    other: I left out {|named}. Ask for each by name.
  unreachable: "{|named|capital} can't be reached."
  failed: "That didn't work for {|named}."
  outcome_unknown: "I got no answer from {|named}, so I don't know whether it worked."
  not_permitted: You don't have permission to control that.
  expired: That took too long, so I didn't do it. Please ask again.
  offline: I can't reach Home Assistant right now.
  token_refused: It refused my access token, so I need a new one.
  home_too_large: Too many entities are exposed to Assist for me to work. Bridle's panel shows the limit.
  busy: I'm busy right now. Please try again in a moment.
  internal_error: Something went wrong on my side. Bridle's log has the details.
  storage_failed: I couldn't save that. The disk may be full.
  restart_notice: Bridle has installed a new version of its integration. <a href="/config/system">Restart Home Assistant</a> to load it. The first time, then add Bridle under <a href="/config/integrations">Devices & services</a>.
  dry_run_memory: This is a dry run, so nothing was kept or removed.

  # Questions that Bridle asks
  confirm: "Are you sure you want me to {|to_do}?"
  did_you_mean_this: "Did you mean: {sentence}?"
  did_you_mean: "Do you want me to {|to_do}?"
  usual_answer: 'Do you want me to {|to_do}, and always take "{phrase}" to mean that?'
  which: "Which one: {options|told_apart|which_option|one_of:4}?"
  which_option: "{name|the}[ {place|in_place}]"
  which_room: In which room?
  # Said before confirm_lesson, when the words have been taught already.
  taught_before:
    by: lesson.type
    alias:
      - So far, "{lesson.phrase}" has meant {name|the}.
      - So far, "{lesson.phrase}" has meant another device.
    other: So far, "{lesson.phrase}" has meant {lesson.amount|amount}.
  confirm_lesson:
    by: lesson.type
    phrase: Shall I remember "{lesson.phrase}" for next time?
    alias:
      - Shall I remember that "{lesson.phrase}" means {name|the}?
      - Shall I remember that "{lesson.phrase}" means that device?
    other: Shall I remember that "{lesson.phrase}" means {lesson.amount|amount}?

  # Dialogue
  cancelled: Okay, never mind.
  nothing_pending: There's nothing waiting for an answer.
  confirmation_expired: That question has expired, so I did nothing. Please ask again.
  nothing_to_undo: There's nothing I can undo.
  learned: Okay, I'll remember that.
  forgotten: I've forgotten "{phrase}".
  name_taken: '"{phrase}" already means something else. Please pick another name.'
  cannot_teach: I can't learn that. I can learn another name for a device, or a name for a setting.

  # What was not understood
  empty_input: I didn't hear anything.
  too_long: That's too long for me. Please keep it within {maxWords} words and {maxCharacters} characters.
  not_speech: That doesn't sound like a spoken request, so I did nothing.
  not_understood: Sorry, I didn't understand. I can control your devices and answer questions about your home.
  unplaced_words: I didn't understand "{words}", so I did nothing.
  no_target: I don't know which device you mean. Please say it again with the name.
  negated: Okay, I'll leave it as it is.
  not_a_request: That didn't sound like a request, so I changed nothing.
  condition_not_met: That isn't the case right now, so I did nothing.

  # What the home lacks
  not_found: I couldn't find anything called {name}.
  none_there:
    - I couldn't find any {kind|kind:many}[ {place|in_place}].
    - I couldn't find any devices[ {place|in_place}].
  unsupported:
    by: names
    one: I can't {wish|wish:do}, as it doesn't support that.
    other: I can't {wish|wish:do}, as they don't support that.
  out_of_range: The {quantity|quantity} of {name|the} goes from {min|number} to {max|amount}.
  level_out_of_range:
    by: levels
    one: "{name|the|capital} has only 1 level."
    other: "{name|the|capital} has only {levels} levels."
  no_such_option: "{name|the|capital} doesn't have that {choice|choice}. You can choose {options|running|option|either:8}."
  needs_mode: "{name|the|capital} needs a mode. Ask me to set it to {options|running|option|either:8}."
  no_current_value: I can't tell what {name|the} is set to now. Please give me an exact value.
  item_not_found: I couldn't find {item} on {name|the}.

  # The safety policy
  denied:
    by: deeds
    0: The safety policy doesn't allow me to do that.
    other: The safety policy doesn't allow me to {|to_do}.
  several_risky: More than one of those needs confirming, so I did nothing. Please ask for them one at a time.
  risky_guess: I'm not sure I understood, and I won't guess with that device. Please say its exact name and what to do.
  risky_other_language: That needs confirming, and I can't understand a yes in this language yet, so I did nothing.
  policy_fixed: The safety policy can't be changed by voice.
  policy_broken: The policy file has a mistake, so I can't do that until it's fixed. Bridle's panel shows where.
  rate_limited: That's too many commands in a short time. Please wait a moment.
  too_many_devices: That's too many devices at once. My limit is {limit}.
  conflict: You asked for conflicting things for {name|the}, so I did nothing.

  # Schedules
  cannot_schedule: That needs confirming when it happens, so I can't schedule it.
  cannot_revert: I couldn't change that back afterwards, so I did nothing.
  bad_time: That time has passed or is too far away.
  too_many_schedules: I can keep only {limit} scheduled commands. Please cancel one first.
  schedules: I'm going to {schedules|one_schedule|list:8}.
  schedules_cancelled:
    by: count
    one: Cancelled 1 scheduled command.
    other: Cancelled {count} scheduled commands.
  no_schedules: Nothing is scheduled.
  not_scheduled: Nothing is scheduled for that.
  which_schedule: Several things are scheduled. Name the device to cancel, or ask me to cancel them all.
  schedule_dropped: I missed the time to {|to_do}, so I didn't do it.

  # The language model
  model_unavailable: I didn't understand, and the language model isn't available. Please try simpler words.
  model_failed: I couldn't work out what you meant. Please try simpler words.
