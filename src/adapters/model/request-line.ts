import {
  bulkhead,
  CircuitState,
  ConsecutiveBreaker,
  circuitBreaker,
  handleAll,
  TaskCancelledError,
  TimeoutStrategy,
  timeout,
} from "cockatiel";
import type { ModelAnswer } from "../../core/read/model/lookups.ts";
import type { Output } from "./governed-stream.ts";

const MAX_WAITING = 2;
const FAILURES_TO_OPEN = 3;
export const REST_MS = 30_000;

/** One request at a time, a short queue behind it, and a breaker that rests a server that keeps failing. */
export class RequestLine {
  readonly #queue = bulkhead(1, MAX_WAITING);
  readonly #breaker = circuitBreaker(
    handleAll.orWhenResult((output) => ["timeout", "loop"].includes((output as Output).finish)),
    { halfOpenAfter: REST_MS, breaker: new ConsecutiveBreaker(FAILURES_TO_OPEN) },
  );
  #openedAt = 0;

  constructor(onBreak: () => void) {
    this.#breaker.onBreak(() => {
      this.#openedAt = Date.now();
      onBreak();
    });
  }

  get resting(): boolean {
    return this.#breaker.state === CircuitState.Open && Date.now() - this.#openedAt < REST_MS;
  }

  /** Settles within `timeoutMs`, waiting included. Throws at once if the queue is full or the breaker is open. */
  async run(request: (deadline: AbortSignal) => Promise<Output>, timeoutMs: number): Promise<ModelAnswer> {
    const started = performance.now();
    const output = await timeout(timeoutMs, TimeoutStrategy.Aggressive)
      .execute(({ signal }) => this.#queue.execute(() => this.#breaker.execute(() => request(signal)), signal))
      .catch((error): Output => {
        if (error instanceof TaskCancelledError) return { text: "", finish: "timeout" };
        throw error;
      });
    return { ...output, ms: Math.ceil(performance.now() - started) };
  }
}
