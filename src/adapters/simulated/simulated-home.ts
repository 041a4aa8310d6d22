import type { Action } from "../../core/action.ts";
import type { Domains, Effect } from "../../core/domain.ts";
import { deviceOf, type EntityState } from "../../core/home.ts";
import type { Json } from "../../core/json.ts";
import type { Step, StepResult } from "../../core/plan/plan.ts";
import type { Change, Forecast, ListItem } from "../../core/states/lookups.ts";
import { instantIn } from "../../core/time/calendar.ts";
import { attributesOf, catalogOf, exposedIn, type HomeFile, type HomeFileEntity } from "../home-file.ts";
import { LiveHome } from "../live-home.ts";
import type { Executor, LookupHandlers } from "../ports.ts";

const MAX_HISTORY = 500;

/** A home in memory, standing where Home Assistant would: each call has the effect that its domain declares. */
export class SimulatedHome implements Executor {
  readonly home = new LiveHome();
  readonly #domains: Domains;
  readonly #clock: () => number;
  readonly #entities: ReadonlyMap<string, HomeFileEntity>;
  readonly #lists = new Map<string, readonly ListItem[]>();
  readonly #events = new Map<string, NonNullable<HomeFileEntity["events"]>>();
  readonly #history: Change[] = [];

  constructor(file: HomeFile, domains: Domains, clock: () => number) {
    this.#domains = domains;
    this.#clock = clock;
    this.#entities = new Map(exposedIn(file).map((entity) => [entity.entity_id, entity]));
    this.home.declare("simulated", catalogOf(file));
    for (const [id, entity] of this.#entities) {
      this.home.setState(id, { state: entity.state, attributes: attributesOf(entity) });
      const items = entity.items?.map(({ summary, status }) => ({ summary, status: status ?? "needs_action" }));
      if (items) this.#lists.set(id, items);
      if (entity.events) this.#events.set(id, entity.events);
    }
  }

  readonly lookups: LookupHandlers = {
    media: async ({ words }) => [{ title: words, id: words, type: "music" }],
    list: async ({ entityId }) => this.#lists.get(entityId) ?? [],
    forecast: async ({ entityId }) => (this.#entities.get(entityId)?.forecast ?? []) as Forecast[],
    calendar: async ({ entityId, start, end }) =>
      (this.#events.get(entityId) ?? [])
        .map((event) => ({
          ...event,
          end: event.end ?? event.start,
          location: event.location ?? undefined,
          description: event.description ?? undefined,
        }))
        .filter((event) => this.#instantOf(event.start) < end && this.#instantOf(event.end) > start),
    history: async ({ entityIds, start, end }) =>
      this.#history.filter(({ entityId, at }) => at >= start && at <= end && (entityIds?.includes(entityId) ?? true)),
  };

  preview({ domain, call, command }: Step): Json {
    return { domain, service: call.service, entity_id: command.entityId, data: call.data };
  }

  async execute({ command: { entityId, action }, effect }: Step): Promise<StepResult> {
    const entity = this.home.catalog.entity(entityId);
    if (!entity) return { status: "refused", reason: "not_exposed" };
    if ("item" in action) {
      this.#editList(entityId, action);
      return { status: "done" };
    }
    if (action.type === "perform" && action.task === "add_event") {
      const { summary, start, end } = action.values as Record<"summary" | "start" | "end", string>;
      this.#events.set(entityId, [...(this.#events.get(entityId) ?? []), { summary, start, end }]);
    }
    this.#apply(entityId, effect);
    for (const { id } of entity.members ?? []) {
      const member = this.home.catalog.entity(id);
      if (member?.domain !== entity.domain) continue;
      this.#apply(id, this.#domains.get(member.domain)?.effect(action, deviceOf(this.home, member)) ?? {});
    }
    return { status: "done" };
  }

  async read(entityId: string): Promise<EntityState> {
    return this.home.stateOf(entityId);
  }

  #apply(entityId: string, effect: Effect): void {
    const before = this.home.stateOf(entityId);
    const state = effect.state ?? before.state;
    this.home.setState(entityId, { state, attributes: { ...before.attributes, ...effect.attributes } });
    if (state === before.state) return;
    this.#history.push({ entityId, at: this.#clock(), state });
    if (this.#history.length > MAX_HISTORY) this.#history.shift();
  }

  #editList(entityId: string, { type, item }: Extract<Action, { item: string }>): void {
    const items = [...(this.#lists.get(entityId) ?? [])];
    const index = items.findIndex(({ summary }) => summary === item);
    if (type === "add_item") items.push({ summary: item, status: "needs_action" });
    else if (index >= 0 && type === "remove_item") items.splice(index, 1);
    else if (index >= 0) items[index] = { summary: item, status: "completed" };
    this.#lists.set(entityId, items);
    this.#apply(entityId, { state: String(items.filter(({ status }) => status === "needs_action").length) });
  }

  #instantOf(time: string): number {
    return instantIn(time, this.home.catalog.contents.timeZone);
  }
}
