import { type Flow, lookUp } from "../../needs.ts";
import { say } from "../../reply.ts";
import { asSpoken } from "../../text/normalise.ts";
import { hasRole } from "../../text/senses.ts";
import type { Turn } from "../../turn.ts";
import { mayAskModel } from "../model/ask-model.ts";
import { chooseOption, chooseSpan } from "../model/choose.ts";
import type { Heard, Reader, Utterance } from "../reader.ts";
import { freeSpans } from "./free-text.ts";
import { lessonOf, ownExamples } from "./lessons.ts";
import type { Meaning, Nearest } from "./lookups.ts";
import { type Mentions, mentionsIn } from "./mentions.ts";
import { hasSlot, plainSentences } from "./plain-sentences.ts";
import { effectOf, onlyAsks, type Proposal, proposalOf } from "./proposal.ts";
import { questionIn, vetoOfAction, vetoOfMeaning } from "./vetoes.ts";

/** From `offer` up, the examples decide. From `plausible` up to that, the chat model may. */
export const SCORES = { plausible: 0.05, offer: 0.15, answer: 0.25 };
/** How much of its strongest rival's votes an option loses. */
const RIVALRY = 0.7;
const NOT_HERE = "not in this home";

interface Option {
  readonly meaning: Meaning;
  readonly proposal: Proposal;
  readonly score: number;
}

/** For a sentence that the rules could not read: a plain one of like meaning, which they can. It is only ever offered. */
export function* readByMeaning(utterance: Utterance, rules: readonly Reader[], turn: Turn): Flow<Heard | undefined> {
  if (!turn.model || (turn.model.pressure === "critical" && turn.model.unavailable)) return undefined;
  const found = yield* lookUp("nearest", { text: turn.text, language: turn.language.code, own: ownExamples(turn) });
  if (!found.ok) return undefined;
  const nearest = found.value;
  const { by, meanings, none, example } = nearest;
  const said = mentionsIn(utterance.text, nearest.wording, turn);
  const vetoes: Record<string, string> = {};
  function* optionFor(meaning: Meaning): Flow<Option[]> {
    const proposal =
      vetoOfMeaning(meaning, said, utterance.doubt) ?? (yield* propose(meaning, said, nearest, rules, turn));
    if (typeof proposal !== "string") return [{ meaning, proposal, score: meaning.votes }];
    vetoes[meaning.id] = proposal;
    return [];
  }
  const possible: Option[] = [];
  for (const meaning of meanings) possible.push(...(yield* optionFor(meaning)));
  // What the speaker may well mean and this home cannot do still speaks against the others.
  const rivals = meanings.flatMap(({ id, votes }) => (id in vetoes ? votes * (vetoes[id] === NOT_HERE ? 0.7 : 1) : []));
  const options = scored(possible, Math.max(none, ...rivals));
  const how = { by, vetoes, scores: Object.fromEntries(options.map(({ meaning, score }) => [meaning.id, score])) };

  const [best] = options;
  if (best && best.score >= (onlyAsks(best.proposal) ? SCORES.answer : SCORES.offer)) return offer(best, how, turn);
  const [ofSkill] = example ? yield* optionFor(example) : [];
  if (ofSkill) return offer(ofSkill, how, turn);

  const unsure = options.filter(({ score, proposal }) => score >= SCORES.plausible && !onlyAsks(proposal));
  const choices = unsure.map(({ meaning, proposal }) => ({
    sentence: proposal.sentence,
    near: forPrompt(meaning.near, turn),
  }));
  // Of the calls that an embedding model found close, small chat models got none right that it had missed.
  const asks = by === "spelling" && choices.length > 0 && mayAskModel(turn);
  const chosen = asks ? yield* chooseOption(choices, turn) : undefined;
  if (typeof chosen === "string") return { outcome: "failed", reply: say(turn, chosen) };
  const option = unsure[chosen ?? -1];
  if (option) return offer(option, { ...how, by: "model" }, turn);
  turn.note("grounding", { picked: "none", ...how });
  return undefined;
}

/**
 * The question reader passes over words that it does not know, so "we're done with the lamps" gets the lamps' states.
 * A request that the examples are sure of goes before such an answer.
 */
