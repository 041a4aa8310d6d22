import { type Candidate, switchesOff, switchesOn, type Target, type Wish } from "../../candidate.ts";
import type { Kind } from "../../domain.ts";
import type { Word } from "../../text/grammar.ts";
import { isSyllable } from "../../text/normalise.ts";
import { hasRole } from "../../text/senses.ts";
import type { Token } from "../../text/tagger.ts";
import type { Order } from "./orders.ts";
import { isOnlyPlace } from "./sharing.ts";
import { wishesOf } from "./wishes.ts";

const FOR_CHORES: readonly Kind[] = ["valve", "script", "button"];
/** A word that implies one of these kinds moves nothing but that kind and those beside it. */
const ONLY_FOR: Partial<Record<Kind, readonly Kind[]>> = {
  vacuum: FOR_CHORES,
  mower: FOR_CHORES,
  sprinkler: FOR_CHORES,
  media: ["tv", "speaker"],
};

/** One candidate for each wish and target of each order. Undefined if some order's words make no wish. */
export function candidatesOf(
  orders: readonly Order[],
  except: readonly Target[],
  wholeHome: boolean,
): Candidate[] | undefined {
  const candidates: Candidate[] = [];
  for (const order of orders) {
    const wishes = wishesOf(order.verb, order.values);
    if (!wishes?.length) return undefined;
    for (const said of order.targets.length > 0 ? order.targets : [{} as Target]) {
      const sweeps = orders.length === 1 || said.all || said.plural || said.kind === "light";
      const scope = said.scope ?? (wholeHome && sweeps && !said.place ? "home" : undefined);
      const aimed = fittedTo(said, order);
      if (!aimed) return undefined;
      const target = except.length > 0 ? { ...aimed, except, scope } : aimed;
      candidates.push(
        ...wishes.map((wish) => (target.name || target.kind ? { target, wish } : understood(target, wish, order))),
      );
    }
  }
  return candidates;
}

/** A named target, as the rest of its clause narrows it. Undefined where the two do not go together. */
function fittedTo(target: Target, { values: { implies }, tokens }: Order): Target | undefined {
  if (!target.name && !target.kind) return target;
  // "It's cold outside" is not about the Outside Light.
  if (tokens.some(({ word }) => word?.complaint) && !target.kind && !tokens.some(({ name }) => name)) return undefined;
  // "Clean the iron" does not start it, and "play dinner music" runs no scene.
  if (!implies) return target;
  if (!Object.hasOwn(ONLY_FOR, implies)) return target.kind ? target : { ...target, implied: implies };
  if (!target.kind) return { ...target, said: implies === "media" ? target.said : undefined, kind: implies };
  return [implies, ...(ONLY_FOR[implies] ?? [])].includes(target.kind) ? target : undefined;
}

/** "It's too bright, turn off the lamp": beside a command, a complaint is only the reason for it. */
export function withoutSpareComplaint(tokens: readonly Token[]): readonly Token[] {
  const complaint = tokens.find(({ word }) => word?.complaint)?.word;
  const asks = ({ word, number }: Token): boolean =>
    !word?.complaint && (word?.verb ?? word?.direction ?? word?.level ?? number) !== undefined;
  if (!complaint || !tokens.some(asks)) return tokens;
  const reason: Word = { role: "filler", hints: complaint.quantity };
  return tokens.map((token) => (token.word?.complaint ? { ...token, word: reason } : token));
}

/** "Up" or "pink", and no more: it adjusts what was just moved, and otherwise asks for nothing. */
export function isLoneValue({ verb, targets, values, tokens }: Order): boolean {
  const standsAlone =
    values.quantityNamed || (values.direction && values.quantity) || values.implies || values.amounts[0]?.unit;
  const asked = tokens.some(
    (token) => hasRole(token, "set", "to", "want") || ["mode", "source"].includes(token.word?.choice ?? ""),
  );
  return !verb && targets.length === 0 && !standsAlone && !asked;
}

/** "Kan het wat sneller", "range ça": nothing in it speaks of the home. */
export function isEverydayTalk({ targets, tokens }: Order): boolean {
  const tellsWhat = ({ word }: Token): boolean =>
    !word?.everyday && (word?.quantity ?? word?.choice ?? word?.implies ?? word?.unit) !== undefined && !word?.verb;
  return (
    tokens.some(({ word }) => word?.everyday) &&
    !tokens.some(tellsWhat) &&
    !targets.some(({ name, kind, place, scope, all }) => name ?? kind ?? place ?? scope ?? all)
  );
}

/** Fills in what a clause that names no device leaves to be understood. */
function understood(target: Target, said: Wish, order: Order): Candidate {
  const { values, tokens } = order;
  if (tokens.some(({ word }) => word?.complaint)) {
    return {
      target: { ...target, scope: "here", recent: undefined, loose: true },
      wish: said,
    };
  }
  const hinted = tokens.find(({ word }) => word?.hints)?.word?.hints;
  const wish = said.type === "step" || said.type === "set" ? { ...said, quantity: said.quantity ?? hinted } : said;
  if (values.implies) {
    const recent = !target.place && !target.all;
    return {
      target: { ...target, kind: values.implies, recent },
      wish: values.implies === "media" ? asTransport(wish) : wish,
    };
  }
  return { target: !hinted && goesOn(target, wish, order) ? { ...target, recent: true } : target, wish };
}

/** Whether the clause is about the last devices, though it does not say "it". */
function goesOn(target: Target, wish: Wish, { verb, values, tokens }: Order): boolean {
  if (isOnlyPlace(target)) return tokens.some((token) => hasRole(token, "too"));
  if (target.all) return !target.except && !tokens.some((token) => hasRole(token, "everything", "other"));
  // "A bit brighter" is, but "volume up" stands by itself.
  if (wish.type === "step") return !values.quantityNamed;
  // So is "now off", and any bare verb in the languages that leave out "it". A bare "off" is not.
  const said = tokens.length > 1 || isSyllable(tokens[0]?.text ?? "");
  return wish.type === verb && said && !tokens.some(({ word }) => word?.needsObject);
}

/** Music is not switched on and off; it is played and stopped. */
function asTransport(wish: Wish): Wish {
  return switchesOn(wish) ? { type: "play" } : switchesOff(wish) ? { type: "stop" } : wish;
}
