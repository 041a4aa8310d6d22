import { slotNamed } from "../../core/read/shapes.ts";
import type { Skill } from "../../core/skill.ts";
import { linesOf, type Pattern, slotsIn } from "../../core/text/pattern.ts";
import { Phrasebook } from "../../core/text/phrasebook.ts";
import { Expressions } from "../../languages/expressions.ts";
import { skills } from "../../skills/index.ts";
import { type Entry, entriesIn, type Finding, type Folder } from "./folder.ts";
import { suggestion } from "./suggest.ts";

export const WORD_SECTIONS = ["words", "question_words"];

/** Words are spelled out in every combination, and all of those are held in memory. */
export const MAX_PHRASES_A_LINE = 5000;

export function patternFaults(folder: Folder): Finding[] {
  const parts = entriesIn(folder, "parts");
  const texts = parts.filter(({ value }) => typeof value === "string");
  const phrasebook = new Phrasebook({ parts: Object.fromEntries(texts.map(({ key, value }) => [key, String(value)])) });
  const eachLine = (entry: Entry, test: (pattern: Pattern) => string | undefined = () => undefined): Finding[] => {
    if (typeof entry.value !== "string")
      return [entry.says(`${entry.key} must be text. Write "${entry.key}: |", and the patterns on the lines below.`)];
    return entry.value.split("\n").flatMap((text, index) => {
      const fault = linesOf(text).map((line) => faultIn(line, phrasebook, test))[0];
      return fault ? entry.says(fault, index) : [];
    });
  };
  const sentences = ["sentences", "last_resort"].flatMap((tier) => entriesIn(folder, tier));
  const words = WORD_SECTIONS.flatMap((section) => entriesIn(folder, section));
  return [
    ...parts.flatMap((part) => eachLine(part)),
    ...["phrases", "research"].flatMap((section) => phraseFaults(section, folder)),
    ...sentences.flatMap((entry) => {
      const skill = skills.get(entry.key.split(".")[0] ?? "");
      if (skill && INTENTS.includes(entry.key)) return eachLine(entry, (pattern) => slotFault(pattern, skill));
      return entry.says(`Bridle has nothing called ${entry.key}.${suggestion(entry.key, INTENTS)}`);
    }),
    ...words.flatMap((entry) => {
      const say = entry.child("say");
      return say && entry.child("means") ? eachLine(say, wordFault) : entry.says("Words need both means: and say:.");
    }),
  ];
}

function phraseFaults(section: string, folder: Folder): Finding[] {
  const expressions = new Expressions({ ...Object(folder.data.parts), ...Object(folder.data[section]) });
  return entriesIn(folder, section).flatMap((entry) =>
    String(entry.value)
      .split("\n")
      .flatMap((text, index) => {
        try {
          for (const line of linesOf(text)) new RegExp(expressions.sourceOf(line, [entry.key]), "u");
          return [];
        } catch (error) {
          return entry.says(`This pattern cannot be read: ${(error as Error).message.replace(/^.*: /s, "")}.`, index);
        }
      }),
  );
}

const INTENTS = [...skills.values()].flatMap(({ id, does, asks }) =>
  Object.keys({ ...does, ...asks }).map((intent) => `${id}.${intent}`),
);

function faultIn(line: string, book: Phrasebook, test: (pattern: Pattern) => string | undefined): string | undefined {
  try {
    return test(book.parse(line));
  } catch (error) {
    return `This pattern cannot be read: ${(error as Error).message}.`;
  }
}

function slotFault(pattern: Pattern, skill: Skill): string | undefined {
  const unknown = slotsIn(pattern).find((slot) => !slotNamed(slot, skill.slots));
  const known = [...Object.keys(skill.slots), "when", "target"];
  return unknown === undefined ? undefined : `${skill.id} has no slot {${unknown}}.${suggestion(unknown, known)}`;
}

function wordFault(pattern: Pattern): string | undefined {
  if (slotsIn(pattern).length > 0) return "Words cannot hold a {slot}. Only sentences can.";
  if (phrasesIn(pattern) > MAX_PHRASES_A_LINE) return `This line stands for over ${MAX_PHRASES_A_LINE} phrases.`;
  return undefined;
}

function phrasesIn(pattern: Pattern): number {
  if (typeof pattern === "string" || "slot" in pattern) return 1;
  return "all" in pattern
    ? pattern.all.reduce((count, each) => count * phrasesIn(each), 1)
    : pattern.any.reduce((count, each) => count + phrasesIn(each), 0);
}
