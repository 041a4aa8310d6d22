import type { Moment } from "../reply.ts";
import { deedForm, wishForm } from "./deed-forms.ts";
import { type Form, piece, type Wordbook } from "./template.ts";
import { durationParts, isSoon, rounded } from "./wording.ts";

type Measure = { readonly value: number; readonly unit?: string };
type Day = { readonly year?: number; readonly month: number; readonly date: number };
type Option = { readonly name: string; readonly place?: string };

const WRITTEN_UNITS = new Map([
  ["percent", "%"],
  ["degrees", "°"],
  ["kelvin", "K"],
]);

/** The forms that every language has. Each takes its words from the language's wording.yaml. */
export const FORMS: Readonly<Record<string, Form>> = {
  capital: (text: string | string[]) => (Array.isArray(text) ? text.map(capital) : capital(text)),
  lower: (text: string) => String(text).toLowerCase(),

  count: (items: readonly unknown[]) => items.length,
  first: (items: readonly unknown[], count) => (count ? items.slice(0, Number(count)) : items[0]),
  last: (items: readonly unknown[]) => items.at(-1),
  before_last: (items: readonly unknown[]) => items.slice(0, -1),
  join: (items: readonly string[], mark = " ") => items.join(mark),
  list: joining("list_and"),
  either: joining("list_or"),
  one_of: joining("list_one_of"),

  number,
  amount(given: number | Measure, _, book, around) {
    const { value, unit } = typeof given === "number" ? ({ ...around, value: given } as Measure) : given;
    const values = { number: number(value, undefined, book), unit: WRITTEN_UNITS.get(unit ?? "") ?? unit };
    return piece("amount_said", { ...values, as: rounded(value) }, book);
  },
  duration: (ms: number, as, book) =>
    piece("duration_said", { parts: durationParts(ms).map(([count, unit]) => ({ count, unit })), as }, book),
  /** To the second, as a timer needs. */
  exactly: (ms: number, as, book) =>
    piece("duration_said", { parts: durationParts(ms, true).map(([count, unit]) => ({ count, unit })), as }, book),
  clock: ({ hour, minute }: Moment, as, book) => {
    const mm = String(minute).padStart(2, "0");
    const half = hour < 12 ? "am" : "pm";
    const said = piece("clock_said", { hour, hour12: hour % 12 || 12, half, minute, mm, as }, book);
    return said ?? `${hour}:${mm}`;
  },
  weekday: (day: number, as, book) => piece("weekdays", { it: day, as }, book) ?? book.dates.weekdays[day],
  month_name: (month: number, _, book) => book.dates.months[month - 1],
  /** "11 March" as the language writes it, and with `:year`, its year. */
  day_and_month: ({ year, month, date }: Day, as, book) =>
    book.dates[as ? "daysWithYear" : "days"][month - 1]
      ?.replace("{date}", String(date))
      .replace("{year}", String(year)),
  /** The sort of plural that a number takes: one, two, few, many or other. */
  plural: (count: number | readonly unknown[], _, { code }) =>
    new Intl.PluralRules(code).select(Array.isArray(count) ? count.length : Number(count)),
  moment: (when: Moment, as, book) => piece("moment_said", { ...when, when, soon: isSoon(when), as }, book),

  kind: named("kinds"),
  quantity: named("quantities"),
  choice: named("choices"),
  option: named("options"),
  /** The modes to offer: being off is not one. */
  running: (options: readonly string[]) =>
    options.some((option) => option !== "off") ? options.filter((option) => option !== "off") : options,
  told_apart: toldApart,
  deed: deedForm,
  wish: wishForm,
};

function capital(text: string): string {
  return String(text).replace(/^[¿¡"“«„]*./u, (start) => start.toUpperCase());
}

function number(value: number, digits: string | undefined, book: Wordbook): string {
  return rounded(Number(value), digits ? Number(digits) : undefined).replace(
    ".",
    piece("decimal_mark", {}, book) ?? ".",
  );
}

/** Past the limit, the rest are counted. */
function joining(name: string): Form {
  return (items: readonly string[], limit, book) => {
    if (items.length < 2) return items.join("");
    const more = items.length > Number(limit) ? items.length - Number(limit) : undefined;
    const start = items.slice(0, more ? -more : -1).join(piece("list_comma", {}, book) ?? ", ");
    const values = { start, last: items.at(-1), more, count: items.length };
    return piece(name, values, book) ?? (name === "list_one_of" ? piece("list_or", values, book) : undefined);
  };
}

/** A word from one of the language's tables. One that it lacks is said as the device writes it. */
function named(table: string): Form {
  return (given: string | readonly string[], as, book) => {
    const word = (key: string): string =>
      piece(table, { it: key.toLowerCase().replaceAll(" ", "_"), as }, book) ?? key.replaceAll("_", " ");
    return typeof given === "string" ? word(given) : given.map(word);
  };
}

/** The options of a question, each once, with its room only where that tells it from the others. */
function toldApart(options: readonly Option[]): Option[] {
  const places = new Set(options.map(({ place }) => place));
  const said = options.map(({ name, place }) =>
    place && places.size > 1 && !name.includes(place) ? { name, place } : { name },
  );
  return [...new Map(said.map((option) => [JSON.stringify(option), option])).values()];
}
