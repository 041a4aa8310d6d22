import type { Quantity } from "../../core/action.ts";
import type { Kind } from "../../core/domain.ts";
import { durationParts, isSoon, optionIn, rounded, type Wording, wordIn } from "../../core/replying/wording.ts";

/** Kinds that are not said as they are written. */
const KINDS: Partial<Record<Kind, string>> = {
  plug: "switch",
  garage: "garage door",
  climate: "thermostat",
  media: "media player",
  tv: "TV",
  purifier: "air purifier",
  coffee: "coffee machine",
};

const QUANTITIES: Partial<Record<Quantity, string>> = { color_temperature: "colour temperature" };

const CHOICES: Record<string, string> = {
  color: "colour",
  mode: "mode",
  fan_mode: "fan speed",
  preset: "preset",
  source: "source",
  option: "option",
  arm: "mode",
};

const OPTIONS = { heat_cool: "heat and cool" };

/** Singular forms. A leading "~" marks a unit that takes no plural. */
const UNITS = {
  "%": "~percent",
  "°C": "degree",
  "°F": "degree",
  "°": "degree",
  K: "~kelvin",
  W: "watt",
  kW: "kilowatt",
  Wh: "watt hour",
  kWh: "kilowatt hour",
  V: "volt",
  A: "amp",
  lx: "~lux",
  s: "second",
  min: "minute",
  h: "hour",
  d: "day",
  L: "litre",
  mm: "millimetre",
  cm: "centimetre",
  m: "metre",
  km: "kilometre",
  kg: "kilogram",
  hPa: "hectopascal",
  dB: "decibel",
  ppm: "~parts per million",
  "km/h": "~kilometres an hour",
  mph: "~miles an hour",
  "µg/m³": "~micrograms per cubic metre",
  "μg/m³": "~micrograms per cubic metre",
};

const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

const pluralOf = (noun: string): string => (noun.endsWith("ch") ? `${noun}es` : `${noun}s`);

/** "1 minute", "2 minutes". */
export function counted(count: number | string, noun: string): string {
  return `${count} ${Number(count) === 1 ? noun : pluralOf(noun)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const COMMON_NOUN =
  /^(tv|television|light|lamp|fan|heater|heating|thermostat|speaker|vacuum|gate|garage|alarm|siren|kettle|oven|blind|curtain|door)s?$/i;

/** A device's name with its article. "Ione's Lamp" takes none, nor does one word that may be a pet name, like "Dusty". */
export function the(name: string): string {
  const isDetermined = /^(the|my|our|all)\s|^\S+['’]s?\s|\s\d+$/i.test(name);
  return isDetermined || !(name.includes(" ") || COMMON_NOUN.test(name)) ? name : `the ${name}`;
}

/** "in the Kitchen", "in Ione's Room", "upstairs". */
export function inPlace(place: string): string {
  if (/^(upstairs|downstairs|outside|outdoors|inside|indoors)$/i.test(place)) return place.toLowerCase();
  const preposition = /(floor|porch|patio|balcony|terrace|deck|landing)$/i.test(place) ? "on" : "in";
  return /^(the|my|our)\s|['’]/i.test(place) ? `${preposition} ${place}` : `${preposition} the ${place}`;
}

function joined(items: readonly string[], word: string, limit = items.length): string {
  const said = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
  return said.length < 2 ? said.join("") : `${said.slice(0, -1).join(", ")} ${word} ${said.at(-1)}`;
}

export const wording: Wording = {
  list: (items, limit) => joined(items, "and", limit),
  either: (items, limit) => joined(items, "or", limit),
  amount(value, unit) {
    const number = rounded(value);
    const word = wordIn(UNITS, unit ?? "");
    if (!word) return unit ? `${number} ${unit}` : number;
    return word.startsWith("~") ? `${number} ${word.slice(1)}` : counted(number, word);
  },
  clock: (hour, minute) =>
    `${hour % 12 || 12}${minute ? `:${String(minute).padStart(2, "0")}` : ""} ${hour < 12 ? "am" : "pm"}`,
  duration: (ms) => wording.list(durationParts(ms).map(([count, unit]) => counted(count, unit))),
  weekday: (day) => WEEKDAYS[day] ?? "",
  moment(when) {
    if (isSoon(when)) return `in ${wording.duration(when.inMs)}`;
    const time = `at ${wording.clock(when.hour, when.minute)}`;
    if (when.day === 0) return time;
    if (when.day === 1) return `tomorrow ${time}`;
    return when.day < 7 ? `on ${wording.weekday(when.weekday)} ${time}` : `in ${when.day} days ${time}`;
  },
  kind(kind, plural) {
    const noun = kind ? (KINDS[kind] ?? kind.replaceAll("_", " ")) : "device";
    return plural ? pluralOf(noun) : noun;
  },
  count: (count, kind) => counted(count, wording.kind(kind)),
  quantity: (quantity) => QUANTITIES[quantity] ?? quantity,
  choice: (choice) => CHOICES[choice] ?? choice,
  option: (option) => optionIn(OPTIONS, option),
};
