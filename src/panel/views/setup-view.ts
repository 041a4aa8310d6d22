import { Task, TaskStatus } from "@lit/task";
import { mdiCircleOutline, mdiOpenInNew } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Check } from "../../adapters/ports.ts";
import type { Status } from "../../app/http/status-routes.ts";
import { t, wordFor } from "../language.ts";
import { icon } from "../parts/icon.ts";
import { notice, progress, TONE_ICONS } from "../parts/states.ts";
import { View } from "../parts/view.ts";
import { insideHomeAssistant } from "../surroundings.ts";
import { applyFix, fixesOf, type OneClick } from "./setup-fixes.ts";
import { wordsOf } from "./setup-words.ts";
import "./speech-prompt-card.ts";

/** In the order in which they are done. A step that rests on a failed one has no check yet. */
const FIRST_RUN = ["home_assistant", "bridge", "pipeline", "exposure", "model", "execution"];

const SETTINGS: Record<string, string> = {
  bridge: "/config/integrations/dashboard",
  pipeline: "/config/voice-assistants/assistants",
  exposure: "/config/voice-assistants/expose",
  execution: "/config/integrations/integration/bridle",
};

@customElement("bridle-setup")
export class SetupView extends View {
  @property({ attribute: false }) status!: Status;
  /** Bridle has not answered since these checks were made. */
  @property({ type: Boolean }) stale = false;
  #mending?: string;

  readonly #fixing = new Task(this, {
    autoRun: false,
    task: ([fix]: readonly [OneClick]) => applyFix(fix),
    onComplete: () => this.dispatchEvent(new Event("fixed")),
  });

  override render(): TemplateResult {
    const { checks, mode } = this.status;
    const left = checks.filter((check) => check.status !== "ok").length;
    const blocked = checks.some(({ id, status }) => status === "fault" && (id === "home_assistant" || id === "bridge"));
    const steps = FIRST_RUN.flatMap((id) => {
      const check = checks.find((each) => each.id === id);
      return check ? this.#step(check) : blocked ? waiting(id) : [];
    });
    const others = checks.filter(({ id }) => !FIRST_RUN.includes(id)).map((check) => this.#step(check));
    const warning = this.stale ? t.setup.stale : left > 0 ? t.setup.left(left) : undefined;
    return html`<div class="page slim">
      ${mode === "demo" ? notice("info", t.setup.demo) : nothing}
      ${warning ? notice("warning", warning) : notice("ok", t.setup.ready)}
      ${[steps, others].map((rows) => (rows.length > 0 ? html`<ol class="card list checks">${rows}</ol>` : nothing))}
      <bridle-speech-prompt .exposure=${checks.find(({ id }) => id === "exposure")?.detail ?? ""}></bridle-speech-prompt>
    </div>`;
  }

  #step(check: Check): TemplateResult {
    const { id, status, detail } = check;
    const { model } = this.status;
    const { state, fix } = wordsOf(check, this.status);
    const pulling = id === "model" && model?.state === "pulling";
    const tone = this.stale ? "" : status;
    return html`<li class="item">
      <span class="badge ${tone}">${icon(this.stale ? mdiCircleOutline : TONE_ICONS[status])}</span>
      <div class="grow">
        <div class="row between">
          <h2>${title(id)}</h2><span class="chip ${tone}">${this.stale ? t.setup.outOfDate : t.setup.statuses[status]}</span>
        </div>
        ${state ? html`<p>${state}</p>` : nothing}
        <p class=${state ? "small" : ""} lang="en">${detail}</p>
        ${pulling ? html`<progress max="100" value=${model.percent ?? 0} aria-label=${title(id)}></progress>` : nothing}
        ${fix ? html`<p class=${status === "ok" ? "small" : "fix"}>${fix}</p>` : nothing}
        ${status === "ok" || this.stale ? nothing : this.#actions(check)}
      </div>
    </li>`;
  }

  #actions(check: Check): TemplateResult {
    const settings = insideHomeAssistant && wordFor(SETTINGS, check.id);
    const busy = this.#fixing.status === TaskStatus.PENDING;
    const mend = (fix: OneClick): void => {
      this.#mending = check.id;
      void this.#fixing.run([fix]);
    };
    const buttons = fixesOf(check).map(
      (fix, index) =>
        html`<button class=${index > 0 ? "plain" : ""} ?disabled=${busy} @click=${() => mend(fix)}>${t.setup.fixes[fix]}</button>`,
    );
    return html`<div class="remedies">
        ${buttons}
        ${settings ? html`<a class="button plain" href=${settings} target="_top">${t.setup.open}${icon(mdiOpenInNew)}</a>` : nothing}
      </div>
      ${this.#mending === check.id ? progress(this.#fixing, () => nothing) : nothing}`;
  }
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
