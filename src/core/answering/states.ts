import type { Device } from "../home.ts";
import { isAbout, isOnlyPlace, type Question, type Test } from "../read/questions/question.ts";
import { MAX_NAMED } from "../replying/wording.ts";
import { described, namesOf, sortOf } from "../states/describe.ts";
import { aspectOf, passes, sideOf, statusOf } from "../states/facts.ts";
import { type Able, type FoundDevices, find, isGeneral, membersOf } from "../states/find.ts";
import { about, admitted, type Finding, holdsOfAll, phrasingOf, withVerdict } from "../states/finding.ts";
import { senses } from "../states/measures.ts";
import type { Turn } from "../turn.ts";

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
  const devices = found.named && !isGeneral(question) ? found.devices : membersOf(found.devices, turn);
  const selects = question.form !== undefined && (!found.named || devices.length > found.devices.length);
  return (selects ? listed : judged)({ ...found, devices }, question, test, turn);
}

/** Yes or no, with the devices that decide it: those that pass for "any", and those that fail for "all". */
function judged({ devices, place }: FoundDevices, question: Question, test: Test, turn: Turn): Finding {
  const { quantifier, subjects } = question;
  const results = devices.map((device) => passes(device, test));
  const having = (result: boolean | undefined): Device[] => devices.filter((_, index) => results[index] === result);
  const deciding = quantifier ? having(quantifier !== "all") : [];
  const [status, otherStatus] = new Set(devices.map((device) => statusOf(device, test)));
  const areAlike =
    status && !otherStatus && !results.includes(undefined) && devices.length > (quantifier ? 1 : MAX_NAMED);
  // After "is anything on?" and a no, "it" is not the whole home.
  const isWholeHome = devices.length > MAX_NAMED && !place && !subjects[0]?.kind;
  const finding =
    deciding.length > 0
      ? about(devices, described([...deciding, ...having(undefined)], test, turn), deciding)
      : about(
          devices,
          areAlike ? [phrasingOf(turn).allAre(status, sortOf(devices))] : described(devices, test, turn),
          isWholeHome ? [] : devices,
        );
  return withVerdict(finding, holdsOfAll(results, quantifier), question, turn);
}

export function findTestable(question: Question, test: Test, turn: Turn): FoundDevices | Finding {
  const [measure] = question.measures;
  const isBare = question.subjects.every(isOnlyPlace) && question.points !== "it";
  const able: Able = (device) => {
    const aspect = aspectOf(device, test);
    const { domain } = device.entity;
    if (!aspect || (measure && !senses(device, measure))) return false;
    if (!isBare) return true;
    if (isAbout(question, "people") && aspect !== "detected") return domain === "person";
    return (aspect !== "on" && aspect !== "running") || !IN_THE_BACKGROUND.includes(domain);
  };
  return find(question, able, turn);
}

/** Which, who and how many. */
function listed({ devices, place }: FoundDevices, question: Question, test: Test, turn: Turn): Finding {
  const phrasing = phrasingOf(turn);
  const passing = devices.filter((device) => passes(device, test));
  const [first = devices[0] as Device] = passing;
  const status = sideOf(aspectOf(first, test) ?? "on", test.is);
  const sort = question.subjects[0]?.kind ?? sortOf(devices);
  const unread = devices.filter((device) => passes(device, test) === undefined);
  if (unread.length === devices.length) return about(devices, described(devices, test, turn));
  const remark = unread.length > 0 ? phrasing.someUnreachable : undefined;
  const withRooms = question.form === "where" || isAbout(question, "rooms");
  const names = namesOf(passing, turn, withRooms);
  const sentences =
    passing.length === 0 || (question.form === "count" && !withRooms)
      ? [phrasing.counted({ count: passing.length, sort, status, place })]
      : withRooms
        ? [phrasing.are(names, status, sortOf(passing))]
        : described(passing, test, turn);
  return about(devices, [...sentences, remark], passing);
}
