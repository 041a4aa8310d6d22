import { convert, getMeasureKind, type Unit } from "convert";
import type { Slot } from "../../core/slots/slot.ts";
import { asSpoken, keyOf } from "../../core/text/normalise.ts";

/** `name` is as the package "convert" has it, after a factor where it is a multiple: "500 gram" is a Chinese catty. */
export type SaidUnit = { readonly name: string; readonly said: string };

export const unitSlot: Slot<SaidUnit> = {
  read(words, { language, text }) {
    const name = language.phrasebook.choiceOf("sum_unit", keyOf(words));
    return name === undefined ? undefined : { name, said: asSpoken(text, words) };
  },
};

const IMPERIAL_REGIONS = /[-_](?:gb|ie|au|nz|za|in)$/i;
const IMPERIAL: Readonly<Record<string, string>> = {
  pint: "imperial pint",
  quart: "imperial quart",
  gallon: "imperial gallon",
  "US fluid ounce": "imperial fluid ounce",
};

/** What an everyday word means beside a unit of another kind: the ounces in a cup are fluid. */
const ELSE: Readonly<Record<string, readonly string[]>> = {
  ounce: ["US fluid ounce"],
  degree: ["fahrenheit", "celsius"],
  kilo: ["kilogram", "kilometer"],
};

/** Undefined where the two measure different things. A name may be a ratio: "mile per hour". */
export function converted(value: number, from: string, to: string, languageTag: string): number | undefined {
  const [[fromTop = "", fromBottom], [toTop = "", toBottom]] = [from.split(" per "), to.split(" per ")];
  if (fromBottom ?? toBottom) {
    const top = converted(value, fromTop, toTop, languageTag);
    const bottom = fromBottom && toBottom ? converted(1, fromBottom, toBottom, languageTag) : undefined;
    return top === undefined || bottom === undefined ? undefined : top / bottom;
  }
  const meanings = (name: string): { factor: number; unit: Unit }[] =>
    [name, ...(ELSE[name] ?? [])].map((each) => {
      const [, factor = "1", unit = ""] = /^([\d.]+ )?(.*)$/.exec(each) ?? [];
      return { factor: Number(factor), unit: ((IMPERIAL_REGIONS.test(languageTag) && IMPERIAL[unit]) || unit) as Unit };
    });
  for (const source of meanings(from)) {
    const kind = getMeasureKind(source.unit);
    const target = meanings(to).find(({ unit }) => kind !== undefined && getMeasureKind(unit) === kind);
    const isGuessedSame = target?.unit === source.unit && (from in ELSE || to in ELSE);
    if (target && !isGuessedSame) return convert(value * source.factor, source.unit).to(target.unit) / target.factor;
  }
  return undefined;
}
