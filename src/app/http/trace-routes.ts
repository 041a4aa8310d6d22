import { type Request, type Response, Router } from "express";
import * as z from "zod/mini";
import { OUTCOMES } from "../../core/turn.ts";
import type { ReplayOptions } from "../replay/replay.ts";
import type { Trace } from "../traces/trace.ts";
import { liveRoute } from "./event-stream.ts";
import { countUpTo, parsed, shortText } from "./input.ts";
import { type Names, namesIn } from "./names.ts";
import type { HttpParts } from "./parts.ts";
import { Refusal } from "./refusal.ts";

export interface NamedTrace extends Trace {
  readonly names: Names;
}

/** Sent when the traces are erased, and to each later reader, so that no window goes on showing them. */
export interface Erasure {
  readonly erasedAt: number;
}

const search = z.strictObject({
  search: z.optional(shortText),
  outcome: z.optional(z.enum(OUTCOMES)),
  before: z.optional(shortText),
  labels: z.optional(z.record(z.string(), shortText)),
  limit: countUpTo(1000, 50),
});
const replaying = z.strictObject({
  using: z._default(z.enum(["recorded", "current", "today", "live"]), "recorded"),
  areaId: z.optional(shortText),
});
const expected = z.strictObject({
  outcome: z.optional(z.enum(OUTCOMES)),
  change: z.optional(z.strictObject({ entityId: shortText, state: shortText })),
});

export function traceRoutes(parts: HttpParts): Router {
  const { traces, agent, home } = parts;

  const readers = new Set<(erasure: Erasure) => void>();
  let erasure: Erasure | undefined;

  const list = async ({ body, query }: Request, response: Response): Promise<void> => {
    response.json({ traces: await traces.list(parsed(search, body ?? query)) });
  };
  const find = async (id: string): Promise<Trace> => {
    // A turn is recorded just after its reply, and a caller may be quicker than that.
    await agent.flushObservers();
    const trace = await traces.get(id);
    if (trace) return trace;
    throw new Refusal("not_found", traces.enabled ? "There is no such trace." : "Traces are off.");
  };

  return Router()
    .get("/traces", list)
    .post("/traces/search", list)
    .delete("/traces", async (_request, response) => {
      await agent.flushObservers();
      await traces.erase();
      parts.onErase?.();
      erasure = { erasedAt: Date.now() };
      for (const send of readers) send(erasure);
      response.sendStatus(204);
    })
    .get(
      "/traces/live",
      liveRoute((send) => {
        const unsubscribe = traces.subscribe(send);
        readers.add(send);
        if (erasure) send(erasure);
        return () => {
          unsubscribe();
          readers.delete(send);
        };
      }),
    )
    .get("/traces/:id", async ({ params }, response) => {
      const trace = await find(params.id);
      response.json({ ...trace, names: namesIn(trace, home.catalog) } satisfies NamedTrace);
    })
    .post("/traces/:id/replay", async ({ params, body }, response) => {
      const { using, areaId } = parsed(replaying, body ?? {});
      const options = { ...replayOptions(using, parts), areaId };
      const { replay } = await import("../replay/replay.ts");
      response.json(await replay(traces, await find(params.id), options));
    })
    .post("/traces/:id/case", async ({ params, body }, response) => {
      const { outcome, change } = parsed(expected, body ?? {});
      const expect = {
        outcome: outcome && [outcome],
        changes: change && { [change.entityId]: { state: change.state } },
      };
      const { suiteFromTrace } = await import("../eval/case-from-trace.ts");
      const suite = await suiteFromTrace(traces, await find(params.id), (outcome ?? change) && expect);
      if (typeof suite === "string") throw new Refusal("rejected", suite);
      response.json(suite);
    });
}

/** Today's names, rooms, routines, lessons and policy. */
export function asToday({ household, home }: HttpParts): ReplayOptions {
  const routines = household.schedules.value.filter(({ kind }) => kind === "routine");
  return { policy: household.policy.current(), lessons: household.lessons.value, routines, home };
}

function replayOptions(using: z.infer<typeof replaying>["using"], parts: HttpParts): ReplayOptions {
  const { household, model } = parts;
  if (using === "recorded") return {};
  if (using === "today") return asToday(parts);
  const today = { policy: household.policy.current(), lessons: household.lessons.value };
  if (using === "current") return today;
  const limits = model?.status().state === "ready" ? model.limits() : undefined;
  if (!model || !limits) throw new Refusal("unavailable", "No model is ready.");
  return { ...today, model: { limits, lookups: model.lookups } };
}
