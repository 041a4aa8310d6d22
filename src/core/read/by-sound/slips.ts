import { distance as lettersApart } from "fastest-levenshtein";
import { isSyllable } from "../../../writing/scripts.ts";
import { couldBeNear, distance, outlineOf } from "../../../writing/sounds.ts";
import { nameIndex } from "../../text/name-index.ts";
import { atomTexts } from "../../text/normalise.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import type { Turn } from "../../turn.ts";
import { asksForAction, closeLeewayFor, leewayFor, namesDevice, type Stretch, widestLeeways } from "./leeway.ts";
import type { HeardWord } from "./standing.ts";
import { type Entry, isDecisive, SORTS, soundsOf, vocabularyOf } from "./vocabulary.ts";

/** A stretch of a sentence, and what may have been said there. */
export interface Slip {
  /** Places in the normalised text. */
  readonly from: number;
  readonly to: number;
  readonly heard: string;
  readonly meant: string;
  /** How far apart they sound. */
  readonly apart: number;
  /** With how unlikely the words are here. The cheapest is tried first. */
  readonly cost: number;
  /** It is so near that a low-risk device may be moved on its account, unasked. */
  readonly isClose: boolean;
  /** It makes a name, or completes one. */
  readonly isInName: boolean;
  /** What was heard is made of real words, which somebody may have meant. */
  readonly isReal?: boolean;
  /** It may be one of the words around a title, an item or a message. */
  readonly isOfShape?: boolean;
}

const MAX = { words: 3, syllables: 5, strange: 4, unanchored: 3, perStretch: 4 };
const RARITY: Readonly<Record<Entry["sort"], number>> = {
  common: 0,
  name: 0.1,
  pair: 0.1,
  sensor: 0.4,
  kind: 0.4,
  rare: 0.4,
};
const COST = { slip: 0.3, knownWord: 0.25, prefix: -0.2, inName: -0.55, typing: 0.4 };

/** Every stretch that sounds like words of this home or language. None, where too much of the sentence is strange. */
export function slipsIn(text: string, all: readonly HeardWord[], turn: Turn): Slip[] {
  const slips = taughtSlips(text, turn);
  const isAnchored =
    all.length <= MAX.unanchored || all.some(({ token }) => namesDevice(token) || asksForAction(token));
  const strange = all.filter(({ standing }) => standing === "strange").length;
  if (!isAnchored || strange > MAX.strange) return slips;
  for (const [start, first] of all.entries()) {
    const longest = Math.min(isSyllable(first.text) ? MAX.syllables : MAX.words, all.length - start);
    for (let end = start + 1; end <= start + longest; end++) {
      const words = all.slice(start, end);
      if (!mayBeWrong(words, strange, turn)) continue;
      const isReal = words.every(({ text }) => !isSyllable(text) && turn.language.hearing.isWord(text));
      slips.push(...slipsOf({ words, isReal, before: all.slice(0, start), after: all.slice(end) }, turn));
    }
  }
  // A wrong guess at what is to be spared would move all the more, and one in a second request would add a device.
  const isDelicate = all.some(({ token }) => hasRole(token, "except", "except_after", "keep", "and", "then"));
  return isDelicate ? slips.filter(({ isClose }) => isClose) : slips;
}

function mayBeWrong(words: readonly HeardWord[], strangeInAll: number, { language }: Turn): boolean {
  const standings = words.map(({ standing }) => standing);
  if (standings.includes("fixed")) return isSplitVerb(words);
  // A whole name was heard right, and so was a word that recognisers hear all day.
  if (words.some(({ token }) => token.name || token.place))
    return isSyllable(words[0]?.text ?? "") && standings.includes("strange");
  if (standings.includes("strange")) return true;
  if (isSyllable(words[0]?.text ?? "")) return words.length > 1 && words.some(({ token }) => token.part);
  if (strangeInAll > 1 || words.length > 2 || standings.includes("mood")) return false;
  return words.some(({ text, standing }) => standing === "loose" && !language.hearing.common.includes(text));
}

/** The first syllable of a verb may be heard as a preposition: "on pause". */
function isSplitVerb([first, second, third]: readonly HeardWord[]): boolean {
  const isVerb = second?.standing === "strange" || (second?.standing === "firm" && !isNoun(second.token));
  return Boolean(first?.token.word?.locates && first.token.text === first.text && isVerb && !third);
}

