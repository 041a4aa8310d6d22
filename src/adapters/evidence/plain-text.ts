import type { Block } from "./blocks.ts";

const BULLET = /^(?:[-*•·]\s+|\d{1,2}(?:[.)]\s+|、))/;
const LABELLED = /^[^:：]{1,30}(?:: |：)/;
const UNDERLINE = /^[-=_*]{3,}$/;
const WRAPPED_WIDTH = 55;
const HEADING_WIDTH = 50;

/** Reads the layout of text that has no markup: wrapped lines are joined, and a short line over others is a heading. */
export function textBlocks(text: string): Block[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const blocks: Block[] = [];
  for (const [at, line] of lines.entries()) {
    if (line === "" || UNDERLINE.test(line)) continue;
    const above = lines[at - 1] ?? "";
    const last = blocks.at(-1);
    const marked = /^(=+|#+) ?(.+?) ?=*$/.exec(line);
    if (marked?.[1] && marked[2]) blocks.push({ text: marked[2], level: marked[1].length });
    else if (last && last.level === undefined && continues(above, line)) {
      blocks[blocks.length - 1] = { text: `${last.text}${/\p{sc=Han}$/u.test(above) ? "" : " "}${line}` };
    } else if (isHeading(line, last?.level === 1 ? "" : above, lines[at + 1] ?? "", blocks.length === 0)) {
      blocks.push({ text: line.replace(BULLET, "").replace(/[:：]$/, ""), level: blocks.length === 0 ? 1 : 2 });
    } else blocks.push({ text: line.replace(BULLET, "") });
  }
  // A note of one line is all that there is to read.
  return blocks.some(({ level }) => level === undefined) ? blocks : blocks.map(({ text }) => ({ text }));
}

function continues(above: string, line: string): boolean {
  const startsAfresh = LABELLED.test(line) && (LABELLED.test(above) || !/^\p{Ll}/u.test(line));
  if (BULLET.test(line) || startsAfresh || UNDERLINE.test(above)) return false;
  if ((LABELLED.test(above) || BULLET.test(above)) && /^\p{Lu}/u.test(line)) return false;
  return widthOf(above) >= WRAPPED_WIDTH && !/[.!?。！？]$/.test(above);
}

function isHeading(line: string, above: string, below: string, isFirst: boolean): boolean {
  if (UNDERLINE.test(below)) return true;
  if (widthOf(line) > (isFirst ? 2 : 1) * HEADING_WIDTH || /[.!。！]$|[:：]./.test(line) || /^[-*•·]/.test(line))
    return false;
  const words = line.replace(BULLET, "");
  if (isFirst) return below === "" || !/\d[\d -]{5}|\b(?:is|are)\b/.test(words);
  const isLabel = !/\d/.test(words) && words.split(" ").length <= 4;
  return /[:：?？]$/.test(line) || (isLabel && (above === "" || /[.。]$/.test(above)) && !/^\p{Ll}/u.test(line));
}

/** Chinese and Korean characters take two columns. */
function widthOf(line: string): number {
  return line.length + line.replace(/[^\p{sc=Han}\p{sc=Hangul}]/gu, "").length;
}
