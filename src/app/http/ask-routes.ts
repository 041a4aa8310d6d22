import { randomUUID } from "node:crypto";
import { Router } from "express";
import * as z from "zod/mini";
import type { Catalog } from "../../core/home.ts";
import type { AgentResponse } from "../exchange.ts";
import type { HttpParts } from "./parts.ts";
import { parsed, Refusal } from "./refusal.ts";

/** The sentence's own limit is the input guard's, so that its refusal is worded and traced like any other. */
const question = z.strictObject({
  text: z.string(),
  language: z._default(z.string().check(z.regex(/^[a-z]{2,3}([-_][a-z0-9]{1,8}){0,3}$/i, "a tag such as en")), "en"),
  room: z.optional(z.string().check(z.maxLength(200))),
  conversationId: z.optional(z.string().check(z.minLength(1), z.maxLength(100))),
  dryRun: z._default(z.boolean(), false),
});

export interface Answer extends AgentResponse {
  readonly conversationId: string;
}

const NEXT_STEPS: Partial<Record<AgentResponse["outcome"], string>> = {
  clarify: "Send the answer with the same conversationId.",
  confirm: "Ask the person, and send their yes or no with the same conversationId within 30 seconds.",
  refused: "Do not send it again unchanged; the speech says what stood in the way.",
  failed: "Read the device's state before trying again.",
};

export function askRoutes({ agent, home }: HttpParts): Router {
  return Router().post("/ask", async (request, response) => {
    const { text, language, room, dryRun, conversationId = randomUUID() } = parsed(question, request.body);
    const speaker = {
      // Apart from Assist's conversations, and from each other: a live yes cannot confirm what was only tried.
      conversationId: `${dryRun ? "try" : "api"}:${conversationId}`,
      userId: response.locals.userId,
      areaId: room ? areaIdOf(room, home.catalog) : undefined,
    };
    const reply = await agent.handle({ text, language, speaker, dryRun });
    response.json({ ...reply, nextStep: reply.nextStep ?? NEXT_STEPS[reply.outcome], conversationId } satisfies Answer);
  });
}

function areaIdOf(room: string, catalog: Catalog): string {
  const area =
    catalog.area(room) ?? catalog.contents.areas.find(({ name }) => name.toLowerCase() === room.toLowerCase());
  if (!area) throw new Refusal("bad_request", `room: there is no room called ${JSON.stringify(room)}.`);
  return area.id;
}
