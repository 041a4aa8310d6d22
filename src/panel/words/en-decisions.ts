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
    title: "Title",
    limit: "Number of requests",
  },
};

export type DecisionWords = typeof enDecisions;
