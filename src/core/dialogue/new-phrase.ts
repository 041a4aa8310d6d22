import { targetsInPart } from "../read/shapes.ts";
import { type Reply, say } from "../reply.ts";
import { exactlyNamed } from "../text/matching.ts";
import { keyOf, normalise } from "../text/normalise.ts";
import { hasRole } from "../text/senses.ts";
import { tag } from "../text/tagger.ts";
import { taught } from "../text/taught.ts";
import type { Turn } from "../turn.ts";

export const MAX_PHRASE = 40;

/** A new word may not take the place of a name, or of words that already make a command or an answer. */
export function refusalOfPhrase(spoken: string, turn: Turn): Reply | undefined {
  const phrase = normalise(spoken);
  const { yes, no } = turn.language.grammar.phrases;
  if (taught(turn.lessons).has(keyOf(phrase))) return undefined;
  const tokens = tag(phrase, turn);
  const taken = exactlyNamed(phrase, turn, "everything").length > 0 || (tokens.length === 1 && tokens[0]?.place);
  if (taken) return say(turn, "name_taken", { phrase: spoken });
  const onlyWords = tokens.every(
    ({ word, number, place }) => (word && word.role !== "noun") || place || number !== undefined,
  );
  const commands = onlyWords && (tokens.length <= 1 || tokens.some(({ word, place }) => word?.verb ?? place));
  const isAnswer =
    [yes, no].some((pattern) => pattern.test(phrase)) || targetsInPart("undo", phrase, turn) !== undefined;
  const unfit =
    phrase.length > MAX_PHRASE || commands || isAnswer || tokens.some((token) => hasRole(token, "pause", "tag"));
  return unfit ? say(turn, "cannot_teach") : undefined;
}
