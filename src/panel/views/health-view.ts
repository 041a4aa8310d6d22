import { Task } from "@lit/task";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Health, Period } from "../../app/telemetry/health.ts";
import type { Outcome, Source } from "../../core/turn.ts";
import { api } from "../api.ts";
import { formatMegabytes, formatMs, formatNumber, formatPercent } from "../format.ts";
import { locale, t } from "../language.ts";
import { chart, type Series } from "../parts/chart.ts";
import { loaded, options } from "../parts/states.ts";
import { onValue, View } from "../parts/view.ts";
import "./eval-runner.ts";

const PRESSURE_TONES = { normal: "ok", tight: "warning", critical: "fault" } as const;

/** Each divides its hours into round spans. */
const PERIODS: Record<string, number> = { 1: 30, 24: 24, 168: 28 };

@customElement("bridle-health")
export class HealthView extends View {
  @property({ attribute: false }) modelReady = false;
  @state() private hours = "24";
  #chosen = false;

  readonly #health = new Task(this, {
    args: () => [this.hours] as const,
    task: ([hours], { signal }) => api<Health>(`statistics?hours=${hours}&periods=${PERIODS[hours]}`, { signal }),
    // A Bridle that has only just started would have one column to show for the day.
    onComplete: ({ total, periods }) => {
      if (!this.#chosen && total.turns > 0 && periods.at(-1)?.turns === total.turns) this.hours = "1";
    },
  });

  override render(): TemplateResult {
    const choose = onValue((hours) => {
      this.#chosen = true;
      this.hours = hours;
    });
    return html`<div class="page">
      <div class="row end"><select aria-label=${t.health.window} @change=${choose}>${options(t.health.windows, this.hours)}</select></div>
      ${loaded(this.#health, (health) => html`${tiles(health)}<div class="charts">${charts(health)}</div>`)}
      <bridle-eval .modelReady=${this.modelReady}></bridle-eval>
    </div>`;
  }
}

function tiles({ total: { turns, latency, sources }, memory }: Health): TemplateResult {
  const figures = [
    [t.health.requests, formatNumber(turns)],
    [t.health.median, latency && formatMs(latency.p50)],
    [t.health.slowest, latency && formatMs(latency.p95)],
    [t.health.modelShare, turns > 0 && formatPercent((sources.model ?? 0) / turns)],
    [t.health.resident, formatMegabytes(memory.residentMb)],
  ];
  return html`<dl class="tiles">
    ${figures.map(([label, value]) => html`<div class="card"><dt class="small">${label}</dt><dd>${value || "–"}</dd></div>`)}
  </dl>`;
}

function charts({ periods: all, periodMs, memory }: Health): TemplateResult[] {
  const day = all.length * periodMs > 86_400_000 ? ({ weekday: "short" } as const) : {};
  const periods = all.map(({ start }) =>
    new Date(start).toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" }),
  );
  const line = (label: string, tone: string, read: (period: Period) => number | undefined): Series => ({
    label,
    tone,
    values: all.map(read),
  });

  const latency = [
    line(t.health.slowest, "pale", ({ latency }) => latency?.p95),
    line(t.health.median, "primary", ({ latency }) => latency?.p50),
  ];
  const outcomes = Object.entries(t.outcomes).map(([outcome, label]) =>
    line(label, outcome, ({ outcomes }) => outcomes[outcome as Outcome]),
  );
  const shares = Object.entries(t.sources).map(([source, label]) =>
    line(label, `by-${source}`, ({ sources, turns }) => turns && (sources[source as Source] ?? 0) / turns),
  );
  const pressures = Object.entries(PRESSURE_TONES).map(([level, tone]) =>
    line(t.health.pressures[level as keyof typeof PRESSURE_TONES], tone, (period) => {
      const sample = period.memory ?? (period === all.at(-1) ? memory : undefined);
      return sample?.pressure === level ? sample.availableMb : undefined;
    }),
  );
  return [
    chart({ title: t.health.latency, periods, series: latency, format: formatMs, overlaid: true }),
    chart({ title: t.health.outcomes, periods, series: outcomes, format: formatNumber }),
    chart({ title: t.health.share, periods, series: shares, format: formatPercent, top: 1 }),
    chart({ title: t.health.pressure, periods, series: pressures, format: formatMegabytes }),
  ];
}
