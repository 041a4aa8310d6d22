import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { relative } from "node:path";
import { getHeapStatistics } from "node:v8";
import { checkLanguage } from "../language-check/check.ts";
import { type Finding, folderOf, shippedFolders } from "../language-check/folder.ts";
import { print } from "./terminal.ts";

const HEAP_MIB = 512;

export async function runLanguageCheck(language: string | undefined, flags: { faults?: boolean }): Promise<void> {
  // The command's own heap is sized for a household, and cannot hold every language with its source.
  if (getHeapStatistics().heap_size_limit < HEAP_MIB * 2 ** 20) {
    const again = [`--max-old-space-size=${HEAP_MIB}`, ...process.argv.slice(1)];
    process.exitCode = spawnSync(process.execPath, again, { stdio: "inherit" }).status ?? 1;
    return;
  }
  const folders = language ? [existsSync(language) ? language : folderOf(language)] : shippedFolders();
  for (const folder of folders) {
    const { code, faults, missing, examples } = await checkLanguage(folder);
    await print([
      ...(flags.faults ? [] : missing).map(lineOf),
      ...faults.map(lineOf),
      `${code}: ${faults.length} wrong, ${missing.length} missing, ${examples} examples tried.`,
    ]);
    if (faults.length > 0) process.exitCode = 1;
  }
}

function lineOf({ file, line, message }: Finding): string {
  const near = relative(".", file);
  return `${near.startsWith("..") ? file : near}:${line}: ${message}`;
}
