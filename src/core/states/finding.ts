import type { Phrasing } from "../answering/phrasing.ts";
import type { Device, Entity } from "../home.ts";
import type { Question } from "../read/questions/question.ts";
import { followedBy, type Reply } from "../reply.ts";
import type { Turn } from "../turn.ts";
import type { HomeLookups } from "./lookups.ts";

export type AnswerSource = "states" | "clock" | "arithmetic" | keyof HomeLookups;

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
}

export function phrasingOf(turn: Turn): Phrasing {
  return turn.language.questions.phrasing;
}

export function told(
  source: AnswerSource,
  sentences: readonly (string | undefined)[],
  entities?: readonly Entity[],
): Finding {
  const code = source === "states" ? "state" : source;
  const [first = { code, speech: "" }, ...rest] = sentences.flatMap((speech) => (speech ? { code, speech } : []));
  return { reply: followedBy(first, ...rest), source, entities };
}

/** An answer from the states of some devices. */
export function about(
  devices: readonly Device[],
  sentences: readonly (string | undefined)[],
  focus = devices,
): Finding {
  const entitiesOf = (some: readonly Device[]): Entity[] => some.map(({ entity }) => entity);
  return { ...told("states", sentences, entitiesOf(devices)), focus: entitiesOf(focus) };
}

/** The home has no such data. */
export function admitted(speech: string, unsure = false): Finding {
  return { reply: { code: "no_data", speech }, unsure };
}

export function lookupFailed(turn: Turn): Finding {
  return { reply: { code: "lookup_failed", speech: phrasingOf(turn).missing.lookup } };
}

/** Adds the yes or no, and says it unless the question was put in a way that would make it unclear. */
export function withVerdict(finding: Finding, holds: boolean | undefined, question: Question, turn: Turn): Finding {
  if (holds === undefined) return finding;
  const unsaid = question.form !== undefined || question.negated || question.quantifier === "none";
  const speech = unsaid ? finding.reply.speech : phrasingOf(turn).verdict(holds, finding.reply.speech);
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
