import type { Device } from "../../core/home.ts";
import { isAbout, type Question, type Test } from "../../core/read/questions/question.ts";
import { MAX_NAMED } from "../../core/replying/wording.ts";
import { described, namesOf, sortOf } from "../../core/states/describe.ts";
import { aspectOf, passes, STATELESS, sideOf, statusOf } from "../../core/states/facts.ts";
import { type FoundDevices, findTestable, isGeneral, membersOf } from "../../core/states/find.ts";
import { about, admitted, type Finding, holdsOfAll, phrase, withVerdict } from "../../core/states/finding.ts";
import type { Turn } from "../../core/turn.ts";

/** Whether things are on, open, locked or at home: which, how many, any and all. */
export function testStates(question: Question, test: Test, turn: Turn): Finding {
  const found = findTestable(question, test, turn);
  if ("reply" in found) return found;
  const [measure] = question.measures;
  if (found.devices.length === 0) {
    const lack = measure ? "reading_none" : test.aspects[0] === "home" ? "state_no_people" : "state_none_like_that";
    return admitted(phrase(turn, lack, { measure, name: found.place }));
  }
  // A door's lock does not say whether anyone is at it.
  if (!found.able && measure === "motion" && isAbout(question, "people"))
    return admitted(phrase(turn, "reading_none", { measure }));
  const isEitherOr = question.tests.length > 1;
  if (!found.able || found.loose || isEitherOr) {
    const telling = found.devices.filter(
      ({ entity }) => found.devices.length === 1 || !STATELESS.includes(entity.domain),
    );
    return about(
      found.devices,
      described(telling.length > 0 ? telling : found.devices, isEitherOr && found.able ? test : undefined, turn),
    );
  }
  const devices = found.named && !isGeneral(question) ? found.devices : membersOf(found.devices, turn);
  const selects = question.form !== undefined && (!found.named || devices.length > found.devices.length);
  return (selects ? listed : judged)({ ...found, devices }, question, test, turn);
}

/** Yes or no, with the devices that decide it: those that pass for "any", and those that fail for "all". */
function judged({ devices, place }: FoundDevices, question: Question, test: Test, turn: Turn): Finding {
  // "Is the house locked?" asks of every lock.
  const isOfAll =
    test.aspects[0] === "secure" || (test.aspects[0] === "locked" && test.is && question.scope === "home");
  const { subjects, quantifier = isOfAll ? "all" : undefined } = question;
  const results = devices.map((device) => passes(device, test));
  const having = (result: boolean | undefined): Device[] => devices.filter((_, index) => results[index] === result);
  const deciding = quantifier ? having(quantifier !== "all") : [];
  const isSecure = test.aspects[0] === "secure" && devices.length > MAX_NAMED && !results.includes(!test.is);
  const [status, otherStatus] = isSecure ? ["secure"] : new Set(devices.map((device) => statusOf(device, test)));
  const areAlike =
    status && !otherStatus && !results.includes(undefined) && devices.length > (quantifier ? 1 : MAX_NAMED);
  // After "is anything on?" and a no, "it" is not the whole home.
  const isWholeHome = devices.length > MAX_NAMED && !place && !subjects[0]?.kind;
  const finding =
    deciding.length > 0
      ? about(devices, described([...deciding, ...having(undefined)], test, turn), deciding)
      : about(
          devices,
          areAlike ? [phrase(turn, "state_all", { status, sort: sortOf(devices) })] : described(devices, test, turn),
          isWholeHome ? [] : devices,
        );
  return withVerdict(finding, holdsOfAll(results, quantifier), question, turn);
}

/** Which, who and how many. */
function listed({ devices, place }: FoundDevices, question: Question, test: Test, turn: Turn): Finding {
  const passing = devices.filter((device) => passes(device, test));
  const [first = devices[0] as Device] = passing;
  const status = sideOf(aspectOf(first, test) ?? "on", test.is);
  const sort = question.subjects[0]?.kind ?? sortOf(devices);
  const unread = devices.filter((device) => passes(device, test) === undefined);
  if (unread.length === devices.length) return about(devices, described(devices, test, turn));
  const remark = unread.length > 0 ? phrase(turn, "state_some_unreachable") : undefined;
  const withRooms = question.form === "where" || isAbout(question, "rooms");
  const names = namesOf(passing, turn, withRooms);
  const sentences =
    passing.length === 0 || (question.form === "count" && !withRooms)
      ? [phrase(turn, "state_counted", { count: passing.length, sort, status, place })]
      : withRooms
        ? [phrase(turn, "state_is", { names, status, sort: sortOf(passing) })]
        : described(passing, test, turn);
  return about(devices, [...sentences, remark], passing);
}
