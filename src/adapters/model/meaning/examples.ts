import { meanings as loaders } from "bridle:languages";
import type { Meaning, Nearest, OwnExample } from "../../../core/read/meaning/lookups.ts";
import { linesOf } from "../../../core/text/pattern.ts";

/** Every language leans on this one's examples, which a multilingual model places beside their translations. */
export const BASE_LANGUAGE = "en";
export const NONE = "none";

/** A language's meanings.yaml, and its skills' examples. */
export interface MeaningsData {
  readonly wording?: Partial<Nearest["wording"] & Record<"scene" | "script", string>>;
  readonly meanings?: Readonly<Record<string, { readonly means?: string; readonly said?: string }>>;
  readonly none?: string;
  readonly skills?: readonly string[];
}

export interface Example {
  readonly said: string;
  readonly meaning: string;
}

const SKILL = "example:";
const FREE_TEXT = /\([^)]*\)/;

export async function loadMeanings(language: string): Promise<MeaningsData> {
  return Object.hasOwn(loaders, language) ? ((await loaders[language]?.()) as MeaningsData) : {};
}

export function examplesOf({ meanings = {}, none, skills = [] }: MeaningsData): Example[] {
  const listed = [...Object.entries(meanings), [NONE, { said: none }] as const].flatMap(([meaning, { said }]) =>
    sentencesIn(said).map((sentence) => ({ said: sentence.replace(/[()]/g, ""), meaning })),
  );
  return [...listed, ...skills.map((said) => ({ said, meaning: SKILL + said }))];
}

export function isOfSkill({ meaning }: Example): boolean {
  return meaning.startsWith(SKILL);
}

export function exampleOf(own: OwnExample): Example {
  return { said: own.said, meaning: "runs" in own ? `${own.runs}:${own.said}` : own.meaning };
}

/** How a language says a meaning. One that it lacks has no sentences. */
export function wordsFor(id: string, data: MeaningsData): Pick<Meaning, "means" | "around" | "fixed"> {
  if (id.startsWith(SKILL)) return { means: [id.slice(SKILL.length)], fixed: true };
  const [, runs, name = ""] = /^(scene|script):(.*)$/s.exec(id) ?? [];
  if (runs) {
    const line = data.wording?.[runs as "scene" | "script"] ?? "{}";
    return { means: [line.replace("{}", () => name.replace(/[{}]/g, " "))] };
  }
  const { means = "", said } = data.meanings?.[id] ?? {};
  const around = sentencesIn(said).flatMap((sentence) => (FREE_TEXT.test(sentence) ? sentence.split(FREE_TEXT) : []));
  return { means: linesOf(means), around: around.length > 0 ? around.filter(Boolean) : undefined };
}

function sentencesIn(block = ""): string[] {
  return block.split(/[|\n]/).flatMap((sentence) => sentence.trim() || []);
}