export function* orRequest(
  answer: Heard | undefined,
  text: string,
  rules: readonly Reader[],
  turn: Turn,
): Flow<Heard | undefined> {
  const asked = answer && "outcome" in answer ? answer.remember?.question?.asked : undefined;
  if (!turn.model || !asked) return answer;
  const said = mentionsIn(text, {}, turn);
  const isDoubtful = asked.strange || asked.unsure || hasRole(said.tokens[0], "statement", "question");
  if (!isDoubtful || questionIn(said, turn)) return answer;
  const guess = yield* readByMeaning({ text }, rules, { ...turn, model: { ...turn.model, unavailable: "not needed" } });
  return guess && "frames" in guess && guess.trust === "guessed" ? guess : answer;
}

/** Under pressure, and in the strict profile, what the household has taught stays out of the prompt. */
function forPrompt(examples: readonly string[], { model, lessons }: Turn): readonly string[] {
  return examples.filter((example) => model?.lessonsInPrompt || !lessons.some(({ phrase }) => phrase === example));
}

/** Meanings that come to the same thing here pool their votes, as "more light" and "lights on" do in a dark room. */
function scored(possible: readonly Option[], otherRival: number): Option[] {
  const pooled = new Map<string, Option>();
  for (const option of possible) {
    const key = effectOf(option.proposal);
    const same = pooled.get(key);
    pooled.set(key, same ? { ...same, score: same.score + option.score } : option);
  }
  const options = [...pooled.values()];
  return options
    .map((option) => {
      const rival = Math.max(0, otherRival, ...options.filter((other) => other !== option).map(({ score }) => score));
      return { ...option, score: Math.round(100 * (option.score - RIVALRY * rival)) / 100 };
    })
    .sort((one, other) => other.score - one.score);
}

/** The meaning's first plain sentence that can be offered here, or why there is none. */
function* propose(
  meaning: Meaning,
  said: Mentions,
  { wording }: Nearest,
  rules: readonly Reader[],
  turn: Turn,
): Flow<Proposal | string> {
  const takesText = meaning.means.some((line) => hasSlot(line, "text"));
  const spans = takesText ? freeSpans(said, meaning.around ?? [], turn.language.grammar.spaced) : [];
  const span = spans.length > 1 && meaning.votes >= SCORES.offer ? yield* chooseSpan(spans, turn) : spans[0];
  const freeText = span && asSpoken(turn.text, span, turn.language.grammar);
  for (const sentence of plainSentences(meaning.means, { ...said, freeText }, wording, turn)) {
    const proposal = yield* proposalOf(sentence, rules, turn);
    if (!proposal) continue;
    if (meaning.fixed && !isInTheWords(proposal, said)) return "not said";
    if (onlyAsks(proposal)) return proposal;
    return vetoOfAction(sentence, meaning, said, turn) ?? proposal;
  }
  return NOT_HERE;
}

/** A skill's example may stand in only if every name, number and title in it was said. */
function isInTheWords(proposal: Proposal, { text }: Mentions): boolean {
  const example = proposal.sentence.toLowerCase();
  const isSaid = (value: unknown): boolean => {
    if (typeof value === "object" && value) return Object.values(value).every(isSaid);
    const words = String(value).toLowerCase();
    return typeof value !== "number" && (text.includes(words) || !example.includes(words));
  };
  return proposal.reading.frames.every(({ when, slots, targets }) => !when && isSaid([slots, targets]));
}

/** A question is answered, since that changes nothing and the answer says what it is about. All else needs a yes. */
function offer({ meaning, proposal }: Option, how: object, turn: Turn): Heard {
  const { sentence } = proposal;
  turn.note("grounding", { picked: sentence, meaning: meaning.id, ...how });
  if (onlyAsks(proposal) && !meaning.fixed && !turn.model?.confirmEveryProposal) return proposal.reading;
  const lesson = lessonOf(proposal, meaning.id, turn);
  if (proposal.order && proposal.reading.frames.length === 1) return { ...proposal.reading, trust: "guessed", lesson };
  const pending = {
    type: "guess",
    askedAt: turn.now,
    speaker: turn.speaker,
    frames: proposal.reading.frames,
    lesson,
  } as const;
  return { outcome: "confirm", reply: say(turn, "did_you_mean_this", { sentence }), remember: { pending } };
}
