import { shortId } from "../traces/trace-text.ts";
import type { Change } from "./difference.ts";
import type { Gist, Replay, ReplayTotals } from "./replay.ts";

const VERDICTS: Record<Replay["status"], string> = {
  identical: "identical",
  same_decision: "same decision by another way",
  different: "different",
  skipped: "skipped",
};
const REASONS = {
  never_decided: "it was turned away, or failed, before there was a decision",
  context_gone: "the home or the policy that it was decided on is no longer stored",
  redacted: "it held a secret, and the words that were kept are decided otherwise",
};

function changeText({ path, before, after }: Change): string {
  return `    ${path}: ${JSON.stringify(before) ?? "(none)"} -> ${JSON.stringify(after) ?? "(none)"}`;
}

function gistText({ outcome, code, rule, speech }: Gist): string {
  return `${outcome} (${rule ? `${code}, ${rule}` : code}): ${speech}`;
}

export function replayText(replay: Replay): string[] {
  const heading = `${shortId(replay.trace)} ${VERDICTS[replay.status]}: ${replay.trace.text}`;
  if (replay.status === "skipped") return [heading, `  ${REASONS[replay.reason]}`];
  const { before, after, stages, decision, assumed } = replay;
  return [
    heading,
    `  then: ${gistText(before)}`,
    `  now:  ${gistText(after)}`,
    ...stages.flatMap(({ stage, status, changes }) => [`  ${stage}: ${status}`, ...changes.map(changeText)]),
    `  decision: ${decision.length > 0 ? "changed" : "same"}`,
    ...decision.map(changeText),
    ...(assumed.length > 0 ? [`  The trace has no state for ${assumed.join(", ")}, so an earlier one stood in.`] : []),
  ];
}

export function totalsText({ counts }: ReplayTotals): string {
  return Object.entries(counts)
    .map(([status, count]) => `${count} ${VERDICTS[status as Replay["status"]]}`)
    .join(", ");
}
