import * as z from "zod/mini";
import { DEMO_AREA, demoHome } from "../../adapters/simulated/demo-home.ts";
import { linesOf } from "../../core/text/pattern.ts";
import { validate } from "../read-data.ts";
import { createSimulation } from "../simulation.ts";
import type { Entry, Finding, Folder } from "./folder.ts";
import { suggestion } from "./suggest.ts";

const SLOTS = ["device", "place", "here", "text", "when", "number"];
const UNREAD = ["not_understood", "unplaced_words", "not_a_request"];

const text = z.optional(z.string());
const schema = z.strictObject({
  wording: z.optional(
    z.strictObject({ place: text, here: text, rooms: text, wishes: text, scene: text, script: text }),
  ),
  meanings: z.optional(z.record(z.string(), z.strictObject({ means: z.string(), said: text }))),
  none: text,
});

/** A meanings.yaml of the wrong shape, meanings that English lacks, and plain sentences that the rules cannot read. */
export async function meaningFaults({ meanings: file, code }: Folder, english: Folder): Promise<Finding[]> {
  if (!file) return [];
  try {
    validate(schema, file.value, "The meanings cannot be read");
  } catch (error) {
    return [file.says(`${(error as Error).message}.`)];
  }
  const known = english.meanings?.child("meanings")?.children.map(({ key }) => key) ?? [];
  const faults: Finding[] = [];
  for (const meaning of file.child("meanings")?.children ?? []) {
    if (!known.includes(meaning.key) && !meaning.child("said"))
      faults.push(meaning.says(`${meaning.key} has no examples, here or in English.${suggestion(meaning.key, known)}`));
    const means = meaning.child("means") as Entry;
    for (const [index, line] of linesOf(String(means.value)).entries()) {
      const fault = await faultOf(line, code);
      if (fault) faults.push(means.says(fault, index));
    }
  }
  return faults;
}

/** A line that needs a device, time or number of the speaker's cannot be tried by itself. */
async function faultOf(line: string, language: string): Promise<string | undefined> {
  const unknown = [...line.matchAll(/\{(\w*)/g)].find(([, slot = ""]) => !SLOTS.includes(slot))?.[1];
  if (unknown !== undefined) return `There is no slot called {${unknown}}.${suggestion(unknown, SLOTS)}`;
  const sentence = line
    .replace(/\{(?:place|here|device:([^}]*))\}/g, "$1")
    .replace("{text}", "pesto")
    .trim();
  if (sentence.includes("{")) return undefined;
  const { code, speech } = await createSimulation(demoHome()).say(sentence, { language, areaId: DEMO_AREA });
  return UNREAD.includes(code) ? `The rules cannot read "${sentence}". Bridle said: ${speech}` : undefined;
}
