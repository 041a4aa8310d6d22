import * as z from "zod/mini";
import type { Passage, Query } from "../../core/research/lookups.ts";
import { searchWords } from "../../core/research/query.ts";
import { passagesOf } from "./blocks.ts";
import { askService } from "./download.ts";
import { textBlocks } from "./plain-text.ts";
import type { EvidenceSettings } from "./settings.ts";
import { isAnswered, shortlist } from "./shortlist.ts";

const API = "https://{language}.wikipedia.org/w/api.php";
const ARTICLES = "4";

const pageSchema = z.object({
  pageid: z.number(),
  title: z.string(),
  index: z._default(z.number(), 0),
  extract: z._default(z.string(), ""),
});
const replySchema = z.object({
  error: z.optional(z.object({ info: z.string() })),
  // A search with no hits has no `query` at all.
  query: z.optional(z.object({ pages: z.array(pageSchema) })),
});
type Page = z.infer<typeof pageSchema>;

/** Reads the openings of the best few articles, then the whole of the first where those fall short. */
export async function searchWikipedia(
  query: Query,
  { wikipediaUrl = API, wikipediaContact }: EvidenceSettings,
): Promise<Passage[]> {
  const api = new URL(wikipediaUrl.replace("{language}", query.language));
  const ask = async (parameters: Record<string, string>): Promise<Page[]> => {
    const common = { action: "query", format: "json", formatversion: "2", prop: "extracts", explaintext: "1" };
    const variant: Record<string, string> = query.language === "zh" ? { variant: "zh-cn" } : {};
    const reply = await askService(
      new URL(`?${new URLSearchParams({ ...common, ...variant, ...parameters })}`, api),
      replySchema,
      undefined,
      wikipediaContact,
    ).catch((error: Error) => {
      const mayWantContact = !wikipediaContact && /answered (403|429)$/.test(error.message);
      throw mayWantContact ? new Error(`${error.message}. Set the option wikipedia_contact`) : error;
    });
    if (reply.error) throw new Error(`Wikipedia answered: ${reply.error.info}`);
    return (reply.query?.pages ?? []).sort((a, b) => a.index - b.index);
  };
  const read = ({ title, extract }: Page): Passage[] => {
    const source = new URL(`/wiki/${encodeURIComponent(title.replaceAll(" ", "_"))}`, api).href;
    return passagesOf([{ text: title, level: 0 }, ...textBlocks(extract)], source, title);
  };

  const pages = await ask({ generator: "search", gsrsearch: searchWords(query), gsrlimit: ARTICLES, exintro: "1" });
  const openings = pages.flatMap(read);
  if (!pages[0] || (await isAnswered(openings, query))) return shortlist(openings, query);
  return shortlist((await ask({ pageids: String(pages[0].pageid) })).flatMap(read), query);
}
