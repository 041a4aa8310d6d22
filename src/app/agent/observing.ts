import type { Exchange, StateCheck, TurnObserver } from "../exchange.ts";
import type { AgentParts } from "./parts.ts";
import { checkStates } from "./state-checks.ts";

/** A caller that never lets the event loop turn must not pile exchanges up without end. */
const MAX_UNTOLD = 32;

/** Tells the observers of each exchange after its reply has gone, and keeps their faults from the turn loop. */
export class Observing {
  readonly #parts: AgentParts;
  #untold: ((observer: TurnObserver) => void)[] = [];

  constructor(parts: AgentParts) {
    this.#parts = parts;
  }

  tell(exchange: Exchange): void {
    if (!this.#parts.observers?.length) return;
    this.#later((observer) => observer.finished(exchange));
    // The states are looked at now, before the next sentence can move the same device.
    checkStates(this.#parts.home, exchange.steps, this.#reporterFor(exchange.response.id));
  }

  flush(): void {
    const untold = this.#untold;
    this.#untold = [];
    for (const news of untold) {
      for (const observer of this.#parts.observers ?? []) {
        try {
          news(observer);
        } catch (error) {
          this.#parts.log?.error({ err: error }, "An observer failed");
        }
      }
    }
  }

  #reporterFor(id: string): (checks: readonly StateCheck[]) => void {
    return (checks) => this.#later((observer) => observer.checked?.(id, checks));
  }

  #later(news: (observer: TurnObserver) => void): void {
    if (this.#untold.length >= MAX_UNTOLD) this.flush();
    if (this.#untold.push(news) === 1) setImmediate(() => this.flush());
  }
}
