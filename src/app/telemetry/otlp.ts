import { version } from "../../../package.json";
import type { Exchange, TurnObserver } from "../exchange.ts";
import { attributesOf, spansOf } from "./spans.ts";

const BATCH_MS = 2000;
const TIMEOUT_MS = 5000;
const MAX_WAITING_SPANS = 1000;

/**
 * Sends each turn to a collector by OTLP/HTTP. The OpenTelemetry SDK would take 11 MiB for this one request.
 * Spans that the collector does not take are dropped.
 */
export class OtlpExporter implements TurnObserver {
  readonly #url: URL;
  readonly #headers: Record<string, string> = { "content-type": "application/json" };
  readonly #log: { warn(message: string): void };
  #waiting: object[] = [];
  #timer: NodeJS.Timeout | undefined;
  #failing = false;

  constructor(url: string, log: { warn(message: string): void }) {
    this.#log = log;
    this.#url = new URL(url);
    this.#url.pathname = this.#url.pathname.replace(/(\/v1\/traces)?\/?$/, "/v1/traces");
    const { username, password } = this.#url;
    if (!username && !password) return;
    // fetch refuses an address that holds credentials.
    this.#headers.authorization = `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64")}`;
    this.#url.username = "";
    this.#url.password = "";
  }

  finished(exchange: Exchange): void {
    if (this.#waiting.length < MAX_WAITING_SPANS) this.#waiting.push(...spansOf(exchange, Date.now()));
    this.#timer ??= setTimeout(() => this.close(), BATCH_MS).unref();
  }

  /** Sends what is waiting. It never rejects. */
  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const spans = this.#waiting.splice(0);
    if (spans.length === 0) return;
    const resource = { attributes: attributesOf({ "service.name": "bridle", "service.version": version }) };
    try {
      const response = await fetch(this.#url, {
        method: "POST",
        headers: this.#headers,
        body: JSON.stringify({ resourceSpans: [{ resource, scopeSpans: [{ scope: { name: "bridle" }, spans }] }] }),
        redirect: "error",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`status ${response.status}`);
      this.#failing = false;
    } catch (error) {
      const { message, cause } = error as Error;
      if (!this.#failing) this.#log.warn(`Spans are not reaching ${this.#url.host}: ${cause ?? message}`);
      this.#failing = true;
    }
  }
}
