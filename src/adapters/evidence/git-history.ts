import type { Commit, EvidenceLookups, Query } from "../../core/research/lookups.ts";
import { keysOf } from "../../core/research/query.ts";
import { holds } from "../../core/research/rank.ts";
import { fields, type Git, openGit } from "./git.ts";
import { filePassages, filesNamed, isReadable, trackedFiles } from "./git-files.ts";
import { withoutSecrets } from "./secrets.ts";
import { ranked } from "./shortlist.ts";

const MAX_COMMITS = 2000;
const MAX_FILES = 50;
const MAX_SUBJECT = 200;
const MAX_SEARCHED_FILES = 100;

type Entry = Omit<Commit, "files"> & { readonly hash: string };
type CommitQuery = EvidenceLookups["git_commit"]["query"];

export async function findCommit(query: CommitQuery, folder: string): Promise<Commit | null> {
  const git = await openGit(folder);
  const entry = (await hasCommits(git)) ? await findEntry(git, query) : undefined;
  if (!entry) return null;
  const { hash, ...commit } = entry;
  const files = fields(
    await git("diff-tree", "-r", "-z", "--root", "--relative", "--no-commit-id", "--name-only", hash),
  );
  return { ...commit, files: files.slice(0, MAX_FILES) };
}

export async function repositoryState(folder: string): Promise<EvidenceLookups["git_state"]["answer"]> {
  const git = await openGit(folder);
  const branch = (await git("branch", "--show-current")).trim();
  return { branch, commits: (await hasCommits(git)) ? Number(await git("rev-list", "--count", "HEAD")) : 0 };
}

async function hasCommits(git: Git): Promise<boolean> {
  return (await git("rev-list", "--all", "-n1")) !== "";
}

/** The terms may name nothing, a file, words of a message or its author, or a setting. They are tried in that order. */
async function findEntry(git: Git, query: CommitQuery): Promise<Entry | undefined> {
  const end = query.oldest ? -1 : 0;
  const keys = keysOf(query);
  if (keys.length === 0 && !query.file)
    return (await log(git, ...(query.oldest ? ["--max-parents=0"] : ["-n1"]))).at(end);

  const files = await trackedFiles(git);
  const name = query.file?.toLowerCase().replace(/\.\w+$/, ".");
  const candidates = files.filter((each) => !name || `/${each.toLowerCase()}`.includes(`/${name}`));
  if (name && candidates.length === 0) return undefined;
  const [file] = filesNamed(candidates, query);
  if (file) {
    const entry = (await log(git, "--", file)).at(end);
    return entry && { ...entry, to: file };
  }
  const told = (await log(git)).filter(({ author, subject }) =>
    keys.every((term) => holds(`${author} ${subject}`, term)),
  );
  return told.at(end) ?? (query.oldest ? undefined : lastChangeToSetting(git, candidates, query));
}

async function lastChangeToSetting(git: Git, files: readonly string[], query: Query): Promise<Entry | undefined> {
  for (const file of files.filter(isReadable).slice(0, MAX_SEARCHED_FILES)) {
    const committed = await git("cat-file", "blob", `HEAD:./${file}`).catch(() => "");
    const settings = (await ranked(filePassages(committed, file), query)).filter(({ supported }) => supported);
    const lines = settings.flatMap(({ passage: { setting } }) =>
      setting ? `-L${setting.line},${setting.line}:${file}` : [],
    );
    if (lines.length > 0) return (await log(git, "-n1", "--no-patch", "--no-textconv", ...lines))[0];
  }
  return undefined;
}

async function log(git: Git, ...args: string[]): Promise<Entry[]> {
  const output = await git("log", "-z", `-n${MAX_COMMITS}`, "--format=%H%n%aN%n%at%n%s", ...args);
  return fields(output).map((entry) => {
    const [hash = "", author = "", seconds, subject = ""] = entry.trim().split("\n");
    return { hash, author, at: Number(seconds) * 1000, subject: withoutSecrets(subject).slice(0, MAX_SUBJECT) };
  });
}
