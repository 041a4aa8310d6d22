import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CACHE } from "../../../test/support/home-assistant.ts";

export const SPEECH = join(CACHE, "speech");
const TRANSCRIPTS = join(SPEECH, "transcripts.jsonl");

export interface Utterance {
  text: string;
  voice: string;
  /** Decides the speed, the echo and the noise. */
  seed: number;
  model: string;
  prompt?: string;
}

export const numberFrom = (text: string): number => createHash("sha256").update(text).digest().readUInt32BE();

/** What Whisper hears of each, in order. Every transcript is kept, so a run that is stopped loses nothing. */
export async function transcribe(utterances: Utterance[]): Promise<string[]> {
  const lines = existsSync(TRANSCRIPTS) ? readFileSync(TRANSCRIPTS, "utf8").trim().split("\n") : [];
  const known = new Map<string, string>(lines.map((line) => JSON.parse(line)));
  const jobs = utterances.map((utterance) => JSON.stringify(utterance));
  const missing = [...new Set(jobs)].filter((job) => !known.has(job));
  if (missing.length > 0) {
    const child = spawn(join(SPEECH, "tools/bin/python"), [join(import.meta.dirname, "hear.py"), SPEECH], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    child.stdin.end(`${missing.join("\n")}\n`);
    for await (const line of createInterface({ input: child.stdout })) {
      const entry: [string, string] = [missing.shift(), JSON.parse(line)];
      known.set(...entry);
      appendFileSync(TRANSCRIPTS, `${JSON.stringify(entry)}\n`);
      if (missing.length % 50 === 0) console.error(`${missing.length} left to hear`);
    }
    if (missing.length > 0) throw new Error("Whisper stopped before the end");
  }
  return jobs.map((job) => known.get(job));
}
