import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { NamedTrace } from "../../app/http/trace-routes.ts";
import { api } from "../api.ts";
import { formatMs } from "../format.ts";
import { locale, t } from "../language.ts";
import { loaded, notice, outcomeChip } from "../parts/states.ts";
import { View } from "../parts/view.ts";
import "./mend-trace.ts";
import { timeline } from "./timeline.ts";

@customElement("bridle-trace")
export class TraceDetail extends View {
  @property({ attribute: false }) traceId!: string;
  @property({ attribute: false }) modelReady = false;

  readonly #trace = new Task(this, {
    args: () => [this.traceId] as const,
    task: ([id], { signal }) => api<NamedTrace>(`traces/${encodeURIComponent(id)}`, { signal }),
    // On a phone the list has gone, and on any screen the next Tab should lead into the trace.
    onComplete: () => queueMicrotask(() => this.updateComplete.then(() => this.querySelector("h2")?.focus())),
  });

  override render(): unknown {
    return loaded(this.#trace, (trace) => this.#draw(trace));
  }

  #draw(trace: NamedTrace): TemplateResult {
    const { text, speech, outcome, at, room, source, ms, speaker } = trace;
    const when = new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "medium" });
    const facts = [when, room, speaker.satelliteId, t.sources[source], formatMs(ms)].filter(Boolean);
    return html`<article class="card stack">
        <header class="stack close">
          <div class="row between tight top"><h2 class="sentence grow" tabindex="-1">${text}</h2>${outcomeChip(outcome)}</div>
          <p class="speech">${speech}</p>
          <p class="small">${facts.join(" · ")}</p>
        </header>
        ${trace.redacted ? notice("info", t.trace.redacted) : nothing}
        ${timeline(trace)}
      </article>
      <bridle-mend .trace=${trace} .modelReady=${this.modelReady}></bridle-mend>`;
  }
}
