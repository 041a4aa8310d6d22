import { type DiaryPhrasing, MAX_ITEMS } from "../../core/answering/phrasing.ts";
import { MAX_LISTED } from "../../core/replying/wording.ts";
import type { Status } from "../../core/states/facts.ts";
import { statusSaid, subject } from "./questions-states.ts";
import { MONTHS } from "./research-replies.ts";
import { capitalised, counted, the, wording } from "./wording.ts";

const HAPPENED: Partial<Record<Status, string>> = {
  on: "was turned on",
  off: "was turned off",
  open: "was opened",
  opening: "was opened",
  closing: "was closed",
  home: "came home",
  away: "left",
  motion: "detected someone",
  running: "started",
  not_running: "stopped",
  playing: "started playing",
  cleaning: "started cleaning",
  mowing: "started mowing",
};

const listed = (name: string): string => (/list$/i.test(name) ? name : `${name} list`);
const happened = (status: Status): string => HAPPENED[status] ?? `was ${statusSaid(status)}`;
const whoOrWhat = (name: string, status: Status): string =>
  status === "home" || status === "away" ? name : subject(name);

export const diaryPhrasing: DiaryPhrasing = {
  time: (clock) => `It's ${clock}.`,
  date({ offset, weekday, month, date, year }) {
    const lead = offset === 0 ? "It's" : offset === 1 ? "Tomorrow is" : offset < 0 ? "That was" : "That's";
    return `${lead} ${wording.weekday(weekday)}, ${MONTHS[month - 1]} ${date}, ${year}.`;
  },
  day: ({ offset, weekday, month, date }) =>
    ["yesterday", "today", "tomorrow"][offset + 1] ??
    `on ${wording.weekday(weekday)}${Math.abs(offset) < 7 ? "" : `, ${MONTHS[month - 1]} ${date}`}`,
  at: (day, clock) => `${day ? `${day} ` : ""}at ${clock}`,
  sun: (event, when) => `The next ${event} is ${when}.`,
  conditions: {
    "clear-night": "clear",
    partlycloudy: "partly cloudy",
    fog: "foggy",
    hail: "hailing",
    lightning: "stormy",
    "lightning-rainy": "stormy with rain",
    pouring: "pouring with rain",
    "snowy-rainy": "sleety, with rain and snow",
    "windy-variant": "windy and cloudy",
  },
  weather: (condition, temperature) => `It's ${condition}${temperature ? ` and ${temperature}` : ""} outside.`,
  outlook({ day, condition, high, low, chance }) {
    const details = [
      ...(high ? [`a high of ${high}`] : []),
      ...(low ? [`a low of ${low}`] : []),
      ...(chance
        ? [`${/^(?:8|11$|18$)/.test(String(chance)) ? "an" : "a"} ${chance} percent chance of precipitation`]
        : []),
    ];
    const sky = condition ? `it will be ${condition}${details.length > 0 ? ", with " : ""}` : "expect ";
    return `${capitalised(day)} ${sky}${wording.list(details)}.`;
  },
  items: (list, items) =>
    `${subject(listed(list))} ${items.length > 0 ? `has ${wording.list(items, MAX_ITEMS)}` : "is empty"}.`,
  itemCount: (list, count) => `${subject(listed(list))} has ${count > 0 ? counted(count, "item") : "no items"}.`,
  onList: (list, items) => `${subject(listed(list))} has ${wording.list(items, MAX_LISTED)}.`,
  notOnList: (item, list) => `I can't find ${item} on ${list ? the(listed(list)) : "your lists"}.`,
  events: (events) =>
    `You have ${wording.list(
      events.map(({ summary, when }) => `${summary} ${when}`),
      MAX_LISTED,
    )}.`,
  eventCount: (count) => `You have ${counted(count, "event")}.`,
  event: ({ summary, when }) => `${summary} is ${when}.`,
  eventEnds: ({ summary, when }) => `${summary} ends ${when}.`,
  eventLasts: (summary, duration) => `${summary} lasts ${duration}.`,
  eventPlace: (summary, place) =>
    place ? `${summary} is at ${place}.` : `The calendar doesn't say where ${summary} is.`,
  eventNote: (note) => `Its note says: ${note}.`,
  noEvent: (words) => `No, I can't find ${words} on the calendar.`,
  changed({ name, status, when, cause }) {
    const agent =
      cause &&
      (cause.type === "automation" || cause.type === "script" ? `the ${cause.type} ${cause.name}` : cause.name);
    return `${whoOrWhat(name, status)} ${happened(status)} ${when}${agent ? `, by ${agent}` : ""}.`;
  },
  since: (name, status, duration) => `${whoOrWhat(name, status)} has been ${statusSaid(status)} for ${duration}.`,
  times: (name, status, count) => `${whoOrWhat(name, status)} ${happened(status)} ${counted(count, "time")}.`,
  ranged: (name, low, high) => `${subject(name)} was between ${low} and ${high}.`,
  was: (name, value, when) => `${subject(name)} was at ${value} ${when}.`,
  onlySince: (when) => `That covers only the changes since ${when}.`,
  more: (count) => `And ${count} more.`,
  noChange: (name, days) =>
    `I have no record of ${name ? `that for ${the(name)}` : "any such change"} in ${days ? `the last ${days} days` : "that time"}.`,
  lastRequest({ text, outcome, speech }) {
    const lead = outcome === "done" ? "I did do it. " : outcome === "confirm" ? "It needed a yes first. " : "";
    return `${lead}You said "${text}", and my answer was: ${speech}`;
  },
  unknownCause: "The logbook doesn't say who or what did it.",
  missing: {
    weather: "I don't have any weather information for this home.",
    forecast: "I don't have a forecast for that.",
    calendar: "I can't find any calendar.",
    events: "There's nothing on the calendar for then.",
    history: "I don't have any history for that.",
    past_request: "I don't have a record of an earlier request.",
    lookup: "I couldn't read that from Home Assistant just now.",
  },
};
