import type { ListVerb } from "../../core/action.ts";
import type { Candidate } from "../../core/candidate.ts";
import { itemMeant } from "../../core/dialogue/items.ts";
import { deviceOf, type Entity } from "../../core/home.ts";
import { fresh } from "../../core/memory.ts";
import { type Flow, lookUp } from "../../core/needs.ts";
import { limitOf } from "../../core/policy/policy.ts";
import type { Doubt, Frame } from "../../core/read/frame.ts";
import { type Reply, say } from "../../core/reply.ts";
import { spokenName } from "../../core/replying/deeds.ts";
import { answered, askFirst, askFor, type Handled, refused } from "../../core/skill.ts";
import { hidesHedge } from "../../core/slots/hedge.ts";
import { isAboutTime } from "../../core/slots/time.ts";
import { namesOf } from "../../core/states/describe.ts";
import { phrase, told } from "../../core/states/finding.ts";
import { atomsOf, normalise } from "../../core/text/normalise.ts";
import { hasRole } from "../../core/text/senses.ts";
import { tag } from "../../core/text/tagger.ts";
import type { Turn } from "../../core/turn.ts";
import { itemsIn, type Parting } from "./items.ts";
import { listsMeant, type Purpose, type SaidList } from "./which-list.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    list_item_count: { count: number };
    list_confirm_clear: { name: string; count: number };
    list_what: Nothing;
    list_offer: { items: readonly string[]; name: string };
    list_already_empty: { name: string };
    list_too_long: { name: string; limit: number };
    item_on_no_list: { item: string };
  }
}

export type ListFrame = Frame<{
  readonly items?: string;
  readonly list?: SaidList;
  readonly purpose?: Purpose;
  /** Nothing but the items shows that the sentence is about a list: "add coffee", "I got the bread". */
  readonly implied?: boolean;
  /** It may be only a remark, as "I ran out of cheques" is, so adding is offered. */
  readonly offer?: boolean;
  readonly parting?: Parting;
}>;

const MAX_ITEMS = 24;
const MAX_LISTS = 8;
const MAX_IMPLIED_ATOMS = 5;

export function add(frame: ListFrame, turn: Turn): Handled {
  const { slots } = frame;
  if (slots.items === undefined) {
    const lists = listsOf(slots, turn);
    return "reply" in lists ? lists : askFor("items", frame, say(turn, "list_what"), turn);
  }
  // A command is no answer to "What should I add?".
  const isAnswer = turn.dialogue.pending?.type === "frame" && turn.dialogue.pending.slot === "items";
  const tokens = isAnswer ? tag(normalise(slots.items), turn) : [];
  if (tokens.some(({ word }) => word?.verb) && tokens.some(({ name, word }) => name ?? word?.kind)) return undefined;
  if (!isAnswer && hidesHedge(slots.items, turn)) return undefined;
  const { items, doubtful } = itemsIn(slots.items, turn.language);
  if (items.length === 0 || !items.every((item) => isItem(item, slots.implied, turn))) return undefined;
  const lists = listsOf(slots, turn);
  if ("reply" in lists) return slots.implied ? undefined : lists;
  if (items.length > MAX_ITEMS) return refused(say(turn, "too_many_devices", { limit: MAX_ITEMS }));
  const [only] = lists.length === 1 ? lists : [];
  if (slots.offer && !frame.agreed && lastAdded(turn).length === 0)
    return only && askFirst(frame, say(turn, "list_offer", { items, name: spokenName(only, turn.language) }), turn);
  const remarks = doubtful ? [say(turn, "list_item_count", { count: items.length })] : [];
  return { candidates: items.map((item) => candidateOf("add_item", item, only)), remarks };
}

/** "And pears", right after something was added. */
export function addToo(frame: ListFrame, turn: Turn): Handled {
  const [last] = lastAdded(turn);
  const list = last && { name: last.list.name };
  return list && add({ ...frame, slots: { ...frame.slots, list, implied: true } }, turn);
}

/** "No, that's one thing" and "that's two things": what was just added is parted another way. */
export function partAgain({ slots }: ListFrame, turn: Turn): Handled {
  const added = lastAdded(turn);
  const spoken = turn.dialogue.topic?.frame.slots.items;
  if (!added[0] || typeof spoken !== "string") return undefined;
  const { items } = itemsIn(spoken, turn.language, slots.parting);
  const stale = added.filter(({ item }) => !items.includes(item));
  const missing = items.filter((each) => !added.some(({ item }) => item === each));
  const count = say(turn, "list_item_count", { count: items.length });
  const candidates = [
    ...stale.map(({ item, list }) => candidateOf("remove_item", item, list)),
    ...missing.map((item) => candidateOf("add_item", item, added[0]?.list)),
  ];
  return candidates.length > 0 ? { candidates, remarks: [count] } : answered(count);
}

