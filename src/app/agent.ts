import { localAuthority } from "../adapters/local-authority.ts";
import { defaultPolicy } from "../adapters/policy/default-policy.ts";
import type { Warrant } from "../adapters/ports.ts";
import { random } from "../adapters/random.ts";
import { createStore } from "../adapters/storage/store.ts";
import { isIntentId, type StoredCommand } from "../core/action.ts";
import type { Home } from "../core/home.ts";
import type { Dialogue, Lesson } from "../core/memory.ts";
import { isStale } from "../core/plan/planner.ts";
import { say } from "../core/reply.ts";
import type { Schedule } from "../core/scheduling/schedule.ts";
import type { Turn, TurnRecord } from "../core/turn.ts";
import { domains } from "../domains/index.ts";
import { loadLanguage } from "../languages/index.ts";
import { skills } from "../skills/index.ts";
import { type Account, isDone } from "./agent/account.ts";
import { carryOut, needsWarrant } from "./agent/carry-out.ts";
import { Conversations } from "./agent/conversations.ts";
import { finder } from "./agent/finder.ts";
import { Observing } from "./agent/observing.ts";
import { outageAccount, restsOnHomeAssistant } from "./agent/outage.ts";
import type { AgentParts } from "./agent/parts.ts";
import { Rates } from "./agent/rates.ts";
import { asRehearsed, withPlan } from "./agent/rehearsal.ts";
import { responseOf } from "./agent/response.ts";
import { Router } from "./agent/router.ts";
import type { AgentRequest, AgentResponse } from "./exchange.ts";
import { type CoreRun, runCore } from "./run-core.ts";

export type { AgentParts } from "./agent/parts.ts";

const MAX_DECISIONS = 3;

class NoWarrant extends Error {
  readonly code: "offline" | "not_permitted";

