import type { Wish } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import type { Turn } from "../turn.ts";

const IN_A_ROOM: Readonly<Partial<Record<Wish["type"], readonly Kind[]>>> = {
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

/** What a room is heated or cooled to, in Celsius and in Fahrenheit. */
const SETPOINTS = [
  [15, 29],
  [55, 85],
] as const;

/** The kinds that a wish is about when no device is named, likeliest first. */
export function impliedKinds(wish: Wish, { domains }: Pick<Turn, "domains">): readonly Kind[] {
  const setting = "quantity" in wish ? wish.quantity : "choice" in wish ? wish.choice : undefined;
  const name = wish.type === "perform" ? wish.task : (setting ?? wish.type);
  const implied = [...domains.values()].flatMap((domain) => domain.implied(name) ?? []);
  return implied.sort((one, other) => one.rank - other.rank).map(({ kind }) => kind);
}

/** What a bare room means: "kitchen on" and "bedroom 50%" are about its lights. */
export function kindsForRoom(wish: Wish): readonly Kind[] {
  if (wish.type !== "set" && wish.type !== "step") return IN_A_ROOM[wish.type] ?? [];
  if (typeof wish.amount !== "object" || wish.amount.unit === "percent") return ["light"];
  const { value, unit } = wish.amount;
  if (unit || wish.type === "step") return [];
  // Nobody dims a room to 19 or heats it to 40. Twenty could be either.
  const isWithin = ([low, high]: readonly [number, number]): boolean => value >= low && value <= high;
  return SETPOINTS.some(isWithin) ? (value % 5 === 0 ? [] : ["climate"]) : value >= 30 ? ["light"] : [];
}