/** Ticks items off or removes them. With no list named, each is looked for on every list. */
export function* takeOff(type: Exclude<ListVerb, "add_item">, { slots }: ListFrame, turn: Turn): Flow<Handled> {
  const spoken = slots.items ?? "";
  const isNamed = Object.keys(slots.list ?? {}).length > 0;
  const likeliest = listsOf(slots, turn);
  if (!isItem(spoken, false, turn)) return undefined;
  if ("reply" in likeliest) return slots.implied ? undefined : likeliest;
  const lists = isNamed ? likeliest : [...new Set([...likeliest, ...turn.home.catalog.ofDomain("todo")])];
  const entries: { list: Entity; summaries: string[] }[] = [];
  for (const list of lists.slice(0, MAX_LISTS)) {
    const summaries = yield* itemsOn(list, type === "remove_item");
    if (!summaries) return slots.implied ? undefined : unreachable(list, turn);
    entries.push({ list, summaries });
  }
  const find = (said: string): Candidate | undefined => {
    const holders = entries.filter(({ summaries }) => itemMeant(said, summaries) !== undefined);
    const [holder] = holders.length === 1 ? holders : holders.filter(({ list }) => likeliest.includes(list));
    return holder && candidateOf(type, itemMeant(said, holder.summaries) ?? said, holder.list);
  };
  // An item that is on the list may hold an "and" of its own.
  const partings = (["commas", "likely"] as const).map((parting) => itemsIn(spoken, turn.language, parting).items);
  const items = partings.find((each) => each.every(find)) ?? partings[1] ?? [];
  const item = items.find((each) => !find(each));
  if (item === undefined) return { candidates: items.flatMap((each) => find(each) ?? []) };
  if (slots.implied) return undefined;
  const [only] = lists.length === 1 ? lists : [];
  const name = only && spokenName(only, turn.language);
  return refused(name ? say(turn, "item_not_found", { item, name }) : say(turn, "item_on_no_list", { item }));
}

export function* clear(frame: ListFrame, turn: Turn): Flow<Handled> {
  const lists = listsOf(frame.slots, turn);
  if ("reply" in lists) return lists;
  const [list, another] = lists;
  if (!list || another) return refused(say(turn, "no_target"));
  const name = spokenName(list, turn.language);
  const items = yield* itemsOn(list, false);
  if (!items) return unreachable(list, turn);
  if (items.length === 0) return answered(say(turn, "list_already_empty", { name }));
  const limit = limitOf(turn.policy, "devices_per_sentence");
  if (items.length > limit) return refused(say(turn, "list_too_long", { name, limit }));
  if (frame.agreed) return { candidates: items.map((item) => candidateOf("remove_item", item, list)) };
  const asked = { ...frame, slots: { list: { name: list.name } } };
  return askFirst(asked, say(turn, "list_confirm_clear", { name, count: items.length }), turn);
}

function listsOf({ list = {}, purpose }: ListFrame["slots"], turn: Turn): readonly Entity[] | Doubt {
  const doubt = (reply: Reply): Doubt => ({ reply, barred: true, likeCommand: true });
  if (list.unknown) {
    const own = turn.home.catalog.ofDomain("todo").map((entity) => deviceOf(turn.home, entity));
    const { code, speech } = say(turn, "not_found", { name: list.unknown });
    const choice = own.length > 0 ? phrase(turn, "state_you_have", { names: namesOf(own, turn) }) : undefined;
    return doubt({ ...told("states", [speech, choice]).reply, code });
  }
  const lists = listsMeant({ purpose, ...list }, turn);
  if (lists.length > 0) return lists;
  const name = list.purpose && turn.home.catalog.ofDomain("todo").length > 0;
  return name ? turn.home.catalog.ofDomain("todo") : doubt(say(turn, "none_there", { kind: "list" }));
}

/** With no list, the registry asks which. */
function candidateOf(type: ListVerb, item: string, list: Entity | undefined): Candidate {
  return { target: { kind: "list", name: list?.name }, wish: { type, item } };
}

function* itemsOn({ id }: Entity, completedToo: boolean): Flow<string[] | undefined> {
  const found = yield* lookUp("list", { entityId: id });
  if (!found.ok) return undefined;
  return found.value.filter(({ status }) => completedToo || status === "needs_action").map(({ summary }) => summary);
}

function unreachable(list: Entity, turn: Turn): Handled {
  return { outcome: "failed", reply: say(turn, "unreachable", { names: [spokenName(list, turn.language)] }) };
}

function lastAdded({ dialogue, now, home }: Turn): { item: string; list: Entity }[] {
  const last = dialogue.topic?.frame.skill === "lists" ? fresh(dialogue.last, now) : undefined;
  return (last?.commands ?? []).flatMap(({ entityId, action }) => {
    const list = home.catalog.entity(entityId);
    return list && action.type === "add_item" ? { item: action.item, list } : [];
  });
}

/** "It" is no item, and nor is a "don't". Where no list was spoken of, only a short, plain noun is taken for one. */
function isItem(item: string, implied: boolean | undefined, turn: Turn): boolean {
  const text = normalise(item);
  const tokens = tag(text, turn, false);
  if (tokens.every((token) => hasRole(token, "it", "article", "all", "everything", "question", "tag", "more")))
    return false;
  const standsAlone = ({ from, to }: (typeof tokens)[number]): boolean =>
    !turn.language.grammar.spaced || !tokens.some((other) => other.from === to || other.to === from);
  const opening = turn.language.grammar.postpositions ? tokens : tokens.slice(0, tokens.length > 1 ? 1 : 0);
  if (opening.some((token) => standsAlone(token) && hasRole(token, "not", "question", "statement"))) return false;
  if (tokens.slice(-1).some((token) => standsAlone(token) && hasRole(token, "not"))) return false;
  const atoms = atomsOf(text);
  const asks = !turn.language.grammar.spaced && hasRole(tokens.at(-1), "question", "tag");
  if (asks || turn.language.phrasebook.findAt("list_not_first", atoms, 0)) return false;
  if (!implied) return true;
  const isOther = (token: (typeof tokens)[number]): boolean =>
    token.place === true ||
    (standsAlone(token) &&
      (isAboutTime(token) ||
        hasRole(token, "to", "at", "by", "it", "question", "statement", "not", "trigger", "here")));
  const isOnlyValue = tokens.every(({ number, word }) => number !== undefined || word?.unit || word?.quantity);
  return (
    atoms.length <= MAX_IMPLIED_ATOMS &&
    !tokens.some(isOther) &&
    !isOnlyValue &&
    turn.language.phrasebook.findAll("list_no_item", atoms).length === 0
  );
}
