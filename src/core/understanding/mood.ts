import type { Role } from "./grammar.ts";
import { hasRole, isNoun } from "./senses.ts";
import type { Token } from "./tagger.ts";

export type Mood = "request" | "question" | "statement" | "trigger";

/** Only a request may move anything. "Can you turn it on?" is one; "lamp on?" and "he said turn it on" are not. */
export function moodOf(tokens: readonly Token[]): Mood {
  const says = (...roles: Role[]): boolean => tokens.some((token) => hasRole(token, ...roles));
  const first = tokens.find((token) => !hasRole(token, "filler", "pause", "and"));
  if (says("question") || first?.word?.opensQuestion || (says("is") && !says("ensure"))) return "question";
  const repeats = tokens.some(
    (token, index) => hasRole(token, "all") && tokens.slice(index + 1, index + 3).some(({ word }) => word?.timeUnitMs),
  );
  if (says("trigger") || repeats) return "trigger";
  if (says("statement", "reported") || (says("participle") && !says("ensure", "want", "set"))) return "statement";
  const beforeNouns = tokens.slice(0, tokens.some(isNoun) ? tokens.findIndex(isNoun) : undefined);
  const aLittle = says("can") && tokens.some(({ word }) => word?.size);
  const asksNicely = says("polite", "want", "ensure") || aLittle || beforeNouns.some((token) => hasRole(token, "can"));
  return says("tag") && !asksNicely && !opensWithVerb(tokens) ? "question" : "request";
}

/** A question mark after "turn off the lamp" is the speaker's tone, or the transcriber's. */
function opensWithVerb(tokens: readonly Token[]): boolean {
  const first = tokens.find((token) => !hasRole(token, "filler"));
  const onlyMark = tokens.every((token) => !hasRole(token, "tag", "can") || token.text === "?");
  return (
    onlyMark &&
    tokens.some(isNoun) &&
    (hasRole(first, "set") || (first?.word?.verb !== undefined && !first.word.preposition))
  );
}
