import type { Case, Suite } from "../../../src/app/eval/suite.ts";
import { numberFrom, transcribe } from "./transcripts.ts";

/** The reader by sound is tuned on the first part alone. The second has other homes, and a voice that the first lacks. */
export const VOICES = {
  tuning: ["en_US-ljspeech-medium", "en_US-john-medium"],
  "held-back": ["en_GB-cori-high", "en_US-ljspeech-medium", "en_US-john-medium"],
};
export type Part = keyof typeof VOICES;

/** A part's English cases, in an order that is random and always the same. A suite with one home is split by case. */
export function casesOf(suite: Suite, part: Part): Case[] {
  const isOneHome = Object.keys(suite.homes).length < 4;
  const partOf = (test: Case): Part => (numberFrom(isOneHome ? test.id : test.home) % 2 ? "held-back" : "tuning");
  return suite.cases
    .filter((test) => test.language.startsWith("en") && partOf(test) === part)
    .sort((one, other) => numberFrom(`order ${one.id}`) - numberFrom(`order ${other.id}`));
}

/** The same cases, with each sentence as a Whisper model heard it. */
export async function heardCases(
  cases: Case[],
  voices: string[],
  model: string,
  promptFor?: (test: Case) => string,
): Promise<(Case & { said: string })[]> {
  const heard = await transcribe(
    cases.flatMap((test) => {
      const seed = numberFrom(`sound ${test.id}`);
      const prompt = promptFor?.(test);
      return test.turns.map(({ text }) => ({ text, voice: voices[seed % voices.length], seed, model, prompt }));
    }),
  );
  return cases.map((test) => ({
    ...test,
    said: test.turns.map(({ text }) => text).join(" / "),
    turns: test.turns.map((turn) => ({ ...turn, text: heard.shift() })),
  }));
}
