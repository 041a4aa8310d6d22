import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { writeDurably } from "../storage/durable-write.ts";
import type { PdfText } from "./pdf.ts";

/** In each file's name, so that text kept in another format is never read, and is swept away. */
const FORMAT = "v1";
const UNREAD: PdfText = { pages: [], total: Infinity };

export interface StoredFile {
  readonly path: string;
  readonly size: number;
  readonly mtimeMs: number;
}

/**
 * Parsing a long manual can take a small board longer than one question may last. So its pages are kept until the file
 * changes, and each question reads on from the last until `deadline`.
 */
export async function cachedPdf(file: StoredFile, cacheDir?: string, deadline = Infinity): Promise<PdfText> {
  const path = cacheDir && join(cacheDir, entryOf(file));
  const kept: PdfText = path
    ? await readFile(path, "utf8")
        .then(JSON.parse)
        .catch(() => UNREAD)
    : UNREAD;
  if (kept.pages.length === kept.total || Date.now() >= deadline) return kept;
  const text = await (await import("./pdf.ts")).readPdf(await readFile(file.path), kept.pages, deadline);
  // A full disk costs only the time to parse it again.
  if (path) await keep(JSON.stringify(text), path).catch(() => undefined);
  return text;
}

export async function sweepCache(files: readonly StoredFile[], cacheDir: string): Promise<void> {
  const current = new Set(files.map(entryOf));
  const stale = (await readdir(cacheDir).catch(() => [])).filter((name) => /^v\d+-/.test(name) && !current.has(name));
  await Promise.allSettled(stale.map((name) => rm(join(cacheDir, name))));
}

async function keep(text: string, path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeDurably(path, text);
}

function entryOf({ path, size, mtimeMs }: StoredFile): string {
  return `${FORMAT}-${createHash("sha256").update(`${path} ${size} ${mtimeMs}`).digest("hex")}.json`;
}
