import { Task } from "@lit/task";
import { mdiDownload, mdiReplay, mdiTagPlusOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Room } from "../../app/http/device-routes.ts";
import type { NamedTrace } from "../../app/http/trace-routes.ts";
import type { Replay } from "../../app/replay/replay.ts";
import { api } from "../api.ts";
import { t } from "../language.ts";
import { deviceField } from "../parts/device-field.ts";
import { icon } from "../parts/icon.ts";
import { failure, loading, notice, options, progress } from "../parts/states.ts";
import { onSubmit, onValue, View } from "../parts/view.ts";
import { afterFix, fixFailure, replayToday } from "./after-fix.ts";
import { replayResult } from "./difference.ts";
import { missingName } from "./stage-summary.ts";

const STATES = ["on", "off", "open", "closed", "locked", "unlocked", "playing", "paused"];

/** The three things to do about a request that went wrong, each one press away. */
@customElement("bridle-mend")
export class MendTrace extends View {
  @property({ attribute: false }) trace!: NamedTrace;
  @property({ attribute: false }) modelReady = false;
  @state() private expected = "";

  readonly #rooms = new Task(this, {
    args: () => [],
    task: async (_args, { signal }) => (await api<{ rooms: Room[] }>("rooms", { signal })).rooms,
  });

  #alias: Record<string, string> = {};

  readonly #aliasing = new Task<[Record<string, string>, boolean?], TemplateResult>(this, {
    autoRun: false,
    task: async ([fields, replace]) => {
      this.#alias = fields;
      const body = { ...fields, language: this.trace.language, replace };
      const { phrase, name } = await api<{ phrase: string; name: string }>("aliases", { body });
      return html`${notice("ok", t.mend.aliasAdded(phrase, name))}${afterFix(await replayToday(this.trace.id), phrase)}`;
    },
  });

  readonly #replaying = new Task<[string], Replay>(this, {
    autoRun: false,
    task: ([using], { signal }) => api(`traces/${this.trace.id}/replay`, { body: { using }, signal }),
  });

  readonly #saving = new Task<[Record<string, string>], string>(this, {
    autoRun: false,
    task: async ([{ outcome, entityId, state }]) => {
      const body = { outcome: outcome || undefined, change: entityId ? { entityId, state } : undefined };
      const suite = await api<object>(`traces/${this.trace.id}/case`, { body });
      const download = `case-${this.trace.id}.json`;
      const href = URL.createObjectURL(new Blob([JSON.stringify(suite, undefined, 2)], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download }).click();
      return download;
    },
  });

  override render(): TemplateResult {
    const { live, ...withoutModel } = t.mend.bases;
    const bases = this.modelReady ? { ...withoutModel, live } : withoutModel;
    const { dry_run: _dryRun, failed: _failed, ...wanted } = t.outcomes;
    const outcomes = { "": t.mend.asRecorded, ...wanted };
    const expect = onValue((outcome) => {
      this.expected = outcome;
    });
    return html`<section class="card stack mend">
      <h2>${t.mend.title}</h2>
      <form class="fields" @submit=${onSubmit((fields) => this.#aliasing.run([fields]))}>
        <label>${t.mend.phrase}<input name="phrase" required autocomplete="off" value=${missingName(this.trace) ?? ""} /></label>
        ${deviceField(this.#rooms.value)}
        <button class="outlined">${icon(mdiTagPlusOutline)}${t.mend.alias}</button>
      </form>
      ${this.#rooms.render({ error: (error) => failure(error, () => this.#rooms.run()) })}
      ${this.#aliasing.render({
        initial: () => html`<p class="small">${t.mend.unexposed}</p>`,
        pending: () => loading(t.working),
        error: (error) => fixFailure(error, () => this.#aliasing.run([this.#alias, true])),
        complete: (result) => result,
      })}
      <form class="fields" @submit=${onSubmit(({ using = "" }) => this.#replaying.run([using]))}>
        <label>${t.mend.replayWith}<select name="using">${options(bases, "current")}</select></label>
        <button class="outlined">${icon(mdiReplay)}${t.mend.replay}</button>
      </form>
      ${progress(this.#replaying, replayResult)}
      <form class="fields" @submit=${onSubmit((fields) => this.#saving.run([fields]))}>
        <label>${t.mend.expected}<select name="outcome" @change=${expect}>${options(outcomes, "")}</select></label>
        ${this.expected === "done" ? this.#changeFields() : nothing}
        <button class="outlined">${icon(mdiDownload)}${t.mend.save}</button>
      </form>
      ${progress(this.#saving, (file) => notice("ok", t.mend.saved(file)))}
    </section>`;
  }

  #changeFields(): TemplateResult {
    return html`${deviceField(this.#rooms.value)}
      <label>${t.mend.state}<input name="state" required list="states" value="on" autocomplete="off" /></label>
      <datalist id="states">${STATES.map((state) => html`<option>${state}</option>`)}</datalist>`;
  }
}
