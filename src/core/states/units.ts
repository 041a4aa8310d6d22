import type { Turn } from "../turn.ts";
import { celsiusOf, fahrenheitOf } from "../units.ts";
import { phrasingOf } from "./finding.ts";

export interface Value {
  readonly value: number;
  /** As Home Assistant writes it. */
  readonly unit?: string;
}

/** Units that convert into each other, each with its size. */
const FAMILIES: readonly ReadonlyMap<string | undefined, number>[] = [
  { W: 1, kW: 1000 },
  { Wh: 1, kWh: 1000 },
  { "km/h": 1, mph: 1.609344, "m/s": 3.6, kn: 1.852 },
  { mm: 1, cm: 10, in: 25.4 },
  { hPa: 1, mbar: 1, kPa: 10, bar: 1000, psi: 68.94757, inHg: 33.86389 },
  { L: 1, gal: 3.785412, "m³": 1000 },
  { kg: 1, lb: 0.45359237 },
].map((sizes) => new Map(Object.entries(sizes)));

function isDegrees(unit: string | undefined): unit is "°C" | "°F" {
  return unit === "°C" || unit === "°F";
}

/** Undefined where the two units measure different things. */
export function converted({ value, unit }: Value, to: string | undefined): Value | undefined {
  if (to === undefined || to === unit || (to === "°" && isDegrees(unit))) return { value, unit };
  if (isDegrees(unit) && isDegrees(to))
    return { value: to === "°F" ? fahrenheitOf(value) : celsiusOf(value), unit: to };
  const family = FAMILIES.find((sizes) => sizes.has(unit) && sizes.has(to));
  return family && { value: (value * (family.get(unit) ?? 1)) / (family.get(to) ?? 1), unit: to };
}

/** A temperature in the home's own scale. Any other value stays as it is. */
export function inHomeUnits(value: Value, turn: Turn): Value {
  return converted(value, turn.home.catalog.contents.temperatureUnit) ?? value;
}

/** A value in words, in the unit that was asked for if it can be. */
export function valueSaid(value: Value, wanted: string | undefined, turn: Turn): string {
  const phrasing = phrasingOf(turn);
  const said = (wanted && converted(value, wanted)) || inHomeUnits(value, turn);
  return wanted && isDegrees(said.unit)
    ? phrasing.degrees(said.value, said.unit)
    : phrasing.wording.amount(said.value, said.unit);
}
