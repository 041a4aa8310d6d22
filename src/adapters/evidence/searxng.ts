import * as z from "zod/mini";
import type { Passage, Query } from "../../core/research/lookups.ts";
import { searchWords } from "../../core/research/query.ts";
import { passagesOf } from "./blocks.ts";
import { askService, endpoint } from "./download.ts";
import { readPage } from "./pages.ts";
import type { Network } from "./public-address.ts";
import type { EvidenceSettings } from "./settings.ts";
import { isAnswered, shortlist } from "./shortlist.ts";

const MAX_RESULTS = 10;
const MAX_PAGES = 2;

const text = z.nullish(z.string());
const replySchema = z.object({
  results: z.array(z.object({ url: text, title: text, content: text })),
  // Older versions give an answer as a bare string.
  answers: z._default(z.array(z.union([z.string(), z.object({ answer: text, url: text })])), []),
  infoboxes: z._default(
    z.array(
      z.object({
        infobox: text,
        id: text,
        content: text,
        attributes: z.nullish(z.array(z.object({ label: text, value: z.optional(z.unknown()) }))),
      }),
    ),
    [],
  ),
  unresponsive_engines: z._default(z.array(z.unknown()), []),
});

/** Reads the results' snippets, and the first pages too where the snippets fall short and the owner allows it. */
export async function searchSearxng(query: Query, settings: EvidenceSettings, network?: Network): Promise<Passage[]> {
  const url = endpoint(settings.searxngUrl ?? "", "/search", /\/search$/);
  url.search = new URLSearchParams({
    q: searchWords(query),
    format: "json",
    language: query.language,
    safesearch: "1",
  }).toString();
  const { results, answers, infoboxes, unresponsive_engines } = await askService(url, replySchema);

  const snippets = [
    ...answers.flatMap((each) =>
      typeof each === "string" ? snippet(null, null, [each]) : snippet(each.url, null, [each.answer]),
    ),
    ...infoboxes.flatMap(({ id, infobox, content, attributes }) =>
      snippet(id, infobox, [
        content,
        ...(attributes ?? []).map(({ label, value }) => (typeof value === "string" ? `${label}: ${value}` : null)),
      ]),
    ),
    ...results.slice(0, MAX_RESULTS).flatMap((result) => snippet(result.url, result.title, [result.content])),
  ];
  if (snippets.length === 0 && unresponsive_engines.length > 0) throw new Error("Its search engines did not answer");
  if (!settings.readWebPages || (await isAnswered(snippets, query))) return shortlist(snippets, query);

  // A link that is dead or not public is only one result fewer.
  const pages = await Promise.all(
    results.slice(0, MAX_PAGES).map((result) => readPage(result.url ?? "", network).catch(() => [])),
  );
  return shortlist([...snippets, ...pages.flat()], query);
}

type Text = string | null | undefined;

function snippet(url: Text, title: Text, paragraphs: readonly Text[]): Passage[] {
  // Engines put the page's date before a snippet, where it would pass for the answer to "when".
  const blocks = paragraphs.flatMap((each) =>
    each ? { text: each.replace(/^.{0,14}(?:\d{4}|ago|日) (?:[—·]|\.\.\.) /, "") } : [],
  );
  return passagesOf(blocks, url ?? "SearXNG", title ?? "SearXNG");
}
