import type { Wish } from "../candidate.ts";
import type { Deed } from "../reply.ts";
import { piece, type Values, type Wordbook } from "./template.ts";
import { MAX_NAMED } from "./wording.ts";

/** Verbs that a device gives a meaning to, as they are said when none could. */
const PLAINLY: Readonly<Record<string, string>> = { on_or_open: "turn_on", off_or_close: "turn_off", step: "set" };

/** `{deeds|deed:done}`. One deed that cannot be worded loses them all: a question must not leave out what a yes would do. */
export function deedForm(given: Deed | readonly Deed[], as: string | undefined, book: Wordbook): unknown {
  if ("action" in given) return clause("deeds", valuesOf(given), as, book);
  const clauses = given.map((deed) => clause("deeds", valuesOf(deed), as, book));
  return clauses.includes(undefined) ? undefined : clauses;
}

/** `{wish|wish:do}`: what was asked of devices that cannot do it. A plain verb is worded as its deed is. */
export function wishForm(wish: Wish, as: string | undefined, book: Wordbook, { names }: Values): unknown {
  const action = { ...wish, type: PLAINLY[wish.type] ?? wish.type };
  const values = { ...valuesOf({ names, action } as Deed), many: false };
  return clause("wishes", values, as, book) ?? clause("deeds", values, as, book);
}

function valuesOf({ action, ...deed }: Deed): Values {
  // Nobody wants the decimals of a fan's 66.7 percent.
  const speed = action.type === "set" && action.quantity === "speed" && { value: Math.round(action.value) };
  const items = deed.items ?? ("item" in action ? [action.item] : undefined);
  const count = deed.names.length;
  return { ...action, ...speed, ...deed, items, kind: deed.kind ?? "device", count, many: count > MAX_NAMED };
}

/** The most exact entry that the table has: `set.varied`, `set.volume`, `choose.source`, `perform.seek`, else the verb alone. */
function clause(table: string, values: Values, as: string | undefined, book: Wordbook): string | undefined {
  const { type, varied, custom, task, quantity, choice, name, kind } = values;
  const details = [varied && "varied", custom && "custom", task, quantity, choice, name, kind].filter(Boolean);
  const keys = [...details.map((detail) => `${type}.${detail}`), type];
  return keys.reduce<string | undefined>((said, it) => said ?? piece(table, { ...values, it, as }, book), undefined);
}
