import { mdiCircleOutline, mdiOpenInNew } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Check } from "../../adapters/ports.ts";
import type { Status } from "../../app/http/status-routes.ts";
import { t, wordFor } from "../language.ts";
import { icon } from "../parts/icon.ts";
import { notice, TONE_ICONS } from "../parts/states.ts";
import { insideHomeAssistant } from "../surroundings.ts";

/** In the order in which they are done. A step that rests on a failed one has no check yet. */
const FIRST_RUN = ["home_assistant", "bridge", "pipeline", "exposure", "model", "execution"];

const SETTINGS: Record<string, string> = {
  bridge: "/config/integrations/dashboard",
  pipeline: "/config/voice-assistants/assistants",
  exposure: "/config/voice-assistants/expose",
  execution: "/config/integrations/integration/bridle",
};

export function setupView(status: Status): TemplateResult {
  const { checks, mode } = status;
  const left = checks.filter((check) => check.status !== "ok").length;
  const blocked = checks.some(({ id, status }) => status === "fault" && (id === "home_assistant" || id === "bridge"));
  const steps = FIRST_RUN.flatMap((id) => {
    const check = checks.find((each) => each.id === id);
    return check ? step(check, status) : blocked ? waiting(id) : [];
  });
  const others = checks.filter(({ id }) => !FIRST_RUN.includes(id)).map((check) => step(check, status));
  return html`<div class="page slim">
    ${mode === "demo" ? notice("info", t.setup.demo) : nothing}
    ${left > 0 ? notice("warning", t.setup.left(left)) : notice("ok", t.setup.ready)}
    ${[steps, others].map((rows) => (rows.length > 0 ? html`<ol class="card list checks">${rows}</ol>` : nothing))}
  </div>`;
}

function step({ id, status, detail, fix: englishFix }: Check, { model, checks }: Status): TemplateResult {
  const ownSwitch = id === "execution" && status !== "ok" && !checks.some((check) => check.id === "bridge");
  const variant = id === "model" ? model?.state : ownSwitch ? "standalone" : status;
  const [state, translatedFix] = wordFor(t.setup.checks, `${id}:${variant}`) ?? [];
  const fix = translatedFix ?? englishFix;
  const settings = insideHomeAssistant && status !== "ok" && wordFor(SETTINGS, id);
  const pulling = id === "model" && model?.state === "pulling";
  return html`<li class="item">
    <span class="badge ${status}">${icon(TONE_ICONS[status])}</span>
    <div class="grow">
      <div class="row between"><h2>${title(id)}</h2><span class="chip ${status}">${t.setup.statuses[status]}</span></div>
      ${state ? html`<p>${state}</p>` : nothing}
      <p class=${state ? "small" : ""} lang="en">${detail}</p>
      ${pulling ? html`<progress max="100" value=${model.percent ?? 0} aria-label=${title(id)}></progress>` : nothing}
      ${fix ? html`<p class="fix">${fix}</p>` : nothing}
      ${settings ? html`<a class="button plain" href=${settings} target="_top">${t.setup.open}${icon(mdiOpenInNew)}</a>` : nothing}
    </div>
  </li>`;
}

function waiting(id: string): TemplateResult {
  return html`<li class="item">
    <span class="badge">${icon(mdiCircleOutline)}</span>
    <div class="grow"><h2>${title(id)}</h2><p class="quiet">${t.setup.waiting}</p></div>
  </li>`;
}

function title(id: string): string {
  return wordFor(t.setup.steps, id) ?? id;
}
