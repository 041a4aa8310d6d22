import type { SourceName } from "../../core/research/lookups.ts";
import type { LookupHandlers } from "../ports.ts";
import type { Job, JobName } from "./jobs.ts";
import type { EvidenceSettings } from "./settings.ts";

const LOOKUPS: Record<SourceName, readonly JobName[]> = {
  documents: ["documents", "document_digests"],
  git: ["git_settings", "git_commit", "git_changes", "git_state"],
  searxng: ["searxng"],
  wikipedia: ["wikipedia"],
  pages: ["page", "page_digest"],
  rerank: ["rerank"],
};

function sourcesOf(settings: EvidenceSettings): SourceName[] {
  const {
    documentsDir: documents,
    gitDir: git,
    searxngUrl: searxng,
    wikipedia,
    readWebPages: pages,
    rerankUrl: rerank,
  } = settings;
  const given = { documents, git, searxng, wikipedia, pages, rerank };
  return (Object.keys(given) as SourceName[]).filter((name) => given[name]);
}

/** Handlers for the sources that are on. Each lookup is one short-lived process, so nothing is held between questions. */
export function createEvidence(
  settings: EvidenceSettings,
  run: (job: Job) => Promise<unknown> = runInChild,
): LookupHandlers {
  const sources = sourcesOf(settings);
  const handlers = sources
    .flatMap((source) => LOOKUPS[source])
    .map((name) => [name, (query: Job["query"]) => run({ name, query, settings } as Job)]);
  return { ...Object.fromEntries(handlers), sources: async () => sources };
}

async function runInChild(job: Job): Promise<unknown> {
  return (await import("./reader.ts")).read(job);
}
