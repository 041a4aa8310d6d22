import { Router } from "express";
import * as z from "zod/mini";
import type { ModelStatus } from "../../adapters/model/model.ts";
import { type Check, FIXES } from "../../adapters/ports.ts";
import { speechPrompt } from "../speech-prompt.ts";
import type { TraceStore } from "../traces/trace-store.ts";
import type { Access } from "./access.ts";
import { countUpTo, parsed } from "./input.ts";
import type { HttpParts } from "./parts.ts";
import { Refusal } from "./refusal.ts";

export interface Status {
  readonly version: string;
  readonly mode: Access["mode"];
  readonly checks: readonly Check[];
  readonly model?: ModelStatus;
  readonly traces: Awaited<ReturnType<TraceStore["status"]>>;
  readonly rooms: readonly { readonly id: string; readonly name: string }[];
}

const span = z.strictObject({ hours: countUpTo(31 * 24, 24), periods: countUpTo(100, 24) });
const fixing = z.strictObject({ fix: z.enum(FIXES) });

export function statusRoutes({ version, access, checks, fix, model, traces, home, metrics }: HttpParts): Router {
  return Router()
    .get("/status", async (_request, response) => {
      response.json({
        version,
        mode: access.mode,
        checks: await checks(),
        model: model?.status(),
        traces: await traces.status(),
        rooms: home.catalog.contents.areas.map(({ id, name }) => ({ id, name })),
      } satisfies Status);
    })
    .post("/fix", async (request, response) => {
      const wanted = parsed(fixing, request.body).fix;
      if (!fix) throw new Refusal("unavailable", "There is no Home Assistant to change.");
      await fix(wanted).catch(({ message }) => {
        throw new Refusal("unavailable", message);
      });
      response.status(204).end();
    })
    .get("/speech-prompt", (_request, response) => {
      response.json({ prompt: speechPrompt(home.catalog.contents) });
    })
    .get("/statistics", async (request, response) => {
      const { hours, periods } = parsed(span, request.query);
      response.json(await metrics.health({ windowMs: hours * 3_600_000, periods }));
    });
}
