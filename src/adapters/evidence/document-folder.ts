import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { StoredFile } from "./pdf-cache.ts";

export const MAX_DOCUMENTS = 500;
const MAX_DEPTH = 6;
const MAX_BYTES = { text: 2 * 2 ** 20, pdf: 30 * 2 ** 20 };
const DOCUMENT = /\.(?:txt|text|md|markdown|pdf)$/i;

export interface DocumentFile extends StoredFile {
  /** Its path inside the folder. */
  readonly name: string;
}

export function isPdf(name: string): boolean {
  return /\.pdf$/i.test(name);
}

/** The folder's documents, and those left out for a limit. Hidden files are passed over, and links could lead anywhere. */
export async function listDocuments(folder: string): Promise<{ files: DocumentFile[]; leftOut: string[] }> {
  const files: DocumentFile[] = [];
  const leftOut: string[] = [];
  const visit = async (inside: string, depth: number): Promise<void> => {
    const entries = await readdir(join(folder, inside), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = join(inside, entry.name);
      if (entry.name.startsWith(".")) continue;
      if (entry.isDirectory()) {
        if (depth < MAX_DEPTH) await visit(name, depth + 1).catch(() => leftOut.push(name));
        else leftOut.push(name);
      } else if (entry.isFile() && DOCUMENT.test(name)) {
        const path = join(folder, name);
        const { size, mtimeMs } = await stat(path);
        if (files.length < MAX_DOCUMENTS && size <= MAX_BYTES[isPdf(name) ? "pdf" : "text"])
          files.push({ name, path, size, mtimeMs });
        else leftOut.push(name);
      }
    }
  };
  await visit("", 0);
  return { files, leftOut };
}
