import type { Candidate, Target } from "../candidate.ts";
import type { Lesson } from "../memory.ts";
import { matching } from "../text/matching.ts";
import { normalise } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";

export function phraseLesson(candidate: Candidate, turn: Turn): Extract<Lesson, { type: "phrase" }> {
  return { type: "phrase", phrase: phraseOf(turn), candidate, fingerprint: fingerprintOf(candidate.target, turn) };
}

/** What the user once confirmed that this sentence means, while the devices that it names are as they were. */
export function recallPhrase(turn: Turn): Candidate | undefined {
  const phrase = phraseOf(turn);
  const lesson = turn.lessons.findLast((known) => known.type === "phrase" && known.phrase === phrase);
  if (lesson?.type !== "phrase" || !lesson.candidate) return undefined;
  const lapsed = lesson.fingerprint !== fingerprintOf(lesson.candidate.target, turn);
  turn.note("memory", { phrase, lapsed });
  return lapsed ? undefined : lesson.candidate;
}

export function phraseOf(turn: Turn): string {
  return normalise(turn.text, turn.language.grammar);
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
