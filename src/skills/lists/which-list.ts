import type { Entity } from "../../core/home.ts";
import { placeSlot, type Slot } from "../../core/slots/slot.ts";
import { inFocus } from "../../core/text/focus.ts";
import { exactlyNamed, partlyNamed } from "../../core/text/matching.ts";
import { asSpoken, atomsOf, keyOf, normalise } from "../../core/text/normalise.ts";
import { hasRole } from "../../core/text/senses.ts";
import { tag, textOf } from "../../core/text/tagger.ts";
import type { Turn } from "../../core/turn.ts";

export type Purpose = "shopping" | "chores";

/** A list as it was spoken of: by a name that the home has, by what it is for, by an unknown name, or as just "the list". */
export type SaidList = { readonly name?: string; readonly purpose?: Purpose; readonly unknown?: string };

/** The list that every Home Assistant starts with, whatever it is called. */
const BUILT_IN = "todo.shopping_list";
const MAX_NAME_ATOMS = 6;

export const listSlot: Slot<SaidList> = {
  read(words, turn) {
    const tokens = tag(words, turn, false);
    const start = tokens.findIndex((token) => !hasRole(token, "article", "it", "filler") || token.name);
    const end = tokens.findLastIndex((token) => !hasRole(token, "filler", "polite") || token.name);
    const whole = textOf(tokens.slice(Math.max(start, 0), start < 0 || end < start ? undefined : end + 1));
    if (exactlyNamed(whole, turn).some(isList)) return { name: whole };
    const { phrasebook } = turn.language;
    const saysList = phrasebook.findAll("list_word", atomsOf(whole)).at(-1);
    if (saysList && saysList.from > 0 && saysList.to < whole.length) return undefined;
    const name = (saysList ? whole.slice(0, saysList.from) + whole.slice(saysList.to) : whole).trim();
    if (name === "") return {};
    // "My list of things to do"
    const [link, ...linked] = tag(name, turn, false);
    const what = saysList?.from === 0 && hasRole(link, "link") ? textOf(linked) : name;
    const purpose = phrasebook.choiceOf("list_for", keyOf(what)) as Purpose | undefined;
    const bearers = saysList ? partlyNamed(name, turn) : exactlyNamed(name, turn);
    if (bearers.some(isList) && !(purpose && bearers.filter(isList).length > 1)) return { name };
    if (purpose) return { purpose };
    const isPlain = !tokens.some((token) => hasRole(token, "not", "question", "to", "and", "pause"));
    const isName = saysList && isPlain && atomsOf(name).length <= MAX_NAME_ATOMS && !placeSlot.read(whole, turn);
    // Where a list's name follows the word for one, an item may follow the name: "à la liste de courses du lait".
    const runsOn = saysList?.from === 0 && atomsOf(name).some(({ to }) => isKnown(name.slice(0, to), turn));
    const endsItem = turn.language.grammar.naming?.headFirst && saysList?.from !== 0;
    return isName && !runsOn && !endsItem ? { unknown: asSpoken(turn.text, whole, turn.language.grammar) } : undefined;
  },
};

function isKnown(name: string, turn: Turn): boolean {
  return (
    turn.language.phrasebook.choiceOf("list_for", keyOf(name)) !== undefined || partlyNamed(name, turn).some(isList)
  );
}

/** The lists that could be meant. With nothing said of it, a new item goes on the list in hand, else the shopping list. */
export function listsMeant({ name, purpose }: SaidList, turn: Turn): readonly Entity[] {
  const all = turn.home.catalog.ofDomain("todo");
  const firstFound = (...choices: (readonly Entity[])[]): readonly Entity[] =>
    choices.find((lists) => lists.length > 0) ?? [];
  if (name) return firstFound(exactlyNamed(name, turn).filter(isList), partlyNamed(name, turn).filter(isList));
  const listsFor = (wanted: Purpose): Entity[] => all.filter((list) => purposeOf(list, turn) === wanted);
  const others = all.filter((list) => !purposeOf(list, turn));
  if (purpose) return firstFound(listsFor(purpose), others, all.length === 1 ? all : []);
  const everyday = listsFor("shopping").filter(
    (list) =>
      list.id === BUILT_IN ||
      turn.language.phrasebook.findAll("list_everyday", atomsOf(normalise(list.name))).length > 0,
  );
  return firstFound(inFocus(turn).filter(isList), everyday, listsFor("shopping"), all);
}

export function purposeOf({ id, name, aliases }: Entity, { language }: Pick<Turn, "language">): Purpose | undefined {
  const [found] = [name, ...aliases].flatMap((each) =>
    language.phrasebook.findAll("list_for", atomsOf(normalise(each, language.grammar))),
  );
  return (found?.choice as Purpose | undefined) ?? (id === BUILT_IN ? "shopping" : undefined);
}

function isList({ domain }: Entity): boolean {
  return domain === "todo";
}
