export type SourceName = "documents" | "git" | "searxng" | "wikipedia" | "pages" | "rerank";

export interface EvidenceLookups {
  /** What the owner has set up. */
  sources: { query: Record<string, never>; answer: readonly SourceName[] };
}
