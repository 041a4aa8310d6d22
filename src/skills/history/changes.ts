import { type Device, deviceOf } from "../../core/home.ts";
import { type Flow, lookUp } from "../../core/needs.ts";
import { isPresent, momentSaid, spanOf } from "../../core/read/questions/periods.ts";
import { isAbout, isOnlyPlace, namesDevice, type Question, type Test } from "../../core/read/questions/question.ts";
import { called, cutShort, described, sortOf } from "../../core/states/describe.ts";
import { isReadable, passes, type Status, statusOf } from "../../core/states/facts.ts";
import { type FoundDevices, find, findTestable } from "../../core/states/find.ts";
import { type Finding, lookupFailed, phrase, told, withVerdict } from "../../core/states/finding.ts";
import { withImpliedTest } from "../../core/states/implied.ts";
import { type Change, MAX_CHANGES, type Span, type Transition } from "../../core/states/lookups.ts";
import { DAY_MS } from "../../core/time/calendar.ts";
import type { Turn } from "../../core/turn.ts";
import { ifCutShort, pastReadings } from "./past-readings.ts";

/** As long as Home Assistant's recorder keeps by default. */
export const HISTORY_DAYS = 10;
const LATELY_MS = 3_600_000;

/** A device as it was after a change. */
interface Event extends Change {
  readonly device: Device;
  readonly status: Status;
}

/** "Did I lock the door?" asks how it is now. With a time, a cause or a count, it asks what happened. */
function isHistory(question: Question): boolean {
  const { form, tense, period, tests, order, points } = question;
  if (isAbout(question, "changes")) return true;
  if (tense === "future" || order === "next") return false;
  const isOfDevice = namesDevice(question) || points === "it";
  if (form === "when" || form === "how_long" || form === "how_often")
    return tests.length > 0 || (tense ?? order) !== undefined;
  if (form === "who" || form === "why") return tests.length > 0 && (isOfDevice || tests[0]?.aspects[0] !== "home");
  const looksBack = (period?.day ?? period?.week ?? 0) < 0 || (period?.durationMs !== undefined && tests.length > 0);
  return (
    looksBack ||
    (tense === "past" && period !== undefined) ||
    (question.extreme !== undefined && isOfDevice && isPresent(period) && period !== undefined)
  );
}

/** When something last changed, who or what changed it, how often, and what has changed lately. */
export function* readHistory(asked: Question, turn: Turn): Flow<Finding | undefined> {
  if (!isHistory(asked)) return undefined;
  const question = withImpliedTest(
    { ...asked, topics: asked.topics.filter((topic) => topic !== "people" || asked.subjects.length === 0) },
    turn,
  );
  const { subjects, period, form, measures } = question;
  const [test] = question.tests;
  const isGeneral = !test && subjects.every(isOnlyPlace) && question.points !== "it";
  const span = period
    ? spanOf(period, true, turn)
    : { start: turn.now - (isGeneral && measures.length === 0 ? LATELY_MS : HISTORY_DAYS * DAY_MS), end: turn.now };
  if (span.start > turn.now) return undefined;
  if (!test && measures.length > 0) return yield* pastReadings(question, span, turn);
  if (isGeneral && !isAbout(question, "changes")) return undefined;

  const anywhere = {
    ...question,
    quantifier: isGeneral || (subjects.length === 0 && form === "what") ? "any" : question.quantifier,
  } as const;
  const found = test ? findTestable(anywhere, test, turn) : find(anywhere, () => true, turn);
  if ("reply" in found) return question.strange && !test ? undefined : { ...found, unsure: true };
  if (found.devices.length === 0) return undefined;
  if (!test && found.named && found.devices.every(({ entity }) => entity.domain === "sensor"))
    return yield* pastReadings(question, span, turn);
  const entities = found.devices.map(({ entity }) => entity);
  const entityIds = isGeneral && !found.place ? undefined : entities.map(({ id }) => id);
  const changes = yield* lookUp("history", {
    ...span,
    entityIds,
    ...(question.order === "first" && { earliest: true }),
  });
  if (!changes.ok) return lookupFailed(turn);

  const events = eventsOf(changes.value, found.able ? test : undefined, turn);
  const isCut = changes.value.length >= MAX_CHANGES;
  const counts = isCut && form === "how_often" ? yield* countsIn(span, found, test, turn) : undefined;
  const sentences = sentencesOf(events, found, question, turn, counts);
  // One event that was found is the answer, whatever came before it.
  const needsAll = events.length === 0 || isGeneral || (form === "how_often" && !counts);
  const last = events.at(-1)?.device.entity;
  const finding = {
    ...told(
      "history",
      [...sentences, needsAll && question.order !== "first" ? ifCutShort(changes.value, turn) : undefined],
      entityIds && entities,
    ),
    focus: isGeneral ? [] : last ? [last] : found.named ? entities : [],
    unsure: !test && !isGeneral,
  };
  return withVerdict(finding, test && found.able && events.length > 0 ? true : undefined, question, turn);
}

