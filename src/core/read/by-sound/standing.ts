import { isAboutTime } from "../../slots/time.ts";
import { type Atom, atomsOf } from "../../text/normalise.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import { isUnknown, type Token, tag, tagWith } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import { isDecisive } from "./vocabulary.ts";

/**
 * How readily a word is taken for another. `strange` means nothing here, and `loose` something small. A `firm` noun or
 * verb is mistaken only together with a neighbour, a word of `mood` only together with a strange one, and a `fixed` never.
 */
export type Standing = "strange" | "loose" | "firm" | "mood" | "fixed";

export interface HeardWord extends Atom {
  readonly standing: Standing;
  readonly token: Token;
}

export function wordsOf(text: string, turn: Turn): HeardWord[] {
  const holding = <Meaning>(tokens: readonly Token<Meaning>[], { from }: Atom): Token<Meaning> =>
    tokens.find((token) => token.from <= from && from < token.to) as Token<Meaning>;
  const tokens = tag(text, turn);
  const mayAsk = tokens.some((token) => hasRole(token, "is", "question", "tag"));
  const asking = mayAsk && tagWith(text, turn, turn.language.questionWords, "everything");
  return atomsOf(text).map((atom) => {
    const token = holding(tokens, atom);
    if (!isUnknown(token)) return { ...atom, token, standing: standingOf(token) };
    const isKnown = turn.language.hearing.isThing(atom.text) || (asking && !isUnknown(holding(asking, atom)));
    return { ...atom, token, standing: isKnown ? "firm" : "strange" };
  });
}

function standingOf(token: Token): Standing {
  const isBarring = hasRole(token, "not", "not_but", "keep", "except", "except_after", "reported", "trigger", "tag");
  if (isBarring || token.number !== undefined || isAboutTime(token) || isDecisive(token.word)) return "fixed";
  if (hasRole(token, "is", "question", "statement", "participle", "correction")) return "mood";
  return isNoun(token) || token.word?.verb || hasRole(token, "noun") ? "firm" : "loose";
}
