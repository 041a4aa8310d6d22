import { html, nothing, type TemplateResult } from "lit";
import type { StageDifference } from "../../app/replay/difference.ts";
import type { Gist, Replay, Replayed } from "../../app/replay/replay.ts";
import { explainRule } from "../format.ts";
import { t } from "../language.ts";
import { notice, outcomeChip } from "../parts/states.ts";
import { asLines } from "./facts.ts";

export function thenAndNow(
  { before, after }: Pick<Replayed, "before" | "after">,
  [then, now] = [t.mend.before, t.mend.after],
): TemplateResult {
  const side = (label: string, { outcome, speech, rule }: Gist): TemplateResult => html`<div class="stack close">
      <div class="row tight"><span class="small">${label}</span>${outcomeChip(outcome)}</div>
      <p>${speech}</p>
      ${rule ? html`<p class="small">${explainRule(rule)}</p>` : nothing}
    </div>`;
  return html`<div class="sides">${side(then, before)}${side(now, after)}</div>`;
}

export function replayResult(replay: Replay): TemplateResult {
  const verdict = notice(replay.status === "identical" ? "ok" : "info", t.mend.statuses[replay.status]);
  if (replay.status === "skipped" || replay.status === "identical") return verdict;
  return html`${verdict}${thenAndNow(replay)}<div>${replay.stages.map(stageDifference)}</div>`;
}

function stageDifference({ stage, status, changes }: StageDifference): TemplateResult {
  const label = html`${t.stages[stage]} <span class="chip ${status === "same" ? "" : "info"}">${t.mend.stageStatuses[status]}</span>`;
  if (changes.length === 0) return html`<p class="unopened">${label}</p>`;
  return html`<details>
    <summary>${label}</summary>
    <table class="changes">
      <tr><td></td><th>${t.mend.before}</th><th>${t.mend.after}</th></tr>
      ${changes.map(({ path, before, after }) => html`<tr><th>${path}</th><td><pre>${asLines(before)}</pre></td><td><pre>${asLines(after)}</pre></td></tr>`)}
    </table>
  </details>`;
}
