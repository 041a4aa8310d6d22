import type { Quantity } from "../../action.ts";
import type { Amount, SpokenVerb, Wish } from "../../candidate.ts";
import type { SaidAmount } from "../../slots/amount.ts";
import type { Values } from "../../slots/values.ts";

const ON: readonly (SpokenVerb | undefined)[] = ["turn_on", "on_or_open", "start", "run", "open", "play"];
const OFF: readonly (SpokenVerb | undefined)[] = ["turn_off", "off_or_close", "stop"];
const TRANSPORT: readonly SpokenVerb[] = ["play", "pause", "next", "previous"];
const PRESETS: readonly (string | undefined)[] = ["boost", "eco", "away", "sleep", "comfort"];
const RUNNING_MODES = ["heat", "cool", "dry"];

export function hasSetting({ amounts, options, direction, level }: Values): boolean {
  return amounts.length > 0 || options.length > 0 || direction !== undefined || level !== undefined;
}

/** What a verb and its values ask for: none where they say nothing, and undefined where they do not fit together. */
export function wishesOf(verb: SpokenVerb | undefined, values: Values): Wish[] | undefined {
  if (values.clash) return undefined;
  if (!verb) return settingsOf(values);
  const { amounts, options, direction, level, quantity, size, choice } = values;
  const closing = verb === "close" || verb === "off_or_close";
  const [amount] = amounts;

  // "Take the heating off boost" ends the preset, and leaves the heating on.
  const preset = values.prefers ?? (options.length === 1 && !options[0]?.choice ? options[0]?.option : undefined);
  if (OFF.includes(verb) && !amount && PRESETS.includes(preset))
    return [{ type: "choose", choice: "preset", option: "none" }];
  if (verb === "arm") return options.length === 0 ? [{ type: verb }] : settingsOf({ ...values, choice: "arm" });
  if (amounts.length === 0 && options.length === 0) {
    if (quantity === "volume" && !direction && !level) {
      if (OFF.includes(verb) || verb === "mute") return [{ type: "mute" }];
      if (TRANSPORT.includes(verb)) return [{ type: verb }];
      if (ON.includes(verb) || verb === "unmute") return [{ type: "unmute" }];
    }
    if (size && !direction && (closing || verb === "open" || verb === "on_or_open")) {
      return [{ type: "step", quantity: "position", direction: closing ? -1 : 1, amount: size }];
    }
    // The "up" of "open up" and the "all the way" of "close it all the way" add nothing.
    const emphasis = !quantity && !size && verb !== "on_or_open" && (!level || closing || verb === "open");
    if (emphasis || (!direction && !level && !quantity && !size))
      return choice && choice !== "mode" ? undefined : [{ type: verb }];
  }
  if (closing && amount && options.length === 0) {
    const isPosition = amount.marker === "to" || amount.value === 50;
    const position = { quantity: "position", amount: plain(amount) } as const;
    if (amount.fraction && !amount.marker)
      return [{ type: "set", ...position, amount: { value: 100 - amount.value, unit: "percent" } }];
    return [isPosition ? { type: "set", ...position } : { type: "step", direction: -1, ...position }];
  }
  if (closing && direction === -1) return settingsOf(values);
  if (
    OFF.includes(verb) &&
    !amount &&
    options.every(({ option }) => RUNNING_MODES.includes(option)) &&
    options.length > 0
  ) {
    return [{ type: "turn_off" }];
  }
  if (!ON.includes(verb) || !hasSetting(values)) return undefined;
  const settings = settingsOf(verb === "open" && direction && amount ? { ...values, direction: undefined } : values);
  return (
    settings &&
    (direction || options.length > 0 || (quantity && quantity !== "temperature")
      ? settings
      : [{ type: verb }, ...settings])
  );
}

function plain({ value, unit }: SaidAmount): Amount {
  return { value, unit };
}

function settingsOf(values: Values): Wish[] | undefined {
  const { amounts, level, size } = values;
  // More cooling is a lower setpoint.
  const cools = values.direction && !values.quantity && values.options.some(({ option }) => option === "cool");
  const direction = cools ? (values.direction === 1 ? -1 : 1) : values.direction;
  const [first, second] = amounts;
  // In "turn the heat up" the mode only says which device is meant.
  const options =
    direction && first?.marker !== "to"
      ? values.options.filter(({ option }) => !RUNNING_MODES.includes(option))
      : values.options;
  const quantity = values.choice === "fan_mode" ? "speed" : values.quantity;
  const aboutFan = quantity === "speed" && !first && !level;
  const wishes: Wish[] = options.map(({ option, choice }) => ({
    type: "choose",
    option,
    choice: aboutFan
      ? "fan_mode"
      : (choice ?? (values.choice === "arm" || values.choice === "source" ? values.choice : undefined)),
  }));

  if (first && second && values.isRange) {
    const unit = first.unit ?? second.unit;
    return [...wishes, { type: "set_range", low: { value: first.value, unit }, high: { value: second.value, unit } }];
  }
  if (first && second && first.unit === second.unit) return undefined;
  // In "22 degrees and the fan stronger" the step is not of degrees.
  const apart = first !== undefined && quantity === "speed" && quantityFor(first, quantity) !== quantity;
  for (const amount of amounts) {
    const of = quantityFor(amount, amount.quantity ?? quantity);
    if (direction && !apart && amount.marker !== "to")
      wishes.push({
        type: "step",
        quantity: of,
        direction,
        amount: amount.fraction && amount.value === 50 ? "half" : plain(amount),
      });
    else if (amount.marker === "by") return undefined;
    else wishes.push({ type: "set", quantity: of, amount: plain(amount) });
  }
  if (level) {
    const extreme = level === "max" && direction === -1 ? "min" : level;
    wishes.push({ type: "set", quantity: first && quantity === "temperature" ? undefined : quantity, amount: extreme });
  } else if (direction && (!first || apart)) {
    wishes.push({ type: "step", quantity, direction, amount: size, option: size ? undefined : values.prefers });
  }
  return wishes;
}

/** A unit outranks a quantity that cannot be measured in it, as in "fan high and 22 degrees". */
function quantityFor({ unit }: Amount, quantity: Quantity | undefined): Quantity | undefined {
  if (unit === "kelvin") return "color_temperature";
  if (unit === "degrees" || unit === "°C" || unit === "°F")
    return quantity === "color_temperature" ? quantity : "temperature";
  return quantity;
}
