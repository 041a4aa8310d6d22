// What a case that was saved from a trace starts with, beside its home.
import * as z from "zod/mini";
import type { LookupHandlers } from "../../adapters/ports.ts";
import { lessonsShape, schedulesShape } from "../../adapters/storage/stored-shapes.ts";
import { LEVELS, type Policy } from "../../core/policy/policy.ts";
import type { TurnRecord } from "../../core/turn.ts";

const maybeText = z.optional(z.string());
/** These are written by Bridle and not by hand, so their outline is enough. */
const recorded = <Value>(outline: z.ZodMiniType = z.looseObject({})) =>
  z.optional(outline as z.ZodMiniType<Exclude<Value, undefined>>);

const ownerSchema = z.object({
  rules: z.array(z.looseObject({ name: z.string(), decision: z.optional(z.enum(LEVELS)) })),
  confine: z.array(z.string()),
  limits: z.record(z.string(), z.number()),
});

export const givenSchema = z.strictObject({
  speaker: z.optional(
    z.object({ conversationId: z.string(), userId: maybeText, satelliteId: maybeText, deviceId: maybeText }),
  ),
  lessons: z.optional(lessonsShape),
  schedules: z.optional(schedulesShape),
  policy: recorded<Policy["owner"]>(z.union([z.literal("broken"), ownerSchema])),
  dialogue: recorded<TurnRecord["dialogue"]>(),
  conditions: recorded<TurnRecord["conditions"]>(),
  due: recorded<TurnRecord["due"]>(z.array(z.looseObject({ entityId: z.string() }))),
  model: recorded<TurnRecord["model"]>(),
  fallbackAgent: maybeText,
});

export const lookupsSchema = z.array(
  z.object({
    need: z.object({ name: z.string(), query: z.optional(z.unknown()) }),
    found: z.object({ ok: z.boolean(), value: z.optional(z.unknown()), error: maybeText }),
  }),
);

/** Handlers that answer as the turn's own lookups did, each once. Anything else is left to `others`. */
export function recordedLookups(lookups: z.infer<typeof lookupsSchema>, others: LookupHandlers): LookupHandlers {
  const unused = [...lookups];
  const handlerOf = (name: string) => async (query: unknown, request: unknown) => {
    const alike = unused.filter(({ need }) => need.name === name);
    // A query that today's code words a little otherwise still gets its answer.
    const lookup = alike.find(({ need }) => JSON.stringify(need.query) === JSON.stringify(query)) ?? alike[0];
    const other = others[name as keyof LookupHandlers] as ((...asked: unknown[]) => Promise<unknown>) | undefined;
    if (!lookup && other) return other(query, request);
    if (lookup) unused.splice(unused.indexOf(lookup), 1);
    if (!lookup?.found.ok) throw new Error(lookup?.found.error ?? "off");
    return lookup.found.value;
  };
  return { ...others, ...Object.fromEntries(lookups.map(({ need }) => [need.name, handlerOf(need.name)])) };
}
