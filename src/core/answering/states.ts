import { type Device, deviceOf } from "../home.ts";
import { say } from "../reply.ts";
import { spokenName } from "../replying/deeds.ts";
import { MAX_NAMED } from "../replying/wording.ts";
import { withGroupsOpened } from "../resolving/matching.ts";
import type { Turn } from "../turn.ts";
import { called, described, readingSaid, sortOf } from "./describe.ts";
import { aspectOf, isPerson, isReadable, passes, sideOf, statusOf } from "./facts.ts";
import { type Able, type Found, find, isGeneral } from "./find.ts";
import { admitted, type Finding, holdsOfAll, phrasingOf, told, withVerdict } from "./finding.ts";
import { mainMeasure, readingOf, senses } from "./measures.ts";
import { isAbout, type Question, type Test } from "./question.ts";

/** These are on all day, and nobody means them by "what is on?". */
const IN_THE_BACKGROUND = ["camera", "automation", "script", "binary_sensor", "alarm_control_panel", "input_boolean"];

/** Whether things are on, open, locked or at home: which, how many, any and all. */
export function testStates(question: Question, test: Test, turn: Turn): Finding {
  const found = findTestable(question, test, turn);
  if ("reply" in found) return found;
  const { noPeople, noneLikeThat, noReading } = phrasingOf(turn);
  const [missing] = question.measures;
  if (found.devices.length === 0) {
    return admitted(missing ? noReading(missing, found.place) : test.aspects[0] === "home" ? noPeople : noneLikeThat);
  }
  const isEitherOr = question.tests.length > 1;
  if (!found.able || found.loose || isEitherOr) {
    return about(found.devices, described(found.devices, isEitherOr && found.able ? test : undefined, turn));
  }
  const { form, quantifier } = question;
  const devices = found.named && !isGeneral(question) ? found.devices : membersOf(found.devices, turn);
  const results = devices.map((device) => passes(device, test));
  const holds = holdsOfAll(results, quantifier);
  if (form && (!found.named || devices.length > found.devices.length))
    return listed({ ...found, devices }, question, test, turn);

  const [passing, failing] = [true, false].map((side) => devices.filter((_, index) => results[index] === side));
  const telling = quantifier === "all" ? failing : quantifier && passing;
  const unread = devices.filter((_, index) => results[index] === undefined);
  const isMany = devices.length > (quantifier ? 1 : MAX_NAMED);
  const statuses = new Set(devices.map((device) => statusOf(device, test)));
  const [status] = statuses;
  const focus = telling?.length ? telling : devices;
  const sentences =
    isMany && !telling?.length && unread.length === 0 && statuses.size === 1 && status
      ? [phrasingOf(turn).allAre(status, question.subjects[0]?.kind ?? sortOf(devices))]
      : described(telling?.length ? [...telling, ...unread] : devices, test, turn);
  const isTooWide = focus.length > MAX_NAMED && !found.place && !question.subjects[0]?.kind && !telling?.length;
  return withVerdict(about(devices, sentences, isTooWide ? [] : focus), holds, question, turn);
}

export function findTestable(question: Question, test: Test, turn: Turn): Found | Finding {
  const [measure] = question.measures;
  const isBare = question.subjects.every(({ name, kind }) => !name && !kind) && question.points !== "it";
  const able: Able = (device) => {
    const aspect = aspectOf(device, test);
    const { domain } = device.entity;
    if (!aspect || (measure && !senses(device, measure))) return false;
    if (!isBare) return true;
    if (isAbout(question, "people") && aspect !== "detected") return domain === "person";
    return aspect === "on" || aspect === "running"
      ? !IN_THE_BACKGROUND.includes(domain)
      : !isPerson(device.entity) || aspect === "home";
  };
  return find(question, able, turn);
}

