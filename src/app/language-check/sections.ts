import { basename } from "node:path";
import { EXAMPLES, isTable } from "../../languages/merge.ts";
import type { Entry, Finding, Folder } from "./folder.ts";
import { suggestion } from "./suggest.ts";

/** Sections that no file has, or has in another shape, and names that are given twice. */
export function sectionFaults(folder: Folder, english: Folder): Finding[] {
  const shapes = new Map<string, unknown>([
    ...Object.entries({ [EXAMPLES]: [], sentences: {}, last_resort: {}, parts: {}, spelled_out: {}, other_tags: [] }),
    ...Object.entries(english.data),
  ]);
  const faults = folder.sections.flatMap((section) => {
    const { key, value } = section;
    if (!shapes.has(key))
      return section.says(`There is no section called ${key}.${suggestion(key, [...shapes.keys()])}`);
    const shape = shapeOf(shapes.get(key));
    return value === null || shapeOf(value) === shape ? [] : section.says(`${key} must be ${shape}.`);
  });
  return [
    ...faults,
    ...twice(
      folder.sections.filter(({ value }) => value !== null && !Array.isArray(value)),
      1,
    ),
  ];
}

function shapeOf(value: unknown): string {
  if (Array.isArray(value)) return 'a list, with a "- " before each item';
  if (typeof value === "boolean") return "true or false";
  return isTable(value) ? 'a table, with "name: " before each entry' : "a text";
}

/** Tables of one name are merged, so there it is their entries that must differ. */
function twice(entries: readonly Entry[], depth: number): Finding[] {
  const byKey = new Map<string, Entry[]>();
  for (const entry of entries) byKey.set(entry.key, [...(byKey.get(entry.key) ?? []), entry]);
  return [...byKey].flatMap(([key, [first, ...others]]) => {
    if (!first || others.length === 0) return [];
    const all = [first, ...others];
    if (depth > 0 && all.every(({ value }) => isTable(value)))
      return twice(
        all.flatMap(({ children }) => children),
        key === "replies" ? depth : depth - 1,
      );
    return others.map((other) =>
      other.says(`${key} is also in ${basename(first.file)}, line ${first.line}. Keep one.`),
    );
  });
}
