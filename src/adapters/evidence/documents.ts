import { readFile } from "node:fs/promises";
import { parse } from "node:path";
import { digestOf } from "../../core/research/digest.ts";
import type { Digest, Passage, Query } from "../../core/research/lookups.ts";
import { keysOf } from "../../core/research/query.ts";
import { holds } from "../../core/research/rank.ts";
import { passagesOf } from "./blocks.ts";
import { type DocumentFile, isPdf, listDocuments } from "./document-folder.ts";
import { markdownBlocks } from "./markdown.ts";
import { cachedPdf, sweepCache } from "./pdf-cache.ts";
import { textBlocks } from "./plain-text.ts";
import type { EvidenceSettings } from "./settings.ts";
import { isAnswered, shortlist, vocabularyOf } from "./shortlist.ts";

const PARSING_MS = 10_000;

class StillReading extends Error {}

interface Fault {
  readonly file: string;
  readonly cause: Error;
}

export async function searchDocuments(query: Query, settings: EvidenceSettings): Promise<Passage[]> {
  const faults: Fault[] = [];
  let best: Passage[] = [];
  for await (const passages of readDocuments(settings, faults)) best = await shortlist([...best, ...passages], query);

  const relevant = relevantFault(faults, query);
  if (relevant && !(await isAnswered(best, query))) throw new Error(relevant);
  return best;
}

/** A digest of the document that the terms name, or of two where they fit several equally. */
export async function digestDocuments(query: Query, settings: EvidenceSettings): Promise<Digest[]> {
  const vocabulary = await vocabularyOf(query.language);
  const faults: Fault[] = [];
  let best = { fit: 0, digests: [] as Digest[] };
  for await (const passages of readDocuments(settings, faults)) {
    const { fit, part } = fitOf(passages, query);
    const digest = fit >= best.fit && part.length > 0 ? digestOf(part, vocabulary) : undefined;
    if (digest) best = { fit, digests: [digest, ...(fit === best.fit ? best.digests.slice(0, 1) : [])] };
  }
  const relevant = relevantFault(faults, query);
  if (relevant && best.digests.length === 0) throw new Error(relevant);
  return best.digests;
}

/** "It is not there" cannot be said while a document is half read, or the very one that was asked about is unreadable. */
function relevantFault(faults: readonly Fault[], query: Query): string | undefined {
  const fault = faults.find(
    ({ file, cause }) => cause instanceof StillReading || keysOf(query).some((term) => holds(file, term)),
  );
  return fault && `${fault.file}: ${fault.cause.message}`;
}

/** A document is named by its title or its file, and a section by those and its heading. */
function fitOf(passages: readonly Passage[], query: Query): { fit: number; part: readonly Passage[] } {
  const name = `${passages[0]?.title} ${passages[0]?.source}`;
  const named = query.terms.filter((term) => holds(name, term)).length;
  const rest = keysOf(query).filter((term) => !holds(name, term));
  if (rest.length === 0) return { fit: 1 + named, part: passages };
  const part = passages.filter(({ headings }) => rest.every((term) => holds(headings.join(" "), term)));
  return { fit: named, part };
}

/** One document at a time, so that memory does not grow with the folder. */
async function* readDocuments(
  { documentsDir = "", cacheDir }: EvidenceSettings,
  faults: Fault[],
): AsyncGenerator<Passage[]> {
  const { files } = await listDocuments(documentsDir);
  const deadline = Date.now() + PARSING_MS;
  if (cacheDir) await sweepCache(files, cacheDir);
  for (const file of files) {
    try {
      yield documentPassages(await textOf(file, cacheDir, deadline), file.name);
    } catch (error) {
      faults.push({ file: file.name, cause: error as Error });
    }
  }
}

export function documentPassages(text: string, path: string): Passage[] {
  const blocks = /\.(?:md|markdown)$/i.test(path) ? markdownBlocks(text) : textBlocks(text);
  return passagesOf(blocks, path, parse(path).name.replace(/[-_]+/g, " "));
}

async function textOf(file: DocumentFile, cacheDir: string | undefined, deadline: number): Promise<string> {
  if (!isPdf(file.name)) return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file.path));
  const { pages, total } = await cachedPdf(file, cacheDir, deadline);
  if (pages.length < total) throw new StillReading(`It is still being read; ${pages.length} pages are done`);
  const text = pages.join("\n");
  if (text.trim() === "") throw new Error("It holds no text, as with a scan");
  return text;
}
