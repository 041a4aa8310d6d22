import { html, nothing, type TemplateResult } from "lit";
import type { PastRequests, PolicyFile, Preview } from "../../app/http/policy-routes.ts";
import type { Review } from "../../app/policy-review/review.ts";
import { actionName, explainRule } from "../format.ts";
import { locale, t } from "../language.ts";
import { formatMoment } from "../moment.ts";
import { notice } from "../parts/states.ts";
import { thenAndNow } from "../trace/difference.ts";
import type { Mark } from "./code-editor.ts";

export function policyFault({ line, cause }: NonNullable<PolicyFile["fault"]>): TemplateResult {
  return notice("fault", html`<p>${t.policy.broken}</p><p>${line ? `${t.policy.line(line)}: ` : ""}${cause}</p>`);
}

/** What the preview says of single lines, to be shown in them. */
export function marksOf(preview: Preview): Mark[] {
  if ("fault" in preview) return [{ line: preview.fault.line ?? 1, severity: "error", message: preview.fault.cause }];
  return [
    ...preview.warnings.map((warning) => ({ line: warning.line, message: warningText(warning) })),
    ...preview.loosened.flatMap((each) => (each.line ? { line: each.line, message: looseningText(each) } : [])),
  ].map((mark) => ({ ...mark, severity: "warning" }));
}

export function previewResult(preview: Preview, goTo: (line: number) => void): TemplateResult {
  if ("fault" in preview) return policyFault(preview.fault);
  const { warnings, loosened, loosenedCount } = preview;
  const link = (line: number): TemplateResult =>
    html`<button class="line" @click=${() => goTo(line)}>${t.policy.line(line)}</button>`;
  const loosening = (each: Review["loosened"][number]): TemplateResult => html`<li>
      ${each.line ? link(each.line) : nothing} ${looseningText(each)}
      ${each.line ? nothing : html`<p class="small">${t.policy.ruleGone(explainRule(each.before.rule))}</p>`}
    </li>`;
  const looser = html`<p class="strong">${t.policy.loosens(loosenedCount)}</p>
    <ul class="bare loosened">${loosened.map(loosening)}</ul>
    ${loosenedCount > loosened.length ? t.policy.andMore(loosenedCount - loosened.length) : nothing}`;
  const idle = html`<p class="strong">${t.policy.idle}</p>
    <ul class="bare idle">${warnings.map((each) => html`<li>${link(each.line)} ${warningText(each)}</li>`)}</ul>`;
  return html`${loosenedCount > 0 ? notice("warning", looser) : nothing}
    ${warnings.length > 0 ? notice("warning", idle) : nothing}
    <h3 class="small">${t.policy.preview}</h3>
    ${pastRequests(preview)}`;
}

function warningText({ kind, name = "", now = "" }: Review["warnings"][number]): string {
  const words = t.policy.warnings[kind];
  return typeof words === "string" ? words : words(name, now);
}

function looseningText({ name, action, before, after, sometimes }: Review["loosened"][number]): string {
  const change = `${name}, ${actionName(action)}: ${t.levels[before.decision]} → ${t.levels[after.decision]}`;
  return sometimes ? `${change} (${t.policy.sometimes})` : change;
}

function pastRequests({ replayed, changed, examples }: PastRequests): TemplateResult {
  if (replayed === 0) return notice("info", t.policy.none);
  if (changed === 0) return notice("ok", t.policy.same(replayed));
  return html`${notice("warning", t.policy.different(changed, replayed))}
    <ol class="bare stack">
      ${examples.map(
        (example) => html`<li class="stack close">
          <div class="row between tight"><p class="strong">${example.text} ${example.times > 1 ? html`<span class="chip">×${example.times}</span>` : nothing}</p><time class="small">${formatMoment(example.at, locale)}</time></div>
          ${thenAndNow(example, [t.policy.inForce, t.policy.drafted])}
        </li>`,
      )}
    </ol>`;
}
