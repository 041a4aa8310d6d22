import { PIECE } from "../../core/replying/template.ts";
import { type Entry, entriesIn, type Finding, type Folder } from "./folder.ts";
import { suggestion } from "./suggest.ts";

/** Values that Bridle offers and English has no use for. */
const SPARE_VALUES = ["as", "it", "hour", "minute", "count", "choice", "action", "kind", "type"];

interface Use {
  readonly at: Entry;
  readonly value: string;
  readonly forms: readonly string[];
}

/** Every `{value|form}` in a reply, and what its tables pick by. */
export function usesIn(entry: Entry): Use[] {
  if (typeof entry.value !== "string") return entry.children.flatMap(usesIn);
  const expressions =
    entry.key === "by" ? [entry.value] : [...entry.value.matchAll(/\{([^{}]*)\}/g)].map(([, it]) => it);
  return expressions.map((expression = "") => {
    const [path = "", ...forms] = expression.split("|").map((each) => each.trim());
    return { at: entry, value: path.replace(/\..*/, ""), forms: forms.map((form) => form.replace(/:.*/, "")) };
  });
}

export function templateFaults(folder: Folder, english: Folder, provided: readonly string[]): Finding[] {
  const replies = entriesIn(folder, "replies");
  const models = entriesIn(english, "replies");
  const forms = [...provided, ...replies.map(({ key }) => key)];
  const valuesIn = (entries: readonly Entry[]): string[] => [
    ...new Set(entries.flatMap(usesIn).map((use) => use.value)),
  ];
  const known = new Set([...SPARE_VALUES, ...valuesIn(models), ""]);
  return replies.flatMap((reply) => {
    const own = valuesIn([reply]);
    const unused = valuesIn(models.filter(({ key }) => key === reply.key)).filter((it) => it && !own.includes(it));
    return [
      ...shapeFaults(reply),
      ...usesIn(reply).flatMap(({ at, value, forms: used }) => {
        const form = used.find((name) => !forms.includes(name));
        if (form !== undefined)
          return at.says(`This language has no reply or form called ${form}.${suggestion(form, forms)}`);
        if (known.has(value) || unused.length === 0) return [];
        return at.says(`There is no {${value}} here. Names in braces stay as in English.${suggestion(value, unused)}`);
      }),
      ...(leadsTo(reply.key, reply.key, replies) ? [reply.says(`${reply.key} is made of itself.`)] : []),
    ];
  });

  function leadsTo(from: string, goal: string, all: readonly Entry[], seen = new Set<string>()): boolean {
    const next = all
      .filter(({ key }) => key === from)
      .flatMap(usesIn)
      .flatMap((use) => use.forms);
    return next.some(
      (name) =>
        !provided.includes(name) && (name === goal || (!seen.has(name) && leadsTo(name, goal, all, seen.add(name)))),
    );
  }
}

function shapeFaults(entry: Entry): Finding[] {
  const { value } = entry;
  if (value === null || value === undefined)
    return [entry.says('This reply is empty. A text that begins with { or [ needs "quotes".')];
  if (typeof value !== "string") return entry.children.flatMap(shapeFaults);
  const stray = /[[\]{}]/.exec(value.replace(PIECE, (_, optional = "") => optional.replace(PIECE, "")))?.[0];
  return stray ? [entry.says(`The "${stray}" has no partner, or stands inside another.`)] : [];
}
