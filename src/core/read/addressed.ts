import { moodOf } from "../slots/mood.ts";
import { isPart } from "../slots/slot.ts";
import { isOfHousehold } from "../text/household.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import { type Token, tag, textOf } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";
import { readShapes } from "./shapes.ts";

const MAX_NAME_TOKENS = 2;

/** Whether a request is made of somebody else in the room: "Leo, shut the door", "turn it down, Mum". */
export function isForSomeoneElse(text: string, turn: Turn): boolean {
  const tokens = tag(text, turn).filter((token) => !hasRole(token, "tag"));
  const isCalled = (some: readonly Token[]): boolean =>
    some.length > 0 &&
    some.length <= MAX_NAME_TOKENS &&
    (isPart("someone_called", textOf(some), turn) || isOfHousehold(textOf(some), turn));
  const said = tokens.slice(tokens.findIndex((token) => !hasRole(token, "filler", "pause")));
  const [first, last] = [said.findIndex(isPause), said.findLastIndex(isPause)];
  const opens = (first > 0 && isCalled(said.slice(0, first))) || (ordersAfterName(said) && isCalled(said.slice(0, 1)));
  const name = said.slice(last + 1);
  const closes = last > 0 && !hasRole(said[last - 1], "correction") && isCalled(name) && !isQuoted(name, text, turn);
  return (opens || closes) && moodOf(tokens) !== "question";
}

function isPause(token: Token): boolean {
  return hasRole(token, "pause");
}

/** Speech-to-text drops the comma of "Leo shut the door". In "Leo off" the name may be that of his room. */
function ordersAfterName([, verb, ...rest]: readonly Token[]): boolean {
  return (hasRole(verb, "set") || (verb?.word?.verb ?? verb?.word?.direction) !== undefined) && rest.some(isNoun);
}

/** A message may end in a name: "announce dinner is ready, Leo". */
function isQuoted(name: readonly Token[], text: string, turn: Turn): boolean {
  const [{ freeText = [], openText = [] } = {}] = readShapes(text, "sentences", turn);
  return freeText.some((words) => words.endsWith(textOf(name)) && !openText.includes(words));
}