function slipsOf(stretch: Stretch, turn: Turn): Slip[] {
  const { hearing } = turn.language;
  const texts = stretch.words.map(({ text }) => text);
  const [sounds, letters] = [soundsOf(texts, turn), texts.join("")];
  const outline = outlineOf(sounds);
  const known = stretch.words.filter(({ standing }) => standing !== "strange");
  const mayBeTyped = !stretch.isReal && texts.length === 1 && letters.length > 3;
  const widest = widestLeeways(stretch);
  const reach = Math.ceil(sounds.length * hearing.tolerance * widest.common);
  const vocabulary = vocabularyOf(turn);
  const found: Slip[] = [];
  let toNever = Infinity;
  for (let size = Math.max(1, sounds.length - reach); size <= sounds.length + reach; size++) {
    const length = (sounds.length + size) / 2;
    for (const sort of SORTS) {
      const limit = Math.floor(100 * length * hearing.tolerance * widest[sort]);
      for (const entry of (limit >= 0 && vocabulary[size]?.[sort]) || []) {
        const isTyped = mayBeTyped && isMistyped(letters, entry.text);
        const bySound = couldBeNear(outline, entry.outline, limit) ? distance(sounds, entry.sounds, limit) : undefined;
        if (bySound === undefined && !isTyped) continue;
        const apart = Math.min((bySound ?? Infinity) / 100, isTyped ? COST.typing : Infinity);
        if (entry.isNever) toNever = Math.min(toNever, apart);
        if (entry.isNever || repeats(entry, stretch)) continue;
        const opener = openerOf(entry, stretch, turn);
        const isInName = entry.sort === "pair" || joinsName(entry, stretch, turn);
        const leeway = apart / length / hearing.tolerance;
        if (leeway > leewayFor(entry, stretch, isInName, turn)) continue;
        // A small word before a verb is sooner its first syllable than a word of its own.
        const isPrefixed =
          entry.sort === "common" && entry.word?.verb && known[0] === stretch.words[0] && texts.length > 1;
        const odds = (isPrefixed ? COST.prefix : known.length * COST.knownWord) + (isInName ? COST.inName : 0);
        found.push({
          from: (opener ?? stretch.words[0])?.from ?? 0,
          to: stretch.words.at(-1)?.to ?? 0,
          heard: [opener?.text ?? [], texts].flat().join(" "),
          meant: opener ? `${opener.text} ${entry.text}` : entry.text,
          apart,
          cost: COST.slip + apart + RARITY[entry.sort] + odds,
          isClose: leeway <= closeLeewayFor(entry, stretch, isInName),
          isInName,
          isReal: stretch.isReal,
          isOfShape: entry.sort === "common" && !entry.word?.kind && !entry.word?.verb,
        });
      }
    }
  }
  return found
    .filter(({ apart, isInName }) => isInName || apart < toNever)
    .sort((one, other) => one.cost - other.cost)
    .slice(0, MAX.perStretch);
}

/** It would put back what is there already, which a shorter stretch does as well. */
function repeats({ text }: Entry, { words }: Stretch): boolean {
  if (isSyllable(text)) return text === words.map((word) => word.text).join("");
  return text.split(" ").some((meant) => words.some((word) => word.text === meant || word.text === `${meant}s`));
}

/** A letter is wrong, or two have changed places. The first is right. */
function isMistyped(typed: string, meant: string): boolean {
  if (typed[0] !== meant[0] || Math.abs(typed.length - meant.length) > 1 || meant.length < 4) return false;
  const apart = lettersApart(typed, meant);
  return apart === 1 || (apart === 2 && [...typed].sort().join() === [...meant].sort().join());
}

/** A strange word before the stretch, with which the entry makes a phrase: the "last" of "last song". */
function openerOf({ text }: Entry, { before }: Stretch, { language }: Turn): HeardWord | undefined {
  const last = before.at(-1);
  const phrase = last?.standing === "strange" ? language.grammar.words.get(last.text + text) : undefined;
  return phrase && !isDecisive(phrase) ? last : undefined;
}

function joinsName({ text, word }: Entry, { before, after }: Stretch, turn: Turn): boolean {
  if (word?.role && word.role !== "noun") return false;
  const [names, meant, last, next] = [nameIndex(turn, "everything"), atomTexts(text), before.at(-1), after[0]];
  return Boolean((last && names.isPart([last.text, ...meant])) || (next && names.isPart([...meant, next.text])));
}

/** What the household has said yes to before. */
function taughtSlips(text: string, { lessons }: Turn): Slip[] {
  return lessons.flatMap((lesson) => {
    if (lesson.type !== "misheard") return [];
    const { phrase: heard, meant } = lesson;
    const from = isSyllable(heard) ? text.indexOf(heard) : ` ${text} `.indexOf(` ${heard} `);
    const sure = { apart: 0, cost: -1, isClose: true, isInName: true };
    return from < 0 ? [] : { from, to: from + heard.length, heard, meant, ...sure };
  });
}
