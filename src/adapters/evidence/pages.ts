import { MIMEType } from "node:util";
import { digestOf } from "../../core/research/digest.ts";
import type { Digest, EvidenceLookups, PageAnswer, Passage } from "../../core/research/lookups.ts";
import { passagesOf } from "./blocks.ts";
import { download } from "./download.ts";
import { htmlBlocks } from "./html.ts";
import { textBlocks } from "./plain-text.ts";
import { AddressRefused, INTERNET, type Network } from "./public-address.ts";
import { shortlist, vocabularyOf } from "./shortlist.ts";

export async function readPage(address: string, network: Network = INTERNET): Promise<Passage[]> {
  const { url, type, bytes } = await download(address, network);
  const { essence, params } = new MIMEType(type || "text/html");
  const host = new URL(url).hostname;
  if (essence === "application/pdf") {
    const { pages } = await (await import("./pdf.ts")).readPdf(bytes);
    return passagesOf(textBlocks(pages.join("\n")), url, host);
  }
  if (!/^text\/(?:html|plain|markdown)$|xhtml/.test(essence))
    throw new Error(`${host} sent ${essence}, which is not a page`);
  const text = new TextDecoder(params.get("charset") ?? "utf-8").decode(bytes);
  const { title, blocks } = essence.includes("html") ? htmlBlocks(text) : { title: "", blocks: textBlocks(text) };
  return passagesOf(blocks, url, title || host);
}

export function searchPage(query: EvidenceLookups["page"]["query"], network?: Network): Promise<PageAnswer<Passage[]>> {
  return unlessRefused(async () => shortlist(await readPage(query.url, network), query));
}

export function digestPage(
  { url, language }: EvidenceLookups["page_digest"]["query"],
  network?: Network,
): Promise<PageAnswer<Digest>> {
  return unlessRefused(async () => {
    const digest = digestOf(await readPage(url, network), await vocabularyOf(language));
    if (!digest) throw new Error("The page holds no text");
    return digest;
  });
}

async function unlessRefused<Value>(read: () => Promise<Value>): Promise<PageAnswer<Value>> {
  try {
    return { read: await read() };
  } catch (error) {
    if (error instanceof AddressRefused) return { refused: error.message };
    throw error;
  }
}
