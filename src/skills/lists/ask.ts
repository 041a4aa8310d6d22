import type { Entity } from "../../core/home.ts";
import { type Flow, lookUp } from "../../core/needs.ts";
import { alikeInMeaning } from "../../core/read/meaning/alike.ts";
import { hasPredicate, isAbout, type Question } from "../../core/read/questions/question.ts";
import { say } from "../../core/reply.ts";
import { notFound } from "../../core/resolve/selection.ts";
import { called } from "../../core/states/describe.ts";
import { type Finding, lookupFailed, phrase, told, withVerdict } from "../../core/states/finding.ts";
import { namedAmong, search } from "../../core/states/search.ts";
import { inFocus } from "../../core/text/focus.ts";
import { exactlyNamed } from "../../core/text/matching.ts";
import { asSpoken } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";
import { listsMeant } from "./which-list.ts";

const MAX_LISTS = 5;
/** More words than this are a sentence about something else, not an item. */
const MAX_TERMS = 3;

function isAboutList(question: Question, turn: Turn): boolean {
  const { terms, points } = question;
  const isList = ({ domain }: Entity): boolean => domain === "todo";
  if (question.sky || isAbout(question, "weather")) return false;
  return (
    isAbout(question, "shopping", "chores", "list") ||
    terms.some((term) => exactlyNamed(term, turn, "everything").some(isList)) ||
    (points !== undefined &&
      question.topics.length === 0 &&
      question.measures.length === 0 &&
      inFocus(turn).some(isList))
  );
}

/** What is on a to-do list, how many things, and whether one is. Completed items are left out. */
export function* readLists(question: Question, turn: Turn): Flow<Finding | undefined> {
  return isAboutList(question, turn) ? yield* answerFrom(question, turn) : undefined;
}

/** "Do I have anything about the gutters?" has no word for a list, so only an item with all of its words answers it. */
export function* searchLists(question: Question, turn: Turn): Flow<Finding | undefined> {
  const { terms, form, topics, strange, period } = question;
  if (!strange || terms.length === 0 || form || period || topics.length > 0 || hasPredicate(question)) return undefined;
  const finding = yield* answerFrom(question, turn);
  return finding?.holds ? finding : undefined;
}

function* answerFrom(question: Question, turn: Turn): Flow<Finding | undefined> {
  const { named, terms } = namedAmong("todo", question.terms, turn);
  const lists = named.length > 0 ? named : listsAsked(question, terms.length > 0, turn);
  const { form } = question;
  if (form && !["what", "which", "count", "how_long"].includes(form)) return undefined;
  const words = asSpoken(turn.text, terms.join(turn.language.grammar.spaced ? " " : ""), turn.language.grammar);
  if (lists.length === 0) return { reply: say(turn, "none_there", { kind: "list" }), unsure: true };

  const read: { name: string; list: Entity; items: string[] }[] = [];
  for (const list of lists.slice(0, MAX_LISTS)) {
    const found = yield* lookUp("list", { entityId: list.id });
    if (!found.ok) return lookupFailed(turn);
    const items = found.value.filter(({ status }) => status !== "completed").map(({ summary }) => summary);
    read.push({ name: called({ entity: list }, turn), list, items });
  }
  const answer = (sentences: string[]): Finding => ({ ...told("list", sentences, lists), focus: lists });
  const counts = form === "count" || form === "how_long";
  const whole = answer(
    read.map(({ name, items }) =>
      phrase(turn, counts ? "list_count" : "list_holds", { name, items, count: items.length }),
    ),
  );
  if (terms.length === 0) return whole;

  const entries = read.flatMap(({ name, items }) => items.map((item) => ({ name, item })));
  const { items: hits, share } = search(terms, entries, ({ item }) => [item]);
  // "What's on the camping list" names a list, and no item.
  const isNamed = named.length > 0 || isAbout(question, "shopping", "chores");
  const isListsName =
    !isNamed && question.subjects.some(({ name, noun, said }) => name && noun && said?.endsWith(noun));
  if ((form || isListsName) && share < 1) {
    return { ...(isNamed ? whole : notFound(question.subjects[0]?.said ?? words, turn)), unsure: true };
  }
  const places = read.flatMap(({ name }) => {
    const there = hits.filter((hit) => hit.name === name).map(({ item }) => item);
    return there.length > 0
      ? phrase(turn, counts ? "list_count" : "list_holds", { name, items: there, count: there.length })
      : [];
  });
  if (share === 1) return withVerdict(answer(places), true, question, turn);
  if (share >= 0.5) return answer(places);
  const absent = phrase(turn, "list_lacks", { item: words, name: read.length === 1 ? read[0]?.name : undefined });
  if (terms.length > MAX_TERMS) return undefined;
  const [alike] = yield* alikeInMeaning(words, entries, ({ item }) => item, turn);
  if (alike) return answer([absent, phrase(turn, "list_holds", { name: alike.name, items: [alike.item], count: 1 })]);
  // "Do I need a visa?" is worded like "do we need bread?".
  return { ...withVerdict(answer([absent]), false, question, turn), unsure: question.tense === "future" };
}

/** An item is looked for on every list, unless one is in hand. */
function listsAsked(question: Question, searches: boolean, turn: Turn): readonly Entity[] {
  const purpose = (["shopping", "chores"] as const).find((each) => isAbout(question, each));
  const isOfAll = searches || question.subjects.some(({ plural }) => plural);
  const isInHand = inFocus(turn).some(({ domain }) => domain === "todo");
  return purpose || isInHand || !isOfAll ? listsMeant({ purpose }, turn) : turn.home.catalog.ofDomain("todo");
}
