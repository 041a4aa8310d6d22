import { html, type TemplateResult } from "lit";
import type { Status } from "../../app/http/status-routes.ts";
import { t } from "../language.ts";
import { notice } from "../parts/states.ts";
import { wordsOf } from "./setup-words.ts";

/** The warning for every view, while sentences cannot reach Bridle or can go around it. */
export function notInCharge(status: Status): TemplateResult | undefined {
  const check = status.checks.find(({ id, status }) =>
    id === "pipeline" ? status !== "ok" : status === "fault" && (id === "home_assistant" || id === "bridge"),
  );
  if (!check) return undefined;
  return notice(
    "warning",
    html`<p class="strong">${t.setup.notInCharge}</p>
      <p>${wordsOf(check, status).state ?? check.detail} <a href="#/setup">${t.setup.openSetUp}</a></p>`,
  );
}
