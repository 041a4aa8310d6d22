import type { Check, Fix } from "../../adapters/ports.ts";
import { api } from "../api.ts";
import { type Hass, hass } from "../surroundings.ts";

interface Flow {
  readonly flow_id: string;
  readonly handler: string;
}

/** Bridle has no way to do these. The panel asks Home Assistant's own frontend, as the person who clicked. */
const AS_THE_USER = {
  async add_integration(frontend: Hass): Promise<void> {
    // The discovered flow ties the integration to the add-on.
    const waiting = await frontend.callWS<Flow[]>({ type: "config_entries/flow/progress" });
    const { flow_id } =
      waiting.find(({ handler }) => handler === "bridle") ??
      (await frontend.callApi<Flow>("POST", "config/config_entries/flow", { handler: "bridle" }));
    await frontend.callApi("POST", `config/config_entries/flow/${flow_id}`, {});
  },
  async turn_on(frontend: Hass): Promise<void> {
    const entities = await frontend.callWS<{ entity_id: string; platform: string }[]>({
      type: "config/entity_registry/list",
    });
    const found = entities.find(({ platform, entity_id }) => platform === "bridle" && entity_id.startsWith("switch."));
    const target = { entity_id: found?.entity_id };
    await frontend.callWS({ type: "call_service", domain: "switch", service: "turn_on", target });
  },
};

export type OneClick = Fix | keyof typeof AS_THE_USER;

export function fixesOf({ id, status, cause, fixes = [] }: Check): readonly OneClick[] {
  if (hass() && cause === "not_set_up") return ["add_integration"];
  return hass() && id === "execution" && status !== "ok" ? ["turn_on"] : fixes;
}

export async function applyFix(fix: OneClick): Promise<void> {
  const frontend = hass();
  if (!frontend || (fix !== "add_integration" && fix !== "turn_on")) return api("fix", { body: { fix } });
  await AS_THE_USER[fix](frontend).catch((refusal) => {
    throw new Error(`Home Assistant answered: ${refusal.body?.message ?? refusal.message ?? refusal.error}`);
  });
}
