import { Task, TaskStatus } from "@lit/task";
import {
  mdiBrain,
  mdiChartBar,
  mdiDevices,
  mdiEarHearingOff,
  mdiFormatListChecks,
  mdiMessageTextOutline,
  mdiTimelineTextOutline,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Status } from "../app/http/status-routes.ts";
import { ApiError, api, hasToken, isAlive, keepToken } from "./api.ts";
import { language, languageNames, setLanguage, t } from "./language.ts";
import { icon } from "./parts/icon.ts";
import { failure, loading, notice, options } from "./parts/states.ts";
import { onSubmit, onValue, View } from "./parts/view.ts";
import { followSurroundings, insideHomeAssistant } from "./surroundings.ts";
import "./views/devices-view.ts";
import "./views/health-view.ts";
import "./views/memory-view.ts";
import "./views/misses-view.ts";
import { notInCharge } from "./views/setup-banner.ts";
import "./views/setup-view.ts";
import "./views/traces-view.ts";
import "./views/try-view.ts";

const TABS = {
  setup: mdiFormatListChecks,
  try: mdiMessageTextOutline,
  traces: mdiTimelineTextOutline,
  misses: mdiEarHearingOff,
  devices: mdiDevices,
  memory: mdiBrain,
  health: mdiChartBar,
};
type Tab = keyof typeof TABS;

const LANGUAGE_KEY = "bridle-language";
/** The checklist ticks itself off while the owner works through it. Other views need it only for their banner. */
const RECHECK_MS = 3000;
const BANNER_MS = 12_000;

@customElement("bridle-panel")
export class Panel extends View {
  @state() private path: readonly string[] = [];
  #firstTab: Tab | undefined;
  /** The last that was had. A view stays up while Bridle restarts, so that what was typed into it is not lost. */
  #status: Status | undefined;
  #error: unknown;
  #readAt = 0;

  readonly #reading = new Task(this, {
    args: () => [this.path[0]],
    task: (_args, { signal }) => api<Status>("status", { signal }),
    onComplete: (status) => {
      this.#status = status;
      this.#readAt = Date.now();
      this.#error = undefined;
      this.#firstTab ??= status.checks.some((check) => check.status === "fault") ? "setup" : "try";
    },
    onError: (error) => {
      this.#error = error;
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    followSurroundings((tag) => this.#speak((!insideHomeAssistant && localStorage.getItem(LANGUAGE_KEY)) || tag));
    addEventListener("hashchange", () => this.#navigate());
    this.#navigate();
    void this.#watch();
  }

  async #watch(): Promise<void> {
    while (this.isConnected) {
      await new Promise((resolve) => setTimeout(resolve, RECHECK_MS));
      const passing = this.#error instanceof ApiError && ["unreachable", "unavailable"].includes(this.#error.code);
      if (document.hidden || (this.#error && !passing)) continue;
      if (!(await isAlive())) {
        this.#error = new ApiError("unreachable");
        this.requestUpdate();
      } else if (this.#error || this.#tab === "setup" || Date.now() - this.#readAt >= BANNER_MS) {
        if (this.#reading.status !== TaskStatus.PENDING) void this.#reading.run();
      }
    }
  }

  get #tab(): Tab | undefined {
    const [tab = ""] = this.path;
    return Object.hasOwn(TABS, tab) ? (tab as Tab) : this.#firstTab;
  }

  #navigate(): void {
    // A fragment is never sent to a server, so a link can carry the token.
    const token = /^#token=(.+)/.exec(location.hash)?.[1];
    if (token) {
      history.replaceState(null, "", location.pathname);
      this.#signIn(decodeURIComponent(token));
    }
    this.path = location.hash.split("/").slice(1);
    scrollTo(0, 0);
  }

  #signIn(token: string): void {
    keepToken(token);
    void this.#reading.run();
  }

  async #speak(tag: string): Promise<void> {
    await setLanguage(tag);
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const choose = onValue((tag) => {
      localStorage.setItem(LANGUAGE_KEY, tag);
      this.#speak(tag);
    });
    return html`<header class="bar ${insideHomeAssistant ? "framed" : ""}">
        <h1>Bridle</h1>
        ${this.#status?.mode === "demo" ? html`<span class="chip info">${t.demo}</span>` : nothing}
        <nav>${this.#status ? Object.entries(TABS).map(([tab, path]) => this.#link(tab as Tab, path)) : nothing}</nav>
        ${insideHomeAssistant ? nothing : html`<select aria-label=${t.language} @change=${choose}>${options(languageNames, language)}</select>`}
      </header>
      <main>${keyed(language, this.#content())}</main>`;
  }

  #link(tab: Tab, path: string): TemplateResult {
    const left = tab === "setup" ? this.#status?.checks.filter(({ status }) => status !== "ok").length : 0;
    return html`<a href="#/${tab}" aria-current=${tab === this.#tab ? "page" : nothing}>
      ${icon(path)}<span>${t.tabs[tab]}</span>${left ? html`<span class="count" title=${t.setup.left(left)}>${left}</span>` : nothing}
    </a>`;
  }

  #content(): TemplateResult {
    const error = this.#error;
    if (error instanceof ApiError && error.code === "token_required") return this.#signInForm();
    const bypassed = this.#status && this.#tab !== "setup" ? notInCharge(this.#status) : undefined;
    const banner = error ? failure(error, () => this.#reading.run()) : bypassed;
    const trouble = banner && html`<div class="page slim banner">${banner}</div>`;
    return html`${trouble}${this.#status ? this.#view(this.#status) : trouble ? nothing : loading()}`;
  }

  #view(status: Status): TemplateResult {
    switch (this.#tab) {
      case "setup":
        return html`<bridle-setup .status=${status} .stale=${this.#error !== undefined} @fixed=${() => this.#reading.run()}></bridle-setup>`;
      case "traces":
        return html`<bridle-traces .status=${status} .selected=${this.path[1]} @erased=${() => this.#reading.run()}></bridle-traces>`;
      case "misses":
        return html`<bridle-misses .status=${status}></bridle-misses>`;
      case "devices":
        return html`<bridle-devices></bridle-devices>`;
      case "memory":
        return html`<bridle-memory></bridle-memory>`;
      case "health":
        return html`<bridle-health .modelReady=${status.model?.state === "ready"}></bridle-health>`;
      default:
        return html`<bridle-try .status=${status}></bridle-try>`;
    }
  }

  #signInForm(): TemplateResult {
    return html`<div class="page slim"><form class="card stack" @submit=${onSubmit(({ token = "" }) => this.#signIn(token))}>
      <h2>${t.token.title}</h2>
      <p class="quiet">${t.token.help}</p>
      <p class="quiet">${t.token.where}</p>
      ${hasToken() ? notice("fault", t.token.wrong) : nothing}
      <div class="fields">
        <label>${t.token.label}<input name="token" type="password" required autofocus autocomplete="current-password" /></label>
        <button>${t.token.title}</button>
      </div>
    </form></div>`;
  }
}
