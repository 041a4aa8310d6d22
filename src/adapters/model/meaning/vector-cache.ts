import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import * as z from "zod/mini";
import { writeDurably } from "../../storage/durable-write.ts";
import type { Vector } from "./vectors.ts";

const VERSION = 1;
const shape = z.object({ version: z.literal(VERSION), model: z.string(), vectors: z.record(z.string(), z.string()) });

/** Sentences' vectors from an earlier run. A file that is missing, damaged, or of another version or model has none. */
export async function readVectors(path: string | undefined, model: string): Promise<Map<string, Vector>> {
  const read =
    path &&
    (await readFile(path, "utf8")
      .then(JSON.parse)
      .catch(() => undefined));
  const file = shape.safeParse(read).data;
  const entries = Object.entries(file?.model === model ? file.vectors : {});
  return new Map(entries.map(([text, bytes]) => [text, new Int8Array(Buffer.from(bytes, "base64"))]));
}

export async function writeVectors(path: string, model: string, vectors: ReadonlyMap<string, Vector>): Promise<void> {
  const entries = [...vectors].map(([text, vector]) => [text, Buffer.from(vector).toString("base64")]);
  await mkdir(dirname(path), { recursive: true });
  await writeDurably(path, JSON.stringify({ version: VERSION, model, vectors: Object.fromEntries(entries) }));
}
