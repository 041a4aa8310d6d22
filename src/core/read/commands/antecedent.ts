import { moodOf } from "../../slots/mood.ts";
import { isAboutTime } from "../../slots/time.ts";
import { nameIndex } from "../../text/name-index.ts";
import { hasRole, isNoun, settleSenses } from "../../text/senses.ts";
import { isUnknown, type Token, tag } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";

function wordsOf(text: string, turn: Turn): Token[] {
  return settleSenses(tag(text, turn), nameIndex(turn, "controls"), true);
}

/** "Lock" and "switch" are things too, but not here. */
function namesDevice(token: Token): boolean {
  return (isNoun(token) || token.word?.implies !== undefined) && !token.word?.verb && !hasRole(token, "set");
}

/**
 * A command that names no device, with the one that `context` is about: the "it" of "if the TV is on, turn it off" is the
 * TV, and never the last device moved. Undefined where that is not one plain run of nouns.
 */
export function withAntecedent(context: string, command: string, turn: Turn): string | undefined {
  const asked = wordsOf(command, turn);
  const acts = asked.some(
    ({ word, number }) => (word?.verb ?? word?.direction ?? word?.level ?? word?.option ?? number) !== undefined,
  );
  const words = wordsOf(context, turn);
  // "If it's cold in Emma's room, turn up her radiator"
  const [pointer, room] = [asked.find(({ word }) => word?.there), words.find(({ place }) => place)];
  if (pointer && room) return command.slice(0, pointer.from) + room.text + command.slice(pointer.to);
  if (!acts || asked.some(namesDevice)) return command;
  const [start, end] = [words.findIndex(namesDevice), words.findLastIndex(namesDevice)];
  if (start < 0) return command;
  const nouns = words.slice(start, end + 1);
  const plain = nouns.every((token) => isNoun(token) || hasRole(token, "link", "article", "and"));
  const before = words[start - 1];
  const after = words[end + 1];
  if ((before && isUnknown(before)) || after?.number !== undefined) return undefined;
  // "Im Keller brennt noch Licht"
  const [place, thing, third] = nouns.filter(namesDevice);
  if (!plain)
    return place?.place && thing && !thing.place && !third && !nouns.some(isUnknown)
      ? `${thing.text} ${place.text}, ${command}`
      : undefined;
  return `${context.slice(nouns[0]?.from, nouns.at(-1)?.to)}, ${command}`;
}

/** "The garage door is open, close it" as "garage door, close it". */
export function withoutObservation(text: string, turn: Turn): string | undefined {
  const { observed, command } = turn.language.grammar.phrases.observation.exec(text)?.groups ?? {};
  if (!observed || !command) return undefined;
  const words = wordsOf(observed, turn);
  const negated = words.some((token) => hasRole(token, "not"));
  const describes = negated ? !words.some(({ word }) => word?.verb) : moodOf(words) !== "request";
  const matters = words.some(
    (token) => isAboutTime(token) || hasRole(token, "reported", "trigger", "except", "except_after"),
  );
  const reworded = describes && !matters ? withAntecedent(observed, command, turn) : undefined;
  return reworded === command ? undefined : reworded;
}
