import type { EvidenceLookups } from "../../core/research/lookups.ts";
import type { Network } from "./public-address.ts";
import type { EvidenceSettings } from "./settings.ts";

export type JobName = Exclude<keyof EvidenceLookups, "sources">;
export type Job = {
  [Name in JobName]: { name: Name; query: EvidenceLookups[Name]["query"]; settings: EvidenceSettings };
}[JobName];

/** Each source's code, with its libraries, loads only for its own job. */
export async function runJob({ name, query, settings }: Job, network?: Network): Promise<unknown> {
  const { gitDir = "" } = settings;
  switch (name) {
    case "documents":
      return (await import("./documents.ts")).searchDocuments(query, settings);
    case "document_digests":
      return (await import("./documents.ts")).digestDocuments(query, settings);
    case "git_settings":
      return (await import("./git-files.ts")).searchSettings(query, gitDir);
    case "git_commit":
      return (await import("./git-history.ts")).findCommit(query, gitDir);
    case "git_state":
      return (await import("./git-history.ts")).repositoryState(gitDir);
    case "git_changes":
      return (await import("./git-changes.ts")).findChanges(query, gitDir);
    case "searxng":
      return (await import("./searxng.ts")).searchSearxng(query, settings, network);
    case "wikipedia":
      return (await import("./wikipedia.ts")).searchWikipedia(query, settings);
    case "page":
      return (await import("./pages.ts")).searchPage(query, network);
    case "page_digest":
      return (await import("./pages.ts")).digestPage(query, network);
    case "rerank":
      return (await import("./rerank.ts")).rerank(query, settings);
  }
}