  constructor(code: NoWarrant["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** Whatever is left out is kept in memory, under the default policy and with execution on. */
export function createAgent(parts: Pick<AgentParts, "home" | "executors"> & Partial<AgentParts>): Agent {
  return new Agent({
    ...parts,
    authority: parts.authority ?? localAuthority(),
    policy: parts.policy ?? (() => defaultPolicy),
    lessons: parts.lessons ?? createStore<readonly Lesson[]>([]),
    schedules: parts.schedules ?? createStore<readonly Schedule[]>([]),
  });
}

/** The turn loop: it gives the pure core its record, carries out the decision, and says what happened. */
export class Agent {
  readonly parts: AgentParts;
  readonly #router: Router;
  readonly #observing: Observing;
  readonly #conversations = new Conversations();
  readonly #rates = new Rates();

  constructor(parts: AgentParts) {
    this.parts = parts;
    this.#router = new Router(parts.executors, parts.authority, parts.home);
    this.#observing = new Observing(parts);
  }

  /** Never rejects: a fault is a `failed` response. */
  readonly handle = (request: AgentRequest): Promise<AgentResponse> =>
    this.#conversations.inOrder(request.speaker.conversationId, () => this.#takeTurn(request)) ??
    this.#turnAway(request);

  /** Gates a schedule's commands again and runs them. It neither reads nor disturbs the conversation that made it. */
  handleDue({ text, language, speaker, commands }: Schedule, warrant: Warrant): Promise<AgentResponse> {
    return this.#takeTurn({ text, language, speaker, warrant }, commands);
  }

  /** Records an outcome that no turn led to, such as a dropped schedule. */
  report(request: AgentRequest, account: Account, due = false): AgentResponse {
    const response = responseOf(account, undefined, due);
    this.#observing.tell({ request, steps: [], response, ms: 0 });
    return response;
  }

  /** The turn that a request would be decided in, for judging or wording commands without running them. */
  async turnFor(request: AgentRequest): Promise<Turn> {
    const record = this.#recordOf(request, request.now ?? Date.now(), {});
    const language = await loadLanguage(request.language);
    return { ...record, home: this.parts.home, domains, skills, language, note: () => undefined };
  }

  /** Tells the observers, now, of every turn that has been answered. */
  readonly flushObservers = async (): Promise<void> => this.#observing.flush();

  async #takeTurn(request: AgentRequest, due?: readonly StoredCommand[]): Promise<AgentResponse> {
    const started = performance.now();
    const { parts } = this;
    const now = request.now ?? Date.now();
    const dialogue = due ? {} : this.#conversations.take(request, now);
    const rehearsed = request.dryRun ? this.#conversations.rehearsed(request) : undefined;
    const decideIn = (home: Home, earlier?: CoreRun): Promise<CoreRun> =>
      runCore(
        this.#recordOf(request, now, dialogue, due),
        home,
        finder({ random, ...parts.lookups }, request, earlier),
      );
    const decide = async (earlier?: CoreRun): Promise<CoreRun> => {
      const imagined = rehearsed && (await decideIn(asRehearsed(parts.home, rehearsed), earlier));
      // A question is always answered of the real home: a door that was locked in a dry run is not locked.
      const asks =
        imagined?.decision.outcome === "answered" || imagined?.stages.some(({ stage }) => stage === "question");
      if (imagined && !asks) return { ...imagined, home: parts.home };
      return decideIn(parts.home, imagined ?? earlier);
    };
    let run: CoreRun | undefined;
    let opened: Warrant | undefined;
    let account: Account;
    let error: string | undefined;
    try {
      if (parts.freshen) await parts.freshen();
      const outage = await parts.authority.catchUp?.(request.warrant);
      run = await this.#decideFresh(decide);
      if (outage && restsOnHomeAssistant(run)) account = outageAccount(outage, run);
      else {
        if (!request.warrant && needsWarrant(run, request)) {
          opened = await this.#openWarrant(request);
          run = await this.#decideFresh(decide, run);
        }
        if (!request.dryRun) this.#count(run);
        account = await carryOut(run, request, request.warrant ?? opened, { parts, router: this.#router });
        if (!due) this.#remember(request, run, account);
      }
    } catch (cause) {
      error = String(cause);
      parts.log?.error({ err: cause }, "A turn failed");
      account = await failure(request, cause instanceof NoWarrant ? cause.code : "internal_error");
    }
    if (opened) parts.authority.close(opened);
    const response = responseOf(account, run, due !== undefined);
    if (!due) this.#conversations.remember(request, now, { said: { at: now, speech: response.speech } });
    this.#observing.tell({ request, run, steps: account.steps, response, error, ms: performance.now() - started });
    return response;
  }

  /** Decides, and decides again for as long as the plan has gone stale meanwhile. */
  async #decideFresh(decide: (earlier?: CoreRun) => Promise<CoreRun>, earlier?: CoreRun): Promise<CoreRun> {
    let run = earlier ?? (await decide());
    for (let decisions = 1; this.#isStale(run); decisions++) {
      if (decisions === MAX_DECISIONS) throw new Error("The home kept changing while the plan was being made");
      run = await decide(run);
    }
    return run;
  }

  async #openWarrant({ speaker }: AgentRequest): Promise<Warrant> {
    const warrant = await this.parts.authority.open(speaker).catch((cause) => {
      throw new NoWarrant("offline", String(cause));
    });
    if ("reason" in warrant) throw new NoWarrant("not_permitted", "The speaker was refused a warrant");
    return warrant;
  }

  async #turnAway(request: AgentRequest): Promise<AgentResponse> {
    return this.report(request, await failure(request, "busy"));
  }

  #recordOf(request: AgentRequest, now: number, dialogue: Dialogue, due?: readonly StoredCommand[]): TurnRecord {
    const { parts } = this;
    const { text, language: languageTag, speaker } = request;
    const policy = parts.policy();
    const offline = parts.authority.isOnline?.() === false;
    const health = offline ? "offline" : this.#router.isDegraded ? "degraded" : undefined;
    return {
      text,
      languageTag,
      speaker,
      now,
      due,
      dialogue,
      lessons: parts.lessons.value,
      schedules: parts.schedules.value,
      policy,
      conditions: { ...this.#rates.conditions(speaker, policy, now), health },
      model: parts.modelLimits?.(),
      fallbackAgent: parts.fallbackAgent,
      ...request.given,
    };
  }

  #isStale({ decision: { plan }, record }: CoreRun): boolean {
    return plan !== undefined && (isStale(plan, this.parts.home) || record.policy !== this.parts.policy());
  }

  /** Counted before the calls go out, so that requests which arrive together cannot all slip under a limit. */
  #count({ decision: { plan, schedule, learn }, record }: CoreRun): void {
    if (record.due || !(plan || schedule || learn)) return;
    const entityIds = Object.keys(plan?.versions.states ?? {}).filter((id) => !isIntentId(id));
    this.#rates.count(record.speaker, entityIds, record.now);
  }

  #remember(request: AgentRequest, { decision, record }: CoreRun, { outcome, steps }: Account): void {
    const { remember, plan } = decision;
    if (!remember) return;
    if (request.dryRun && plan && !plan.dryRun) {
      const rehearsed = withPlan(this.#conversations.rehearsed(request), plan);
      this.#conversations.remember(request, record.now, remember, rehearsed);
    } else if (outcome === "dry_run") {
      // It leaves "it" something to mean, and nothing to undo.
      const last = remember.last && { ...remember.last, undo: [] };
      this.#conversations.remember(request, record.now, last ? { ...remember, last } : remember);
    } else if (plan ? steps.some(isDone) : outcome === decision.outcome) {
      this.#conversations.remember(request, record.now, remember);
    }
  }
}

async function failure(request: AgentRequest, code: NoWarrant["code"] | "internal_error" | "busy"): Promise<Account> {
  const outcome = code === "busy" || code === "not_permitted" ? "refused" : "failed";
  return { outcome, reply: say({ language: await loadLanguage(request.language) }, code), steps: [] };
}
