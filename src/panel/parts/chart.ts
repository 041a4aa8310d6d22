import { html, nothing, type TemplateResult } from "lit";
import { t } from "../language.ts";

export interface Series {
  readonly label: string;
  /** The class that gives its colour. */
  readonly tone: string;
  /** One for each period; undefined where there is no data. */
  readonly values: readonly (number | undefined)[];
}

export interface Chart {
  readonly title: string;
  readonly periods: readonly string[];
  readonly series: readonly Series[];
  readonly format: (value: number) => string;
  /** The series stand one behind another, tallest first, and are not stacked. */
  readonly overlaid?: boolean;
  readonly top?: number;
}

/** A column for each period, and the same figures as a table. */
export function chart({ title, periods, series: all, format, overlaid, top }: Chart): TemplateResult {
  const series = all.filter(({ values }) => values.some(Boolean));
  const columns = periods.map((period, index) => ({ period, values: series.map(({ values }) => values[index] ?? 0) }));
  const heights = columns.map(({ values }) => (overlaid ? Math.max(0, ...values) : values.reduce((a, b) => a + b, 0)));
  const scale = top ?? roundUp(Math.max(...heights));
  const legend = series.map(({ label, tone }) => html`<li class=${tone}>${label}</li>`);

  const column = ({ period, values }: (typeof columns)[number]): TemplateResult => {
    const figures = series.flatMap(({ label }, index) => (values[index] ? `${label}: ${format(values[index])}` : []));
    return html`<div class="column ${overlaid ? "overlaid" : ""}" title=${[period, ...figures].join("\n")}>
      ${values.map((value, index) =>
        value
          ? html`<div class=${series[index]?.tone ?? ""} .style=${`height: ${(100 * value) / scale}%`}></div>`
          : nothing,
      )}
    </div>`;
  };
  const plot = html`<div class="plot" aria-hidden="true">
      <div class="scale"><span>${format(scale)}</span><span>${format(scale / 2)}</span><span>0</span></div>
      <div class="columns">${columns.map(column)}</div>
      <div class="times">${[periods[0], periods[periods.length >> 1], periods.at(-1)].map((time) => html`<span>${time}</span>`)}</div>
    </div>
    <ul class="legend" aria-hidden="true">${legend}</ul>
    <details>
      <summary class="small">${t.health.figures}</summary>
      <div class="scrolls" tabindex="0"><table>
        <tr><th>${t.health.period}</th>${series.map(({ label }) => html`<th>${label}</th>`)}</tr>
        ${columns
          .filter(({ values }) => values.some(Boolean))
          .map(
            ({ period, values }) =>
              html`<tr><th>${period}</th>${values.map((value) => html`<td>${format(value)}</td>`)}</tr>`,
          )}
      </table></div>
    </details>`;
  return html`<figure class="card stack chart">
    <figcaption><h2>${title}</h2></figcaption>
    ${series.length > 0 ? plot : html`<p class="empty">${t.health.noData}</p>`}
  </figure>`;
}

/** The next even multiple of a power of ten, so that the middle line has a round value too. */
function roundUp(value: number): number {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(value / 2)));
  return Math.ceil(value / step) * step;
}
