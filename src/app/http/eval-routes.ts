import { Router } from "express";
import * as z from "zod/mini";
import type { EvalProgress, EvalReport } from "../eval/report.ts";
import { openEventStream, whenClosed } from "./event-stream.ts";
import { parsed } from "./input.ts";
import type { HttpParts } from "./parts.ts";
import { Refusal } from "./refusal.ts";

/** The last event holds the report or the error. */
export interface EvalEvent {
  readonly progress?: EvalProgress;
  readonly report?: EvalReport;
  readonly error?: string;
}

const order = z.strictObject({ model: z._default(z.boolean(), false) });

export function evalRoutes({ model, modelSettings }: HttpParts): Router {
  let running = false;
  return Router().post("/eval", async ({ body }, response) => {
    const live = parsed(order, body ?? {}).model;
    const { runEvalApart } = await import("../eval/eval-process.ts");
    if (live && !(modelSettings && model?.status().state === "ready"))
      throw new Refusal("unavailable", "No model is ready.");
    if (running) throw new Refusal("busy", "An eval is running already.");
    running = true;
    const send: (event: EvalEvent) => void = openEventStream(response);
    const stop = new AbortController();
    whenClosed(response, () => stop.abort());
    try {
      const onProgress = (progress: EvalProgress): void => send({ progress });
      send({
        report: await runEvalApart({ model: live ? modelSettings : undefined, onProgress, signal: stop.signal }),
      });
    } catch (error) {
      send({ error: (error as Error).message });
    }
    running = false;
    response.end();
  });
}
