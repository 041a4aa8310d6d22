import type { Check, Fix } from "../ports.ts";
import type { BridgeStatus } from "./protocol.ts";

const id = "pipeline";
export const ASSISTANTS = "Settings > Voice assistants";

/** Whether what is said to Assist reaches Bridle. */
export function checkAssistants({ pipelines, others, agent_disabled, faults }: BridgeStatus): Check {
  // A bridge that does not list the other assistants cannot change any either.
  const offer = (...fixes: Fix[]): Pick<Check, "fixes"> => (others ? { fixes } : {});
  if (agent_disabled) {
    const detail = "conversation.bridle is disabled, so no voice assistant can use Bridle.";
    const fix = "Enable it under Settings > Devices & services > Bridle.";
    return { id, status: "fault", cause: "disabled", detail, fix, fixes: ["enable_agent"] };
  }
  if (faults?.pipelines && !others) {
    const fix = `Under ${ASSISTANTS}, choose Bridle as an agent and turn off "Prefer handling commands locally".`;
    return { id, status: "warning", cause: "unread", detail: "The bridge cannot read your voice assistants.", fix };
  }
  if (pipelines.length === 0) {
    const fix = `Under ${ASSISTANTS}, open an assistant and choose Bridle as its conversation agent.`;
    const detail = "No voice assistant uses Bridle.";
    return { id, status: "fault", detail, fix, ...offer("switch_assistant", "create_assistant") };
  }
  if (others?.preferred) {
    const detail = `The preferred assistant, ${others.preferred}, uses another agent. Its commands go around Bridle's policy.`;
    const fix = `Under ${ASSISTANTS}, choose Bridle as its conversation agent, or prefer an assistant that uses Bridle.`;
    return { id, status: "warning", cause: "other", detail, fix, ...offer("switch_assistant", "create_assistant") };
  }
  const names = (some: typeof pipelines): string => some.map(({ name }) => name).join(", ");
  const bypassing = pipelines.filter(({ prefers_local }) => prefers_local);
  if (bypassing.length > 0) {
    const detail = `Commands go around Bridle's policy in: ${names(bypassing)}.`;
    const fix = `Under ${ASSISTANTS}, turn off "Prefer handling commands locally".`;
    return { id, status: "warning", detail, fix, ...offer("stop_local") };
  }
  const ungated = others?.names.length ? ` Its policy does not cover: ${others.names.join(", ")}.` : "";
  return { id, status: "ok", detail: `Bridle is the agent of: ${names(pipelines)}.${ungated}` };
}
