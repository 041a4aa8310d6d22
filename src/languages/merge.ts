// The build uses this file too, so it imports nothing.

type Table = Readonly<Record<string, unknown>>;

/** The gate reads hazard words in every language, and examples are tests, so neither is loaded with a language. */
export const HAZARDS_FILE = "hazards.yaml";
/** Read only where there is a model. */
export const MEANINGS_FILE = "meanings.yaml";
export const EXAMPLES = "examples";

/** A folder's files as one. Lists are joined and tables merged, down to a reply's own table, so that any file can add a verb. */
export function merged(files: readonly Table[]): Table {
  const data: Record<string, unknown> = {};
  for (const [section, entries] of files.flatMap(Object.entries)) {
    if (section === EXAMPLES || entries === null) continue;
    const before = data[section];
    const isList = Array.isArray(before) && Array.isArray(entries);
    data[section] = isList ? [...before, ...entries] : joined(before, entries, section === "replies" ? 2 : 1);
  }
  return data;
}

function joined(before: unknown, added: unknown, depth: number): unknown {
  if (!isTable(before) || !isTable(added) || depth === 0) return added;
  const entries = Object.entries(added).map(([key, entry]) => [key, joined(before[key], entry, depth - 1)]);
  return { ...before, ...Object.fromEntries(entries) };
}

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A language with no `words` is partial. */
export function aboutOf(code: string, { name, script, other_tags, words }: Table) {
  const tags = [code, ...(Array.isArray(other_tags) ? other_tags.map(String) : [])];
  return { code, tags, name: String(name ?? code), script: String(script ?? "Latin"), partial: words === undefined };
}

/** How CLDR writes a language's dates. The build works them out, because Intl's formats page in 7 MiB. */
export function datesOf(code: string): Record<"weekdays" | "months" | "days" | "daysWithYear", string[]> {
  const written = (at: number, how: Intl.DateTimeFormatOptions): string =>
    new Date(at).toLocaleString(code, { ...how, timeZone: "UTC" });
  const byMonth = (how: Intl.DateTimeFormatOptions): string[] =>
    Array.from({ length: 12 }, (_, month) =>
      written(Date.UTC(1999, month, 28), how)
        .replace("1999", "{year}")
        .replace("28", "{date}"),
    );
  return {
    weekdays: Array.from({ length: 7 }, (_, day) => written(Date.UTC(2023, 0, 1 + day), { weekday: "long" })),
    months: byMonth({ month: "long" }),
    days: byMonth({ day: "numeric", month: "long" }),
    daysWithYear: byMonth({ day: "numeric", month: "long", year: "numeric" }),
  };
}
