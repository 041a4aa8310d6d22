import type { Device } from "../../core/home.ts";
import { type Flow, lookUp } from "../../core/needs.ts";
import { isPresent, spanOf } from "../../core/read/questions/periods.ts";
import type { Question } from "../../core/read/questions/question.ts";
import { MAX_LISTED } from "../../core/replying/wording.ts";
import { called, described } from "../../core/states/describe.ts";
import { readingsFor } from "../../core/states/find-readings.ts";
import { about, admitted, type Finding, lookupFailed, phrase, told } from "../../core/states/finding.ts";
import { ownReading, senses } from "../../core/states/measures.ts";
import { nameSays, type Sign } from "../../core/states/name-words.ts";
import { valueSaid } from "../../core/states/units.ts";
import type { Turn } from "../../core/turn.ts";

/** "How much electricity did we use yesterday?": what the meters went up by. */
export function* energyUsed(question: Question, turn: Turn): Flow<Finding | undefined> {
  const { period, measures, extreme, comparison, subjects, tense } = question;
  const isOfEnergy = measures.some((measure) => measure === "energy" || measure === "power");
  if (!period || !isOfEnergy || extreme || comparison || tense === "future" || period.hour !== undefined)
    return undefined;
  const readings = readingsFor({ ...question, measures: ["energy"], scope: "home" }, turn);
  if ("reply" in readings) return readings;
  const all = readings.map(({ device }) => device).filter((device) => senses(device, "energy"));
  if (all.length === 0) return undefined;
  const those = (devices: readonly Device[], sign: Sign, says = true): readonly Device[] => {
    const some = devices.filter(({ entity }) => nameSays(entity.name, sign, turn) === says);
    return some.length > 0 ? some : devices;
  };
  const meant = subjects.length > 0 ? all : those(those(all, "yield", false), "whole_home");

  // A meter that counts the day or the month holds its total as its state.
  const counts = isPresent(period) && !period.daypart ? "today" : period.months === 0 ? "month" : undefined;
  const counting = meant.filter(({ entity }) => counts && nameSays(entity.name, counts, turn));
  if (counting.length > 0) return about(counting, described(counting, undefined, turn));

  const meters = those(those(meant, "today", false), "month", false).slice(0, MAX_LISTED);
  const entities = meters.map(({ entity }) => entity);
  const { start, end } = spanOf(period, true, turn);
  const found = yield* lookUp("usage", {
    start,
    end: Math.min(end, turn.now),
    entityIds: entities.map(({ id }) => id),
  });
  if (!found.ok && found.error !== "off") return lookupFailed(turn);
  const sentences = meters.flatMap((meter) => {
    const used = found.ok ? found.value[meter.entity.id] : undefined;
    const value = used === undefined ? undefined : ownReading({ ...meter, state: String(used) }, turn).value;
    return value
      ? phrase(turn, "past_used", { name: called(meter, turn), value: valueSaid(value, question.unit, turn) })
      : [];
  });
  const lack = phrase(turn, "past_none");
  if (sentences.length > 0) return told("usage", sentences, entities);
  return counts ? about(meters, [lack, ...described(meters, undefined, turn)]) : admitted(lack);
}
