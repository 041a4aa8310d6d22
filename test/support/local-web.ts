import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Network } from "../../src/adapters/evidence/public-address.ts";

export interface Article {
  title: string;
  /** Plain text, with `== Section ==` lines as Wikipedia's extracts have them. */
  text: string;
}

type Handler = (response: ServerResponse, request: IncomingMessage) => unknown;

const SITE = "site.example";

/**
 * SearXNG's `/search`, Wikipedia's `/w/api.php` and a site's pages, on loopback and in the services' documented forms.
 * Like a real engine it returns whatever shares a word with the query, whether or not that answers it.
 */
export class LocalWeb {
  articles: Article[] = [];
  /** Handlers by path, which win over the services. */
  routes: Record<string, Handler> = {};
  readonly requests: URL[] = [];
  url = "";
  /** This server under a name that `network` treats as public. */
  site = "";
  /** Resolves only that name, and lets nothing but this server's address be reached. */
  readonly network: Network = {
    resolve: async (hostname) => (hostname === SITE ? ["127.0.0.1"] : []),
    allows: (address) => address === "127.0.0.1",
  };
  readonly #server = createServer((request, response) => this.#handle(request, response));

  static async start(articles: Article[] = []): Promise<LocalWeb> {
    const web = new LocalWeb();
    await once(web.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = web.#server.address() as AddressInfo;
    return Object.assign(web, { articles, url: `http://127.0.0.1:${port}`, site: `http://${SITE}:${port}` });
  }

  get wikipedia() {
    return { wikipedia: true, wikipediaUrl: `${this.url}/w/api.php` };
  }

  async stop(): Promise<void> {
    this.#server.closeAllConnections();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  #handle(request: IncomingMessage, response: ServerResponse): unknown {
    const url = new URL(request.url ?? "", this.url);
    this.requests.push(url);
    const handler = this.routes[url.pathname];
    if (handler) return handler(response, request);
    if (url.pathname === "/search") return sendJson(response, this.#searxng(url.searchParams));
    if (url.pathname === "/w/api.php") return sendJson(response, this.#wikipedia(url.searchParams));
    const article = this.articles[Number(url.pathname.replace("/article/", ""))];
    if (!article) return response.writeHead(404).end();
    return sendHtml(response, `<title>${article.title}</title><p>${article.text.replaceAll("\n", "<p>")}`);
  }

  #searxng(parameters: URLSearchParams): object {
    const query = parameters.get("q") ?? "";
    const results = this.#search(query).map(({ id, title, text }) => {
      return { url: `${this.site}/article/${id}`, title, content: opening(text), engine: "local", score: 1 };
    });
    const none = { answers: [], corrections: [], infoboxes: [], suggestions: [], unresponsive_engines: [] };
    return { query, number_of_results: results.length, results, ...none };
  }

  #wikipedia(parameters: URLSearchParams): object {
    const id = Number(parameters.get("pageids")) - 1;
    const hits = parameters.has("pageids")
      ? [{ id, ...this.articles[id] }]
      : this.#search(parameters.get("gsrsearch") ?? "").slice(0, Number(parameters.get("gsrlimit")));
    const pages = hits.map(({ id, title, text }, at) => {
      return { pageid: id + 1, ns: 0, title, index: at + 1, extract: parameters.has("exintro") ? opening(text) : text };
    });
    return { batchcomplete: true, ...(pages.length > 0 && { query: { pages: pages.reverse() } }) };
  }

  #search(query: string) {
    const words = query.toLowerCase().split(" ");
    const hits = (text: string) => words.filter((word) => text.toLowerCase().includes(word)).length;
    return this.articles
      .map((article, id) => ({ ...article, id, score: 2 * hits(article.title) + hits(article.text) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
  }
}

export function sendJson(response: ServerResponse, value: unknown, status = 200): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
}

export function sendHtml(response: ServerResponse, html: string): void {
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(html);
}

function opening(text: string): string {
  return text.replace(/\n+==.*/s, "");
}
