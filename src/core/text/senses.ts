import type { Kind } from "../domain.ts";
import type { Role } from "./grammar.ts";
import { keyOfAtoms, type NameIndex } from "./name-index.ts";
import { atomTexts, isSyllable } from "./normalise.ts";
import type { Token } from "./tagger.ts";

export function hasRole(token: Token | undefined, ...roles: readonly Role[]): boolean {
  const role = token?.word?.role;
  return role !== undefined && roles.includes(role);
}

/** Whether a token, once its sense is settled, helps to say which device is meant. */
export function isNoun(token: Token | undefined): boolean {
  return token !== undefined && Boolean(token.name || token.place || token.part || token.word?.kind);
}

/**
 * Chooses between "this is a word" and "this is (part of) a name" for tokens that are both, like the "back" of
 * "the back light". A kind stays both, since "the lamp" may be either.
 */
export function settleSenses(tokens: readonly Token[], names: NameIndex, preferNames: boolean): Token[] {
  const switches = tokens.some(({ word }) => word?.verb === "on_or_open" || word?.verb === "off_or_close");
  const turnsOn = tokens.some(({ word }) => word?.verb === "turn_on");
  return tokens.map((token, index) => {
    const { word, number, text, from, to } = token;
    const option = modeNamed(tokens, index, names);
    if (option) return { text, from, to, word: { option } };
    if (word?.saidOf && isAbout(word.saidOf[0], clauseAround(index, tokens), names))
      return { text, from, to, word: { verb: word.saidOf[1], ...(word.role === "set" && { role: "set" }) } };
    if (word?.weak && clauseAround(index, tokens).some((other) => other.word?.direction === -(word.direction ?? 0)))
      return { text, from, to, word: { role: "set" } };
    // 第三个 is the third, and not all three.
    if (word?.count && tokens[index - 1]?.word?.numbers) return { text, from, to, number: word.count };
    const isThing = word?.standsFor ?? (word?.kind && !word.verb);
    if ((isThing && !word?.role) || (!word && number === undefined)) return token;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (number !== undefined && (isCounted(before, after) || isInSeries(before, names)))
      return { text, from, to, number };

    const describes =
      !word?.verb && (!word?.role || word.role === "vague_time") && !word?.implies && isPlainNoun(after);
    const inName = token.part && (describes || inOneName(before, token, names) || inOneName(token, after, names));
    const isName =
      (preferNames && (token.name || token.place || inName)) ||
      hasRole(token, "noun") ||
      (word?.needsObject && hasRole(before, "article")) ||
      modifies(token, before, after) ||
      isAdjective(token, before, after, turnsOn) ||
      (switches && describesNext(token, after));
    if (isName) return { text, from, to, name: token.name, place: token.place, part: token.part };
    return word ? { text, from, to, word } : { text, from, to, number };
  });
}

/** The mode that a word names only beside a certain device: "night" with an alarm, 暖气 after an air conditioner. */
function modeNamed(tokens: readonly Token[], index: number, names: NameIndex): string | undefined {
  const { word, text } = tokens[index] as Token;
  const is = (token: Token, kind: Kind, domain: string): boolean =>
    token.word?.kind === kind ||
    (token.name === true && names.named(keyOfAtoms(atomTexts(token.text)))?.[0]?.domain === domain);
  if (word?.asMode && !isNoun(tokens[index - 1]) && !tokens.some((token) => hasRole(token, "and", "pause"))) {
    return tokens.slice(0, index).some((token) => is(token, "air_conditioner", "climate")) ? word.asMode : undefined;
  }
  // "To night" and "tonight" are one key, and only the second is a time.
  if (!word?.arms || isNoun(tokens[index + 1]) || (word.day !== undefined && !text.includes(" "))) return undefined;
  const isArmed = tokens.some((token) => token.word?.verb === "arm" || is(token, "alarm", "alarm_control_panel"));
  const isOnlyValue =
    word.day !== undefined &&
    !tokens.some(({ word, number }) => word?.verb ?? word?.direction ?? word?.option ?? word?.level ?? number);
  return isArmed || isOnlyValue ? word.arms : undefined;
}

