import type { ModelAnswer, ModelLimits, ModelLookups, Pressure, ProfileName } from "../../core/read/model/lookups.ts";
import type { Check, LookupHandlers } from "../ports.ts";
import { isOnThisBox, urlOf } from "./address.ts";
import { checkMemory, describeModel } from "./checks.ts";
import { type Output, readGoverned } from "./governed-stream.ts";
import { Loader, type LoadState, warmUpChat } from "./loader.ts";
import { nearestBySpelling } from "./meaning/nearest.ts";
import { PressureGauge } from "./pressure.ts";
import { chooseProfile, limitsOf, THRESHOLDS } from "./profiles.ts";
import { REST_MS, RequestLine } from "./request-line.ts";
import { causeOf, openServer } from "./server.ts";
import type { ModelLog, ModelSettings } from "./settings.ts";
import { availableMemoryMb } from "./system-memory.ts";
import { withMeaning } from "./with-meaning.ts";

const UNMEASURED_MODEL_MB = 1000;

export interface ModelStatus extends Omit<LoadState, "state"> {
  /** `resting`: the circuit breaker is open. */
  readonly state: LoadState["state"] | "resting" | "off";
  readonly model?: string;
  readonly profile: ProfileName;
  readonly pressure: Pressure;
  readonly availableMb: number;
  readonly embedding?: LoadState & { readonly model: string };
}

export interface Model {
  /** For one turn's record. Undefined where no model is configured. */
  limits(): ModelLimits | undefined;
  readonly lookups: LookupHandlers;
  status(): ModelStatus;
  /** Calls back on each change of state, download progress or pressure. */
  watch(watcher: (status: ModelStatus) => void): void;
  /** Resolves when the attempt to pull and load the model has ended, well or badly. */
  settled(): Promise<void>;
  /** From what is already known; `checkModel` asks the server. */
  checks(): Check[];
  close(): Promise<void>;
}

/** Starts loading the model in the background. It never throws for a server's fault: the rules serve meanwhile. */
export function createModel(settings: ModelSettings, log: ModelLog): Model {
  const { model, embeddingModel, thresholds = THRESHOLDS } = settings;
  if (!embeddingModel) return model ? servedModel(settings, model, log) : noModel(settings);
  // The chat model is the larger and does the lesser part, so it goes a rung sooner.
  const sooner = { ...settings, thresholds: { ...thresholds, criticalMb: thresholds.tightMb } };
  return withMeaning(model ? servedModel(sooner, model, log) : noModel(settings), settings, embeddingModel, log);
}

const SAMPLE_MS = 2000;

function noModel(settings: ModelSettings): Model {
  const watchers: ((status: ModelStatus) => void)[] = [];
  const status = (): ModelStatus => {
    const availableMb = availableMemoryMb();
    const pressure = new PressureGauge(THRESHOLDS).sample(availableMb, 0);
    return { state: "off", profile: chooseProfile(settings.profile), pressure, availableMb };
  };
  let { pressure } = status();
  let sampledAt = 0;
  return {
    limits() {
      // Only traces and the panel wait for this, so it need not be read for every sentence.
      if (performance.now() - sampledAt < SAMPLE_MS) return undefined;
      sampledAt = performance.now();
      const now = status();
      if (now.pressure !== pressure) for (const watcher of watchers) watcher(now);
      pressure = now.pressure;
      return undefined;
    },
    lookups: {},
    status,
    watch: (watcher) => void watchers.push(watcher),
    settled: async () => {},
    checks: () => [describeModel(settings, status()), checkMemory(settings)],
    close: async () => {},
  };
}

function servedModel(settings: ModelSettings, model: string, log: ModelLog): Model {
  const { api = "ollama", apiKey, thresholds = THRESHOLDS } = settings;
  const url = urlOf(settings);
  const name = `The model ${model} at ${new URL(url).host}`;
  const profile = chooseProfile(settings.profile);
  const local = isOnThisBox(url);
  const server = openServer(api, { url, model, apiKey });
  const gauge = new PressureGauge(thresholds);
  // A model too large ever to finish loading is never measured, and would be loaded and unloaded every minute.
  if (local && api === "ollama") gauge.modelMb = UNMEASURED_MODEL_MB;
  const watchers: ((status: ModelStatus) => void)[] = [];
  let availableMb = availableMemoryMb();
  /** Whether a speaker has been told of the present outage. */
  let announced = false;

  const line = new RequestLine(() => {
    log.warn(`${name} keeps failing. Going on without it for ${REST_MS / 1000} seconds.`);
    changed();
  });
  const loader = new Loader({
    server,
    name,
    log,
    warmUp: warmUpChat,
    onChange: changed,
    onLoaded(megabytes) {
      gauge.modelMb = local ? megabytes : 0;
    },
  });

  function status(): ModelStatus {
    const state = loader.status.state === "ready" && line.resting ? "resting" : loader.status.state;
    return { ...loader.status, state, model, profile, pressure: gauge.level, availableMb };
  }

  function changed(): void {
    for (const watcher of watchers) watcher(status());
  }

  function ceilings(): ModelLimits {
    const limits = limitsOf(model, profile, local ? gauge.level : "normal");
    return { ...limits, pressure: gauge.level, timeoutMs: settings.timeoutMs ?? limits.timeoutMs };
  }

  function fitToPressure(): void {
    if (local && gauge.level === "critical") loader.unload();
    else loader.load(ceilings().contextTokens);
  }

  function sample(): void {
    const before = gauge.level;
    availableMb = availableMemoryMb();
    if (gauge.sample(availableMb, performance.now()) === before) return;
    if (!settings.embeddingModel) log.warn(`Memory pressure is ${gauge.level}: ${availableMb} MB available.`);
    if (local) fitToPressure();
    else changed();
  }

  async function ask({ timeoutMs, ...question }: ModelLookups["model"]["query"]): Promise<ModelAnswer> {
    const { state, detail } = status();
    announced = state !== "ready";
    if (announced) throw new Error(detail ? `${state}: ${detail}` : state);
    const connected = await server;
    const request = async (deadline: AbortSignal): Promise<Output> => {
      const output = await readGoverned(connected, question, ceilings().contextTokens, deadline);
      if (output.finish === "timeout" && !output.text) loader.revive();
      return output;
    };
    try {
      return await line.run(request, timeoutMs);
    } catch (error) {
      // fetch throws a TypeError when the connection is lost. A server that comes back has to load the model again.
      if (error instanceof TypeError && loader.status.state === "ready") {
        loader.fail(causeOf(error));
        announced = true;
      }
      throw new Error(causeOf(error));
    }
  }

  gauge.sample(availableMb, performance.now());
  fitToPressure();
  // An idle box must still give the model's memory back, so this is the one thing that Bridle polls.
  const sampler = setInterval(() => {
    if (local && loader.status.state !== "unavailable") sample();
  }, thresholds.sampleMs).unref();

  return {
    limits() {
      sample();
      loader.nudge();
      const { state } = status();
      if (state === "ready") announced = false;
      // The first sentence that needs the model in an outage is let through, to fail at once and be told why.
      return announced ? { ...ceilings(), unavailable: state } : ceilings();
    },
    lookups: { model: ask, nearest: nearestBySpelling },
    status,
    watch: (watcher) => void watchers.push(watcher),
    settled: () => loader.settled,
    checks: () => [describeModel(settings, status()), checkMemory(settings)],
    close() {
      clearInterval(sampler);
      return loader.close();
    },
  };
}
