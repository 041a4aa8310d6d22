import { html, type TemplateResult } from "lit";
import type { Collision } from "../../app/http/collisions.ts";
import type { Named } from "../../app/misses/troublesome-names.ts";
import { t } from "../language.ts";

export function namedLine({ id, name, room }: Named): TemplateResult {
  return html`${name}${room ? ` · ${room}` : ""} <code class="small">${id}</code>`;
}

export function collisions(found: readonly Collision[]): TemplateResult {
  const row = ({ name, devices, sameRoom }: Collision): TemplateResult => html`<li class="item"><div class="grow">
      <p class="strong">“${name}”</p>
      <ul class="bare">${devices.map((device) => html`<li>${namedLine({ ...device, room: device.room ?? t.noRoom })}</li>`)}</ul>
      <p class=${sameRoom ? "fix" : "small"}>${sameRoom ? t.devices.sameRoom : t.devices.otherRooms}</p>
    </div></li>`;
  const serious = found.some(({ sameRoom }) => sameRoom);
  return html`<details class="card list collisions" ?open=${serious && found.length < 5}>
    <summary class="item"><h2>${t.devices.collisions}</h2><span class="chip ${serious ? "warning" : ""}">${found.length}</span></summary>
    <ul class="list">${found.map(row)}</ul>
  </details>`;
}