/** A clause ends where an "and" leads to another verb. */
function clauseAround(index: number, tokens: readonly Token[]): readonly Token[] {
  const cuts = tokens.flatMap((token, at) =>
    hasRole(token, "and", "then", "pause") && (tokens[at + 1]?.word?.verb || hasRole(tokens[at + 1], "set")) ? at : [],
  );
  return tokens.slice(
    cuts.findLast((at) => at < index) ?? 0,
    cuts.find((at) => at > index),
  );
}

function isAbout(kind: Kind, tokens: readonly Token[], names: NameIndex): boolean {
  const devices = tokens.filter(({ name, place, word }) => (name && !place) || word?.kind);
  const isOfKind = ({ text, word }: Token): boolean => {
    const named = names.named(keyOfAtoms(atomTexts(text)));
    if (kind === "lock" && word?.kind === "door" && !named) return areLocks(text, names);
    return (
      word?.kind === kind || Boolean(named?.every(({ deviceClass, domain }) => [deviceClass, domain].includes(kind)))
    );
  };
  return devices.length > 0 && devices.every(isOfKind);
}

/** Whether the doors that go by some word are all locks. A garage's has a word of its own. */
function areLocks(text: string, names: NameIndex): boolean {
  const bearers = names.holding(atomTexts(text)) ?? [];
  return (
    bearers.some(({ domain }) => domain === "lock") &&
    bearers.every(({ domain, deviceClass }) => domain !== "cover" || deviceClass === "garage")
  );
}

/** The "one" of "spots one and two" is a number, where some spots have numbers. */
function isInSeries(before: Token | undefined, names: NameIndex): boolean {
  if (!before?.name || before.place) return false;
  return names.isPart([...atomTexts(before.text), "1"]);
}

function isCounted(before: Token | undefined, after: Token | undefined): boolean {
  const counter = (after?.word?.unit && !after.word.leading) || after?.word?.timeUnitMs || after?.word?.daypart;
  return (
    Boolean(counter || before?.word?.leading || before?.word?.kind) ||
    hasRole(after, "oclock") ||
    hasRole(before, "to", "by", "at")
  );
}

/** Taking the "back" of "the back light" or the 大 of 大灯 for a word would widen the target to every light. */
function modifies(token: Token, before: Token | undefined, after: Token | undefined): boolean {
  if (!isPlainNoun(after)) return false;
  if (hasRole(token, "aside")) return !isPlainNoun(before);
  const { direction, option, quantity, verb } = token.word ?? {};
  const attached = token.to === after?.from && after.word?.kind !== undefined && !verb && !hasRole(before, "set");
  return attached && (option !== undefined || (token.text.length === 1 && (direction ?? quantity) !== undefined));
}

/** In "turn on the middle light" and "turn on the red lamp" the value says which one, and sets nothing. */
function isAdjective({ word }: Token, before: Token | undefined, after: Token | undefined, turnsOn: boolean): boolean {
  if (!isPlainNoun(after) || word?.quantity) return false;
  const introduced = hasRole(before, "article");
  return word?.level ? introduced || turnsOn : word?.choice === "color" && introduced && turnsOn;
}

/** In a sentence that switches something, the 小 of 小房间 or 小红的 is no step down. */
function describesNext({ word, text, to }: Token, after: Token | undefined): boolean {
  const next = after?.from === to ? after : undefined;
  const leadsOn = isPlainNoun(next) || hasRole(next, "link", "here") || next?.word?.choice === "color";
  return word?.direction !== undefined && text.length === 1 && leadsOn;
}

function isPlainNoun(token: Token | undefined): boolean {
  return (
    isNoun(token) &&
    (token?.word === undefined || hasRole(token, "noun") || (token.word.kind !== undefined && !token.word.verb))
  );
}

function inOneName(first: Token | undefined, second: Token | undefined, names: NameIndex): boolean {
  if (!first || !second) return false;
  // "White noise"
  const areValues = first.word?.option !== undefined && second.word?.quantity !== undefined && !second.word.direction;
  if (!(isPlainNoun(first) || isPlainNoun(second) || areValues)) return false;
  if (hasRole(first, "article", "link") || hasRole(second, "article", "link", "and")) return false;
  if (isSyllable(first.text) && first.text.length + second.text.length < 3) return false;
  return names.isPart(atomTexts(`${first.text} ${second.text}`));
}
