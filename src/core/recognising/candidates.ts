import type { ListVerb, Quantity, Verb } from "../action.ts";
import type { Candidate, Target, Unit, Wish } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import type { Json } from "../json.ts";
import type { Match } from "./lookups.ts";

interface DeviceIntent {
  /** The kind of device that the intent is for, whatever the sentence says. */
  readonly kind?: Kind;
  readonly verb?: Verb;
  /** The wish that each slot stands for. */
  readonly slots?: Readonly<Record<string, (value: Json) => Wish>>;
}

const set =
  (quantity: Quantity, unit: Unit) =>
  (value: Json): Wish => ({ type: "set", quantity, amount: { value: Number(value), unit } });

const onList = (type: ListVerb): DeviceIntent => ({
  kind: "list",
  slots: { item: (item) => ({ type, item: String(item).trim() }) },
});

function volumeStep(step: Json): Wish {
  if (step === "up" || step === "down") return { type: "step", quantity: "volume", direction: step === "up" ? 1 : -1 };
  const amount = { value: Math.abs(Number(step)), unit: "percent" } as const;
  return { type: "step", quantity: "volume", direction: Number(step) < 0 ? -1 : 1, amount };
}

const DEVICE_INTENTS: Readonly<Record<string, DeviceIntent>> = {
  HassTurnOn: { verb: "turn_on" },
  HassTurnOff: { verb: "turn_off" },
  HassStopMoving: { verb: "stop" },
  HassSetPosition: { slots: { position: set("position", "percent") } },
  HassLightSet: {
    kind: "light",
    slots: {
      brightness: set("brightness", "percent"),
      temperature: set("color_temperature", "kelvin"),
      color: (option) => ({ type: "choose", choice: "color", option: String(option) }),
    },
  },
  HassFanSetSpeed: { kind: "fan", slots: { percentage: set("speed", "percent") } },
  HassClimateSetTemperature: { kind: "climate", slots: { temperature: set("temperature", "degrees") } },
  HassClimateSetFanMode: {
    kind: "climate",
    slots: { fan_mode: (option) => ({ type: "choose", choice: "fan_mode", option: String(option) }) },
  },
  HassHumidifierSetpoint: { slots: { humidity: set("humidity", "percent") } },
  HassHumidifierMode: { slots: { mode: (option) => ({ type: "choose", choice: "mode", option: String(option) }) } },
  HassMediaPause: { kind: "media", verb: "pause" },
  HassMediaUnpause: { kind: "media", verb: "play" },
  HassMediaNext: { kind: "media", verb: "next" },
  HassMediaPrevious: { kind: "media", verb: "previous" },
  HassMediaPlayerMute: { kind: "media", verb: "mute" },
  HassMediaPlayerUnmute: { kind: "media", verb: "unmute" },
  HassSetVolume: { kind: "media", slots: { volume_level: set("volume", "percent") } },
  HassSetVolumeRelative: { kind: "media", slots: { volume_step: volumeStep } },
  HassVacuumStart: { kind: "vacuum", verb: "start" },
  HassVacuumReturnToBase: { kind: "vacuum", verb: "dock" },
  HassLawnMowerStartMowing: { kind: "mower", verb: "start" },
  HassLawnMowerDock: { kind: "mower", verb: "dock" },
  HassListAddItem: onList("add_item"),
  HassListCompleteItem: onList("complete_item"),
  HassListRemoveItem: onList("remove_item"),
  HassShoppingListAddItem: onList("add_item"),
  HassShoppingListCompleteItem: onList("complete_item"),
};

/** By Home Assistant's domain or device class. */
const KINDS: Readonly<Record<string, Kind>> = {
  light: "light",
  switch: "plug",
  outlet: "plug",
  fan: "fan",
  cover: "cover",
  valve: "valve",
  lock: "lock",
  climate: "climate",
  media_player: "media",
  tv: "tv",
  speaker: "speaker",
  scene: "scene",
  script: "script",
  awning: "awning",
  blind: "blind",
  shade: "blind",
  curtain: "curtain",
  shutter: "shutter",
  window: "window",
  door: "door",
  garage: "garage",
  gate: "gate",
};

/** Home Assistant writes open, close, lock, unlock and run as on and off. */
const VERBS_BY_DOMAIN: Readonly<Record<string, Partial<Record<Verb, Verb>>>> = {
  cover: { turn_on: "open", turn_off: "close" },
  valve: { turn_on: "open", turn_off: "close" },
  lock: { turn_on: "lock", turn_off: "unlock" },
  scene: { turn_on: "run" },
  script: { turn_on: "run" },
  button: { turn_on: "run" },
  input_button: { turn_on: "run" },
};

const TARGET_SLOTS = ["name", "area", "floor", "domain", "device_class"];

/**
 * What a device intent asks, in the words that Bridle's registry resolves. Undefined where any of it cannot be put so,
 * since a slot that was dropped would widen the command.
 */
export function candidatesOf(match: Match, shoppingList?: string): Candidate[] | undefined {
  const intent = DEVICE_INTENTS[match.intent];
  const target = intent && targetOf(match, intent, shoppingList);
  if (!intent || !target) return undefined;
  const wishes: Wish[] = intent.verb ? [{ type: verbOf(intent.verb, match) }] : [];
  for (const [slot, { value }] of Object.entries(match.slots)) {
    if (TARGET_SLOTS.includes(slot)) continue;
    const wish = intent.slots?.[slot]?.(value);
    if (!wish) return undefined;
    wishes.push(wish);
  }
  return wishes.length > 0 ? wishes.map((wish) => ({ target, wish })) : undefined;
}

function textOf({ slots }: Match, slot: string): string | undefined {
  return slots[slot] && String(slots[slot].value);
}

function verbOf(verb: Verb, match: Match): Verb {
  const domain = match.domain ?? textOf(match, "domain") ?? match.targets[0]?.split(".")[0] ?? "";
  // No form of "off" unlocks: only the templates that are worded as unlocking have a lock's response.
  if (domain === "lock" && verb === "turn_off" && !match.response?.includes("lock")) return verb;
  return VERBS_BY_DOMAIN[domain]?.[verb] ?? verb;
}

function targetOf(match: Match, intent: DeviceIntent, shoppingList?: string): Target | undefined {
  const name = match.intent.startsWith("HassShoppingList") ? shoppingList : textOf(match, "name");
  const place = textOf(match, "area") ?? textOf(match, "floor");
  const said = textOf(match, "device_class") ?? textOf(match, "domain");
  if (name) return { name, place, kind: KINDS[said ?? match.domain ?? ""] ?? intent.kind };
  const kind = said ? KINDS[said] : intent.kind;
  if (!kind) return !said && place && intent.verb ? { place, all: true } : undefined;
  if (place) return { kind, place, plural: true };
  // A template that means the speaker's room names it, so lights or fans with no room are those of the whole home.
  const everywhere = intent.verb && (said === "light" || said === "fan");
  return everywhere ? { kind, all: true } : { kind };
}
