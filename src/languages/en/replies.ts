import type { Replies } from "../../core/reply.ts";
import { amountSaid, MAX_LISTED, MAX_NAMED, runningOptions } from "../../core/replying/wording.ts";
import { namesOf, reported, toDo, underWay, wished } from "./replies-deeds.ts";
import { capitalised, counted, inPlace, the, wording } from "./wording.ts";

const DRY_RUN_CAUSES = {
  switch: " To let me act, turn on Bridle's Execution switch in Home Assistant.",
  standalone_switch: " To let me act, run the command: bridle execution on.",
  policy: " The policy keeps this to a dry run.",
  request: "",
};

const optionsOf = (options: readonly string[]): string =>
  wording.either(runningOptions(options).map(wording.option), MAX_LISTED);

export const replies: Replies = {
  done: ({ deeds }) => reported(deeds) || "Done.",
  under_way: ({ deeds }) => underWay(deeds),
  jammed: ({ names }) => `${capitalised(namesOf(names))} ${names.length > 1 ? "are" : "is"} jammed.`,
  not_reached: ({ deeds }) => `I tried to ${toDo(deeds)}, but nothing shows that it worked. Please check.`,
  dry_run: ({ deeds, cause, when }) =>
    `Dry run, so nothing changed. I would ${toDo(deeds)}${when ? ` ${wording.moment(when)}` : ""}.${DRY_RUN_CAUSES[cause]}`,
  would_revert: ({ when }) => `I would change it back ${wording.moment(when)}.`,
  left_out: ({ names }) => `I left out ${namesOf(names)}. Ask for ${names.length > 1 ? "each" : "it"} by name.`,
  unreachable: ({ names }) => `${capitalised(namesOf(names))} can't be reached.`,
  failed: ({ names }) => `That didn't work for ${namesOf(names)}.`,
  outcome_unknown: ({ names }) => `I got no answer from ${namesOf(names)}, so I don't know whether it worked.`,
  not_permitted: () => "You don't have permission to control that.",
  expired: () => "That took too long, so I didn't do it. Please ask again.",
  offline: () => "I can't reach Home Assistant right now.",
  token_refused: () => "It refused my access token, so I need a new one.",
  home_too_large: () => "Too many entities are exposed to Assist for me to work. Bridle's panel shows the limit.",
  busy: () => "I'm busy right now. Please try again in a moment.",
  internal_error: () => "Something went wrong on my side. Bridle's log has the details.",
  storage_failed: () => "I couldn't save that. The disk may be full.",
  dry_run_memory: () => "This is a dry run, so nothing was kept or removed.",

  confirm: ({ deeds }) => `Are you sure you want me to ${toDo(deeds)}?`,
  did_you_mean: ({ deeds }) => `Do you want me to ${toDo(deeds)}?`,
  which({ options }) {
    const places = new Set(options.map(({ place }) => place));
    const said = options.map(({ name, place }) =>
      place && places.size > 1 && !name.includes(place) ? `${the(name)} ${inPlace(place)}` : the(name),
    );
    return `Which one: ${wording.either([...new Set(said)], MAX_NAMED + 1)}?`;
  },
  which_room: () => "In which room?",
  confirm_lesson({ lesson, name }) {
    if (lesson.type === "phrase") return `Shall I remember "${lesson.phrase}" for next time?`;
    const meaning =
      lesson.type === "alias"
        ? name
          ? the(name)
          : "that device"
        : amountSaid(lesson.amount, wording, (level) => `level ${level}`);
    return `Shall I remember that "${lesson.phrase}" means ${meaning}?`;
  },

  cancelled: () => "Okay, never mind.",
  nothing_pending: () => "There's nothing waiting for an answer.",
  confirmation_expired: () => "That question has expired, so I did nothing. Please ask again.",
  nothing_to_undo: () => "There's nothing I can undo.",
  learned: () => "Okay, I'll remember that.",
  forgotten: ({ phrase }) => `I've forgotten "${phrase}".`,
  name_taken: ({ phrase }) => `"${phrase}" already means something else. Please pick another name.`,
  cannot_teach: () => "I can't learn that. I can learn another name for a device, or a name for a setting.",

  empty_input: () => "I didn't hear anything.",
  too_long: ({ maxWords, maxCharacters }) =>
    `That's too long for me. Please keep it within ${maxWords} words and ${maxCharacters} characters.`,
  not_speech: () => "That doesn't sound like a spoken request, so I did nothing.",
  not_understood: () => "Sorry, I didn't understand. I can control your devices and answer questions about your home.",
  unplaced_words: ({ words }) => `I didn't understand "${words}", so I did nothing.`,
  no_target: () => "I don't know which device you mean. Please say it again with the name.",
  negated: () => "Okay, I'll leave it as it is.",
  not_a_request: () => "That didn't sound like a request, so I changed nothing.",
  needs_automation: () =>
    "I can't wait for an event or repeat things. You can set up an automation for that in Home Assistant.",
  condition_not_met: () => "That isn't the case right now, so I did nothing.",

  not_found: ({ name }) => `I couldn't find anything called ${name}.`,
  none_there: ({ kind, place }) =>
    `I couldn't find any ${wording.kind(kind, true)}${place ? ` ${inPlace(place)}` : ""}.`,
  unsupported: ({ names, wish }) =>
    `I can't ${wished(wish, names)}, as ${names.length > 1 ? "they don't" : "it doesn't"} support that.`,
  out_of_range: ({ name, quantity, min, max, unit }) =>
    `The ${wording.quantity(quantity)} of ${the(name)} goes from ${wording.amount(min)} to ${wording.amount(max, unit)}.`,
  level_out_of_range: ({ name, levels }) => `${capitalised(the(name))} has only ${counted(levels, "level")}.`,
  no_such_option: ({ name, choice, options }) =>
    `${capitalised(the(name))} doesn't have that ${wording.choice(choice)}. You can choose ${optionsOf(options)}.`,
  needs_mode: ({ name, options }) =>
    `${capitalised(the(name))} needs a mode. Ask me to set it to ${optionsOf(options)}.`,
  no_current_value: ({ name }) => `I can't tell what ${the(name)} is set to now. Please give me an exact value.`,
  item_not_found: ({ item, name }) => `I couldn't find ${item} on ${the(name)}.`,

  denied: ({ deeds }) => `The safety policy doesn't allow me to ${toDo(deeds) || "do that"}.`,
  several_risky: () => "More than one of those needs confirming, so I did nothing. Please ask for them one at a time.",
  risky_guess: () =>
    "I'm not sure I understood, and I won't guess with that device. Please say its exact name and what to do.",
  risky_other_language: () => "That needs confirming, which I can only do in English, Chinese or Korean.",
  policy_fixed: () => "The safety policy can't be changed by voice.",
  policy_broken: () =>
    "The policy file has a mistake, so I can't do that until it's fixed. Bridle's panel shows where.",
  rate_limited: () => "That's too many commands in a short time. Please wait a moment.",
  too_many_devices: ({ limit }) => `That's too many devices at once. My limit is ${limit}.`,
  conflict: ({ name }) => `You asked for conflicting things for ${the(name)}, so I did nothing.`,

  scheduled: ({ deeds, when }) => `I'll ${toDo(deeds)} ${wording.moment(when)}.`,
  will_revert: ({ when }) => `I'll change it back ${wording.moment(when)}.`,
  cannot_schedule: () => "That needs confirming when it happens, so I can't schedule it.",
  cannot_revert: () => "I couldn't change that back afterwards, so I did nothing.",
  bad_time: () => "That time has passed or is too far away.",
  too_many_schedules: ({ limit }) => `I can keep only ${limit} scheduled commands. Please cancel one first.`,
  schedules: ({ schedules }) =>
    `I'm going to ${wording.list(
      schedules.map(({ deeds, when }) => `${toDo(deeds)} ${wording.moment(when)}`),
      MAX_LISTED,
    )}.`,
  schedules_cancelled: ({ count }) => `Cancelled ${counted(count, "scheduled command")}.`,
  no_schedules: () => "Nothing is scheduled.",
  not_scheduled: () => "Nothing is scheduled for that.",
  which_schedule: () => "Several things are scheduled. Name the device to cancel, or ask me to cancel them all.",
  schedule_dropped: ({ deeds }) => `I missed the time to ${toDo(deeds)}, so I didn't do it.`,

  model_unavailable: () => "I didn't understand, and the language model isn't available. Please try simpler words.",
  model_failed: () => "I couldn't work out what you meant. Please try simpler words.",
};
