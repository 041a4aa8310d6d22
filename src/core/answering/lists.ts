import type { Entity } from "../home.ts";
import { type Flow, lookUp } from "../needs.ts";
import { isAbout, type Question } from "../read/questions/question.ts";
import { say } from "../reply.ts";
import { notFound } from "../resolve/selection.ts";
import { called } from "../states/describe.ts";
import { type Finding, lookupFailed, phrasingOf, told, withVerdict } from "../states/finding.ts";
import { search } from "../states/search.ts";
import { inFocus } from "../text/focus.ts";
import { exactlyNamed } from "../text/matching.ts";
import { asSpoken, normalise } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import { namedAmong } from "./shelves.ts";

const MAX_LISTS = 5;
/** More words than this are a sentence about something else, not an item. */
const MAX_TERMS = 3;

export function isAboutList(question: Question, turn: Turn): boolean {
  const { subjects, terms, points } = question;
  const isList = ({ domain }: Entity): boolean => domain === "todo";
  if (question.sky || isAbout(question, "weather")) return false;
  return (
    isAbout(question, "shopping", "chores") ||
    subjects.some(({ kind }) => kind === "list") ||
    terms.some((term) => exactlyNamed(term, turn, "everything").some(isList)) ||
    (points !== undefined &&
      question.topics.length === 0 &&
      question.measures.length === 0 &&
      inFocus(turn).some(isList))
  );
}

/** What is on a to-do list, how many things, and whether one is. Completed items are left out. */
export function* readLists(question: Question, turn: Turn): Flow<Finding | undefined> {
  const { named, terms } = namedAmong("todo", question, turn);
  const lists = named.length > 0 ? named : listsMeant(question, turn);
  const { form } = question;
  if (form && !["what", "which", "count", "how_long"].includes(form)) return undefined;
  const words = asSpoken(turn.text, terms.join(turn.language.grammar.spaced ? " " : ""));
  if (lists.length === 0) return { reply: say(turn, "none_there", { kind: "list" }), unsure: true };

  const read: { name: string; list: Entity; items: string[] }[] = [];
  for (const list of lists.slice(0, MAX_LISTS)) {
    const found = yield* lookUp("list", { entityId: list.id });
    if (!found.ok) return lookupFailed(turn);
    const items = found.value.filter(({ status }) => status !== "completed").map(({ summary }) => summary);
    read.push({ name: called({ entity: list }, turn), list, items });
  }
  const phrasing = phrasingOf(turn);
  const answer = (sentences: string[]): Finding => ({ ...told("list", sentences, lists), focus: lists });
  const counts = form === "count" || form === "how_long";
  const whole = answer(
    read.map(({ name, items }) => (counts ? phrasing.itemCount(name, items.length) : phrasing.items(name, items))),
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
    return there.length > 0 ? phrasing.onList(name, there) : [];
  });
  if (share === 1) return withVerdict(answer(places), true, question, turn);
  if (share >= 0.5) return answer(places);
  const absent = phrasing.notOnList(words, read.length === 1 ? read[0]?.name : undefined);
  if (terms.length > MAX_TERMS) return undefined;
  // "Do I need a visa?" is worded like "do we need bread?".
  return { ...withVerdict(answer([absent]), false, question, turn), unsure: question.tense === "future" };
}

function listsMeant(question: Question, turn: Turn): readonly Entity[] {
  const all = turn.home.catalog.ofDomain("todo");
  const { shopping, chores } = turn.language.questions.lists;
  const matching = (pattern: RegExp): Entity[] =>
    all.filter(({ id, name, aliases }) => pattern.test(normalise([id, name, ...aliases].join(" "))));
  if (isAbout(question, "shopping")) return matching(shopping);
  if (isAbout(question, "chores")) {
    const [forChores, forShopping] = [matching(chores), matching(shopping)];
    return forChores.length > 0 ? forChores : all.filter((list) => !forShopping.includes(list));
  }
  const focus = inFocus(turn).filter(({ domain }) => domain === "todo");
  return focus.length > 0 ? focus : all;
}
