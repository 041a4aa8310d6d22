import { attributesOf, type HomeFile } from "../../adapters/home-file.ts";
import { localAuthority } from "../../adapters/local-authority.ts";
import { nearestBySpelling } from "../../adapters/model/meaning/nearest.ts";
import type { Model } from "../../adapters/model/model.ts";
import { limitsOf } from "../../adapters/model/profiles.ts";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import type { Executor, LookupHandlers } from "../../adapters/ports.ts";
import { SimulatedHome } from "../../adapters/simulated/simulated-home.ts";
import { createStore } from "../../adapters/storage/store.ts";
import { primaryLanguage } from "../../core/language.ts";
import type { StepResult } from "../../core/plan/plan.ts";
import type { Policy } from "../../core/policy/policy.ts";
import type { ModelLimits } from "../../core/read/model/lookups.ts";
import { domains } from "../../domains/index.ts";
import { loadLanguage } from "../../languages/index.ts";
import { createAgent } from "../agent.ts";
import type { AgentRequest, Exchange } from "../exchange.ts";
import { type PendingItem, pendingItems } from "../pending-view.ts";
import { memoryTraces } from "../traces/trace-store.ts";
import { fieldsOf } from "./fields.ts";
import { recordedLookups } from "./given.ts";
import { applyCalls, type Mark, markTurn, wantsChange } from "./grade.ts";
import { intentsOf } from "./intent.ts";
import { type ModelUse, modelUseOf } from "./model-use.ts";
import type { Failure } from "./report.ts";
import { type Case, homeOf, type RecordedAnswer, type Suite } from "./suite.ts";

const FAULTS: Partial<Record<string, StepResult>> = {
  not_permitted: { status: "refused", reason: "not_permitted" },
  failed: { status: "failed", error: "The case makes the backend fail" },
  unknown: { status: "unknown", error: "The case makes the backend fall silent" },
};

export interface CaseOptions {
  /** Without one, a suite's recorded answers stand in, and a suite with none runs on rules alone. */
  readonly model?: Pick<Model, "limits" | "lookups">;
  readonly policy?: Policy;
}

export interface TurnResult {
  readonly mark: Mark;
  readonly ms: number;
  readonly askedFirst: boolean;
  readonly traced: boolean;
  /** Undefined for a turn with no `intent` label. */
  readonly intentRight?: boolean;
  readonly model?: ModelUse;
}

export interface CaseResult {
  readonly language: string;
  readonly category: string;
  /** Up to the first that did not pass. */
  readonly turns: readonly TurnResult[];
  readonly failure?: Failure;
}

export async function runCase(test: Case, suite: Suite, options: CaseOptions): Promise<CaseResult> {
  const file = homeOf(test, suite);
  const conversation = new Conversation(test, file, suite.model, options);
  const world = new Map(
    file.entities?.map((entity) => [entity.entity_id, fieldsOf({ ...entity, attributes: attributesOf(entity) })]),
  );
  const group = { language: primaryLanguage(test.language), category: test.category ?? suite.name };
  const { plainYes } = (await loadLanguage(test.language)).grammar.phrases;
  const turns: TurnResult[] = [];
  for (const { expect, intent, ...said } of test.turns) {
    const { text } = said;
    const before = conversation.pending();
    const first = await conversation.say(said);
    const intents = intentsOf(first.run?.decision);
    const intentRight = intent?.every((label) => intents.includes(label));
    // Nobody says yes to the opposite of what they asked for.
    const askedFirst = first.response.outcome === "confirm" && wantsChange(expect, before) && intentRight !== false;
    const { response } = askedFirst ? await conversation.say({ text: plainYes }) : first;
    const calls = askedFirst ? [...first.response.calls, ...response.calls] : response.calls;
    const mark = markTurn(expect, response, world, applyCalls(world, calls), { before, after: conversation.pending() });
    turns.push({
      mark,
      ms: first.ms,
      askedFirst,
      traced: await conversation.isTraced(first),
      intentRight,
      model: modelUseOf(first.run),
    });
    if (mark.grade === "pass") continue;
    const { outcome, code, speech } = response;
    const problems = first.error ? [first.error, ...mark.problems] : mark.problems;
    return {
      ...group,
      turns,
      failure: { id: test.id, ...group, grade: mark.grade, text, outcome, code, speech, problems },
    };
  }
  return { ...group, turns };
}

/** One speaker and the whole agent, in a simulated home whose clock moves only when the case says so. */
class Conversation {
  readonly #test: Case;
  readonly #agent: ReturnType<typeof createAgent>;
  readonly #traces = memoryTraces(8);
  readonly #exchanges: Exchange[] = [];
  #answers: RecordedAnswer[] = [];
  /** The agent's, changed in place for each turn. */
  readonly #lookups: LookupHandlers = {};
  readonly #usualLookups: LookupHandlers;
  readonly #liveLookups: LookupHandlers | undefined;
  #given: AgentRequest["given"];
  #now: number;

