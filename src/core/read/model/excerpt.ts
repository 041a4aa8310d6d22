import { isAboutTime } from "../../slots/time.ts";
import { isSyllable } from "../../text/normalise.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import { isUnknown, type Token } from "../../text/tagger.ts";

/**
 * The command in a sentence that opens or ends with talk of something else: "grandma is napping, dim the lights",
 * "turn it off to save money". The talk holds no device, place, action, number, time, negation or question.
 */
export function excerptOf(tokens: readonly Token[]): Token[] | undefined {
  let from = tokens.findIndex((token) => !isTalk(token));
  let to = tokens.findLastIndex((token) => !isTalk(token)) + 1;
  if (from < 0) return undefined;
  while (hasRole(tokens[from - 1], "set", "polite", "filler", "article")) from--;
  while (hasRole(tokens[to], "set", "polite", "filler", "aside", "it")) to++;
  const [opening, command, ending] = [tokens.slice(0, from), tokens.slice(from, to), tokens.slice(to)];
  if (command.some(isUnknown) || ![...opening, ...ending].some(isUnknown)) return undefined;
  return opensApart(opening, command) && endsApart(ending, command) ? command : undefined;
}

/** A link word would tie the talk to the command, as the "in" of "in the orangery" does. */
function isTalk(token: Token): boolean {
  const { verb, direction, quantity, option, level } = token.word ?? {};
  if (isNoun(token) || isAboutTime(token) || (verb ?? direction ?? quantity ?? option ?? level)) return false;
  return (
    isUnknown(token) ||
    hasRole(token, "statement", "is", "to", "set", "polite", "filler", "aside", "article", "it", "pause")
  );
}

/** The opening must not be part of a name ("closet light off"), a subject ("I usually dim it") or a question. */
function opensApart(opening: readonly Token[], [first]: readonly Token[]): boolean {
  if (opening.length === 0) return true;
  const commands = hasRole(first, "set", "polite", "filler") || first?.word?.verb || first?.word?.direction;
  const last = opening.findLast((token) => !hasRole(token, "filler"));
  return Boolean(commands) && !hasRole(opening[0], "is") && !hasRole(last, "statement", "is", "to");
}

/** The ending must not be a name ("the coffee grinder"), a value ("to periwinkle"), another command or a past tense. */
function endsApart([first, second, third]: readonly Token[], command: readonly Token[]): boolean {
  const last = command.at(-1);
  if (!first) return true;
  if (hasRole(last, "link", "at", "by", "and", "then", "but", "except")) return false;
  if (hasRole(first, "to")) return second !== undefined && isUnknown(second) && third !== undefined;
  if (hasRole(first, "statement")) return !isSyllable(first.text);
  return !hasRole(first, "is", "article") && !isNoun(last) && last?.number === undefined;
}
