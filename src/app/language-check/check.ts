import type { LanguageData } from "../../languages/assemble.ts";
import { tryLanguage } from "../../languages/index.ts";
import { EXAMPLES } from "../../languages/merge.ts";
import { exampleFaults } from "./examples.ts";
import { entriesIn, type Finding, folderOf, readFolder } from "./folder.ts";
import { meaningFaults } from "./meanings.ts";
import { missingFrom } from "./missing.ts";
import { patternFaults } from "./patterns.ts";
import { sectionFaults } from "./sections.ts";
import { templateFaults } from "./templates.ts";

const REFERENCE = "en";

export interface LanguageReport {
  readonly code: string;
  readonly faults: readonly Finding[];
  /** What would be said in English, or not understood. */
  readonly missing: readonly Finding[];
  /** How many were tried. None is while the files cannot be read. */
  readonly examples: number;
}

/** Checks a folder as it is on disk. From then on, this process speaks that language from those files. */
export async function checkLanguage(path: string): Promise<LanguageReport> {
  const folder = readFolder(path);
  const { code } = folder;
  const english = readFolder(folderOf(REFERENCE));
  const malformed = folder.faults.length > 0 ? folder.faults : sectionFaults(folder, english);
  if (malformed.length > 0) return { code, faults: malformed, missing: [], examples: 0 };

  const missing = missingFrom(folder, english);
  const unreadable = patternFaults(folder);
  if (unreadable.length > 0) return { code, faults: unreadable, missing, examples: 0 };

  const { forms } = await tryLanguage(code, { ...folder.data, fallback: english.data.replies } as LanguageData);
  const faults = templateFaults(folder, english, Object.keys(forms));
  const examples = entriesIn(folder, EXAMPLES);
  for (const example of examples) faults.push(...(await exampleFaults(example, code)));
  faults.push(...(await meaningFaults(folder, english)));
  return { code, faults, missing, examples: examples.length };
}
