import type { Authority, Executor, Warrant } from "../../adapters/ports.ts";
import type { Home } from "../../core/home.ts";
import type { Plan, Step } from "../../core/plan/plan.ts";
import { claim } from "../../core/plan/planner.ts";
import type { StepReport } from "../exchange.ts";
import { Backend } from "./backend.ts";

/** The only way to an executor. */
export class Router {
  readonly #backends: ReadonlyMap<string, Backend>;
  readonly #home: Home;

  constructor(executors: Readonly<Record<string, Executor>>, authority: Authority, home: Home) {
    this.#home = home;
    this.#backends = new Map(Object.entries(executors).map(([id, executor]) => [id, new Backend(executor, authority)]));
  }

  get isDegraded(): boolean {
    for (const backend of this.#backends.values()) if (backend.isFailing) return true;
    return false;
  }

  /** What each step would send. */
  rehearse({ steps }: Plan): StepReport[] {
    return steps.map((step) => ({ step, payload: this.#backendOf(step).executor.preview(step), attempts: 0 }));
  }

  /** Rehearses first, so that a plan with a step that cannot be sent sends none. */
  run(plan: Plan, warrant: Warrant): Promise<StepReport[]> {
    if (!claim(plan)) throw new Error("This plan was not approved, or has run before");
    const latest = new Map<string, Promise<StepReport>>();
    return Promise.all(
      this.rehearse(plan).map((rehearsed) => {
        const { entityId } = rehearsed.step.command;
        const report = this.#runAfter(latest.get(entityId), rehearsed, warrant);
        latest.set(entityId, report);
        return report;
      }),
    );
  }

  async #runAfter(
    earlier: Promise<StepReport> | undefined,
    rehearsed: StepReport,
    warrant: Warrant,
  ): Promise<StepReport> {
    const before = earlier && (await earlier).result;
    if (before?.status === "refused") return { ...rehearsed, result: before };
    if (before && before.status !== "done") {
      return { ...rehearsed, result: { status: "failed", error: "an earlier step on this device did not succeed" } };
    }
    const { entityId } = rehearsed.step.command;
    if (this.#home.catalog.entity(entityId) && this.#home.stateOf(entityId).state === "unavailable") {
      return { ...rehearsed, result: { status: "refused", reason: "unreachable" } };
    }
    return { ...rehearsed, ...(await this.#backendOf(rehearsed.step).run(rehearsed.step, warrant)) };
  }

  #backendOf({ backend }: Step): Backend {
    const found = this.#backends.get(backend);
    if (!found) throw new Error(`No executor serves the backend "${backend}"`);
    return found;
  }
}
