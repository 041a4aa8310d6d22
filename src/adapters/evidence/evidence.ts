import type { SourceName } from "../../core/research/lookups.ts";
import type { LookupHandlers } from "../ports.ts";
import type { EvidenceSettings } from "./settings.ts";

export function createEvidence(settings: EvidenceSettings): LookupHandlers {
  const { documentsDir, gitDir, searxngUrl, wikipedia, readWebPages, rerankUrl } = settings;
  const given = {
    documents: documentsDir,
    git: gitDir,
    searxng: searxngUrl,
    wikipedia,
    pages: readWebPages,
    rerank: rerankUrl,
  };
  const sources = (Object.keys(given) as SourceName[]).filter((name) => given[name]);
  return { sources: async () => sources };
}
