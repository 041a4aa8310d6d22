import type { Sort, StatePhrasing } from "../../core/answering/phrasing.ts";
import type { Measure } from "../../core/read/questions/question.ts";
import { MAX_LISTED, rounded } from "../../core/replying/wording.ts";
import type { Status } from "../../core/states/facts.ts";
import { capitalised, inPlace, the, wording } from "./wording.ts";

/** Those that are not said as they are written. */
const STATUSES: Partial<Record<Status, string>> = {
  not_low: "fine",
  not_docked: "off the dock",
  detected: "triggered",
  motion: "detecting someone",
  standby: "on standby",
  returning: "returning to the dock",
  error: "reporting an error",
  armed_home: "armed in home mode",
  armed_away: "armed in away mode",
  armed_night: "armed in night mode",
};
const MEASURES: Partial<Record<Measure, string>> = {
  color: "colour",
  color_temperature: "colour temperature",
  particles: "particle level",
  illuminance: "light level",
  wind: "wind speed",
  uv: "UV index",
};
const SORTS = {
  person: ["person", "people"],
  battery: ["battery", "batteries"],
  sensor: ["sensor", "sensors"],
} as const;

export const statusSaid = (status: Status): string => STATUSES[status] ?? status.replaceAll("_", " ");
const measureSaid = (measure: Measure): string => MEASURES[measure] ?? measure.replaceAll("_", " ");
export const subject = (name: string): string => capitalised(the(name));

function sortSaid(sort: Sort, plural: boolean): string {
  const isOwn = sort === "person" || sort === "battery" || sort === "sensor";
  return isOwn ? SORTS[sort][plural ? 1 : 0] : wording.kind(sort, plural);
}

export const statePhrasing: StatePhrasing = {
  verdict: (holds, sentence) =>
    `${holds ? "Yes" : "No"}, ${sentence.replace(/^(?:The|They|It|Every|Today|Tomorrow|On)(?=\b|one)/, (word) => word.toLowerCase())}`,
  are(names, status, sort) {
    const said = wording.list(sort === "person" ? names : names.map(the), MAX_LISTED);
    return `${capitalised(said)} ${names.length > 1 ? "are" : "is"} ${statusSaid(status)}.`;
  },
  allAre: (status, sort) => `${sort === "person" ? "Everyone is" : "They are all"} ${statusSaid(status)}.`,
  counted({ count, sort, status, place }) {
    const there = place ? ` ${inPlace(place)}` : "";
    if (count === 0 && status && (!sort || sort === "person"))
      return `${sort ? "Nobody" : "Nothing"}${there} is ${statusSaid(status)}.`;
    const [things, verb] = [`${count || "no"} ${sortSaid(sort, count !== 1)}${there}`, count === 1 ? "is" : "are"];
    return status ? `${capitalised(things)} ${verb} ${statusSaid(status)}.` : `There ${verb} ${things}.`;
  },
  thereAre: (names) => `You have ${wording.list(names.map(the), MAX_LISTED)}.`,
  inMode: (name, mode) => `${subject(name)} is on, in ${mode} mode.`,
  playing: (name, title, artist) => `${subject(name)} is playing ${title}${artist ? ` by ${artist}` : ""}.`,
  located: (name, place, sort) =>
    sort === "person" ? `${name} is away, at ${place}.` : `${subject(name)} is ${inPlace(place)}.`,
  reading({ name, value, measure, setting }) {
    if (setting) return `${subject(name)} is set to ${value}.`;
    if (!measure) return `${subject(name)} is ${/^-?\d/.test(value) ? "at " : ""}${value}.`;
    if (measure === "position") return `${subject(name)} is ${value} open.`;
    const isOfAir = measure === "temperature" || measure === "humidity";
    return isOfAir
      ? `The ${measureSaid(measure)} is ${value}, according to ${the(name)}.`
      : `The ${measureSaid(measure)} of ${the(name)} is ${value}.`;
  },
  outside: (measure, value) =>
    measure === "temperature" ? `It's ${value} outside.` : `The ${measureSaid(measure)} outside is ${value}.`,
  range: (low, high) => `between ${low} and ${high}`,
  extreme: (name, direction, value) => `${subject(name)} is the ${direction > 0 ? "highest" : "lowest"}, at ${value}.`,
  converted: (from, to) => `${from} is ${to}.`,
  degrees: (value, unit) => `${rounded(value)} degrees ${unit === "°F" ? "Fahrenheit" : "Celsius"}`,
  noReading: (measure, of) =>
    `I can't find any ${measure ? `${measureSaid(measure)} ` : ""}reading${of ? ` for ${the(of)}` : ""}.`,
  noValue: (name) => `${subject(name)} has no reading available right now.`,
  noPeople: "I can't tell who is home, because I don't have anyone's location.",
  noneLikeThat: "I can't find any like that.",
  someUnreachable: "Some can't be reached.",
  cannotTell: "I can't tell whether the condition holds, so I did nothing.",
};
