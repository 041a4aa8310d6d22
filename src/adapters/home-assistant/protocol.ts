import * as z from "zod/mini";
import type { Speaker } from "../../core/memory.ts";
import { homeFileSchema } from "../home-file.ts";

/** Must equal PROTOCOL in the bridge's const.py. */
export const PROTOCOL = 1;

/** The bridge ends a request after five seconds without word of it, and after `LIFETIME_MS` in any case. */
export const RENEW_MS = 1500;
export const LIFETIME_MS = 90_000;

const optional = z.pipe(
  z.nullable(z.string()),
  z.transform((text) => text ?? undefined),
);

const request = z.object({
  type: z.literal("request"),
  request_id: z.string(),
  text: z.string(),
  language: z.string(),
  conversation_id: z.string(),
  user_id: optional,
  satellite_id: optional,
  device_id: optional,
  area_id: optional,
  execution: z.boolean(),
  may_be_custom: z.boolean(),
});

const reading = z.object({ entity_id: z.string(), state: z.string(), attributes: z.record(z.string(), z.unknown()) });

export const bridgeEvent = z.discriminatedUnion("type", [
  request,
  z.object({ type: z.literal("home"), home: homeFileSchema }),
  z.object({ type: z.literal("states"), states: z.array(reading) }),
  z.object({ type: z.literal("closed") }),
]);

export type BridgeEvent = z.infer<typeof bridgeEvent>;
export type BridgeRequest = z.infer<typeof request>;

export const opened = z.object({ request_id: z.string(), execution: z.boolean() });

export const handled = z.object({ ok: z.boolean(), speech: z.string(), error: z.optional(z.string()) });

export const bridgeStatus = z.object({
  version: z.string(),
  protocol: z.number(),
  addon_version: optional,
  execution: z.boolean(),
  exposed_entities: z.number(),
  pipelines: z.array(z.object({ name: z.string(), prefers_local: z.boolean() })),
  /** The assistants with another agent, and the preferred one if it is among them. An older bridge does not say. */
  others: z.nullish(z.object({ names: z.array(z.string()), preferred: optional })),
  agent_disabled: z.optional(z.boolean()),
  /** The scripts and intents that could not be read in full, with the causes. An older bridge reads none. */
  unread: z.optional(z.record(z.string(), z.array(z.string()))),
  /** Why each optional part of the bridge has failed. */
  faults: z.optional(z.record(z.string(), z.string())),
});

export type BridgeStatus = z.infer<typeof bridgeStatus>;

export function speakerFields({ conversationId, userId, satelliteId, deviceId }: Speaker): object {
  return { conversation_id: conversationId, user_id: userId, satellite_id: satelliteId, device_id: deviceId };
}
