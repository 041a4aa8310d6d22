import { unitsOf } from "../../core/research/fold.ts";
import type { Passage } from "../../core/research/lookups.ts";

/** A heading (`level` 1 is the highest), a paragraph, a list item or a table row. */
export interface Block {
  readonly text: string;
  readonly level?: number;
}

const MAX_SENTENCE = 500;
const MAX_CONTEXT = 400;
const MAX_EARLIER = 4;
const MAX_AFTER = 240;
const MAX_TITLE = 100;
const SUBJECT_UNITS = 3;
const SENTENCE_END = /(?<=[。！？])(?![”」）])|(?<=[.!?]["”')]?)\s+(?=[^\p{Ll}])/u;
const ABBREVIATION =
  /(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|No|no|Tel|tel|Ext|ext|vs|approx|e\.g|i\.e|ca?|Jr)|(?:^|[ .])\p{Lu})\.$/u;

/** Splits a text into sentences, each with the headings and sentences that it may lean on. */
export function passagesOf(blocks: readonly Block[], source: string, name: string): Passage[] {
  const [first] = blocks;
  const titled =
    first?.level !== undefined && blocks.every(({ level = 9 }, at) => at === 0 || level > (first.level ?? 0));
  const title = (titled ? first.text : name).slice(0, MAX_TITLE);
  const passages: Passage[] = [];
  let headings: Required<Block>[] = [];
  let section: Pick<Passage, "text" | "introduction" | "earlier">[] = [];
  let opening: string | undefined;
  let introduction = "";

  const endSection = (): void => {
    const names = headings.map(({ text }) => text.slice(0, MAX_TITLE));
    for (const [at, sentence] of section.entries()) {
      const after = following(section.slice(at + 1, at + 4).map((next) => next.text));
      passages.push({ source, title, headings: names, ...sentence, after, position: passages.length });
    }
    section = [];
    introduction = "";
  };

  for (const { text, level } of blocks.slice(titled ? 1 : 0)) {
    if (level !== undefined) {
      endSection();
      headings = [...headings.filter((heading) => heading.level < level), { text, level }];
      continue;
    }
    const sentences = sentencesOf(text);
    for (const [at, sentence] of sentences.entries()) {
      section.push({
        text: sentence,
        introduction: [opening, introduction].join(" ").trim().slice(-MAX_CONTEXT),
        earlier: sentences.slice(Math.max(0, at - MAX_EARLIER), at),
      });
      opening ??= headings.length === 0 && isAbout(sentence, title) ? sentence : "";
    }
    const last = sentences.at(-1) ?? "";
    if (/[:：?？]$/.test(last)) introduction = last;
  }
  endSection();
  return passages;
}

function isAbout(sentence: string, title: string): boolean {
  const named = unitsOf(title).filter((unit) => unit.length > 1);
  return unitsOf(sentence)
    .slice(0, SUBJECT_UNITS)
    .some((unit) => named.includes(unit));
}

function following(sentences: readonly string[]): string {
  const ended = sentences.map((text) => (/[.!。！]$/.test(text) ? text : `${text}.`));
  const fitting = ended.filter((_, at) => ended.slice(0, at + 1).join(" ").length <= MAX_AFTER);
  const question = fitting.findIndex((text) => /[?？]/.test(text));
  return fitting.slice(0, question < 0 ? undefined : question).join(" ");
}

function sentencesOf(paragraph: string): string[] {
  const sentences: string[] = [];
  const plain = paragraph.replace(/\[\d+\]|\p{Cf}/gu, "").replace(/[\s\p{Cc}]+/gu, " ");
  for (const piece of plain.trim().split(SENTENCE_END)) {
    const last = sentences.at(-1);
    if (last && last.length < MAX_SENTENCE && ABBREVIATION.test(last))
      sentences[sentences.length - 1] = `${last} ${piece}`;
    else sentences.push(piece.trim());
  }
  // A run without an ending is cut between words, so that no number is ever read in part.
  const piece = new RegExp(`\\S.{0,${MAX_SENTENCE}}(?:$|(?<=[\\s，、；]))`, "g");
  return sentences
    .flatMap((sentence) => sentence.slice(0, 20 * MAX_SENTENCE).match(piece) ?? [])
    .map((text) => text.trim());
}
