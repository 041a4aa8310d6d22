import type { Coding, Raw } from "./device-schema.ts";
import type { Property, Value } from "./device-types.ts";

const MIREDS = 1_000_000;

/** A value as the device wants it. */
export function encode(property: Property, value: Value, { values, scale, unit }: Coding): Raw {
  if (typeof value === "string") return values && Object.hasOwn(values, value) ? (values[value] ?? value) : value;
  if (unit === "mired") return Math.round(MIREDS / value);
  if (!scale) return value;
  const [atZero, atHundred] = scale;
  const scaled = Math.round(atZero + ((atHundred - atZero) * value) / 100);
  // On a coarse scale the dimmest light and the slowest fan would round to off.
  const staysOn = (property === "brightness" || property === "speed") && value > 0 && atZero === 0;
  return staysOn ? Math.max(1, scaled) : scaled;
}

/** What a device's report means, or undefined if it means nothing. `words` is empty for a number. */
export function decode(
  raw: unknown,
  words: readonly string[],
  { values, reports, scale, unit }: Coding,
): Value | undefined {
  if (typeof raw !== "string" && typeof raw !== "number" && typeof raw !== "boolean") return undefined;
  const said = String(raw).toLowerCase();
  if (words.length > 0) {
    const formsOf = (word: string): Raw[] => [(reports ? reports[word] : (values?.[word] ?? word)) ?? []].flat();
    return words.find((word) => formsOf(word).some((form) => String(form).toLowerCase() === said));
  }
  const number = said.trim() === "" ? Number.NaN : Number(said);
  const scaled = scale ? ((number - scale[0]) * 100) / (scale[1] - scale[0]) : number;
  const value = unit === "mired" ? Math.round(MIREDS / number) : scaled;
  // Adding zero turns the -0 of a reversed scale into 0.
  return Number.isFinite(value) ? value + 0 : undefined;
}
