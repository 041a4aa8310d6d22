import {
  CircuitState,
  ConsecutiveBreaker,
  circuitBreaker,
  ExponentialBackoff,
  handleWhenResult,
  isBrokenCircuitError,
  retry,
} from "cockatiel";
import type { Authority, Executor, Warrant } from "../../adapters/ports.ts";
import { isObservable, isUnderWay } from "../../core/plan/effects.ts";
import { HOME_ASSISTANT, type Step, type StepResult } from "../../core/plan/plan.ts";

export const CALL_MS = 5_000;
/** A handler returns only when its announcement has been spoken, its search has ended or its script has run. */
export const HANDLER_MS = 60_000;
export const READ_BACK_MS = 1_500;
export const BREAK_MS = 2_000;
/** Only a call closes a breaker, and a backend that nobody uses must not keep the gate stricter for good. */
const FAILING_MS = 60_000;
const RETRIES = 2;
const FAULTS_TO_BREAK = 5;

/** An unknown outcome is never retried: the call may have happened. The backoff's jitter is cockatiel's default. */
const retrying = retry(
  handleWhenResult((result) => isRetryable(result as StepResult)),
  { maxAttempts: RETRIES, backoff: new ExponentialBackoff({ initialDelay: 100, maxDelay: 800 }) },
);

/** An executor behind its deadline, retries and breaker. */
export class Backend {
  readonly executor: Executor;
  readonly #authority: Authority;
  #brokeAt = 0;
  // A device's own error says nothing against its backend.
  readonly #breaker = circuitBreaker(
    handleWhenResult((result) => isRetryable(result as StepResult) || (result as StepResult).status === "unknown"),
    { halfOpenAfter: BREAK_MS, breaker: new ConsecutiveBreaker(FAULTS_TO_BREAK) },
  );

  constructor(executor: Executor, authority: Authority) {
    this.executor = executor;
    this.#authority = authority;
    this.#breaker.onBreak(() => {
      this.#brokeAt = Date.now();
    });
  }

  get isFailing(): boolean {
    return this.#breaker.state !== CircuitState.Closed && Date.now() - this.#brokeAt < FAILING_MS;
  }

  async run(step: Step, warrant: Warrant): Promise<{ result: StepResult; attempts: number }> {
    const allowed = step.command.action.type === "intent" ? HANDLER_MS : CALL_MS;
    const left = Math.min(allowed, warrant.expiresAt - Date.now());
    if (left <= 0) return { result: { status: "refused", reason: "expired" }, attempts: 0 };
    let attempts = 0;
    let sending = false;

    const send = async (signal: AbortSignal): Promise<StepResult> => {
      const refusal = step.backend === HOME_ASSISTANT ? undefined : await this.#authority.check(warrant);
      if (refusal) return refusal;
      if (signal.aborted) return { status: "failed", error: "timed out before it was sent" };
      attempts++;
      sending = true;
      const result = await this.executor.execute(step, warrant, signal);
      sending = false;
      return result;
    };
    const lost = (error: string): StepResult => ({ status: sending ? "unknown" : "failed", error, retryable: true });

    const deadline = startDeadline(left);
    const attempt = (): Promise<StepResult> =>
      this.#breaker.execute(() =>
        Promise.race([
          send(deadline.signal).catch((error) => lost(String(error))),
          deadline.passed.then(() => lost("timed out")),
        ]),
      );
    let result: StepResult;
    try {
      result = await (step.idempotent ? retrying.execute(attempt, deadline.signal) : attempt());
    } catch (error) {
      result = { status: "failed", error: isBrokenCircuitError(error) ? "the backend keeps failing" : String(error) };
    } finally {
      deadline.clear();
    }
    if (result.status === "unknown" && (await this.#showsEffect(step))) result = { status: "done" };
    return { result, attempts };
  }

  async #showsEffect({ command, effect }: Step): Promise<boolean> {
    if (!isObservable(effect)) return false;
    const deadline = startDeadline(READ_BACK_MS);
    const reading = this.executor.read(command.entityId, deadline.signal).catch(() => undefined);
    const state = await Promise.race([reading, deadline.passed]);
    deadline.clear();
    return state !== undefined && isUnderWay(effect, state);
  }
}

function isRetryable(result: StepResult): boolean {
  return result.status === "failed" && result.retryable === true;
}

/** `passed` lets the caller go on even if the executor ignores the signal. */
function startDeadline(ms: number): { signal: AbortSignal; passed: Promise<undefined>; clear(): void } {
  const controller = new AbortController();
  let timer: NodeJS.Timeout;
  const passed = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => {
      resolve(undefined);
      controller.abort();
    }, ms);
  });
  return { signal: controller.signal, passed, clear: () => clearTimeout(timer) };
}
