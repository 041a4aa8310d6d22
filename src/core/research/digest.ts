import { plainMarks } from "../../writing/scripts.ts";
import { unitsOf } from "./fold.ts";
import type { Digest, Passage } from "./lookups.ts";
import type { Vocabulary } from "./words.ts";

const PART_SENTENCES = 40;
const KEPT_SENTENCES = 3;
const SPEAKABLE = { min: 8, max: 320 };

/** Summarises by choosing sentences. A long text is cut into parts, and their summaries are summarised in turn. */
export function digestOf(passages: readonly Passage[], vocabulary: Vocabulary): Digest | undefined {
  const [first] = passages;
  if (!first) return undefined;
  const all = [...new Set(passages.map(({ text }) => text))];
  const whole = all.filter(
    (text) => /[.!]$/.test(plainMarks(text)) && text.length >= SPEAKABLE.min && text.length <= SPEAKABLE.max,
  );
  let sentences = whole.length >= 2 ? whole : all.map((text) => text.slice(0, SPEAKABLE.max));
  let layers = 0;
  do {
    const parts = Array.from({ length: Math.ceil(sentences.length / PART_SENTENCES) }, (_, part) =>
      sentences.slice(part * PART_SENTENCES, (part + 1) * PART_SENTENCES),
    );
    sentences = parts.flatMap((part) => mostTelling(part, vocabulary));
    layers++;
  } while (sentences.length > KEPT_SENTENCES);
  return { source: first.source, title: first.title, sentences, layers };
}

/** The opening sentence, then those richest in the part's commonest words that have not yet been heard. */
function mostTelling(sentences: readonly string[], vocabulary: Vocabulary): string[] {
  const units = sentences.map(
    (text) => new Set(unitsOf(text).filter((unit) => unit.length > 1 && !vocabulary.isEmpty(unit))),
  );
  const counts = new Map<string, number>();
  for (const unit of units.flatMap((each) => [...each])) counts.set(unit, (counts.get(unit) ?? 0) + 1);

  const chosen = new Set<number>();
  let next = 0;
  while (chosen.size < Math.min(KEPT_SENTENCES, sentences.length)) {
    chosen.add(next);
    for (const unit of units[next] ?? []) counts.set(unit, (counts.get(unit) ?? 0) / 2);
    const scores = units.map((each, at) =>
      chosen.has(at) ? -1 : [...each].reduce((sum, unit) => sum + (counts.get(unit) ?? 0), 0) / (each.size + 4),
    );
    next = scores.indexOf(Math.max(...scores));
  }
  return sentences.filter((_, at) => chosen.has(at));
}
