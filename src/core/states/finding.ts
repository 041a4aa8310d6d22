import type { Device, Entity } from "../home.ts";
import type { JsonObject } from "../json.ts";
import type { Speaking } from "../language.ts";
import type { Flow } from "../needs.ts";
import type { Frame } from "../read/frame.ts";
import type { Question } from "../read/questions/question.ts";
import { followedBy, type Reply } from "../reply.ts";
import { render, worded } from "../replying/template.ts";
import type { Answer, Handler } from "../skill.ts";
import type { Turn } from "../turn.ts";
import type { HomeLookups } from "./lookups.ts";

/** The trace names this many of the entities that an answer rests on. */
const MAX_TRACED = 20;

type AnswerSource = "states" | "clock" | "arithmetic" | keyof HomeLookups;
type Sentences = readonly (string | undefined)[];

/** What the home's data says to a question. It holds words and entities, and nothing that could act. */
export interface Finding {
  readonly reply: Reply;
  /** Absent where the data could not answer, and the reply says why. */
  readonly source?: AnswerSource;
  readonly entities?: readonly Entity[];
  /** What "it" or "them" means afterwards. */
  readonly focus?: readonly Entity[];
  /** The answer to a yes-or-no question. */
  readonly holds?: boolean;
  /** The question may not have been about the home, so the owner's other sources are tried too. */
  readonly unsure?: boolean;
  /** What the answer shows the question to have been, for the next one to go on from. */
  readonly meant?: Partial<Question>;
}

export interface Told extends Answer, Pick<Finding, "holds"> {
  readonly frame: Frame<object>;
  readonly asked: Question;
  readonly entityIds: readonly string[];
  /** For the trace. */
  readonly evidence: object;
}

/** Makes a skill's handler of a function from a question to what the home says. */
export function answering(
  findFor: (question: Question, turn: Turn) => Finding | undefined | Flow<Finding | undefined>,
): Handler<object> {
  return function* (frame, turn): Flow<Told | undefined> {
    const { targets, slots } = frame;
    const question = { ...slots, subjects: targets } as Question;
    const found = findFor(question, turn);
    const finding = found && Symbol.iterator in found ? yield* found : found;
    if (!finding) return undefined;
    const { reply, source, entities = [], focus, holds, meant } = finding;
    // Only a device is on or locked. With any other question, unknown words may be for the documents or the web.
    const isOfDevice =
      !question.form && !question.comparison && /^(on|locked)$/.test(`${question.tests[0]?.aspects[0]}`);
    const asked = { ...question, unsure: !source && question.strange ? !isOfDevice : finding.unsure, ...meant };
    const entityIds = entities.map(({ id }) => id);
    return {
      outcome: source ? "answered" : "refused",
      reply: { ...reply, speech: capitalised(reply.speech) },
      remember: {
        ...(focus && { focus: { at: turn.now, entityIds: focus.map(({ id }) => id) } }),
        question: { at: turn.now, asked: asked as unknown as JsonObject },
      },
      frame,
      asked,
      holds,
      entityIds,
      evidence: source
        ? { source, entityIds: entityIds.slice(0, MAX_TRACED) }
        : { source: "states", error: reply.code },
    };
  };
}

/** One of the replies of answers.yaml. A sentence has its capital only once it is known that no "yes" comes before it. */
export function phrase({ language }: Speaking, name: string, values: object = {}): string {
  const text = render(name, values, language);
  if (text === undefined) throw new Error(`The reply ${name} cannot be worded in ${language.code}`);
  return text;
}

/** The name of a mode or a state, as a device writes it, in the language's words if it has any. */
export function optionSaid(option: string, { language }: Speaking): string {
  return worded(option, "option", language);
}

function capitalised(text: string): string {
  return text.replace(/^[¿¡"“«„]*./u, (start) => start.toUpperCase());
}

export function told(source: AnswerSource, sentences: Sentences, entities?: readonly Entity[]): Finding {
  const code = source === "states" ? "state" : source;
  const [speech = "", ...rest] = sentences.filter((sentence) => sentence !== undefined);
  const later = rest.map((sentence) => ({ code, speech: capitalised(sentence) }));
  return { reply: followedBy({ code, speech }, ...later), source, entities };
}

/** An answer from the states of some devices. */
export function about(devices: readonly Device[], sentences: Sentences, focus = devices): Finding {
  const entitiesOf = (some: readonly Device[]): Entity[] => some.map(({ entity }) => entity);
  return { ...told("states", sentences, entitiesOf(devices)), focus: entitiesOf(focus) };
}

/** The home has no such data. */
export function admitted(speech: string, unsure = false): Finding {
  return { reply: { code: "no_data", speech }, unsure };
}

export function lookupFailed(turn: Speaking): Finding {
  return { reply: { code: "lookup_failed", speech: phrase(turn, "lookup_failed") } };
}

/** Adds the yes or no, and says it unless the question was put in a way that would make it unclear. */
export function withVerdict(finding: Finding, holds: boolean | undefined, question: Question, turn: Speaking): Finding {
  if (holds === undefined) return finding;
  const unsaid = question.form !== undefined || question.negated || question.quantifier === "none";
  const sentence = finding.reply.speech;
  const speech = unsaid ? sentence : phrase(turn, holds ? "answer_yes" : "answer_no", { sentence });
  return { ...finding, holds, reply: { ...finding.reply, speech } };
}

/** Whether a test holds of several things. Undefined stands for one that cannot be read, and for no clear answer. */
export function holdsOfAll(
  results: readonly (boolean | undefined)[],
  quantifier: Question["quantifier"],
): boolean | undefined {
  const [some, notAll, known] = [results.includes(true), results.includes(false), !results.includes(undefined)];
  if (quantifier === "all") return notAll ? false : known || undefined;
  if (quantifier === undefined) return known && some !== notAll ? some : undefined;
  return some || known ? some === (quantifier === "any") : undefined;
}