/** A group's members are counted once, and the group not at all. */
function membersOf(devices: readonly Device[], turn: Turn): Device[] {
  const entities = devices.map(({ entity }) => entity);
  return withGroupsOpened(entities, turn).map((entity) => deviceOf(turn.home, entity));
}

export function about(
  devices: readonly Device[],
  sentences: readonly (string | undefined)[],
  focus = devices,
): Finding {
  const entitiesOf = (some: readonly Device[]) => some.map(({ entity }) => entity);
  return { ...told("states", sentences, entitiesOf(devices)), focus: entitiesOf(focus) };
}

/** Which, who and how many. */
function listed({ devices, place }: Found, question: Question, test: Test, turn: Turn): Finding {
  const phrasing = phrasingOf(turn);
  const passing = devices.filter((device) => passes(device, test));
  const [first = devices[0] as Device] = passing;
  const status = sideOf(aspectOf(first, test) ?? "on", test.is);
  const sort = question.subjects[0]?.kind ?? sortOf(devices);
  const unread = devices.filter((device) => passes(device, test) === undefined);
  if (unread.length === devices.length) return about(devices, described(devices, test, turn));
  const remark = unread.length > 0 ? phrasing.someUnreachable : undefined;
  const withRooms = question.form === "where" || isAbout(question, "rooms");
  const names = passing.map((device) => called(device, turn, withRooms));
  const count = question.form === "count" && isAbout(question, "rooms") ? undefined : passing.length;
  const sentences =
    passing.length === 0 || (question.form === "count" && count)
      ? [phrasing.counted({ count: passing.length, sort, status, place })]
      : withRooms
        ? [phrasing.are(names, status, sortOf(passing))]
        : described(passing, test, turn);
  return about(devices, [...sentences, remark], passing);
}

/** A question that names things and tests nothing: how they are, where they are, how many there are. */
export function describeStates(question: Question, turn: Turn): Finding | undefined {
  const found = find(question, ({ entity }) => !["scene", "button", "input_button"].includes(entity.domain), turn);
  if ("reply" in found) return question.strange ? undefined : { ...found, unsure: true };
  const { devices, named, place } = found;
  const { form, subjects } = question;
  const [only] = devices;
  if (!only || !found.able) return undefined;
  const phrasing = phrasingOf(turn);
  if (!named && (form === "count" || form === "which" || (form === "what" && subjects[0]?.plural && question.scope))) {
    const members = membersOf(devices, turn);
    const sentence =
      form === "count"
        ? phrasing.counted({ count: members.length, sort: subjects[0]?.kind, place })
        : phrasing.thereAre(members.map((device) => called(device, turn)));
    return about(members, [sentence], subjects[0]?.kind ? members : []);
  }
  // "Which filter does the purifier take" has a name in it, and is not about a state.
  if (form === "which" && !isAbout(question, "rooms")) return undefined;
  if (devices.length > 1) {
    const isWholeRoom = !named && !subjects[0]?.kind;
    return about(
      devices,
      described(named ? devices : membersOf(devices, turn), undefined, turn),
      isWholeRoom ? [] : devices,
    );
  }
  if (only.state === "unavailable")
    return about(devices, [say(turn, "unreachable", { names: [called(only, turn)] }).speech]);

  const area = turn.home.catalog.area(only.entity.areaId);
  const asksRoom =
    (form === "where" || isAbout(question, "rooms")) && !["vacuum", "lawn_mower"].includes(only.entity.domain);
  if (asksRoom && area)
    return about(devices, [phrasing.located(called(only, turn), spokenName(area, turn.language), undefined)]);
  const measure = mainMeasure(only.entity);
  const isActive = isReadable(only) && !["off", "closed"].includes(only.state) && only.entity.domain !== "media_player";
  const reading = measure && isActive ? readingOf(only, measure, true, turn) : undefined;
  const state = reading?.value && measure === "position" ? [] : described(devices, undefined, turn);
  return about(devices, [...state, reading?.value && readingSaid(reading, question.unit, turn)]);
}
