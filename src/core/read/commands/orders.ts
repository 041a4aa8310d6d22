import type { SpokenVerb, Target } from "../../candidate.ts";
import { fresh } from "../../memory.ts";
import { targetsOf } from "../../slots/target.ts";
import { takeValues, type Values, withoutOrigin } from "../../slots/values.ts";
import { inFocus } from "../../text/focus.ts";
import type { Role } from "../../text/grammar.ts";
import { nameIndex } from "../../text/name-index.ts";
import { isSyllable } from "../../text/normalise.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import { isUnknown, type Token } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import type { Clause } from "./clauses.ts";
import { takeFreeOption } from "./free-option.ts";
import { hasSetting } from "./wishes.ts";

/** A clause, read: what to do, and to what. Either may be missing until its neighbours have been looked at. */
export interface Order {
  readonly verb?: SpokenVerb;
  readonly values: Values;
  readonly targets: readonly Target[];
  /** Its targets are those of the clause before. */
  readonly borrowed?: boolean;
  readonly joiner?: Role;
  /** Its verb comes before its nouns, and so also serves the nouns of the next clause. */
  readonly verbFirst: boolean;
  /** "Don't", "leave it on". */
  readonly negated: boolean;
  readonly unknown: readonly Token[];
  readonly tokens: readonly Token[];
}

export function acts(order: Order): boolean {
  return order.verb !== undefined || hasSetting(order.values);
}

export function ordersOf(clauses: readonly Clause[], turn: Turn): Order[] {
  const orders = clauses.map((clause, index) => {
    const listed = clause.joiner === "and" || clauses[index + 1]?.joiner === "and";
    return orderOf(listed ? withNumberAsName(clause) : clause, turn);
  });
  return orders.map(withVerbUnderstood).map(withoutSomebodyCalled);
}

/** "Leo, turn off the TV" is said to Leo, and is not about Leo's Lamp as well. */
function withoutSomebodyCalled(order: Order, index: number, [, next]: readonly Order[]): Order {
  const [token, another] = order.tokens.filter((each) => !hasRole(each, "filler"));
  const isPiece = token?.part && !token.name && !token.place && !token.word && !isSyllable(token.text) && !another;
  const isCalled =
    index === 0 &&
    isPiece &&
    next?.joiner === "pause" &&
    next.verbFirst &&
    next.targets.some(({ name, kind }) => name ?? kind);
  return isCalled ? { ...order, unknown: [token] } : order;
}

/** "Put the lamp" switches it on in some languages, unless a value follows: "put the lamp and the fan at half". */
function withVerbUnderstood(order: Order, index: number, orders: readonly Order[]): Order {
  const verb = order.tokens.find(({ word }) => word?.orElse)?.word?.orElse;
  const hasObject =
    order.targets.some(({ name, kind, recent }) => name ?? kind ?? recent) ||
    (order.values.implies ?? order.values.quantity);
  if (!verb || !hasObject || acts(order) || order.tokens.some((token) => hasRole(token, "to"))) return order;
  const next = orders.slice(index + 1).find((later) => acts(later) || later.tokens.some(({ word }) => word?.orElse));
  const isValue = next && !next.tokens.slice(0, 1).some(({ word }) => word?.verb ?? word?.direction ?? word?.orElse);
  return isValue ? order : { ...order, verb };
}

/** In "lamps one and two" the bare number is a name, and not a value. */
function withNumberAsName(clause: Clause): Clause {
  const bare = clause.tokens.every(
    (token) =>
      token.number !== undefined ||
      token.word?.verb ||
      hasRole(token, "link", "filler", "article", "polite") ||
      (hasRole(token, "set") && isSyllable(token.text)),
  );
  const tokens = clause.tokens.map(({ number, ...token }) =>
    number === undefined ? token : { ...token, text: String(number), part: true },
  );
  return bare ? { ...clause, tokens } : clause;
}

function orderOf({ tokens: said, verb, joiner }: Clause, turn: Turn): Order {
  const { postpositions } = turn.language.grammar;
  const [option, tokens] = takeFreeOption(verb ? said : withoutOrigin(said, postpositions), verb, turn);
  const [values, rest] = takeValues(tokens, nameIndex(turn, "controls"), postpositions);
  if (option) values.options.push({ option });
  const [amount] = values.amounts;
  if (amount && amount.marker !== "to" && tokens.some(({ word }) => word?.adds))
    values.direction ??= lastDirection(turn);
  const verbAt = tokens.findIndex((token) => token.word?.verb ?? token.word?.direction ?? hasRole(token, "set"));
  const lastAct = tokens.findLastIndex(({ word }) => word?.verb);
  const firstNoun = tokens.findIndex(isNoun);
  const kept = tokens.some((token) => hasRole(token, "keep"));
  const targets = targetsOf(rest, turn);
  const isInMind = inFocus(turn).length > 0 && !targets.some(({ place }) => place);
  if (!isInMind && !targets.some(({ name, kind }) => name ?? kind))
    values.quantity ??= tokens.find(({ word }) => word?.usually)?.word?.usually;
  return {
    verb,
    values,
    targets,
    joiner,
    verbFirst: verbAt >= 0 && (firstNoun < 0 || Math.max(verbAt, lastAct) < firstNoun),
    negated: kept || tokens.some((token) => hasRole(token, "not")),
    unknown: rest.filter((token) => isUnknown(token) || isAddressed(token, tokens)),
    tokens,
  };
}

/** "One more degree" goes the way of the last step. */
function lastDirection({ dialogue: { last }, now }: Turn): 1 | -1 {
  const wish = fresh(last, now)?.candidates.at(-1)?.wish;
  return wish?.type === "step" ? wish.direction : 1;
}

/** The "dad" of "dad, turn off the light" is somebody in the room, and not a piece of the name of Dad's Lamp. */
function isAddressed(token: Token, tokens: readonly Token[]): boolean {
  if (!token.part || token.name || token.place || token.word || token !== tokens.find(isNoun)) return false;
  const [next, ...later] = tokens.slice(tokens.indexOf(token) + 1);
  return (
    Boolean(next?.word?.verb ?? hasRole(next, "set", "polite")) && later.some(({ word }) => word?.kind === "light")
  );
}