/** The changes that brought a state about. Dropping off the network and coming back is none, nor is "opening, open" two. */
function eventsOf(changes: readonly Change[], test: Test | undefined, turn: Turn): Event[] {
  const before = new Map<string, Status | boolean | undefined>();
  return changes.flatMap((change) => {
    const entity = turn.home.catalog.entity(change.entityId);
    if (!entity || !isReadable(change)) return [];
    const device = { ...deviceOf(turn.home, entity), state: change.state, attributes: {} };
    const status = statusOf(device, test);
    const now = test ? passes(device, test) : status;
    const isNew = before.get(entity.id) !== now;
    before.set(entity.id, now);
    return status && now && isNew ? { ...change, device, status } : [];
  });
}

/** How often each device came to pass the test in the whole span, by its id. */
function* countsIn(
  span: Span,
  { devices, able }: FoundDevices,
  test: Test | undefined,
  turn: Turn,
): Flow<ReadonlyMap<string, number> | undefined> {
  const found = yield* lookUp("transitions", { ...span, entityIds: devices.map(({ entity }) => entity.id) });
  if (!found.ok) return undefined;
  const countOf = (entityId: string, { from, to, count }: Transition): number => {
    const changes = [from, to].flatMap((state, at) => (state === undefined ? [] : { entityId, state, at }));
    return eventsOf(changes, able ? test : undefined, turn).at(-1)?.at === 1 ? count : 0;
  };
  return new Map(
    Object.entries(found.value).map(([id, all]) => [id, all.reduce((sum, each) => sum + countOf(id, each), 0)]),
  );
}

function sentencesOf(
  events: readonly Event[],
  found: FoundDevices,
  question: Question,
  turn: Turn,
  counts?: ReadonlyMap<string, number>,
): (string | undefined)[] {
  const { form, period, tests, order } = question;
  const [only] = found.devices.length === 1 ? found.devices : [];
  const last = order === "first" ? events[0] : events.at(-1);
  const test = found.able ? tests[0] : undefined;
  if (!last) {
    const none = phrase(turn, "past_no_change", {
      name: only && called(only, turn),
      days: period || !test ? undefined : HISTORY_DAYS,
    });
    return [none, ...(only && test ? described([only], test, turn) : [])];
  }
  const of = (device: Device, status: Status): object => ({
    name: called(device, turn),
    sort: sortOf([device]),
    status,
  });
  const said = ({ device, status, at, cause }: Event): string =>
    phrase(turn, "past_changed", { ...of(device, status), when: momentSaid(at, turn), cause });
  if (form === "how_often") {
    const byDevice = found.devices.map((device) => ({
      device,
      count: counts?.get(device.entity.id) ?? events.filter(({ entityId }) => entityId === device.entity.id).length,
    }));
    return cutShort(
      byDevice.flatMap(({ device, count }) =>
        count > 0 ? phrase(turn, "past_times", { ...of(device, last.status), count }) : [],
      ),
      turn,
    );
  }
  if (form === "how_long") {
    const now = deviceOf(turn.home, last.device.entity);
    const stillHolds = !test || passes(now, test);
    return stillHolds
      ? [phrase(turn, "past_since", { ...of(last.device, last.status), length: turn.now - last.at })]
      : [...described([now], test, turn), said(last)];
  }
  const asksCause = form === "who" || form === "why";
  if (asksCause || form === "when" || order)
    return [said(last), asksCause && !last.cause ? phrase(turn, "past_unknown_cause") : undefined];
  const latest = new Map(events.map((event) => [only ? event.at : event.entityId, event]));
  return cutShort([...latest.values()].sort((a, b) => b.at - a.at).map(said), turn);
}
