import type { FallbackLookups } from "./read/fallback.ts";
import type { MeaningLookups } from "./read/meaning/lookups.ts";
import type { ModelLookups } from "./read/model/lookups.ts";
import type { RecogniserLookups } from "./recognising/lookups.ts";
import type { EvidenceLookups } from "./research/lookups.ts";
import type { HomeLookups } from "./states/lookups.ts";

/** Everything that the core can ask the outside for. All of it is read-only, and both ways it is JSON. */
export interface Lookups
  extends HomeLookups,
    MeaningLookups,
    ModelLookups,
    RecogniserLookups,
    EvidenceLookups,
    FallbackLookups {}

export type Need = {
  [Name in keyof Lookups]: { readonly name: Name; readonly query: Lookups[Name]["query"] };
}[keyof Lookups];

/** `error` is `off` where nothing serves that lookup. */
export type Found<Answer = unknown> =
  { readonly ok: true; readonly value: Answer } | { readonly ok: false; readonly error: string };

/** A pure computation that may pause for lookups. The app answers them live, and replay answers them from the trace. */
export type Flow<Result> = Generator<Need, Result, Found>;

export function* lookUp<Name extends keyof Lookups>(
  name: Name,
  query: Lookups[Name]["query"],
): Flow<Found<Lookups[Name]["answer"]>> {
  return (yield { name, query } as Need) as Found<Lookups[Name]["answer"]>;
}
