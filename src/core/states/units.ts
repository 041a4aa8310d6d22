import { convert, getMeasureKind, type Unit } from "convert";
import { worded } from "../replying/template.ts";
import type { Turn } from "../turn.ts";
import { phrase } from "./finding.ts";

export interface Value {
  readonly value: number;
  /** As Home Assistant writes it. */
  readonly unit?: string;
}

/** The units that the package "convert" spells otherwise, or lacks. */
const SPELLINGS = new Map(Object.entries({ "°C": "C", "°F": "F", "m³": "m3", mph: "mi/h", kn: "nmi/h" }));
const PASCALS_IN_INHG = 3386.389;

function isDegrees(unit: string | undefined): boolean {
  return unit === "°C" || unit === "°F";
}

/** Undefined where the two units measure different things. */
export function converted({ value, unit }: Value, to: string | undefined): Value | undefined {
  if (to === undefined || to === unit || (to === "°" && isDegrees(unit))) return { value, unit };
  if (unit === "inHg") return converted({ value: value * PASCALS_IN_INHG, unit: "Pa" }, to);
  const [from, into] = [unit ?? "", to].map((each) => (SPELLINGS.get(each) ?? each).split("/")) as [Unit[], Unit[]];
  const isAlike = (part: Unit, at: number): boolean =>
    getMeasureKind(part) !== undefined && getMeasureKind(part) === getMeasureKind(into[at] ?? "");
  if (from.length !== into.length || !from.every(isAlike)) return undefined;
  const [top = 0, bottom = 1] = from.map((part, at) => convert(at === 0 ? value : 1, part).to(into[at] as Unit));
  // So that 77 °F is 25 °C, and not a hair above.
  return { value: Number((top / bottom).toFixed(9)), unit: to };
}

/** A temperature in the home's own scale. Any other value stays as it is. */
export function inHomeUnits(value: Value, turn: Turn): Value {
  return (isDegrees(value.unit) && converted(value, turn.home.catalog.contents.temperatureUnit)) || value;
}

/** A value in words, in the unit that was asked for if it can be. */
export function valueSaid(value: Value, wanted: string | undefined, turn: Turn): string {
  const said = (wanted && converted(value, wanted)) || inHomeUnits(value, turn);
  return wanted && isDegrees(said.unit) ? phrase(turn, "reading_degrees", said) : worded(said, "amount", turn.language);
}
