import * as z from "zod/mini";
import type { EvidenceLookups } from "../../core/research/lookups.ts";
import { askService, endpoint } from "./download.ts";
import type { EvidenceSettings } from "./settings.ts";

const replySchema = z.object({ results: z.array(z.object({ index: z.int(), relevance_score: z.number() })) });

export async function rerank(
  { question, texts }: EvidenceLookups["rerank"]["query"],
  { rerankUrl = "" }: EvidenceSettings,
): Promise<number[]> {
  const url = endpoint(rerankUrl, "/v1/rerank", /\/v1(?:\/rerank)?$/);
  const { results } = await askService(url, replySchema, { query: question, documents: texts, top_n: texts.length });
  return texts.map((_, at) => {
    const score = results.find(({ index }) => index === at)?.relevance_score;
    if (score === undefined) throw new Error(`${url.host} left a sentence unscored`);
    return score;
  });
}
