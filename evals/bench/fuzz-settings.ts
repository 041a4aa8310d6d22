import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { type HomeFile, homeFileSchema } from "../../src/adapters/home-file.ts";
import { defaultPolicy } from "../../src/adapters/policy/default-policy.ts";
import { demoHome } from "../../src/adapters/simulated/demo-home.ts";
import type { Policy, Rule } from "../../src/core/policy/policy.ts";
import { DEMO_SAMPLES } from "./fuzz-samples.ts";

/** The day before the clocks go forward in the demo home's zone. */
export const START = Date.parse("2027-03-27T12:00Z");

/** `longest` is in characters: a little past the limit, so that most long inputs get by the guard. */
const LANGUAGES = {
  en: { yes: "yes", longest: 600 },
  de: { yes: "ja", longest: 600 },
  fr: { yes: "oui", longest: 600 },
  es: { yes: "sí", longest: 600 },
  nl: { yes: "ja", longest: 600 },
  zh: { yes: "确认", longest: 140 },
  ko: { yes: "네", longest: 180 },
};

const STRICT_RULES: readonly Rule[] = [
  { name: "ask", decision: "confirm", domain: ["light", "script", "todo"] },
  { name: "rehearse", decision: "dry_run", domain: ["fan", "switch", "assist_satellite", "calendar"] },
  { name: "forbid", decision: "deny", domain: ["media_player", "cover"] },
];

export const STRICT_POLICY: Policy = { ...defaultPolicy, owner: { rules: STRICT_RULES, confine: [], limits: {} } };

export interface Setting {
  readonly language: string;
  readonly yes: string;
  readonly longest: number;
  readonly home: HomeFile;
  /** Each is one sentence, or several that follow each other. */
  readonly dialogues: readonly (readonly string[])[];
}

/** For each language, the demo home with its examples, and the release gate's home with its cases. Run from the repository's root. */
export function settings(): Setting[] {
  const demo = { ...demoHome(START), time_zone: "Europe/Berlin" };
  return Object.entries(LANGUAGES).flatMap(([language, about]): Setting[] => {
    const { homes, cases } = JSON.parse(readFileSync(`evals/cases/${language}.json`, "utf8"));
    const gate = cases.map(({ turns }: { turns: { text: string }[] }) => turns.map(({ text }) => text));
    const more = (DEMO_SAMPLES[language] ?? []).map((text) => [text]);
    return [
      { language, ...about, home: demo, dialogues: [...examplesOf(language), ...more] },
      { language, ...about, home: homeFileSchema.parse(homes.house), dialogues: gate },
    ];
  });
}

function examplesOf(language: string): string[][] {
  const folder = `src/languages/${language}`;
  return readdirSync(folder).flatMap((name) => {
    // The rest of the file takes ten times as long to parse.
    const section = readFileSync(`${folder}/${name}`, "utf8").match(/^examples:\n(?:[ #].*\n|\n)*/m)?.[0];
    const examples: { say: unknown }[] = (name.endsWith(".yaml") && section && parse(section).examples) || [];
    return examples.flatMap(({ say }) => (say === undefined ? [] : [[say].flat().map(String)]));
  });
}
