import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { NamedTrace } from "../../app/http/trace-routes.ts";
import type { Layer } from "../../app/traces/trace.ts";
import { formatMs } from "../format.ts";
import { t } from "../language.ts";
import { icon, OUTCOME_ICONS } from "../parts/icon.ts";
import { facts } from "./facts.ts";
import { stageSummary } from "./stage-summary.ts";

export interface Row {
  readonly stage: Layer;
  readonly ms?: number;
  readonly detail: object;
}

/** The stages in order. Each opens on all that it recorded. */
export function timeline(trace: NamedTrace): unknown {
  const rows = rowsOf(trace);
  const deciding = rows.findLastIndex(({ stage }) => stage === trace.decidedBy);
  const longest = Math.max(0.01, ...rows.map(({ ms = 0 }) => ms));
  const draw = (row: Row, index: number): TemplateResult => {
    const decides = index === deciding;
    return html`<li class=${decides ? `deciding ${trace.outcome}` : ""}>
      <span class="node">${decides ? icon(OUTCOME_ICONS[trace.outcome]) : nothing}</span>
      <details>
        <summary>
          <span class="grow">
            <span class="row tight wraps">
              <span class="strong">${t.stages[row.stage]}</span>
              ${decides ? html`<span class="chip">${t.trace.decidedBy}</span>` : nothing}
            </span>
            ${stageSummary(row, trace).map((line) => html`<span class="clamped gist">${line}</span>`)}
            ${decides && trace.failure ? html`<span class="gist">${t.trace.cause}: <code>${trace.failure.reason}</code></span>` : nothing}
          </span>
          ${row.ms === undefined ? nothing : html`<span class="took small">${row.ms < 0.01 ? `<${formatMs(0.01)}` : formatMs(row.ms)}<span .style=${`width: ${(100 * row.ms) / longest}%`}></span></span>`}
        </summary>
        ${facts(row.detail)}
      </details>
    </li>`;
  };
  return keyed(trace.id, html`<ol class="timeline">${rows.map(draw)}</ol>`);
}

/** The plan, the results and the lookups are stored beside the stages, and shown in them. */
function rowsOf({ stages, steps, checks, decision, lookups, decidedBy }: NamedTrace): Row[] {
  const questions = lookups.flatMap(({ need }) => (need.name === "model" ? need.query : []));
  const rows = stages.map((row): Row => {
    const asked =
      row.stage === "context" && questions.find(({ prompt }) => "prompt" in row.detail && row.detail.prompt === prompt);
    return asked ? { ...row, detail: { system: asked.system, examples: asked.examples, ...row.detail } } : row;
  });
  const extend = (stage: Layer, detail: object): void => {
    const index = rows.findLastIndex((row) => row.stage === stage);
    const row = rows[index];
    if (row) rows[index] = { ...row, detail: { ...row.detail, ...detail } };
    else rows.push({ stage, detail });
  };
  if (decision?.plan) extend("planner", { steps: decision.plan.steps });
  if (steps.length > 0) extend("executor", { steps: steps.map(({ step: _step, ...report }) => report), checks });
  extend(decidedBy, {});
  return rows;
}
