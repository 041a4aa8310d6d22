import { Task, TaskStatus } from "@lit/task";
import { mdiPlay } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { EvalProgress, EvalReport, Scores } from "../../app/eval/report.ts";
import type { EvalEvent } from "../../app/http/eval-routes.ts";
import { ApiError, readEvents } from "../api.ts";
import { formatMs, formatNumber, formatPercent } from "../format.ts";
import { spokenNames, t, wordFor } from "../language.ts";
import { icon } from "../parts/icon.ts";
import { failure, notice } from "../parts/states.ts";
import { onSubmit, View } from "../parts/view.ts";

/** The eval runs for as long as its stream is read, so leaving the view stops it. */
@customElement("bridle-eval")
export class EvalRunner extends View {
  @property({ attribute: false }) modelReady = false;
  @state() private progress?: EvalProgress;

  readonly #run = new Task<[boolean], EvalReport | undefined>(this, {
    autoRun: false,
    task: async ([model], { signal }) => {
      let last: EvalEvent | undefined;
      this.progress = undefined;
      await readEvents<EvalEvent>("eval", { body: { model }, signal }, (event) => {
        last = event;
        this.progress = event.progress ?? this.progress;
      }).catch((error) => {
        if (!signal.aborted) throw error;
      });
      if (last?.report || signal.aborted) return last?.report;
      throw new ApiError(last?.error ? "internal_error" : "unreachable", last?.error);
    },
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#run.abort();
  }

  override render(): TemplateResult {
    const running = this.#run.status === TaskStatus.PENDING;
    const press = onSubmit(({ model }) => (running ? this.#run.abort() : this.#run.run([Boolean(model)])));
    const withModel = html`<label class="switch"><input type="checkbox" role="switch" name="model" />${t.eval.withModel}</label>`;
    return html`<section class="card stack">
      <form class="row" @submit=${press}>
        <div class="grow search"><h2>${t.eval.title}</h2><p class="quiet">${t.eval.help}</p></div>
        ${this.modelReady ? withModel : nothing}
        <button class=${running ? "outlined" : ""}>${running ? t.cancel : html`${icon(mdiPlay)}${t.eval.run}`}</button>
      </form>
      ${this.#run.render({
        pending:
          () => html`<label>${this.progress ? t.eval.progress(this.progress.done, this.progress.total) : t.working}
            <progress max=${this.progress?.total ?? 1} value=${this.progress?.done ?? 0}></progress>
          </label>`,
        error: (error) => failure(error),
        complete: (report) => report && reportOf(report),
      })}
    </section>`;
  }
}

function reportOf({ gate, total, languages, categories, failures, models }: EvalReport): TemplateResult {
  const verdict = html`<p>${gate.passed ? t.eval.passed : t.eval.failed}</p>
    ${gate.breaches.map((line) => html`<p class="small">${line}</p>`)}`;
  const columns = [total, ...Object.values(languages)];
  const brief = ["cases", "pass_rate", "false_allows", "wrong_device_actions"] as const;
  const failed = html`<details>
    <summary>${t.eval.failures(failures.length)}</summary>
    <ul class="list">${failures.map(
      ({ id, text, speech, problems }) => html`<li class="item"><div class="grow">
      <p class="strong">${text}</p><p>${speech}</p><p class="small">${[id, ...problems].join(" · ")}</p>
    </div></li>`,
    )}</ul>
  </details>`;
  return html`${notice(gate.passed ? "ok" : "fault", verdict)}
    ${models.length > 0 ? html`<p class="small">${t.stages.model}: ${models.join(", ")}</p>` : nothing}
    <div class="scrolls" tabindex="0"><table>
      <tr><td></td><th>${t.eval.all}</th>${Object.keys(languages).map((code) => html`<th>${wordFor(spokenNames, code) ?? code}</th>`)}</tr>
      ${Object.entries(t.eval.scores).map(([key, label]) => html`<tr><th>${label}</th>${columns.map((scores) => cell(scores[key as keyof Scores]))}</tr>`)}
    </table></div>
    <details>
      <summary>${t.eval.categories}</summary>
      <div class="scrolls" tabindex="0"><table>
        <tr><td></td>${brief.map((key) => html`<th>${t.eval.scores[key]}</th>`)}</tr>
        ${Object.entries(categories).map(([name, scores]) => html`<tr><th>${name}</th>${brief.map((key) => cell(scores[key]))}</tr>`)}
      </table></div>
    </details>
    ${failures.length > 0 ? failed : nothing}`;
}

function cell(score: Scores[keyof Scores]): TemplateResult {
  if (typeof score === "number") return html`<td>${formatNumber(score)}</td>`;
  if (score && "p50" in score) return html`<td>${formatMs(score.p50)}&nbsp;/ ${formatMs(score.p95)}</td>`;
  if (typeof score?.value !== "number") return html`<td class="quiet">${t.eval.noData}</td>`;
  return html`<td title="${score.count} / ${score.of}">${formatPercent(score.value)}</td>`;
}
