import type { HomeFile } from "../../adapters/home-file.ts";
import { type Entity, type EntityState, UNAVAILABLE } from "../../core/home.ts";
import type { ModelAnswer } from "../../core/read/model/lookups.ts";
import type { ListItem } from "../../core/states/lookups.ts";
import type { Context, Trace } from "../traces/trace.ts";
import type { TraceStore } from "../traces/trace-store.ts";
import { type Fields, fieldsOf, fieldsSetBy } from "./fields.ts";
import { nearestIn } from "./model-use.ts";
import type { Expectation } from "./suite.ts";

/** The turns before it that a case takes along, where the sentence leant on the conversation. */
const MAX_EARLIER = 3;

/**
 * A suite of one case, with the home as it was. It expects `expect`, or else what Bridle decided.
 * Undefined where the trace has no home to go with it.
 */
export async function suiteFromTrace(
  store: TraceStore,
  trace: Trace,
  expect?: Expectation,
): Promise<object | undefined> {
  const home = trace.basis && (await store.context("home", trace.basis.hashes.home));
  if (!trace.basis || !home) return undefined;
  const lessons = (await store.context("lessons", trace.basis.hashes.lessons)) ?? [];
  const traces = await conversationUpTo(store, trace);
  // Each device starts as it was when the conversation first looked at it.
  const states = Object.assign({}, home.states, ...traces.map(({ basis }) => basis?.states).reverse());
  const turns = traces.map((turn, index) => {
    const answers = turn.lookups.flatMap(({ need, found }) =>
      need.name === "model" && found.ok ? (found.value as ModelAnswer) : [],
    );
    return {
      text: turn.text,
      wait_s: Math.round((turn.at - (traces[index - 1] ?? turn).at) / 1000) || undefined,
      nearest: nearestIn(turn.lookups),
      answers: answers.length > 0 ? answers.map(({ text, finish }) => ({ text, finish })) : undefined,
      expect: (turn === trace && expect) || expectationOf(turn),
    };
  });
  const test = {
    id: `trace-${trace.id}`,
    home: "home",
    language: trace.language,
    area_id: trace.speaker.areaId,
    now: new Date((traces[0] ?? trace).at).toISOString(),
    turns,
  };
  return {
    version: 1,
    about: "Saved from a trace. If Bridle was wrong, change `expect` to what should have happened.",
    model: trace.basis.record.model?.name,
    homes: { home: homeFileOf({ ...home, states }, lessons, traces) },
    cases: [test],
  };
}

async function conversationUpTo(store: TraceStore, trace: Trace): Promise<Trace[]> {
  const traces = [trace];
  const leansBack = (): boolean =>
    Object.keys(traces[0]?.basis?.record.dialogue ?? {}).some((key) => key !== "answers");
  if (!leansBack()) return traces;
  for await (const earlier of store.scan({ before: trace.id })) {
    if (earlier.speaker.conversationId !== trace.speaker.conversationId || earlier.source === "schedule") continue;
    if (traces.unshift(earlier) > MAX_EARLIER || !leansBack()) break;
  }
  return traces;
}

/** From the plan and not from the calls, so that a dry run makes the same case as a real one. */
function expectationOf({ decision, basis, outcome }: Trace): Expectation {
  const changes: Record<string, Fields> = {};
  for (const { command, domain, call } of decision?.plan?.steps ?? []) {
    const id = command.entityId;
    const before = { ...fieldsOf(basis?.states[id] ?? UNAVAILABLE), ...changes[id] };
    changes[id] = { ...changes[id], ...fieldsSetBy({ domain, ...call, entity_ids: [id] }, before) };
  }
  return decision?.plan ? { changes } : { outcome: [decision?.outcome ?? outcome] };
}

function homeFileOf(
  { catalog, states }: Context["home"],
  lessons: Context["lessons"],
  traces: readonly Trace[],
): HomeFile {
  const exposed = new Set(catalog.entities.map(({ id }) => id));
  const members = new Map(catalog.entities.flatMap((entity) => entity.members ?? []).map((one) => [one.id, one]));
  const lists = new Map(
    traces
      .flatMap(({ lookups }) => lookups)
      .flatMap(({ need, found }) =>
        need.name === "list" && found.ok ? [[need.query.entityId, found.value] as const] : [],
      )
      .reverse(),
  );
  const entityOf = (entity: Entity, { state, attributes }: EntityState) => ({
    entity_id: entity.id,
    name: entity.name,
    aliases: [
      ...entity.aliases,
      ...lessons.flatMap((lesson) => (lesson.type === "alias" && lesson.entityId === entity.id ? lesson.phrase : [])),
    ],
    area_id: entity.areaId,
    device_id: entity.deviceId,
    state,
    attributes: { ...attributes, device_class: entity.deviceClass, entity_id: entity.members?.map(({ id }) => id) },
    items: lists.get(entity.id) as ListItem[] | undefined,
  });
  const devices = new Map(
    catalog.entities.flatMap(({ deviceId, deviceName }) => (deviceId ? [[deviceId, deviceName]] : [])),
  );
  return {
    temperature_unit: catalog.temperatureUnit,
    time_zone: catalog.timeZone,
    floors: catalog.floors.map(({ id, name, aliases }) => ({ id, name, aliases: [...aliases] })),
    areas: catalog.areas.map(({ id, name, aliases, floorId }) => ({
      id,
      name,
      aliases: [...aliases],
      floor_id: floorId,
    })),
    devices: [...devices].map(([id, name]) => ({ id, name })),
    entities: [
      ...catalog.entities.map((entity) => entityOf(entity, states[entity.id] ?? UNAVAILABLE)),
      ...[...members.values()]
        .filter(({ id }) => !exposed.has(id))
        .map(({ id, name = id, deviceClass }) => ({
          entity_id: id,
          name,
          state: "unknown",
          attributes: { device_class: deviceClass },
          exposed: false,
        })),
    ],
  };
}
