import { type Task, TaskStatus } from "@lit/task";
import { mdiAlertCircleOutline, mdiAlertOutline, mdiCheckCircleOutline, mdiInformationOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Level } from "../../core/policy/policy.ts";
import type { Outcome } from "../../core/turn.ts";
import { ApiError } from "../api.ts";
import { t, wordFor } from "../language.ts";
import { icon, OUTCOME_ICONS } from "./icon.ts";

export const TONE_ICONS = {
  ok: mdiCheckCircleOutline,
  info: mdiInformationOutline,
  warning: mdiAlertOutline,
  fault: mdiAlertCircleOutline,
};

export function notice(tone: keyof typeof TONE_ICONS, content: unknown): TemplateResult {
  return html`<div class="notice ${tone}" role=${tone === "fault" ? "alert" : "status"}>
    ${icon(TONE_ICONS[tone])}<div class="grow">${content}</div>
  </div>`;
}

/** The kind of failure in the panel's language, then its cause as the server gave it. */
export function failure(error: unknown, retry?: () => void): TemplateResult {
  const kind = error instanceof ApiError ? wordFor(t.errors, error.code) : undefined;
  return notice(
    "fault",
    html`<p>${kind ?? t.errors.internal_error}</p>
      <p class="small" lang="en">${(error as Error).message}</p>
      ${retry ? html`<button class="plain" @click=${retry}>${t.retry}</button>` : nothing}`,
  );
}

export function loading(label = t.loading): TemplateResult {
  return html`<p class="loading" role="status"><span class="spinner"></span>${label}</p>`;
}

export function empty(path: string, text: unknown): TemplateResult {
  return html`<div class="empty">${icon(path)}<p>${text}</p></div>`;
}

/** What a task has loaded. The last result stays up while the next is fetched, so that nothing jumps or loses focus. */
export function loaded<Result>(task: Task<readonly unknown[], Result>, draw: (result: Result) => unknown): unknown {
  if (task.status === TaskStatus.ERROR) return failure(task.error, () => task.run());
  return task.value === undefined ? loading() : draw(task.value as Result);
}

/** How an action that the user started has gone. Nothing, before it is started. */
export function progress<Args extends readonly unknown[], Result>(
  task: Task<Args, Result>,
  complete: (result: Result) => unknown,
): unknown {
  return task.render({ pending: () => loading(t.working), error: (error) => failure(error), complete });
}

export function outcomeChip(outcome: Outcome): TemplateResult {
  return html`<span class="chip ${outcome}">${icon(OUTCOME_ICONS[outcome])}${t.outcomes[outcome]}</span>`;
}

/** Its colour and icon give the decision, so a screen reader is given it in words. */
export function levelChip(level: Level, label: string): TemplateResult {
  const like = ({ allow: "done", confirm: "confirm", dry_run: "dry_run", deny: "refused" } as const)[level];
  return html`<span class="chip ${like}" title=${t.levels[level]}>${icon(OUTCOME_ICONS[like])}${label}<span class="unseen">: ${t.levels[level]}.</span></span>`;
}

export function options(labels: Readonly<Record<string, string>>, selected?: string): TemplateResult[] {
  return Object.entries(labels).map(
    ([value, label]) => html`<option value=${value} .selected=${value === selected}>${label}</option>`,
  );
}
