import { isAboutTime } from "../slots/time.ts";
import { isPerson } from "../states/facts.ts";
import { exactlyNamed } from "../text/matching.ts";
import { keyOfAtoms, nameIndex, type Reach } from "../text/name-index.ts";
import { asSpoken, atomsOf, atomTexts, isSyllable } from "../text/normalise.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import { isUnknown, type Token, tag } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";

/** The sentence with a word that this home does not use swapped for one that it does: "lounge" for "living room". */
export function* withSynonyms(text: string, turn: Turn, reach: Reach = "controls"): Generator<string> {
  const names = nameIndex(turn, reach);
  const known = (word: string): boolean =>
    names.isPart(atomTexts(word)) || names.places(keyOfAtoms(atomTexts(word))) !== undefined;
  const padded = ` ${text.replaceAll(",", " ,")} `;
  for (const group of turn.language.grammar.synonyms) {
    const edged = (word: string): string => (isSyllable(word) ? word : ` ${word} `);
    const said = group.find((word) => padded.includes(edged(word)));
    if (!said) continue;
    for (const other of group) {
      if (other !== said && known(other)) yield padded.replace(edged(said), edged(other)).replaceAll(" ,", ",").trim();
    }
  }
}

/** The sentence without the speaker's reason for asking, provided that the reason holds nothing that matters. */
export function withoutRemarks(text: string, turn: Turn): string | undefined {
  const matters = (token: Token): boolean =>
    token.place === true ||
    token.number !== undefined ||
    isAboutTime(token) ||
    hasRole(token, "reported", "trigger", "except", "except_after", "correction");
  const isIdle = (tokens: readonly Token[]): boolean =>
    !tokens.some(matters) &&
    !(tokens.some(({ word }) => word?.verb) && tokens.some(({ name, word }) => name ?? word?.kind));
  const namesDevice = (words: string): boolean => tag(words, turn).some(({ name, word }) => name ?? word?.kind);
  const without = (left: string, pattern: RegExp): string => {
    const [found] = pattern.global ? left.matchAll(pattern) : [pattern.exec(left)];
    if (!found) return left;
    const { person, room, whom, why, sensed } = found.groups ?? {};
    const shorter = left.replace(pattern, (remark) =>
      isIdle(tag(remark.replace(room ?? sensed ?? "", ""), turn)) ? " " : remark,
    );
    if (shorter === left || !(person ?? room ?? whom ?? why)) return shorter;
    const isNamed = tag(shorter, turn).some(isPieceOfName);
    if (why) return (isNamed || namesDevice(shorter)) && !tag(why, turn).some(bearsOnCommand) ? shorter : left;
    const isAimed = tag(shorter, turn).some(({ name, place }) => name || place);
    if (whom) return isNamed || (isAimed && namesDevice(shorter)) ? shorter : left;
    if (room) return isAimed ? shorter : `${shorter.trim()} ${room}`;
    // "The light for Dave" may be Dave's own.
    const isVisitor = tag(person ?? "", turn).every((token) => isUnknown(token) && isProperName(token, turn));
    const isSomeone =
      exactlyNamed(person ?? "", turn, "everything").some(isPerson) || (isVisitor && namesDevice(shorter));
    return isAimed && isSomeone ? shorter : left;
  };
  const rest = turn.language.grammar.phrases.remarks.reduce(without, text);
  // With its only device gone, the command would fall on whatever was moved last.
  return rest === text ||
    (namesDevice(text) && !tag(rest, turn).some((token) => isNoun(token) && !hasRole(token, "set")))
    ? undefined
    : rest.replace(/^[ ,]+|[ ,]+$/g, "");
}

function bearsOnCommand(token: Token): boolean {
  return Boolean(token.name ?? token.word?.kind) || hasRole(token, "not", "but", "keep");
}

/** The "back" of "the back light". */
function isPieceOfName(token: Token, at: number, tokens: readonly Token[]): boolean {
  if (token.place) return false;
  if (token.part && (!token.word || hasRole(token, "noun"))) return true;
  return hasRole(token, "aside", "noun") && tokens[at + 1]?.word?.kind !== undefined;
}

/** The sentence without the filler at its ends, or the name that is called after it: "..., Bob". */
export function withoutPadding(text: string, turn: Turn): string {
  const tokens = tag(text, turn);
  const [pause, last] = tokens.filter((token) => !hasRole(token, "tag")).slice(-2);
  const isCalled = hasRole(pause, "pause") && last && isUnknown(last) && isProperName(last, turn);
  const words = tokens
    .slice(0, isCalled ? tokens.indexOf(last) : undefined)
    .filter((token) => isNoun(token) || token.word?.suffix || !hasRole(token, "filler", "pause"));
  return text.slice(words.find((token) => !hasRole(token, "correction"))?.from ?? 0, words.at(-1)?.to ?? 0);
}

/** The sentence without an "actually" or a "no, wait" at its start. Undefined where it has none. */
export function withoutOpener(text: string, { language: { grammar, phrasebook } }: Turn): string | undefined {
  const atoms = atomsOf(text);
  let [at, isOpened] = [0, false];
  for (let atom = atoms[0]; atom; atom = atoms[at]) {
    const [word, next] = [atom, atoms[at + 1]].map((each) => grammar.words.get(each?.text ?? ""));
    const corrects = word?.role === "correction" && (next?.verb !== undefined || next?.role === "set");
    const end = phrasebook.findAt("opener", atoms, at)?.end ?? (corrects && grammar.spaced ? at + 1 : undefined);
    if (!end && word?.role !== "filler" && word?.role !== "pause") return isOpened ? text.slice(atom.from) : undefined;
    [at, isOpened] = [end ?? at + 1, isOpened || end !== undefined];
  }
  return undefined;
}

/** "Turn Bec's lamp off and Dave's on", whose second "'s" was read as "is", with the lamp said twice. */
export function withThingRepeated(text: string, turn: Turn): string | undefined {
  const tokens = tag(text, turn);
  const at = tokens.findIndex((token) => hasRole(token, "is"));
  const [joint, owner, is, state] = at < 2 ? [] : tokens.slice(at - 2);
  if (!is || !owner?.part || owner.word || !state?.word?.verb || !hasRole(joint, "and", "but", "keep"))
    return undefined;
  const thing = atomTexts(text.slice(0, owner.from)).findLast((atom) => turn.language.grammar.words.get(atom)?.kind);
  const orders = tokens[0]?.word?.verb ?? tokens.slice(0, at).some((token) => hasRole(token, "set"));
  return thing && orders ? text.slice(0, is.from) + thing + text.slice(is.to) : undefined;
}

/** "Dis à Nestor de rentrer" without its first words, where Nestor is a robot. Said of a person, it is a message. */
export function withoutTelling(text: string, turn: Turn): string | undefined {
  const telling = turn.language.phrasebook.findAt("telling_a_robot", atomsOf(text), 0);
  const rest = telling && text.slice(telling.to).trim();
  const told = rest ? tag(rest, turn).find((token) => !hasRole(token, "article")) : undefined;
  const named = told?.name ? exactlyNamed(told.text, turn) : [];
  const isRobot = named.length > 0 && named.every(({ domain }) => domain === "vacuum" || domain === "lawn_mower");
  return isRobot || told?.word?.kind === "vacuum" || told?.word?.kind === "mower" ? rest : undefined;
}

/** Written with a capital, in a language that does not give one to every noun. */
function isProperName({ text }: Token, { text: sentence, language }: Turn): boolean {
  return !language.grammar.naming?.compounds && /^\p{Lu}\p{Ll}+$/u.test(asSpoken(sentence, text));
}
