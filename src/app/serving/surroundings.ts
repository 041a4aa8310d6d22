import type { Address } from "../../adapters/home-assistant/session.ts";
import { Supervisor } from "../../adapters/supervisor/supervisor.ts";
import type { Options } from "../options.ts";

/** What is around Bridle: a Supervisor with its Home Assistant, a Home Assistant alone, or neither. */
export interface Surroundings {
  readonly supervisor?: Supervisor;
  readonly address?: Address;
}

export function surroundingsOf({ ha_url, ha_token }: Options, env = process.env): Surroundings {
  const supervisor = ha_url ? undefined : Supervisor.from(env);
  if (supervisor) return { supervisor, address: { url: supervisor.coreUrl, token: supervisor.token } };
  if (ha_url && ha_token) return { address: { url: ha_url.replace(/\/+$/, ""), token: ha_token } };
  if (ha_url || ha_token)
    throw new Error("Options: ha_url and ha_token go together, and only one is set (BRIDLE_HA_URL, BRIDLE_HA_TOKEN)");
  return {};
}
