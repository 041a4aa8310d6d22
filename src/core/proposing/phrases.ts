import type { Candidate, Target } from "../candidate.ts";
import type { Entity } from "../home.ts";
import type { Lesson } from "../memory.ts";
import type { Turn } from "../turn.ts";

export function phraseLesson(candidate: Candidate, turn: Turn): Lesson {
  return { type: "phrase", phrase: phraseOf(turn), candidate, fingerprint: fingerprintOf(candidate.target, turn) };
}

/** What the user once confirmed that this sentence means, while the devices that it names are as they were. */
export function recallPhrase(turn: Turn): Candidate | undefined {
  const phrase = phraseOf(turn);
  const lesson = turn.lessons.findLast((known) => known.type === "phrase" && known.phrase === phrase);
  if (lesson?.type !== "phrase") return undefined;
  const lapsed = lesson.fingerprint !== fingerprintOf(lesson.candidate.target, turn);
  turn.note("memory", { phrase, lapsed });
  return lapsed ? undefined : lesson.candidate;
}

function phraseOf(turn: Turn): string {
  return turn.text.toLowerCase();
}

/** Changes when a device that the target could mean is added, removed, renamed or moved. */
function fingerprintOf({ name, kind }: Target, turn: Turn): string {
  const couldMean = (entity: Entity): boolean =>
    name === undefined
      ? kind !== undefined && (turn.domains.get(entity.domain)?.kinds(entity).includes(kind) ?? false)
      : [entity.name, ...entity.aliases].includes(name);
  const facts = turn.home.catalog.contents.entities
    .filter(couldMean)
    .map((entity) => [entity.id, entity.name, entity.areaId, entity.deviceClass].join("|"));
  let hash = 0x811c9dc5;
  for (const character of facts.sort().join("\n")) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(16);
}
