import { existsSync } from "node:fs";
import { relative } from "node:path";
import { checkLanguage } from "../language-check/check.ts";
import { type Finding, folderOf, shippedFolders } from "../language-check/folder.ts";
import { print } from "./terminal.ts";

export async function runLanguageCheck(language: string | undefined, flags: { faults?: boolean }): Promise<void> {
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
