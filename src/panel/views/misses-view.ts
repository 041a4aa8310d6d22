import { Task } from "@lit/task";
import { mdiCheckCircleOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Room } from "../../app/http/device-routes.ts";
import type { MissList, NameTroubles } from "../../app/http/miss-routes.ts";
import type { Status } from "../../app/http/status-routes.ts";
import { api } from "../api.ts";
import { t } from "../language.ts";
import { collisions, namedLine } from "../parts/collisions.ts";
import { empty, loaded, notice } from "../parts/states.ts";
import { View } from "../parts/view.ts";
import { Erasures } from "../trace/erasures.ts";
import "./miss-row.ts";

/** What the household could not say, and the names that will trip it up next. */
@customElement("bridle-misses")
export class MissesView extends View {
  @property({ attribute: false }) status!: Status;
  readonly #erasures = new Erasures(this);

  readonly #misses = new Task(this, {
    args: () => [this.#erasures.latest],
    task: (_args, { signal }) =>
      Promise.all([api<MissList>("misses", { signal }), api<{ rooms: Room[] }>("rooms", { signal })]),
  });

  readonly #names = new Task(this, {
    args: () => [],
    task: (_args, { signal }) => api<NameTroubles>("names", { signal }),
  });

  override render(): TemplateResult {
    return html`<div class="page split misses">
      <section class="stack close">
        <h2 class="heading">${t.misses.title}</h2>
        ${this.status.traces.enabled ? loaded(this.#misses, ([list, { rooms }]) => this.#list(list, rooms)) : notice("info", t.traces.off)}
      </section>
      <section class="stack close">
        <h2 class="heading">${t.names.title}</h2>
        ${loaded(this.#names, troubles)}
      </section>
    </div>`;
  }

  #list({ read, misses, names }: MissList, devices: readonly Room[]): TemplateResult {
    if (misses.length === 0) return html`<div class="card">${empty(mdiCheckCircleOutline, t.misses.empty)}</div>`;
    return html`${repeat(
      misses,
      ({ id }) => id,
      (miss) =>
        html`<bridle-miss .miss=${miss} .names=${names} .devices=${devices} .rooms=${this.status.rooms}></bridle-miss>`,
    )}
      <p class="small">${t.misses.help(read)}</p>`;
  }
}

function troubles({ twins, roomless, unpronounceable, alike }: NameTroubles): TemplateResult {
  if ([twins, roomless, unpronounceable, alike].every(({ length }) => length === 0))
    return html`<div class="card">${empty(mdiCheckCircleOutline, t.names.none)}</div>`;
  const section = (key: "roomless" | "unpronounceable" | "alike", rows: readonly TemplateResult[]): unknown =>
    rows.length === 0
      ? nothing
      : html`<details class="card list collisions ${key}" ?open=${rows.length < 5}>
          <summary class="item"><h2>${t.names[key]}</h2><span class="chip">${rows.length}</span></summary>
          <ul class="list">
            <li class="item small">${t.names[`${key}Help`]}</li>
            ${rows.map((row) => html`<li class="item"><p>${row}</p></li>`)}
          </ul>
        </details>`;
  const pairs = alike.map(([one, other]) => html`${namedLine(one)}<br />${namedLine(other)}`);
  return html`${twins.length > 0 ? collisions(twins) : nothing}
    ${section("alike", pairs)}
    ${section("roomless", roomless.map(namedLine))}
    ${section("unpronounceable", unpronounceable.map(namedLine))}`;
}
