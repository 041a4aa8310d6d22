import { marked } from "marked";
import type { Block } from "./blocks.ts";
import { htmlBlocks } from "./html.ts";

export function markdownBlocks(markdown: string): Block[] {
  const body = markdown
    .replace(/\r\n?/g, "\n")
    .replace(/^---\n.*?\n---\n/s, "")
    // Notes keep one "label: value" to a line, which Markdown would run together.
    .replace(/(?<=[^\n|])\n(?=[\p{L}*][^\n:：|.]{0,30}(?::\** |：))/gu, "\n\n");
  return htmlBlocks(marked.parse(body, { async: false })).blocks;
}