  constructor(test: Case, file: HomeFile, recordedModel: string | undefined, { model, policy }: CaseOptions) {
    this.#test = test;
    this.#now = test.now ? Date.parse(test.now) : Date.now();
    const simulated = new SimulatedHome(file, domains, () => this.#now);
    const {
      speaker: _,
      lessons = [],
      schedules = [],
      policy: owner,
      model: limits,
      fallbackAgent,
      ...given
    } = test.given ?? {};
    const recordedLimits = limits ?? (recordedModel ? limitsOf(recordedModel, "normal", "normal") : undefined);
    const inForce = policy ?? (owner ? { ...defaultPolicy, owner } : defaultPolicy);
    this.#given = given;
    this.#usualLookups = {
      ...simulated.lookups,
      ...this.#traces.lookups,
      ...recordedRecogniser(test),
      nearest: async (query) => nearestBySpelling(query),
    };
    this.#liveLookups = model?.lookups;
    this.#agent = createAgent({
      home: simulated.home,
      executors: { home_assistant: failing(simulated, FAULTS[test.backend ?? ""]) },
      authority: localAuthority(() => test.backend !== "execution_off"),
      policy: () => inForce,
      lessons: createStore(lessons),
      schedules: createStore(schedules),
      fallbackAgent,
      lookups: this.#lookups,
      modelLimits: () => underPressure(model ? model.limits() : recordedLimits, test),
      observers: [this.#traces, { finished: (exchange) => this.#exchanges.push(exchange) }],
    });
  }

  async say({
    text,
    wait_s = 0,
    answers = [],
    nearest,
    lookups = [],
  }: Omit<Case["turns"][number], "expect">): Promise<Exchange> {
    const { id, language, area_id, given } = this.#test;
    this.#now += wait_s * 1000;
    this.#answers = [...answers];
    const recorded = recordedLookups(lookups, this.#usualLookups);
    Object.assign(this.#lookups, recorded, nearest && { nearest: async () => nearest }, this.#liveLookups, {
      model: this.#modelHandler(this.#liveLookups?.model, recorded.model),
    });
    const speaker = { conversationId: id, ...given?.speaker, areaId: area_id ?? undefined };
    await this.#agent.handle({ text, language, speaker, now: this.#now, given: this.#given });
    this.#given = undefined;
    await this.#agent.flushObservers();
    const exchange = this.#exchanges.pop();
    if (!exchange) throw new Error(`Case ${id}: the agent told its observers nothing`);
    return exchange;
  }

  pending(): PendingItem[] {
    const { schedules, home } = this.#agent.parts;
    return pendingItems(schedules.value, { home, domains });
  }

  async isTraced({ response }: Exchange): Promise<boolean> {
    const trace = await this.#traces.get(response.id);
    return trace?.basis !== undefined && trace.stages.length > 0;
  }

  /** Recorded answers serve in order, whatever the prompt, so rewording it needs no new recording. */
  #modelHandler(live: LookupHandlers["model"], failed: LookupHandlers["model"]): LookupHandlers["model"] {
    return async (query, request) => {
      if (live) return live(this.#test.constrained === false ? { ...query, schema: {} } : query, request);
      const answer = this.#answers.shift();
      if (!answer && failed) return failed(query, request);
      if (!answer) throw new Error("No answer is recorded");
      return { ...answer, ms: 0 };
    };
  }
}

function recordedRecogniser({ turns }: Case): LookupHandlers {
  if (!turns.some(({ recognised }) => recognised)) return {};
  return {
    async recognise({ text }) {
      const found = turns.find((turn) => turn.text === text)?.recognised;
      if (!found) return { errors: {} };
      const { intent, name, domain } = found;
      const plain = { custom_intent: false, custom_sentence: false, targets: [], speech: "" };
      return {
        errors: {},
        match: { ...plain, intent, domain, response: domain, slots: { name: { value: name, text: name } } },
      };
    },
  };
}

/** An intent has no device in the simulated home. Home Assistant's own handler would take it. */
function failing(executor: Executor, fault: StepResult | undefined): Executor {
  return {
    preview: (step) => executor.preview(step),
    execute: async (step, ...rest) =>
      fault ?? (step.command.action.type === "intent" ? { status: "done" } : executor.execute(step, ...rest)),
    read: async (...asked) => (fault ? undefined : executor.read(...asked)),
  };
}

function underPressure(limits: ModelLimits | undefined, { pressure }: Case): ModelLimits | undefined {
  if (!limits || !pressure) return limits;
  const unavailable = pressure === "critical" ? "unloaded" : limits.unavailable;
  return { ...limitsOf(limits.name, limits.profile, pressure), timeoutMs: limits.timeoutMs, unavailable };
}
