import { existsSync } from "node:fs";
import { join } from "node:path";
import { PHRASES } from "../../languages/phrases.ts";
import { type Entry, entriesIn, type Finding, type Folder } from "./folder.ts";
import { usesIn } from "./templates.ts";

/** The tables whose every entry needs a translation. */
const TABLES = ["deeds", "wishes", "kinds", "quantities", "choices", "options", "weekdays"];

/** What a language needs to ask, to refuse and to report while Home Assistant reads its commands. */
const PARTIAL_REPLIES =
  `confirm cancelled confirmation_expired done under_way dry_run denied not_found unsupported unreachable
  failed not_reached not_permitted deeds`.split(/\s+/);
/** Without these, a language only understands a little less. */
const OPTIONAL_PARTS = ["opener", "list_good", "list_before_good", "music_station", "trigger_person"];
const OF_SOURCES = /^(?:source_|no_support|partly_answered|secret|address_refused)/;

/** What English has and a language lacks, each at its place in the English files. */
export function missingFrom(folder: Folder, english: Folder): Finding[] {
  const lacking = (section: string, what: string, isNeeded: (key: string) => boolean = () => true): Finding[] => {
    const own = keysOf(entriesIn(folder, section));
    return entriesIn(english, section)
      .filter(({ key }) => !own.has(key) && isNeeded(key))
      .map((entry) => entry.says(`${folder.code} lacks ${what} ${entry.key}.`));
  };
  if (folder.data.words === undefined)
    return [
      ...lacking("replies", "the reply", (key) => PARTIAL_REPLIES.includes(key)),
      ...lacking("phrases", "phrases for", (key) => key === "yes" || key === "no"),
    ];
  // A language is free to build its replies and sentences of other pieces than English does.
  const pieces = new Set(entriesIn(english, "replies").flatMap((reply) => usesIn(reply).flatMap(({ forms }) => forms)));
  const patterns = JSON.stringify({ ...english.data, replies: undefined });
  const sentences = keysOf([...entriesIn(folder, "sentences"), ...entriesIn(folder, "last_resort")]);
  const readsSources = existsSync(join(folder.path, "sources.yaml"));
  const groupOf = (key: string): string => key.split(".")[0] ?? "";
  const groups = new Set([...entriesIn(folder, "parts").map(({ key }) => groupOf(key)), ...OPTIONAL_PARTS]);
  return [
    ...lacking("replies", "the reply", (key) => !pieces.has(key) && (readsSources || !OF_SOURCES.test(key))),
    ...TABLES.flatMap((table) => lackingInTable(table, folder, english)),
    ...lacking("sentences", "sentences for", (key) => !sentences.has(key)),
    // Which members a group such as `zone.*` has is each language's own affair.
    ...lacking("parts", "the part", (key) => !patterns.includes(`<${key}>`) && !groups.has(groupOf(key))),
    ...lacking("phrases", "phrases for", (key) => PHRASES.includes(key)),
  ];
}

function lackingInTable(table: string, folder: Folder, english: Folder): Finding[] {
  const rows = (of: Folder): Entry[] =>
    entriesIn(of, "replies").flatMap(({ key, children }) => (key === table ? children : []));
  const own = keysOf(rows(folder));
  // `set.volume` falls back on `set`, but a task has no such wording.
  const isCovered = (key: string): boolean =>
    own.has(key) || (!key.startsWith("perform.") && own.has(key.split(".")[0] ?? ""));
  if (own.size === 0) return [];
  return rows(english)
    .filter(({ key }) => !key.split("|").every(isCovered))
    .map((row) => row.says(`${folder.code} lacks ${row.key} among its ${table}.`));
}

function keysOf(entries: readonly Entry[]): Set<string> {
  return new Set(entries.flatMap(({ key }) => key.split("|")));
}
