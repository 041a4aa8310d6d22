import { getDocumentProxy } from "unpdf";

export interface PdfText {
  /** The text of each page read so far, a line to a line. A scan has none. */
  readonly pages: readonly string[];
  readonly total: number;
}

/** Fonts share glyphs between characters, so a PDF may give a ligature for "fi" and the radical ⽉ for 月. */
const LOOK_ALIKE = /[\u2f00-\u2fdf\ufb00-\ufb06]/g;

/** Reads on from the pages already `known`, to the end or until the clock reaches `deadline`. */
export async function readPdf(bytes: Uint8Array, known: readonly string[] = [], deadline = Infinity): Promise<PdfText> {
  const document = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [...known];
  while (pages.length < document.numPages) {
    const page = await document.getPage(pages.length + 1);
    const { items } = await page.getTextContent();
    const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
    pages.push(text.replace(LOOK_ALIKE, (glyph) => glyph.normalize("NFKC")));
    page.cleanup();
    if (Date.now() >= deadline) break;
  }
  const total = document.numPages;
  await document.destroy();
  return { pages, total };
}
