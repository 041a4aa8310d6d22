import { nameIndex } from "../../text/name-index.ts";
import { isSyllable } from "../../text/normalise.ts";
import { settleSenses } from "../../text/senses.ts";
import { type Token, tag } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import { withoutRemarks, withoutTelling, withSynonyms, withThingRepeated } from "../repairs.ts";
import { withoutObservation } from "./antecedent.ts";
import { type Parse, parse } from "./parse.ts";

export interface Parsed {
  readonly parse: Parse;
  readonly tokens: readonly Token[];
  /** What was changed to get it, for the trace. */
  readonly repair?: "synonym" | "observation" | "remark" | "owner" | "telling";
}

/** The ways to read a normalised sentence, the most literal first. The caller stops at the first that fits the home. */
export function* parsesOf(text: string, turn: Turn): Generator<Parsed> {
  const tokens = tag(text, turn);
  for (const parsed of parsesOfTokens(text, tokens, turn)) if (!takesRemark(parsed.parse, text, turn)) yield parsed;
  // A piece of a name may have swallowed the verb: the 开门 of a button called 单元门开门.
  if (tokens.some(({ part, text }) => part && isSyllable(text)))
    yield* parsesOfTokens(text, tag(text, turn, false), turn);
  for (const reworded of withSynonyms(text, turn))
    yield* parsesOfTokens(reworded, tag(reworded, turn), turn, "synonym");
  const repeated = withThingRepeated(text, turn);
  if (repeated) yield* parsesOfTokens(repeated, tag(repeated, turn), turn, "owner");
  const told = withoutTelling(text, turn);
  if (told) yield* parsesOfTokens(told, tag(told, turn), turn, "telling");
  const aimed = withoutObservation(text, turn);
  if (aimed) yield* parsesOfTokens(aimed, tag(aimed, turn), turn, "observation");
  const shorter = withoutRemarks(text, turn);
  if (shorter) yield* parsesOfTokens(shorter, tag(shorter, turn), turn, "remark");
}

/** The reason in "switch the light on there's someone at the door" is no mode or effect. */
function takesRemark(parsed: Parse, text: string, turn: Turn): boolean {
  const candidates = "request" in parsed ? parsed.request.candidates : [];
  const last = candidates.at(-1)?.wish;
  if (last?.type !== "choose" || !last.option.includes(" ") || !text.endsWith(last.option)) return false;
  return withoutRemarks(text, turn) === text.slice(0, -last.option.length).trim();
}

function* parsesOfTokens(
  text: string,
  tagged: readonly Token[],
  turn: Turn,
  repair?: Parsed["repair"],
): Generator<Parsed> {
  const names = nameIndex(turn, "controls");
  const asNames = settleSenses(tagged, names, true);
  yield { parse: parse(text, asNames, turn), tokens: asNames, repair };
  const asWords = settleSenses(tagged, names, false);
  const differs = asWords.some(
    (token, index) => token.word !== asNames[index]?.word || token.number !== asNames[index]?.number,
  );
  if (differs) yield { parse: parse(text, asWords, turn), tokens: asWords, repair };
}
