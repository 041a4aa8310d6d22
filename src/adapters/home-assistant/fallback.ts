import * as z from "zod/mini";
import type { Check, LookupHandlers } from "../ports.ts";
import type { Link } from "./link.ts";
import { speakerFields } from "./protocol.ts";
import type { HomeAssistantError } from "./session.ts";

/** A little longer than the bridge waits for the agent. */
const ANSWER_MS = 32_000;

const answer = z.object({ speech: z.string() });

const FIXES: Readonly<Record<string, string>> = {
  no_agent: "Set fallback_agent to the entity id of a conversation agent, or leave it empty.",
  agent_controls: 'Turn off "Control Home Assistant" in that agent\'s settings, or set fallback_agent to another.',
  unknown_command: "Restart Home Assistant, so that it runs this version's bridge.",
};

export function fallbackLookups(link: Pick<Link, "send">): LookupHandlers {
  return {
    fallback: async ({ agentId, text, language }, { speaker }) => {
      const fields = { ...speakerFields(speaker), agent_id: agentId, text, language };
      return answer.parse(await link.send("bridle/fallback", fields, AbortSignal.timeout(ANSWER_MS)));
    },
  };
}

/** None while the bridge cannot be asked, which another check reports. */
export async function checkFallback(agentId: string, ask: (fields: object) => Promise<unknown>): Promise<Check[]> {
  const id = "fallback";
  try {
    await ask({ agent_id: agentId });
    return [{ id, status: "ok", detail: `${agentId} is asked what Bridle cannot answer. Its answers are unverified.` }];
  } catch (error) {
    const { code, message } = error as HomeAssistantError;
    const fix = FIXES[code];
    const cause = code === "unknown_command" ? "the bridge is older than Bridle" : message;
    return fix ? [{ id, status: "warning", detail: `The fallback agent is not used: ${cause}.`, fix }] : [];
  }
}
