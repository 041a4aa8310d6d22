import type { Action } from "../../core/action.ts";
import type { Decision } from "../../core/turn.ts";

/** What a decision runs, schedules or asks leave for, in the terms of a turn's `intent` label. */
export function intentsOf(decision: Decision | undefined): string[] {
  const pending = decision?.remember?.pending;
  const asked = pending?.type === "confirm" ? pending : undefined;
  const commands = [
    ...(decision?.plan?.steps.map(({ command }) => command) ?? []),
    ...(decision?.schedule?.flatMap(({ commands }) => commands ?? []) ?? []),
    ...(asked?.commands ?? []),
  ];
  if (commands.length > 0) return [...new Set(commands.map(({ action }) => nameOf(action)))];
  return [(asked?.lesson ?? decision?.learn) ? "learn" : "none"];
}

function nameOf(action: Action): string {
  if (action.type === "set") return `set_${action.quantity}`;
  if (action.type === "perform") return action.task;
  return action.type === "choose" ? `set_${action.choice}` : action.type;
}
