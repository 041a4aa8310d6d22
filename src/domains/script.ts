import type { Settled } from "../core/domain.ts";
import { type Field, fieldsOf } from "../core/fields.ts";
import type { Device } from "../core/home.ts";
import type { Json, JsonObject } from "../core/json.ts";
import { say } from "../core/reply.ts";
import { spokenName } from "../core/replying/deeds.ts";
import { exactlyNamed, placesNamed } from "../core/text/matching.ts";
import type { Turn } from "../core/turn.ts";
import { declareDomain, task } from "./declare.ts";

declare module "../core/reply.ts" {
  interface ReplyDetails {
    field_missing: { name: string; field: string };
    field_out_of_range: { name: string; field: string; min?: number; max?: number };
    field_unfit: { name: string; field: string };
  }
}

interface Inputs {
  readonly variables: JsonObject;
  /** To say back. */
  readonly fields: readonly { readonly field: string; readonly said: Json; readonly length?: number }[];
  readonly entityIds: readonly string[];
}

/** Home Assistant runs a script without a required field, and the script then fails where nobody hears it. */
const runsBare = ({ entity }: Device): boolean => !fieldsOf(entity).some(({ required }) => required);

function settle({ given = {} }: { given?: JsonObject }, { entity }: Device, turn: Turn): Settled<Inputs> {
  const inputs = {
    variables: {} as Record<string, Json>,
    fields: [] as Inputs["fields"][number][],
    entityIds: [] as string[],
  };
  for (const field of fieldsOf(entity)) {
    const details = { name: spokenName(entity, turn.language), field: field.label };
    const said = Object.hasOwn(given, field.key) ? given[field.key] : undefined;
    // Home Assistant fills a default in only in its own form.
    const value = said === undefined ? (field.required ? field.default : undefined) : inOwnTerms(said, field, turn);
    if (value === undefined && said !== undefined) return say(turn, "field_unfit", details);
    if (value === undefined && field.required) return say(turn, "field_missing", details);
    if (value === undefined) continue;
    const { min, max } = field;
    if (typeof value === "number" && (value < (min ?? value) || value > (max ?? value)))
      return say(turn, "field_out_of_range", { ...details, min, max });
    inputs.variables[field.key] = field.multiple ? [value].flat() : value;
    if (said !== undefined)
      inputs.fields.push({ field: field.label, said, length: Object(said).seconds * 1000 || undefined });
    if (field.type === "entity") inputs.entityIds.push(...[value].flat().map(String));
  }
  return { values: inputs };
}

function inOwnTerms(said: Json, field: Field, turn: Turn): Json | undefined {
  const only = (ids: readonly string[]): string | undefined => (ids.length === 1 ? ids[0] : undefined);
  if (field.type === "area") return only(placesNamed(String(said), turn).flatMap(({ areaIds }) => areaIds));
  if (field.type === "select") return field.options.find(({ label }) => label === said)?.value;
  if (field.type !== "entity") return said;
  const entities = exactlyNamed(String(said), turn, "everything");
  return only(entities.filter(({ domain }) => field.domains?.includes(domain) ?? true).map(({ id }) => id));
}

export const script = declareDomain({
  id: "script",
  kinds: ["script"],
  verbs: {
    run: { needs: runsBare, service: (_, device) => (runsBare(device) ? "turn_on" : undefined), cumulative: true },
  },
  tasks: {
    run_with: task<{ given?: JsonObject }, Inputs>({
      needs: ({ entity }) => entity.fields !== undefined,
      settle,
      reaches: ({ entityIds }) => entityIds,
      service: "turn_on",
      data: ({ variables }) => ({ variables }),
      cumulative: true,
      standsFor: ["run", "start", "turn_on", "on_or_open"],
    }),
  },
});
