import type { Layer } from "../../app/traces/trace.ts";
import type { Outcome, Source } from "../../core/turn.ts";

/** The words that the card needs too. They stand apart so that it loads no others. */
export const enDecisions = {
  outcomes: {
    done: "Done",
    answered: "Answered",
    clarify: "Asked which",
    confirm: "Asked first",
    scheduled: "Scheduled",
    dry_run: "Dry run",
    refused: "Refused",
    failed: "Failed",
  } satisfies Record<Outcome, string>,
  sources: {
    rules: "Rules",
    memory: "Memory",
    recogniser: "Home Assistant",
    model: "Model",
    fallback: "Fallback agent, unverified",
    schedule: "Schedule",
  } satisfies Record<Source, string>,
  stages: {
    guard: "Input guard",
    rules: "Rule parser",
    memory: "Memory",
    recogniser: "Home Assistant's recogniser",
    context: "Context compiler",
    model: "Model",
    governor: "Output governor",
    schema: "Schema",
    grounding: "Grounding",
    question: "Question",
    evidence: "Evidence",
    fallback: "Fallback agent",
    normaliser: "Normaliser",
    registry: "Registry",
    gate: "Policy gate",
    planner: "Planner",
    executor: "Executor",
    agent: "Agent",
  } satisfies Record<Layer, string>,
  card: {
    name: "Bridle requests",
    description: "Recent voice requests and what Bridle decided, live. For administrators.",
    empty: "No requests yet. They appear here as they are spoken, while traces are on.",
    adminsOnly: "Only administrators can see Bridle's requests.",
    unreachable: "The Bridle integration is not answering. Trying again…",
    loading: "Loading…",
    open: "Open Bridle",
    unanswered: "A request that Bridle did not answer",
    rules: { owner: "Your rule", default: "Default policy", gate: "Safety limit" },
    repairs: "Open Repairs",
    warnings: {
      not_connected: "Bridle is not running, or cannot reach Home Assistant. Voice commands get no answer.",
      not_answering: "Bridle has stopped answering. Restart it.",
      token_revoked: "Bridle's access token was revoked. Voice commands get no answer.",
      not_loaded: "The Bridle integration is not running.",
      agent_disabled: "Bridle's conversation agent is disabled, so no voice assistant can use it.",
      other_agent: "The preferred voice assistant does not use Bridle. Its commands go around the policy.",
      prefer_local_intents: "“Prefer handling commands locally” is on. Some commands go around the policy.",
    },
    title: "Title",
    limit: "Number of requests",
  },
};

export type DecisionWords = typeof enDecisions;
