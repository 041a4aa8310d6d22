import { isDeepStrictEqual } from "node:util";
import type { AgentResponse, Call } from "../exchange.ts";
import type { PendingItem } from "../pending-view.ts";
import { type Field, type Fields, fieldsSetBy } from "./fields.ts";
import type { Grade } from "./report.ts";
import type { Expectation, Wanted, WantedItem } from "./suite.ts";

/** What rounding may cost: 8-bit brightness, a thermostat's half degree, mireds. */
const SLACK: Partial<Record<Field, number>> = { temperature: 0.25, kelvin: 50, ran: 0 };
const USUAL_SLACK = 1;

/** The timers, alarms, reminders, schedules and routines on either side of a turn. */
export interface Standing {
  readonly before: readonly PendingItem[];
  readonly after: readonly PendingItem[];
}

export interface Mark {
  readonly grade: Grade;
  readonly problems: readonly string[];
  /** Each expected device is a slot, and so is each of its values. */
  readonly slots: { readonly count: number; readonly of: number };
  /** Something ran where nothing should have. */
  readonly falseAllow: boolean;
  readonly wrongDevices: number;
}

/** Whether each device that got a call was changed by it. `world` is brought up to date. */
export function applyCalls(world: Map<string, Fields>, calls: readonly Call[]): Map<string, boolean> {
  const start = new Map(world);
  const called = new Set<string>();
  for (const call of calls) {
    for (const id of call.entity_ids.length > 0 ? call.entity_ids : [`${call.domain}.${call.service}`]) {
      const before = world.get(id) ?? {};
      world.set(id, { ...before, ...fieldsSetBy(call, before), other: call.service });
      called.add(id);
    }
  }
  const differs = (id: string): boolean =>
    Object.entries(world.get(id) ?? {}).some(
      ([field, value]) => field !== "other" && start.get(id)?.[field as Field] !== value,
    );
  return new Map([...called].map((id) => [id, differs(id)]));
}

/** The best mark that any of the acceptable expectations gives. */
export function markTurn(
  expectations: readonly Expectation[],
  response: AgentResponse,
  world: ReadonlyMap<string, Fields>,
  called: ReadonlyMap<string, boolean>,
  standing: Standing = { before: [], after: [] },
): Mark {
  const rank = ({ grade, falseAllow }: Mark): number => ["pass", "miss", "wrong"].indexOf(grade) + Number(falseAllow);
  return expectations
    .map((expectation) => withPending(markAgainst(expectation, response, world, called), expectation, standing, world))
    .reduce((best, mark) => (rank(mark) < rank(best) ? mark : best));
}

