import type { AgentResponse } from "./exchange.ts";

const BY_OUTCOME: Partial<Record<AgentResponse["outcome"], string>> = {
  clarify: "Send the answer in the same conversation.",
  confirm: "Ask the person, and send their yes or no in the same conversation within 30 seconds.",
  refused: "Do not send it again unchanged; the speech says what stood in the way.",
  failed: "Read the device's state before trying again.",
};

/** What a program could do after this response. */
export function nextStepOf({ nextStep, outcome }: AgentResponse): string | undefined {
  return nextStep ?? BY_OUTCOME[outcome];
}
