import type { Device } from "../../core/home.ts";
import { isAbout, type Question } from "../../core/read/questions/question.ts";
import { spokenName } from "../../core/replying/deeds.ts";
import { called, described, namesOf, readingSaid } from "../../core/states/describe.ts";
import { isPerson, isReadable, STATELESS } from "../../core/states/facts.ts";
import { find, membersOf } from "../../core/states/find.ts";
import { about, type Finding, phrase } from "../../core/states/finding.ts";
import { mainMeasure, readingOf } from "../../core/states/measures.ts";
import type { Turn } from "../../core/turn.ts";

/** Their room is where they are kept, and their state says where they are. */
const ROAMING = ["vacuum", "lawn_mower"];

/** A question that names things and tests nothing: how they are, where they are, how many there are. */
export function describeStates(question: Question, turn: Turn): Finding | undefined {
  const found = find(question, ({ entity }) => !STATELESS.includes(entity.domain), turn);
  if ("reply" in found) return question.strange ? undefined : { ...found, unsure: true };
  const { named, place } = found;
  const { form, subjects } = question;
  const devices = named ? found.devices : membersOf(found.devices, turn);
  const [first] = devices;
  if (!first || !found.able) return undefined;
  // The battery of a phone does not tell where the phone is.
  const hasPlace = ({ entity }: Device): boolean =>
    Boolean(entity.areaId) || isPerson(entity) || ROAMING.includes(entity.domain);
  if (form === "where" && !devices.some(hasPlace)) return undefined;
  const sort = subjects[0]?.kind;
  // A whole room's things are not what "it" means afterwards.
  const focus = named || sort ? devices : [];
  if (!named && form === "count")
    return about(
      devices,
      [phrase(turn, "state_there_are", { count: devices.length, sort: sort ?? "device", place })],
      focus,
    );
  if (!named && form === "which")
    return about(devices, [phrase(turn, "state_you_have", { names: namesOf(devices, turn) })], focus);
  // "Which filter does the purifier take?" has a name in it, and is not about a state.
  if (form === "which" && !isAbout(question, "rooms")) return undefined;
  return about(
    devices,
    devices.length > 1 ? described(devices, undefined, turn) : inDetail(first, question, turn),
    focus,
  );
}

/** One device's room if that was asked, else its state and its main setting. */
function inDetail(device: Device, question: Question, turn: Turn): string[] {
  const { entity, state } = device;
  const area = turn.home.catalog.area(entity.areaId);
  if (area && (question.form === "where" || isAbout(question, "rooms")) && !ROAMING.includes(entity.domain))
    return [phrase(turn, "state_in_room", { name: called(device, turn), place: spokenName(area, turn.language) })];
  const measure = entity.domain === "media_player" ? undefined : mainMeasure(entity);
  const isActive = isReadable(device) && state !== "off" && state !== "closed";
  const reading = measure && isActive ? readingOf(device, measure, true, turn) : undefined;
  const setting = reading?.value ? [readingSaid(reading, question.unit, turn)] : [];
  const water = entity.domain === "water_heater" ? readingOf(device, "temperature", false, turn) : undefined;
  if (water && !water.setting) setting.push(readingSaid(water, question.unit, turn));
  return measure === "position" && setting.length > 0 ? setting : [...described([device], undefined, turn), ...setting];
}
