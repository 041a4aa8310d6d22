import { lstat, readFile, realpath } from "node:fs/promises";
import { join, parse } from "node:path";
import type { Passage, Query } from "../../core/research/lookups.ts";
import { keysOf } from "../../core/research/query.ts";
import { holds } from "../../core/research/rank.ts";
import { isConfiguration, settingPassages } from "./configuration.ts";
import { documentPassages } from "./documents.ts";
import { fields, type Git, openGit } from "./git.ts";
import { isSecretFile, withoutSecrets } from "./secrets.ts";
import { shortlist } from "./shortlist.ts";

const MAX_FILES = 1000;
const MAX_FILE_BYTES = 2 ** 19;
/** Other people's code that is installed beside the configuration. */
const INSTALLED = /(?:^|\/)(?:custom_components|node_modules|deps|www)\//;

export async function searchSettings(query: Query, folder: string): Promise<Passage[]> {
  const files = await trackedFiles(await openGit(folder));
  let best: Passage[] = [];
  for (const file of files.filter(isReadable).slice(0, MAX_FILES)) {
    const passages = filePassages(await workingCopy(folder, file), file);
    best = await shortlist([...best, ...passages.filter((passage) => isAskedFor(passage, query))], query);
  }
  return best;
}

export async function trackedFiles(git: Git): Promise<string[]> {
  return fields(await git("ls-files", "-z"));
}

/** The files whose names the terms give, the closest fit first. */
export function filesNamed(files: readonly string[], query: Query): string[] {
  const keys = keysOf(query);
  return files
    .filter((file) => keys.every((term) => holds(file, term)) && keys.some((term) => holds(parse(file).name, term)))
    .sort((a, b) => a.length - b.length);
}

export function isReadable(file: string): boolean {
  return (isConfiguration(file) || /\.(?:md|txt)$/i.test(file)) && !isSecretFile(file) && !INSTALLED.test(file);
}

export function filePassages(text: string, file: string): Passage[] {
  if (text.length > MAX_FILE_BYTES) return [];
  return isConfiguration(file) ? settingPassages(text, file) : documentPassages(withoutSecrets(text), file);
}

/** Empty for a file that is gone or too large, and for one reached through a link, which could lead to a secret. */
export async function workingCopy(folder: string, file: string): Promise<string> {
  const path = join(await realpath(folder), file);
  const found = await lstat(path).catch(() => undefined);
  if (!found?.isFile() || found.size > MAX_FILE_BYTES || (await realpath(path)) !== path) return "";
  return new TextDecoder().decode(await readFile(path));
}

/** Naming a section does not ask for whichever of its settings comes first. */
function isAskedFor({ setting, text }: Passage, query: Query): boolean {
  return !setting || query.kind !== undefined || query.terms.some((term) => holds(text, term));
}
