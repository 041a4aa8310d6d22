import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeDurably } from "../storage/durable-write.ts";

const fileIn = (dataDir: string): string => join(dataDir, "execution.json");

/** The execution switch where there is no Home Assistant. It is read for every call, and is off unless the file says on. */
export function isExecutionOn(dataDir: string): boolean {
  try {
    const { version, on } = JSON.parse(readFileSync(fileIn(dataDir), "utf8"));
    return version === 1 && on === true;
  } catch {
    return false;
  }
}

export async function setExecution(dataDir: string, on: boolean): Promise<void> {
  mkdirSync(dataDir, { recursive: true });
  await writeDurably(fileIn(dataDir), JSON.stringify({ version: 1, on }), 0o644);
}
