import { html, type TemplateResult } from "lit";
import type { Room } from "../../app/http/device-routes.ts";
import { t } from "../language.ts";

/** A choice of one device, by room. */
export function deviceField(rooms: readonly Room[] = [], selected?: string): TemplateResult {
  const group = ({ name, devices }: Room): TemplateResult => html`<optgroup label=${name ?? t.noRoom}>
    ${devices.map(({ id, name }) => html`<option value=${id} ?selected=${id === selected}>${name}</option>`)}
  </optgroup>`;
  return html`<label>${t.mend.device}
    <select name="entityId" required><option value="">${t.mend.choose}</option>${rooms.map(group)}</select>
  </label>`;
}
