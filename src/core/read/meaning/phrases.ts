import type { Target } from "../../candidate.ts";
import type { Lesson } from "../../memory.ts";
import type { Flow } from "../../needs.ts";
import { matching } from "../../text/matching.ts";
import { normalise } from "../../text/normalise.ts";
import type { Turn } from "../../turn.ts";
import { controlFrames, type Reading } from "../frame.ts";
import type { Reader } from "../reader.ts";
import type { OwnExample } from "./lookups.ts";
import { type Proposal, proposalOf } from "./proposal.ts";

/** Of each: confirmed phrases, scenes and scripts. */
const MAX_OWN_EXAMPLES = 40;

/** What a yes to a proposal teaches. */
export function phraseLesson(proposal: Proposal, meaning: string, turn: Turn): Lesson {
  const lesson = {
    type: "phrase",
    phrase: normalise(turn.text, turn.language.grammar),
    meaning,
    means: proposal.sentence,
  } as const;
  const request = proposal.order?.request;
  const [candidate, another] = request?.candidates ?? [];
  if (!candidate || another || request?.timing) return lesson;
  return { ...lesson, candidate, fingerprint: fingerprintOf(candidate.target, turn) };
}

/** What the user once confirmed that this sentence means, while the devices that it names are as they were. */
export function* recallPhrase(phrase: string, rules: readonly Reader[], turn: Turn): Flow<Reading | undefined> {
  const lesson = turn.lessons.findLast((known) => known.type === "phrase" && known.phrase === phrase);
  if (lesson?.type !== "phrase") return undefined;
  const { candidate, means = "" } = lesson;
  const lapsed = candidate !== undefined && lesson.fingerprint !== fingerprintOf(candidate.target, turn);
  turn.note("memory", { phrase, lapsed });
  if (candidate) return lapsed ? undefined : { frames: controlFrames({ candidates: [candidate] }), trust: "exact" };
  const proposal = yield* proposalOf(means, rules, turn);
  return proposal && { ...proposal.reading, trust: "repaired" };
}

export function ownExamples({ lessons, home }: Turn): OwnExample[] {
  const phrases = lessons.flatMap((lesson) =>
    lesson.type === "phrase" && lesson.meaning ? { said: lesson.phrase, meaning: lesson.meaning } : [],
  );
  const named = (["scene", "script"] as const).flatMap((runs) =>
    home.catalog
      .ofDomain(runs)
      .slice(0, MAX_OWN_EXAMPLES)
      .map(({ name }) => ({ said: name, runs })),
  );
  return [...phrases.slice(-MAX_OWN_EXAMPLES), ...named];
}

/** Changes when a device that the target could mean is added, removed, renamed or moved. */
function fingerprintOf(target: Target, turn: Turn): string {
  const facts = matching({ ...target, scope: undefined }, turn).map(({ id, name, areaId, deviceClass }) =>
    [id, name, areaId, deviceClass].join("|"),
  );
  let hash = 0x811c9dc5;
  for (const character of facts.sort().join("\n")) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(16);
}
