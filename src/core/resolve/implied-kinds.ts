import type { Choice, Quantity } from "../action.ts";
import type { Wish } from "../candidate.ts";
import type { Kind } from "../domain.ts";

type Kinds<Key extends string> = Readonly<Partial<Record<Key, readonly Kind[]>>>;

const BY_SETTING: Kinds<Quantity | Choice> = {
  brightness: ["light"],
  color_temperature: ["light"],
  color: ["light"],
  position: ["cover"],
  speed: ["fan", "climate"],
  temperature: ["climate"],
  mode: ["climate"],
  fan_mode: ["climate"],
  preset: ["climate", "fan"],
  humidity: ["humidifier"],
  volume: ["media"],
  source: ["media"],
  arm: ["alarm"],
};

const BY_VERB: Kinds<Wish["type"]> = {
  play: ["media"],
  pause: ["media"],
  next: ["media"],
  previous: ["media"],
  mute: ["media"],
  unmute: ["media"],
  set_range: ["climate"],
  dock: ["vacuum", "mower"],
  arm: ["alarm"],
  disarm: ["alarm"],
};

const IN_A_ROOM: Kinds<Wish["type"]> = {
  turn_on: ["light"],
  turn_off: ["light"],
  on_or_open: ["garage", "light"],
  off_or_close: ["garage", "light"],
  open: ["garage"],
  close: ["garage"],
  lock: ["lock"],
  unlock: ["lock"],
  choose: ["climate"],
};

/** The kinds that a wish is about when no device is named, likeliest first. */
export function impliedKinds(wish: Wish): readonly Kind[] {
  const setting = "quantity" in wish ? wish.quantity : "choice" in wish ? wish.choice : undefined;
  return (setting ? BY_SETTING[setting] : BY_VERB[wish.type]) ?? [];
}

/** What a bare room means: "kitchen on" and "bedroom 50%" are about its lights. */
export function kindsForRoom(wish: Wish): readonly Kind[] {
  if (wish.type !== "set" && wish.type !== "step") return IN_A_ROOM[wish.type] ?? [];
  return typeof wish.amount !== "object" || wish.amount.unit === "percent" ? ["light"] : [];
}
