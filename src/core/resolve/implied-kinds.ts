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
  return typeof wish.amount !== "object" || wish.amount.unit === "percent" ? ["light"] : [];
}
