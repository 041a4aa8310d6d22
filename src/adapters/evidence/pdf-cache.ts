import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** In each file's name, so that text kept in another format is never read, and is swept away. */
const FORMAT = "v1";

export interface StoredFile {
  readonly path: string;
  readonly size: number;
  readonly mtimeMs: number;
}

/** Parsing a manual takes seconds on a small board, so its text is kept until the file changes. */
export async function cachedPdfText(file: StoredFile, cacheDir?: string): Promise<string> {
  const extract = async (): Promise<string> => (await import("./pdf.ts")).pdfText(await readFile(file.path));
  if (!cacheDir) return extract();
  const path = join(cacheDir, entryOf(file));
  const kept = await readFile(path, "utf8").catch(() => undefined);
  if (kept !== undefined) return kept;
  const text = await extract();
  // A full disk costs only the time to parse it again.
  await keep(text, path, cacheDir).catch(() => undefined);
  return text;
}

export async function sweepCache(files: readonly StoredFile[], cacheDir: string): Promise<void> {
  const current = new Set(files.map(entryOf));
  const stale = (await readdir(cacheDir).catch(() => [])).filter((name) => /^v\d+-/.test(name) && !current.has(name));
  await Promise.allSettled(stale.map((name) => rm(join(cacheDir, name))));
}

async function keep(text: string, path: string, cacheDir: string): Promise<void> {
  await mkdir(cacheDir, { recursive: true });
  await writeFile(`${path}.part`, text, { mode: 0o600 });
  await rename(`${path}.part`, path);
}

function entryOf({ path, size, mtimeMs }: StoredFile): string {
  return `${FORMAT}-${createHash("sha256").update(`${path} ${size} ${mtimeMs}`).digest("hex")}.txt`;
}
