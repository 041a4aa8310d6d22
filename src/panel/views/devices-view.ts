import { Task } from "@lit/task";
import { mdiDevices, mdiMagnify, mdiPencil } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Collision } from "../../app/http/collisions.ts";
import type { DevicePage } from "../../app/http/device-routes.ts";
import type { ActionView, DeviceView } from "../../app/http/device-view.ts";
import type { PolicyFile, RuleChange } from "../../app/http/policy-routes.ts";
import type { Level } from "../../core/policy/policy.ts";
import { api } from "../api.ts";
import { actionName, explainRule, formatNumber, stateName } from "../format.ts";
import { t } from "../language.ts";
import { collisions } from "../parts/collisions.ts";
import { icon } from "../parts/icon.ts";
import { empty, levelChip, loaded, notice } from "../parts/states.ts";
import { onValue, pause, View } from "../parts/view.ts";
import { domainIcon } from "./domain-icons.ts";
import "../policy/policy-editor.ts";
import { policyFault } from "../policy/preview.ts";
import { unsaved } from "../policy/unsaved.ts";

const PAGE = 100;

@customElement("bridle-devices")
export class DevicesView extends View {
  @state() private search = "";
  @state() private heldBack = false;
  @state() private limit = PAGE;
  /** The editor is open, on the file as it is or with one change made. */
  @state() private editing?: { change?: RuleChange } = unsaved() && {};
  @state() private saves = 0;

  readonly #devices = new Task(this, {
    args: () => [this.search, this.heldBack, this.limit, this.saves] as const,
    task: async ([search, heldBack, limit], { signal }) => {
      if (search) await pause(signal);
      return api<DevicePage>("devices/search", { body: { search, heldBack, limit }, signal });
    },
  });

  readonly #warnings = new Task(this, {
    args: () => [this.saves],
    task: (_args, { signal }) =>
      Promise.all([api<PolicyFile>("policy", { signal }), api<{ collisions: Collision[] }>("collisions", { signal })]),
  });

  #set(change: { search?: string; heldBack?: boolean; limit?: number; editing?: DevicesView["editing"] }): void {
    Object.assign(this, change);
  }

  #closed({ detail: saved }: CustomEvent<boolean>): void {
    this.editing = undefined;
    if (saved) this.saves++;
  }

  override render(): TemplateResult {
    const [policy, names] = this.#warnings.value ?? [];
    const editor = html`<bridle-policy-editor .change=${this.editing?.change} @closed=${this.#closed}></bridle-policy-editor>`;
    return html`<div class="page">
      <div class="row">
        <input class="grow search" type="search" maxlength="200" aria-label=${t.devices.search} placeholder=${t.devices.search} @input=${onValue((search) => this.#set({ search, limit: PAGE }))} />
        <label class="switch"><input type="checkbox" role="switch" @change=${() => this.#set({ heldBack: !this.heldBack })} />${t.devices.heldBack}</label>
        <button @click=${() => this.#set({ editing: {} })}>${icon(mdiPencil)}${t.policy.edit}</button>
      </div>
      ${policy?.fault ? policyFault(policy.fault) : this.saves > 0 ? notice("ok", t.policy.saved) : nothing}
      ${names?.collisions.length ? collisions(names.collisions) : nothing}
      ${loaded(this.#devices, (page) => this.#rooms(page))}
      ${this.editing ? editor : nothing}
    </div>`;
  }

  #rooms({ total, devices }: DevicePage): TemplateResult {
    if (total === 0) {
      const filtered = this.search || this.heldBack;
      return html`<div class="card">${filtered ? empty(mdiMagnify, t.devices.noMatch) : empty(mdiDevices, t.devices.empty)}</div>`;
    }
    const room = (name?: string): TemplateResult => html`<section class="stack close">
        <h2 class="heading">${name ?? t.noRoom}</h2>
        <ul class="card list">${repeat(
          devices.filter(({ room }) => room === name),
          ({ id }) => id,
          (device) => this.#device(device),
        )}</ul>
      </section>`;
    const more = html`<button class="plain" @click=${() => this.#set({ limit: this.limit + PAGE })}>${t.more}</button>`;
    return html`${repeat(new Set(devices.map(({ room }) => room)), (name) => name, room)}
      <div class="row between"><p class="small" role="status">${t.devices.count(total)}</p>${devices.length < total ? more : nothing}</div>`;
  }

  #device({ id, domain, name, aliases, state, actions }: DeviceView): TemplateResult {
    const chips = actions.map(({ action, decision }) => levelChip(decision, actionName(action)));
    return html`<li><details class="device">
      <summary class="item">
        <span class="badge info">${icon(domainIcon(domain))}</span>
        <span class="naming"><span class="strong">${name}</span><span class="small">${stateName(state)}</span></span>
        <span class="row tight wraps chips">${chips.length > 0 ? chips : html`<span class="small">${t.devices.readOnly}</span>`}</span>
      </summary>
      <div class="stack close inside">
        <p class="small"><code>${id}</code>${aliases.length > 0 ? ` · ${t.devices.aliases}: ${aliases.join(", ")}` : ""}</p>
        ${actions.map((action) => this.#action(id, action))}
      </div>
    </details></li>`;
  }

  #action(entityId: string, view: ActionView): TemplateResult {
    const { action, decision, rule, member, range, options, narrowed, noValue, onlyAt, atOtherTimes, conditional } =
      view;
    const span = ({ min, max }: { min: number; max: number }): string =>
      `${formatNumber(min, 1)}–${formatNumber(max, 1)}`;
    const why = [
      explainRule(rule),
      member && t.devices.member(member),
      atOtherTimes && t.devices.forNow(t.levels[atOtherTimes]),
      onlyAt && t.devices.atValue(formatNumber(onlyAt.value, 1), t.levels[onlyAt.otherwise]),
      noValue && t.devices.noValue,
      narrowed && t.devices.narrowed(span(narrowed)),
      ...conditional
        .filter(({ name }) => !atOtherTimes || `owner:${name}` !== rule)
        .map(({ name, decision }) => t.devices.sometimes(name, decision && t.levels[decision])),
    ];
    const choice = ([level, label]: [string, string]): TemplateResult => {
      const edit = (): void => this.#set({ editing: { change: { entityId, action, decision: level as Level } } });
      return html`<button class=${level} aria-pressed=${level === decision} @click=${level === decision ? nothing : edit}>${label}</button>`;
    };
    return html`<div class="action">
      <div><p class="strong">${actionName(action)}</p><p class="small clamped">${range ? span(range) : options?.map(stateName).join(", ")}</p></div>
      <div class="segments" role="group" aria-label="${t.devices.policy}: ${actionName(action)}">${Object.entries(t.levels).map(choice)}</div>
      <p class="small" title=${rule}>${why.filter(Boolean).join(" · ")}</p>
    </div>`;
  }
}
