import { Parser } from "htmlparser2";
import type { Block } from "./blocks.ts";

const UNREAD = /^(?:script|style|noscript|template|svg|nav|footer|aside|button|select|iframe)$/;
const BLOCK =
  /^(?:p|div|li|dd|dt|ul|ol|pre|blockquote|section|article|main|header|br|hr|table|caption|figcaption|h[1-6])$/;

/** A second column's name that adds nothing to "label: value". */
const PLAIN_COLUMN = /^(?:value|details?|值|数值|内容|값|내용)$/i;

/** A page's readable text. Where it marks its main content, the rest is dropped. */
export function htmlBlocks(html: string): { title: string; blocks: Block[] } {
  const all: Block[] = [];
  const main: Block[] = [];
  const depth = { all: 0, main: 0, unreadFrom: Infinity };
  let title = "";
  let text = "";
  let row: string[] | undefined;
  let header: string[] = [];
  let onlyHeaderCells = true;

  const take = (): string => {
    const taken = text.replace(/\s+/g, " ").trim();
    text = "";
    return taken;
  };
  const add = (block: Block): void => {
    if (block.text === "") return;
    all.push(block);
    if (depth.main > 0) main.push(block);
  };
  const endRow = (cells: string[]): void => {
    if (onlyHeaderCells) header = cells;
    else add({ text: rowText(cells, header) });
    row = undefined;
  };

  const parser = new Parser({
    onopentag(name, attributes) {
      depth.all++;
      if (UNREAD.test(name) || "hidden" in attributes) depth.unreadFrom = Math.min(depth.unreadFrom, depth.all);
      if (depth.all >= depth.unreadFrom) return;
      if (BLOCK.test(name) && !row) add({ text: take() });
      else if (BLOCK.test(name)) text += " ";
      if (name === "main" || name === "article") depth.main++;
      if (name === "table") header = [];
      if (name === "tr") [row, onlyHeaderCells] = [[], true];
    },
    ontext(piece) {
      if (depth.all < depth.unreadFrom) text += piece;
    },
    onclosetag(name) {
      const unread = depth.all >= depth.unreadFrom;
      if (depth.all-- === depth.unreadFrom) depth.unreadFrom = Infinity;
      if (unread) return;
      if (name === "title") title = take();
      else if (name === "td" || name === "th") {
        row?.push(take());
        onlyHeaderCells &&= name === "th";
      } else if (name === "tr" && row) endRow(row);
      else if (BLOCK.test(name) && !row)
        add({ text: take(), level: name === "dt" ? 7 : Number(/^h(\d)/.exec(name)?.[1]) || undefined });
      if (name === "main" || name === "article") depth.main--;
    },
  });
  parser.end(html);
  add({ text: take() });
  return { title, blocks: main.length > 0 ? main : all };
}

/** A row is read with its columns' names, so that it makes sense alone. */
function rowText(cells: readonly string[], header: readonly string[]): string {
  if (cells.length === 2 && PLAIN_COLUMN.test(header[1] ?? "")) return rowText(cells, []);
  const named = cells.map((cell, at) => (cell && header[at] ? `${header[at]}: ${cell}` : cell).replace(/[.。]$/, ""));
  return named.filter(Boolean).join(header.length === 0 && cells.length === 2 ? ": " : ", ");
}