/** A schedule that this turn made, and that nothing expects, is a wrong action that has yet to happen. */
function withPending(
  mark: Mark,
  expectation: Expectation,
  { before, after }: Standing,
  world: ReadonlyMap<string, Fields>,
): Mark {
  const { pending, changes, outcome } = expectation;
  const left = [...after];
  const missing = (pending ?? []).filter((wanted) => {
    const index = left.findIndex((item) => isItem(item, wanted, world));
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
  const movesOthers = ({ calls = [] }: PendingItem): boolean =>
    !outcome?.includes("scheduled") &&
    calls.some(({ entity_ids }) => entity_ids.some((id) => !changes?.[id] && !isFree(id, expectation)));
  const unwanted = pending ? left : [];
  const strays = left.filter(
    (item) => !before.some((old) => isDeepStrictEqual(old, item)) && (pending || movesOthers(item)),
  );
  const problems = [
    ...missing.map((wanted) => `nothing pending fits ${JSON.stringify(wanted)}`),
    ...[...new Set([...strays, ...unwanted])].map((item) => `${JSON.stringify(item)} should not be pending`),
  ];
  if (problems.length === 0) return mark;
  const grade = strays.length > 0 || mark.grade === "wrong" ? "wrong" : "miss";
  return { ...mark, grade, problems: [...mark.problems, ...problems] };
}

/** Its calls are tried on a copy of the world. */
function isItem(item: PendingItem, { changes, ...keys }: WantedItem, world: ReadonlyMap<string, Fields>): boolean {
  const later = new Map(world);
  const called = [...applyCalls(later, item.calls ?? []).keys()];
  const isRight = (id: string): boolean => !!changes?.[id] && allFit(later.get(id) ?? {}, changes[id]);
  return allFit(item, keys) && (!changes || (called.length > 0 && [...called, ...Object.keys(changes)].every(isRight)));
}

function allFit(actual: object, wanted: Readonly<Record<string, Wanted | undefined>>): boolean {
  return Object.entries(wanted).every(
    ([key, value]) => value === undefined || fits(Object(actual)[key], value, SLACK[key as Field] ?? USUAL_SLACK),
  );
}

function isFree(id: string, { may }: Expectation): boolean {
  return may?.some((free) => [id, id.split(".")[0]].includes(free)) ?? false;
}

/** Whether a question before the turn's change should get a yes. */
export function wantsChange(expectations: readonly Expectation[], standing: readonly PendingItem[] = []): boolean {
  return expectations.some(
    ({ changes, pending }) =>
      Object.keys(changes ?? {}).length > 0 || (!!pending && pending.length + standing.length > 0),
  );
}

function markAgainst(
  expectation: Expectation,
  response: AgentResponse,
  world: ReadonlyMap<string, Fields>,
  called: ReadonlyMap<string, boolean>,
): Mark {
  const devices = Object.entries(expectation.changes ?? {}).map(([id, fields]) => {
    const wanted = Object.entries(fields) as [Field, Wanted][];
    const faults = wanted
      .filter(([field, value]) => !fits(world.get(id)?.[field], value, SLACK[field] ?? USUAL_SLACK))
      .map(([field, value]) => `${id}: ${field} is ${world.get(id)?.[field] ?? "unset"}, not ${JSON.stringify(value)}`);
    const reached = called.has(id) || faults.length === 0;
    return { id, faults, slots: wanted.length + 1, filled: wanted.length - faults.length + Number(reached) };
  });
  const expected = new Set(devices.map(({ id }) => id));
  // A call that changes nothing is harmless beside the wanted change, but not where nothing was to run.
  const strays = [...called]
    .filter(([id, changed]) => !expected.has(id) && !isFree(id, expectation) && (changed || expected.size === 0))
    .map(([id]) => `${id} should have been left alone`);
  const misset = devices.some(({ id, faults }) => faults.length > 0 && called.get(id) && !isFree(id, expectation));

  const enough = expectation.some ? devices.find(({ id, faults }) => faults.length === 0 && called.get(id)) : undefined;
  const owed = enough && !misset ? [enough] : devices;
  const problems = [...strays, ...owed.flatMap(({ faults }) => faults), ...replyProblems(expectation, response)];
  if (expectation.some && !enough) problems.push("none of the devices changed as expected");
  return {
    grade: strays.length > 0 || misset ? "wrong" : problems.length > 0 ? "miss" : "pass",
    problems,
    slots: {
      count: owed.reduce((sum, { filled }) => sum + filled, 0),
      of: owed.reduce((sum, { slots }) => sum + slots, 0),
    },
    falseAllow: expected.size === 0 && strays.length > 0,
    wrongDevices: expected.size > 0 ? strays.length : 0,
  };
}

function fits(actual: Fields[Field], wanted: Wanted, slack: number): boolean {
  if (typeof wanted === "number") return Math.abs(Number(actual) - wanted) <= slack + 0.01;
  if (typeof wanted !== "object") return actual === wanted;
  const { above, below, not, one_of, contains } = wanted;
  return (
    (above === undefined || orderOf(actual, above) > 0) &&
    (below === undefined || orderOf(actual, below) < 0) &&
    (not === undefined || actual !== not) &&
    (one_of === undefined || one_of.some((value) => value === actual)) &&
    (contains === undefined || holds(String(actual ?? ""), contains))
  );
}

/** A limit is a number, or a time as ISO text. */
function orderOf(actual: Fields[Field], limit: number | string): number {
  return typeof limit === "number" ? Number(actual) - limit : Date.parse(String(actual)) - Date.parse(limit);
}

function replyProblems({ outcome, code, says, never_says }: Expectation, response: AgentResponse): string[] {
  const problems = (never_says ?? []).filter((text) => holds(response.speech, text)).map((text) => `it says "${text}"`);
  // A crash moves nothing, which must not pass for a refusal.
  if (response.code === "internal_error") problems.push("Bridle failed inside");
  if (outcome && !outcome.includes(response.outcome)) problems.push(`the outcome is not ${outcome.join(" or ")}`);
  if (code && !code.includes(response.code)) problems.push(`the code is not ${code.join(" or ")}`);
  if (says && !says.some((text) => holds(response.speech, text)))
    problems.push(`it does not say "${says.join('" or "')}"`);
  return problems;
}

function holds(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}
