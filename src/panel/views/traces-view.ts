import { Task, TaskStatus } from "@lit/task";
import { mdiArrowLeft, mdiMagnify, mdiTimelineTextOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { Status } from "../../app/http/status-routes.ts";
import type { TraceSummary } from "../../app/traces/trace.ts";
import { api, followEvents } from "../api.ts";
import { formatMegabytes, formatMs } from "../format.ts";
import { locale, t } from "../language.ts";
import { formatMoment } from "../moment.ts";
import { askFirst } from "../parts/ask-first.ts";
import { icon, OUTCOME_ICONS } from "../parts/icon.ts";
import { empty, failure, loaded, notice, options } from "../parts/states.ts";
import { onValue, pause, View } from "../parts/view.ts";
import "../trace/trace-detail.ts";
import type { Erasure } from "../../app/http/trace-routes.ts";
import { chat } from "./try-chat.ts";

const PAGE = 50;
const MAX_SHOWN = 1000;
/** A search reads the stored traces, so a burst of requests is caught up with in one go. */
const CATCH_UP_MS = 1000;

@customElement("bridle-traces")
export class TracesView extends View {
  @property({ attribute: false }) status!: Status;
  @property({ attribute: false }) selected?: string;
  @state() private search = "";
  @state() private outcome = "";
  @state() private limit = PAGE;
  @state() private live = false;
  #hasHeard = false;
  #following?: AbortController;
  #catchUp?: ReturnType<typeof setTimeout>;

  readonly #list = new Task(this, {
    args: () => [this.search, this.outcome, this.limit] as const,
    task: async ([search, outcome, limit], { signal }) => {
      if (search) await pause(signal);
      const body = { search, outcome: outcome || undefined, limit, labels: search ? labelsOnScreen() : undefined };
      return (await api<{ traces: TraceSummary[] }>("traces/search", { body, signal })).traces;
    },
  });

  readonly #erasing = new Task(this, {
    autoRun: false,
    task: async () => {
      if (!(await askFirst(t.traces.eraseQuestion, t.traces.erase))) return;
      await api("traces", { method: "DELETE" });
      chat.turns = [];
      this.#erased();
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#following = new AbortController();
    const lost = (): void => {
      this.live = false;
    };
    void followEvents(
      "traces/live",
      this.#following.signal,
      (event: Partial<TraceSummary & Erasure>) => this.#heard(event),
      lost,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#following?.abort();
    clearTimeout(this.#catchUp);
  }

  /** The stream's first event is empty. It says that nothing more will be missed, so that is a time to read too. */
  #heard({ id, ...trace }: Partial<TraceSummary & Erasure>): void {
    const isNew = chat.hear(trace);
    // Each stream opens with the last erasure, and the first may tell of one that is long past.
    if (isNew && this.#hasHeard) this.#erased();
    if (trace.erasedAt) return;
    this.live = this.#hasHeard = true;
    // A list that is on its way may have been read before this request, and would replace a row added now.
    const shown = this.#list.status === TaskStatus.COMPLETE ? this.#list.value : undefined;
    if (id && shown && !this.search) {
      const wanted = (!this.outcome || this.outcome === trace.outcome) && !shown.some((each) => each.id === id);
      if (wanted) shown.splice(0, shown.length, ...[{ id, ...trace } as TraceSummary, ...shown].slice(0, this.limit));
      this.requestUpdate();
      return;
    }
    this.#catchUp ??= setTimeout(() => {
      this.#catchUp = undefined;
      void this.#list.run();
    }, CATCH_UP_MS);
  }

  #erased(): void {
    location.hash = "#/traces";
    this.dispatchEvent(new Event("erased"));
    void this.#list.run();
  }

  #filter(change: { search?: string; outcome?: string; limit?: number }): void {
    Object.assign(this, { limit: PAGE, ...change });
  }

  override render(): TemplateResult {
    const { enabled, retentionDays, bytes } = this.status.traces;
    if (!enabled) return html`<div class="page slim">${notice("info", t.traces.off)}</div>`;
    const detail = html`<a class="button plain back" href="#/traces">${icon(mdiArrowLeft)}${t.traces.back}</a>
      <bridle-trace .traceId=${this.selected} .modelReady=${this.status.model?.state === "ready"}></bridle-trace>`;
    return html`<div class="page split master ${this.selected ? "chosen" : ""}">
      <section class="card listing">
        <div class="row filters">
          <input class="grow" type="search" maxlength="200" aria-label=${t.traces.search} placeholder=${t.traces.search} @input=${onValue((search) => this.#filter({ search }))} />
          <select aria-label=${t.traces.outcome} @change=${onValue((outcome) => this.#filter({ outcome }))}>
            ${options({ "": t.traces.all, ...t.outcomes }, this.outcome)}
          </select>
          <span class="chip dot ${this.live ? "ok" : "warning"}" role="status">${this.live ? t.traces.live : t.traces.reconnecting}</span>
        </div>
        <div class="scrolls">${loaded(this.#list, (traces) => this.#rows(traces))}</div>
        ${this.#erasing.render({ error: (error) => failure(error) })}
        <div class="row between footer">
          <span class="small">${this.status.mode === "demo" ? t.traces.inMemory : t.traces.kept(retentionDays, formatMegabytes(bytes / 2 ** 20))}</span>
          <button class="plain danger" @click=${() => this.#erasing.run([])}>${t.traces.erase}</button>
        </div>
      </section>
      <section class="stack detail">
        ${this.selected ? keyed(this.selected, detail) : html`<div class="card">${empty(mdiTimelineTextOutline, t.traces.choose)}</div>`}
      </section>
    </div>`;
  }

  #rows(traces: readonly TraceSummary[]): TemplateResult {
    if (traces.length === 0) {
      return this.search || this.outcome
        ? empty(mdiMagnify, t.traces.noMatch)
        : empty(mdiTimelineTextOutline, t.traces.empty);
    }
    const more = html`<button class="plain wide" @click=${() => this.#filter({ limit: this.limit + PAGE })}>${t.more}</button>`;
    return html`<ol class="list">${repeat(
      traces,
      ({ id }) => id,
      (trace) => this.#row(trace),
    )}</ol>
      ${traces.length >= this.limit && this.limit < MAX_SHOWN ? more : nothing}`;
  }

  #row({ id, at, ms, text, outcome, source, room }: TraceSummary): TemplateResult {
    const facts = [t.outcomes[outcome], room, t.sources[source], formatMs(ms)].filter(Boolean);
    return html`<li><a class="item" href="#/traces/${id}" aria-current=${id === this.selected}>
      <span class="badge ${outcome}">${icon(OUTCOME_ICONS[outcome])}</span>
      <span class="grow"><span class="clamped strong">${text}</span><span class="small">${facts.join(" · ")}</span></span>
      <time class="small">${formatMoment(at, locale)}</time>
    </a></li>`;
  }
}

/** The panel's words for what a trace holds as codes, so that a search finds what was read on the screen. */
function labelsOnScreen(): Record<string, string> {
  return { ...t.rules, ...t.outcomes, ...t.sources, owner: t.ownerRule("") };
}
