import type { ModelAnswer } from "../../core/read/model/lookups.ts";
import type { Exchange, StateCheck, TurnObserver } from "../exchange.ts";
import { summarise } from "../traces/trace.ts";
import type { TraceStore } from "../traces/trace-store.ts";
import { Family } from "./exposition.ts";
import { type Health, type HealthQuery, healthOf, type Memory, type Sample } from "./health.ts";

const MAX_SAMPLES = 2000;
const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];
/** Reading the memory costs as much as a whole decision. */
const READING_MS = 5000;
const MIB = 2 ** 20;

export interface MetricSources {
  readonly traces?: TraceStore;
  readonly pressure?: () => { readonly level: string; readonly availableMb?: number };
}

/** Counts turns, for Prometheus and for the panel's charts. It keeps no words, so it runs with traces off too. */
export class Metrics implements TurnObserver {
  readonly #sources: MetricSources;
  readonly #startedAt = Date.now();
  readonly #samples: Sample[] = [];
  #earlier: Promise<Sample[]> | undefined;
  #reading: { at: number; memory: Memory } | undefined;
  readonly #counted = {
    turns: new Family("counter", "bridle_turns_total", "Requests, by outcome and by who understood them."),
    seconds: new Family("histogram", "bridle_turn_duration_seconds", "Time from sentence to reply."),
    stages: new Family("counter", "bridle_stage_seconds_total", "Time spent in each stage."),
    failures: new Family("counter", "bridle_failures_total", "Refused and failed requests, by layer and reason code."),
    model: new Family("counter", "bridle_model_calls_total", "Calls to the model, by how they ended."),
    steps: new Family("counter", "bridle_steps_total", "Device calls, by backend and result."),
    checks: new Family("counter", "bridle_state_checks_total", "Devices that did or did not reach their new state."),
  };

  constructor(sources: MetricSources = {}) {
    this.#sources = sources;
  }

  finished(exchange: Exchange): void {
    const { turns, seconds, stages, failures, model, steps } = this.#counted;
    const { outcome, source, code, ms, failure } = summarise(exchange);
    turns.add({ outcome, source });
    seconds.observe({ source }, ms / 1000, SECONDS);
    if (failure) failures.add({ layer: failure.layer, code });
    for (const note of exchange.run?.stages ?? []) stages.add({ stage: note.stage }, note.ms / 1000);
    for (const { need, found } of exchange.run?.lookups ?? []) {
      if (need.name === "model") model.add({ finish: found.ok ? (found.value as ModelAnswer).finish : "error" });
    }
    for (const { step, result } of exchange.steps) {
      steps.add({ backend: step.backend, status: result?.status ?? "dry_run" });
    }
    this.#samples.push({ at: Date.now(), ms, outcome, source, memory: this.#recentMemory() });
    if (this.#samples.length > MAX_SAMPLES) this.#samples.shift();
  }

  checked(_id: string, checks: readonly StateCheck[]): void {
    for (const { reached } of checks) this.#counted.checks.add({ reached: String(reached) });
  }

  /** The newest `MAX_SAMPLES` turns. Those from before a restart are read from the traces, once. */
  async health(query: HealthQuery = {}): Promise<Health> {
    this.#earlier ??= this.#readEarlier().catch(() => []);
    return healthOf([...(await this.#earlier), ...this.#samples].slice(-MAX_SAMPLES), this.#memory(), query);
  }

  prometheus(): string {
    const { residentMb, availableMb, pressure } = this.#memory();
    const { traces } = this.#sources;
    const gauge = (name: string, help: string): Family => new Family("gauge", name, help);
    const available = gauge("bridle_memory_available_bytes", "Memory that the host has to spare.");
    const level = gauge("bridle_memory_pressure", "1 for the present level of memory pressure.");
    return [
      ...Object.values(this.#counted),
      new Family("counter", "bridle_traces_lost_total", "Trace records that could not be written.").add(
        {},
        traces?.lost ?? 0,
      ),
      availableMb === undefined ? available : available.add({}, Math.round(availableMb * MIB)),
      pressure === undefined ? level : level.add({ level: pressure }),
      gauge("process_resident_memory_bytes", "Resident memory.").add({}, Math.round(residentMb * MIB)),
      gauge("process_start_time_seconds", "When Bridle started.").add({}, this.#startedAt / 1000),
    ].join("");
  }

  #recentMemory(): Memory {
    const at = performance.now();
    if (!this.#reading || at - this.#reading.at > READING_MS) this.#reading = { at, memory: this.#memory() };
    return this.#reading.memory;
  }

  #memory(): Memory {
    const pressure = this.#sources.pressure?.();
    return {
      residentMb: process.memoryUsage.rss() / MIB,
      availableMb: pressure?.availableMb,
      pressure: pressure?.level,
    };
  }

  async #readEarlier(): Promise<Sample[]> {
    const samples: Sample[] = [];
    for await (const { at, ms, outcome, source } of this.#sources.traces?.scan() ?? []) {
      if (at < this.#startedAt && samples.push({ at, ms, outcome, source }) >= MAX_SAMPLES) break;
    }
    return samples.reverse();
  }
}
