import { Task, TaskStatus } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Room } from "../../app/http/device-routes.ts";
import type { Miss } from "../../app/http/miss-routes.ts";
import type { Names } from "../../app/http/names.ts";
import type { Status } from "../../app/http/status-routes.ts";
import type { Fix } from "../../app/misses/likeliest-fix.ts";
import type { Replay } from "../../app/replay/replay.ts";
import { api } from "../api.ts";
import { locale, t } from "../language.ts";
import { formatMoment } from "../moment.ts";
import { deviceField } from "../parts/device-field.ts";
import { loading, options } from "../parts/states.ts";
import { onSubmit, View } from "../parts/view.ts";
import { hass } from "../surroundings.ts";
import { afterFix, fixFailure, replayToday } from "../trace/after-fix.ts";

type Fields = Record<string, string>;

/** Bridle hears of a change in Home Assistant a moment after it is made. */
const SETTLING = { tries: 20, everyMs: 250 };

/** One group of misunderstood sentences, with its fix filled in. */
@customElement("bridle-miss")
export class MissRow extends View {
  @property({ attribute: false }) miss!: Miss;
  @property({ attribute: false }) names: Names = {};
  @property({ attribute: false }) devices: readonly Room[] = [];
  @property({ attribute: false }) rooms: Status["rooms"] = [];
  #fields: Fields = {};

  /** Without fields, it only replays. */
  readonly #fixing = new Task<[Fields?, boolean?], Replay>(this, {
    autoRun: false,
    task: async ([fields, replace]) => {
      const { id, fix, areaId } = this.miss;
      if (fields) {
        this.#fields = fields;
        await apply(this.miss, fields, replace);
      }
      return replayToday(id, (fix.type === "speaker" && this.#fields.areaId) || areaId);
    },
  });

  override render(): TemplateResult {
    const { id, text, speech, count, alike, at, room, fix, mended } = this.miss;
    const replay = html`<div><button class="outlined" @click=${() => this.#fixing.run([])}>${t.mend.replay}</button></div>`;
    return html`<article class="card stack close">
      <div class="row between tight top">
        <h3 class="sentence grow">${text}</h3>
        ${mended ? html`<span class="chip ok">${t.misses.mended}</span>` : nothing}
        <span class="chip">×${count}</span>
      </div>
      ${alike.map((other) => html`<p class="quiet">${other}</p>`)}
      <p class="small">${[formatMoment(at, locale), room, speech].filter(Boolean).join(" · ")}</p>
      ${mended ? replay : html`<p class="fix">${this.#cause(fix)}</p>${this.#form(fix)}`}
      ${this.#fixing.render({
        pending: () => loading(t.working),
        error: (error) => fixFailure(error, () => this.#fixing.run([this.#fields, true])),
        complete: (replayed) => afterFix(replayed),
      })}
      ${mended ? nothing : html`<a class="small other-fix" href="#/traces/${id}">${t.misses.otherFix}</a>`}
    </article>`;
  }

  #cause(fix: Fix): string {
    const { causes } = t.misses;
    if (fix.type === "alias") return causes.alias(fix.phrase);
    return fix.type === "room" ? causes.room(this.names[fix.entityId] ?? fix.entityId) : causes[fix.type];
  }

  #form(fix: Fix): TemplateResult {
    const form = (field: TemplateResult, label: string): TemplateResult =>
      html`<form class="fields" @submit=${onSubmit((fields) => this.#fixing.run([fields]))}>
        ${field}<button ?disabled=${this.#fixing.status === TaskStatus.PENDING}>${label}</button>
      </form>`;
    const { fixes } = t.misses;
    switch (fix.type) {
      case "alias":
        return form(deviceField(this.devices, fix.entityId), t.mend.alias);
      case "default": {
        const offered = this.devices
          .map((room) => ({ ...room, devices: room.devices.filter(({ id }) => fix.among.includes(id)) }))
          .filter(({ devices }) => devices.length > 0);
        return form(deviceField(offered, fix.entityId), fixes.default);
      }
      case "routine":
        return form(
          html`<label>${t.misses.command}<input name="command" required maxlength="200" autocomplete="off" value=${fix.command ?? ""} /></label>`,
          fixes.routine,
        );
      default: {
        // Rooms are Home Assistant's, and only its own page can change them, as the user who is signed in.
        if (!hass()) return html`<p>${t.misses.inHomeAssistant}</p>`;
        const rooms = { "": t.mend.choose, ...Object.fromEntries(this.rooms.map(({ id, name }) => [id, name])) };
        return form(
          html`<label>${t.misses.room}<select name="areaId" required>${options(rooms, fix.areaId)}</select></label>`,
          fixes.room,
        );
      }
    }
  }
}

async function apply(
  { fix, language, areaId: saidIn }: Miss,
  { entityId, command, areaId }: Fields,
  replace?: boolean,
): Promise<void> {
  switch (fix.type) {
    case "alias":
      return api("aliases", { body: { phrase: fix.phrase, entityId, language, replace } });
    case "default":
      return api("defaults", { body: { phrase: fix.phrase, entityId, among: fix.among } });
    case "routine":
      return api("routines", { body: { phrase: fix.phrase, command, language, areaId: saidIn } });
    case "speaker":
      return hass()?.callWS({ type: "config/device_registry/update", device_id: fix.deviceId, area_id: areaId });
    case "room":
      await hass()?.callWS({ type: "config/entity_registry/update", entity_id: fix.entityId, area_id: areaId });
      return settled(fix.entityId, areaId);
  }
}

async function settled(entityId: string, areaId: string | undefined): Promise<void> {
  for (let tries = 0; tries < SETTLING.tries; tries++) {
    const { rooms } = await api<{ rooms: Room[] }>("rooms");
    if (rooms.some(({ id, devices }) => id === areaId && devices.some((device) => device.id === entityId))) return;
    await new Promise((resolve) => setTimeout(resolve, SETTLING.everyMs));
  }
}
