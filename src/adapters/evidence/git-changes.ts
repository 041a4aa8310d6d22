import type { ChangeScope, EvidenceLookups, FileChange, Passage } from "../../core/research/lookups.ts";
import { keysOf } from "../../core/research/query.ts";
import { holds } from "../../core/research/rank.ts";
import { fields, type Git, openGit } from "./git.ts";
import { filePassages, filesNamed, isReadable, trackedFiles, workingCopy } from "./git-files.ts";

const MAX_FILES = 200;
const MAX_COMPARED = 10;
const MAX_SETTINGS = 20;
/** Which of `git status`'s two letters tell of each scope. */
const CHANGED: Record<ChangeScope, RegExp> = { staged: /^[^ ?]/, unstaged: /^.[^ ]/, uncommitted: /^/ };

/** Differences as settings before and after. Raw lines are never read out, since one alone cannot show that it is a secret. */
export async function findChanges(
  query: EvidenceLookups["git_changes"]["query"],
  folder: string,
): Promise<FileChange[] | null> {
  const git = await openGit(folder);
  const prefix = (await git("rev-parse", "--show-prefix")).trim();
  const status = await git("status", "--porcelain", "-z", "--no-renames", "--ignore-submodules", "--", ".");
  const changed = fields(status)
    .filter((entry) => CHANGED[query.scope].test(entry))
    .map((entry) => entry.slice(3 + prefix.length));
  const keys = keysOf(query);
  const named = filesNamed([...changed, ...(await trackedFiles(git))], query);

  const changes: FileChange[] = [];
  for (const file of changed.filter((each) => named.length === 0 || named.includes(each)).slice(0, MAX_FILES)) {
    const compared = isReadable(file) && changes.length < MAX_COMPARED;
    changes.push({ file, settings: compared ? await compare(git, folder, file, query.scope) : [] });
  }
  if (keys.length === 0 || named.length > 0) return changes;
  const about = changes
    .map(({ file, settings }) => ({
      file,
      settings: settings.filter(({ name, to }) => keys.every((term) => holds(`${file} ${name} ${to}`, term))),
    }))
    .filter(({ settings }) => settings.length > 0);
  return about.length > 0 ? about : null;
}

async function compare(git: Git, folder: string, file: string, scope: ChangeScope): Promise<FileChange["settings"]> {
  // A file that is new or deleted is missing from one side.
  const stored = (revision: string): Promise<string> =>
    git("cat-file", "blob", `${revision}:./${file}`).catch(() => "");
  const before = valuesOf(filePassages(await stored(scope === "unstaged" ? "" : "HEAD"), file));
  const after = valuesOf(filePassages(await (scope === "staged" ? stored("") : workingCopy(folder, file)), file));
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((name) => ({ name, from: before.get(name), to: after.get(name) }))
    .filter(({ from, to }) => from !== to)
    .slice(0, MAX_SETTINGS);
}

function valuesOf(passages: readonly Passage[]): Map<string, string> {
  const values = new Map<string, string>();
  for (const { setting } of passages) {
    if (setting?.value !== undefined)
      values.set(setting.name, [values.get(setting.name) ?? [], setting.value].flat().join(", "));
  }
  return values;
}
