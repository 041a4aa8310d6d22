import { version } from "../../../package.json";
import { lightFetch } from "../../adapters/light-fetch.ts";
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
  readonly #log: { warn(message: string): void };
  #waiting: object[] = [];
  #timer: NodeJS.Timeout | undefined;
  #failing = false;

  constructor(url: string, log: { warn(message: string): void }) {
    this.#log = log;
    this.#url = new URL(url);
    this.#url.pathname = this.#url.pathname.replace(/(\/v1\/traces)?\/?$/, "/v1/traces");
  }

  finished(exchange: Exchange): void {
    if (this.#waiting.length < MAX_WAITING_SPANS) this.#waiting.push(...spansOf(exchange, Date.now()));
    this.#timer ??= setTimeout(() => this.flush(), BATCH_MS).unref();
  }

  /** Sends what is waiting. It never rejects. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const spans = this.#waiting.splice(0);
    if (spans.length === 0) return;
    const resource = { attributes: attributesOf({ "service.name": "bridle", "service.version": version }) };
    try {
      const response = await lightFetch(this.#url, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ resourceSpans: [{ resource, scopeSpans: [{ scope: { name: "bridle" }, spans }] }] }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.text();
      if (!response.ok) throw new Error(`status ${response.status}`);
      this.#failing = false;
    } catch (error) {
      const { message, cause } = error as Error;
      if (!this.#failing) this.#log.warn(`Spans are not reaching ${this.#url.host}: ${cause ?? message}`);
      this.#failing = true;
    }
  }
}
