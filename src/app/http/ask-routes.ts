import { randomUUID } from "node:crypto";
import { Router } from "express";
import * as z from "zod/mini";
import type { Catalog } from "../../core/home.ts";
import type { AgentResponse } from "../exchange.ts";
import { languageOf, tagIn } from "../language-of.ts";
import { nextStepOf } from "../next-step.ts";
import { languageTag, parsed, shortText } from "./input.ts";
import type { HttpParts } from "./parts.ts";
import { Refusal } from "./refusal.ts";

/** The sentence's own limit is the input guard's, so that its refusal is worded and traced like any other. */
const question = z.strictObject({
  text: z.string(),
  language: z.optional(languageTag),
  room: z.optional(shortText),
  conversationId: z.optional(z.string().check(z.minLength(1), z.maxLength(100))),
  dryRun: z._default(z.boolean(), false),
});

export interface Answer extends AgentResponse {
  readonly conversationId: string;
}

export function askRoutes({ agent, home }: HttpParts): Router {
  return Router().post("/ask", async (request, response) => {
    const { text, language, room, dryRun, conversationId = randomUUID() } = parsed(question, request.body);
    const speaker = {
      // Apart from Assist's conversations, so that a caller cannot answer what a satellite was asked.
      conversationId: `api:${conversationId}`,
      userId: response.locals.userId,
      areaId: room ? areaIdOf(room, home.catalog) : undefined,
    };
    const tag = language ?? languageOf(text, tagIn(request.get("accept-language")));
    const reply = await agent.handle({ text, language: tag, speaker, dryRun });
    response.json({ ...reply, nextStep: nextStepOf(reply), conversationId } satisfies Answer);
  });
}

function areaIdOf(room: string, catalog: Catalog): string {
  const area = catalog.areaNamed(room);
  if (!area) throw new Refusal("bad_request", `room: there is no room called ${JSON.stringify(room)}.`);
  return area.id;
}
