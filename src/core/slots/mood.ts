import type { Role } from "../text/grammar.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import type { Token } from "../text/tagger.ts";

export type Mood = "request" | "question" | "statement" | "trigger";

/** Only a request may move anything. "Can you turn it on?" is one; "lamp on?" and "he said turn it on" are not. */
export function moodOf(tokens: readonly Token[]): Mood {
  const says = (...roles: Role[]): boolean => tokens.some((token) => hasRole(token, ...roles));
  const first = tokens.find((token) => !hasRole(token, "filler", "pause", "and"));
  const commands = hasRole(first, "set") || (first?.word?.verb !== undefined && !first.word.preposition);
  if (commands && says("trigger")) return "trigger";
  if (says("question") || offersChoice(tokens) || first?.word?.opensQuestion || (says("is") && !says("ensure")))
    return "question";
  const repeats = tokens.some(
    (token, index) => hasRole(token, "all") && tokens.slice(index + 1, index + 3).some(({ word }) => word?.timeUnitMs),
  );
  if (says("trigger") || repeats) return "trigger";
  if (says("statement", "reported") || (says("participle") && !says("ensure", "want", "set", "polite", "keep")))
    return "statement";
  if (!says("polite", "want", "ensure") && (tellsValue(tokens) || hasSubject(tokens))) return "statement";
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

/** 现在26度 and "lights at 100 is too bright" say what a value is, and ask for none. */
function tellsValue(tokens: readonly Token[]): boolean {
  // 开了两个小时: it has been on for two hours.
  const hasLasted = ({ word }: Token, at: number): boolean =>
    Boolean(word?.verb && word.describes) && (tokens[at + 1]?.number ?? tokens[at + 1]?.word?.timeUnitMs) !== undefined;
  if (tokens.some(hasLasted)) return true;
  const valueAt = tokens.findIndex(({ number, word }) => (number ?? word?.level ?? word?.option) !== undefined);
  if (valueAt < 0) return false;
  const complaint = tokens.findIndex(({ word }) => word?.complaint);
  const ordered = hasRole(tokens[0], "set") || tokens.slice(valueAt).some((token) => hasRole(token, "pause", "set"));
  if (complaint > valueAt && !ordered) return true;
  const asks = (token: Token): boolean =>
    (token.word?.verb ?? token.word?.direction) !== undefined ||
    (hasRole(token, "set", "to", "correction", "too", "not") && !token.word?.describes && !token.word?.unit);
  return tokens.some(({ word }) => word?.describes) && !tokens.some(asks);
}

/** In "the curtains open at seven" it is the curtains that do the opening. */
function hasSubject(tokens: readonly Token[]): boolean {
  const first = tokens.find((token) => !hasRole(token, "filler"));
  const verbs = tokens.flatMap(({ word }) => (word?.finite === false ? [] : (word?.verb ?? [])));
  const plain = !tokens.some((token) => hasRole(token, "pause", "set", "correction", "too"));
  const finite = tokens.findIndex(({ word }) => word?.finite);
  const isSubject = hasRole(first, "article") || (first?.part === true && !first.place && !first.name && !first.word);
  const follows = finite > 0 && isSubject && !tokens.slice(0, finite).some((token) => hasRole(token, "pause", "set"));
  if (follows && !hasRole(tokens[finite + 1], "it")) return true;
  return (
    hasRole(first, "article") && plain && verbs.length > 0 && verbs.every((verb) => verb === "open" || verb === "close")
  );
}

/** 开空调还是开风扇 */
function offersChoice(tokens: readonly Token[]): boolean {
  const at = tokens.findIndex(({ word }) => word?.or);
  const before = tokens.slice(0, Math.max(at, 0));
  const start = before.findLastIndex((token) => hasRole(token, "pause", "correction"));
  return before.slice(start + 1).some(({ word }) => word?.verb);
}
