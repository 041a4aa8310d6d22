import type { SpokenVerb } from "../../candidate.ts";
import type { Role } from "../../text/grammar.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import type { Token } from "../../text/tagger.ts";

/** A stretch of a sentence with at most one verb. */
export interface Clause {
  readonly tokens: readonly Token[];
  readonly verb?: SpokenVerb;
  /** What joins it to the clause before. */
  readonly joiner?: Role;
}

const BEGINNING: readonly SpokenVerb[] = ["turn_on", "on_or_open", "start", "play", "run", "toggle"];
const ENDING: readonly SpokenVerb[] = ["turn_off", "off_or_close", "stop", "pause"];
const GOING_ON: readonly SpokenVerb[] = ["play", "start", "run", "next", "previous", "mute", "unmute", "dock", "arm"];

/** The one verb that two make: "stop playing", "play the next", "turn off mute". */
function combined(first: SpokenVerb, second: SpokenVerb): SpokenVerb | undefined {
  if (first === second) return first;
  for (const [one, other] of [
    [first, second],
    [second, first],
  ] as const) {
    if (one === "toggle" || (one === "stop" && ENDING.includes(other))) return other;
    if (one === "close" && other === "turn_off") return other;
    if (ENDING.includes(one) && other === "mute") return "unmute";
    if (ENDING.includes(one) && other === "arm") return "disarm";
    if (ENDING.includes(one) && (other === "play" || other === "start")) return one;
    if ((one === "previous" || one === "stop") && other === "dock") return other;
  }
  if (BEGINNING.includes(first) && (GOING_ON.includes(second) || BEGINNING.includes(second))) return second;
  if (GOING_ON.includes(first) && BEGINNING.includes(second)) return first;
  return undefined;
}

export function splitClauses(tokens: readonly Token[]): Clause[] {
  const clauses: Clause[] = [];
  let [run, joiner]: [Token[], Role | undefined] = [[], undefined];
  const close = (): void => {
    if (run.length > 0) {
      clauses.push(
        ...splitAtKeep(run).flatMap((part, index) => splitAtVerbs(settleVerbs(part), index > 0 ? "but" : joiner)),
      );
    }
    [run, joiner] = [[], run.length > 0 ? undefined : joiner];
  };
  for (const [index, token] of tokens.entries()) {
    const inRange = tokens[index + 1]?.number !== undefined && run.some((earlier) => hasRole(earlier, "between"));
    if (hasRole(token, "not_but")) {
      run.push({ ...token, word: { role: "not" } });
      close();
      joiner = "but";
      continue;
    }
    if (!hasRole(token, "and", "pause", "then", "but", "correction") || inRange) {
      run.push(token);
      continue;
    }
    // 닫은 다음 is a verb and a "then" in one word.
    if (token.word?.verb) run.push({ ...token, word: { verb: token.word.verb } });
    close();
    if (joiner !== "correction" && !(joiner && hasRole(token, "pause"))) joiner = token.word?.role;
  }
  close();
  return clauses;
}

/** "Leave the lamp just turn off the fan" and 灯都关了灯带留着 are two clauses each. */
function splitAtKeep(run: readonly Token[]): (readonly Token[])[] {
  const keep = run.findIndex((token) => hasRole(token, "keep"));
  if (keep < 0) return [run];
  const verb = run.slice(0, keep).findLastIndex(({ word }) => word?.verb);
  const noun = run.findIndex(isNoun);
  const next = run.findIndex(
    (token, index) =>
      index > Math.max(keep, noun) && (hasRole(token, "set") || (token.word?.verb && run.slice(index).some(isNoun))),
  );
  const nounsBeforeKeep = noun < verb && run.slice(verb, keep).some(isNoun);
  const cut = verb >= 0 ? (nounsBeforeKeep ? verb + 1 : keep) : next >= 0 ? next : noun < keep ? keep + 1 : -1;
  return cut > 0 && cut < run.length && noun >= 0 ? [run.slice(0, cut), run.slice(cut)] : [run];
}

/** Decides whether "on" is a verb or a preposition, and whether "lock" or "switch" is a verb or a thing. */
function settleVerbs(run: readonly Token[]): Token[] {
  const tokens = [...run];
  for (const [index, token] of tokens.entries()) {
    const { word } = token;
    if (!word || !(word.kind || word.preposition)) continue;
    const others = tokens.filter(
      (other) => other !== token && other.word && !(other.word.kind && other.from > token.from),
    );
    const before = tokens[index - 1];
    if (word.kind && (word.verb || word.role)) {
      const otherVerb = word.verb && others.some((other) => other.word?.verb);
      const isThing = otherVerb || hasRole(before, "article") || (!word.verb && isNoun(before));
      tokens[index] = { ...token, word: isThing ? { kind: word.kind } : { ...word, kind: undefined } };
    } else if (word.verb && word.preposition && !hasRole(before, "set") && governsNoun(tokens, index)) {
      const acts = others.some(({ word }) => word?.verb ?? word?.direction ?? word?.quantity ?? word?.option);
      if (acts || tokens.some(({ number }) => number !== undefined))
        tokens[index] = { ...token, word: { ...word, verb: undefined, role: "link" } };
    }
  }
  return tokens;
}

function governsNoun(tokens: readonly Token[], index: number): boolean {
  return isNoun(tokens.slice(index + 1).find((token) => !hasRole(token, "article", "all", "it")));
}

/** Speech-to-text drops the "and" of 关掉风扇打开空调. */
function splitAtVerbs(tokens: readonly Token[], joiner: Role | undefined): Clause[] {
  let verb: SpokenVerb | undefined;
  let verbAt = -1;
  for (const [index, token] of tokens.entries()) {
    const next = token.word?.verb;
    if (!next) continue;
    const between = tokens.slice(verbAt + 1, index);
    const nounBefore = tokens.slice(0, Math.max(verbAt, 0)).some(isNoun);
    const opener = between.findLastIndex((other) => hasRole(other, "set", "not", "keep"));
    const reopened = between.slice(0, Math.max(opener, 0)).some(isNoun) && between.slice(opener).some(isNoun);
    const twoTargets = reopened || (between.some(isNoun) && (nounBefore || tokens.slice(index).some(isNoun)));
    const merged = verb && !twoTargets ? combined(verb, next) : undefined;
    // In "play Shut the Door" the second verb is a part of the title.
    if (verb === "play" && !nounBefore && (!merged || (ENDING.includes(next) && between.some(isNoun))))
      return [{ tokens: tokens.with(index, { ...token, word: undefined, name: false, part: false }), verb, joiner }];
    if (verb && !merged) {
      const cut = nounBefore ? verbAt + 1 : opener >= 0 ? verbAt + 1 + opener : index;
      return [{ tokens: tokens.slice(0, cut), verb, joiner }, ...splitAtVerbs(tokens.slice(cut), "pause")];
    }
    [verb, verbAt] = [merged ?? next, index];
  }
  return [{ tokens, verb, joiner }];
}
