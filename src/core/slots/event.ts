import { hasPredicate, type Question } from "../read/questions/question.ts";
import { sentencesOf } from "../read/questions/sentences.ts";
import type { Trigger } from "../scheduling/schedule.ts";
import { testState } from "../states/condition.ts";
import { asSpoken, atomsOf, atomTexts, normalise } from "../text/normalise.ts";
import { reworded } from "../text/rewording.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import { type Token, tag } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";
import type { Slot } from "./slot.ts";

const SENSED = ["motion", "leak", "smoke", "gas", "moisture"];

/** A change that this home can observe, as it stands now. */
export interface HomeEvent {
  readonly trigger: Trigger;
  /** The words say how things are, and no change: after "if" they are a test of the present. */
  readonly isState: boolean;
}

/** Whether a trigger's words hold now. Undefined where that cannot be told, and "lost" where they mean other devices now. */
export function holdsNow({ condition }: Trigger, turn: Turn): boolean | "lost" | undefined {
  const tested = testState(condition.test, turn, true);
  if (!tested || !("holds" in tested)) return condition.entityIds.some((id) => isAway(id, turn)) ? undefined : "lost";
  return tested.entityIds.some((id) => condition.entityIds.includes(id)) ? tested.holds : "lost";
}

/** Neither the Oven Light nor the Oven Temperature will ever say that the oven is done. */
function neverTells(entityId: string, { home }: Turn): boolean {
  const { state } = home.stateOf(entityId);
  return home.catalog.entity(entityId)?.domain === "light" ? state !== "unavailable" : Number.isFinite(Number(state));
}

function isAway(entityId: string, { home }: Turn): boolean {
  return ["unavailable", "unknown"].includes(home.stateOf(entityId).state);
}

/** "The washer finishes", "Sarah gets home", "the cellar is below 5 degrees". It reads what questions read. */
export const eventSlot: Slot<HomeEvent> = {
  maxAtoms: 24,
  read(words, turn) {
    // The words are read again at each change, when there is no conversation for "it" to point into.
    const alone = { ...turn, dialogue: {} };
    const { said, ending } = inSentence(words, turn);
    for (const heard of new Set([words + ending, words])) {
      const change = reworded("trigger_changes", heard, turn);
      const test = withSpeakerNamed(withPersonNamed(change.text, turn), turn);
      const tested = test === undefined || !saysWhatOf(test, alone) ? undefined : testState(test, alone, true);
      if (!test || !tested || !("holds" in tested) || tested.entityIds.length === 0) continue;
      if (tested.holds === undefined && tested.entityIds.every((id) => neverTells(id, turn))) continue;
      const condition = { test, entityIds: [...new Set(tested.entityIds)] };
      const trigger = { condition, said: asSpoken(turn.text, said), wasSo: tested.holds };
      return { trigger, isState: change.at < 0 && testState(test, alone) !== undefined };
    }
    return undefined;
  },
};

/** The same in two pieces, which are no events by themselves: "the garage" and "open" of "the garage is left open". */
export const splitEventSlot: Slot<HomeEvent> = { ...eventSlot, maxAtoms: 12, fits: () => true };

/** A question may leave out what it is about, or what it asks of it. An event may not. */
function saysWhatOf(test: string, turn: Turn): boolean {
  // A question forgives a stray "turn", which here belongs to the command beside it.
  const isStray = (token: Token, at: number, tokens: readonly Token[]): boolean =>
    hasRole(token, "set", "reported", "pause") &&
    !(isNoun(token) && (isNoun(tokens[at - 1]) || hasRole(tokens[at - 1], "article")));
  if (!turn.language.grammar.postpositions && tag(test, turn).some(isStray)) return false;
  // "When it is hot" gives no line to cross.
  const isVague = ({ measures, comparison, tests }: Question): boolean =>
    measures.some((each) => !SENSED.includes(each)) && comparison?.value === undefined && tests.length === 0;
  const isWhole = (question: Question): boolean =>
    (hasPredicate(question) || question.ending === true || question.scope === "home") &&
    question.subjects.length + question.topics.length + question.measures.length + Number(question.sky !== undefined) >
      0;
  for (const { questions } of sentencesOf(test, turn))
    if (questions.every(isWhole) && !questions.some(isVague)) return true;
  return false;
}

/** The "she" of "give Ellie her parcel when she gets in" is the one person whom the sentence names. */
function withPersonNamed(text: string, { language, home, text: sentence }: Turn): string {
  const [pronoun] = language.phrasebook.findAll("trigger_person", atomsOf(text));
  if (!pronoun) return text;
  const said = atomTexts(normalise(sentence));
  const isNamed = (name: string): boolean => said.includes(atomTexts(normalise(name))[0] ?? "");
  const [person, another] = home.catalog
    .ofDomain("person")
    .filter(({ name, aliases }) => [name, ...aliases].some(isNamed));
  return person && !another ? text.slice(0, pronoun.from) + normalise(person.name) + text.slice(pronoun.to) : text;
}

/** "When I get home" is about the person who is signed in, or the only one. Undefined where nobody can tell who "I" is. */
function withSpeakerNamed(text: string, { language, home, speaker }: Turn): string | undefined {
  const [me] = language.phrasebook.findAll("trigger_speaker", atomsOf(text));
  if (!me) return text;
  const people = home.catalog.ofDomain("person");
  const own = people.filter(({ id }) => speaker.userId && home.stateOf(id).attributes.user_id === speaker.userId);
  const person = own[0] ?? (people.length === 1 ? people[0] : undefined);
  return person && text.slice(0, me.from) + normalise(person.name) + text.slice(me.to);
}

/** A slot's words with whatever stood between its pieces. Where "when" is an ending of the verb, that is a part of them. */
function inSentence(words: string, { text, language: { grammar } }: Turn): { said: string; ending: string } {
  const sentence = normalise(text, grammar);
  const cut = [...words.matchAll(/ |$/g)].findLast(({ index }) => sentence.includes(words.slice(0, index)))?.index;
  const [head, tail] = [words.slice(0, cut), words.slice(cut).trim()];
  const start = sentence.indexOf(head);
  const last = sentence.indexOf(tail, start + head.length);
  if (cut === undefined || last < 0) return { said: words, ending: "" };
  const end = last + tail.length;
  const ending = grammar.spaced ? (/^[^ ,?]*/.exec(sentence.slice(end))?.[0] ?? "") : "";
  return { said: sentence.slice(start, end) + ending, ending };
}
