import type { Field } from "../../core/fields.ts";
import type { Json } from "../../core/json.ts";
import { clockSlot, durationSlot } from "../../core/slots/clock-and-length.ts";
import { placesSlot } from "../../core/slots/places.ts";
import { choiceSlot, isPart, numberSlot } from "../../core/slots/slot.ts";
import { exactlyNamed } from "../../core/text/matching.ts";
import { labelOf, nameIndex } from "../../core/text/name-index.ts";
import { asSpoken } from "../../core/text/normalise.ts";
import { tag } from "../../core/text/tagger.ts";
import type { Turn } from "../../core/turn.ts";

/** As keys and units are written in scripts, whatever language the household speaks. */
const TIME_UNITS: readonly (readonly [RegExp, number])[] = [
  [/(^|_)(s|secs?|seconds?)$/i, 1000],
  [/(^|_)(mins?|minutes?)$/i, 60_000],
  [/(^|_)(h|hrs?|hours?)$/i, 3_600_000],
];

/** For a number that counts minutes or the like, how long one is. */
export function timeUnitOf({ type, unit, key, label }: Field, turn: Turn): number | undefined {
  if (type !== "number") return undefined;
  const written = TIME_UNITS.find(([name]) => name.test(unit ?? key))?.[1];
  return written ?? tag((unit ?? label).toLowerCase(), turn).find(({ word }) => word?.timeUnitMs)?.word?.timeUnitMs;
}

export function takesText({ type }: Field): boolean {
  return type === "text";
}

/** What some normalised words, whole, are as a field's value. Rooms, devices and options stay as they are spoken. */
export function fieldValue(words: string, field: Field, turn: Turn): Json | undefined {
  switch (field.type) {
    case "number":
    case "color_temp": {
      const unit = timeUnitOf(field, turn);
      const length = unit && durationSlot.read(words, turn);
      return unit && length ? length / unit : (numberSlot.read(words, turn) ?? countIn(words, turn));
    }
    case "duration": {
      const length = durationSlot.read(words, turn);
      return length === undefined ? undefined : { seconds: Math.round(length / 1000) };
    }
    case "time": {
      const clock = clockSlot.read(words, turn);
      return clock && [clock.hour, clock.minute, 0].map((part) => String(part).padStart(2, "0")).join(":");
    }
    case "select":
      return field.options.find(({ label, value }) => isSame(words, label, turn) || isSame(words, value, turn))?.label;
    case "boolean":
      return isPart("script_true", words, turn) ? true : isPart("script_false", words, turn) ? false : undefined;
    case "area": {
      const [place, another] = placesSlot.read(words, turn) ?? [];
      return another ? undefined : place;
    }
    case "entity":
      return exactlyNamed(words, turn, "everything").find(({ domain }) => field.domains?.includes(domain) ?? true)
        ?.name;
    default:
      return takesText(field) ? asSpoken(turn.text, words, turn.language.grammar) : undefined;
  }
}

/** "Twice". */
function countIn(words: string, turn: Turn): number | undefined {
  return Number(choiceSlot("script_count").read(words, turn)) || undefined;
}

/** A sentence holds each of its stretches against each field many times over. */
const labelsBy = new WeakMap<Turn, Map<string, string[]>>();

function labelsOf(text: string, turn: Turn): string[] {
  const known = labelsBy.get(turn) ?? new Map<string, string[]>();
  const labels = known.get(text) ?? nameIndex(turn, "controls").spellings(text).map(labelOf);
  labelsBy.set(turn, known.set(text, labels));
  return labels;
}

/** Whatever their case, plural endings and way of writing numbers. */
export function isSame(words: string, name: string, turn: Turn): boolean {
  const said = labelsOf(words, turn);
  return labelsOf(name, turn).some((label) => said.includes(label));
}
