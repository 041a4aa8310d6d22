import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Logger } from "pino";
import { type Options, placeOptions } from "../options.ts";
import { dataPath } from "../parts.ts";
import { validate } from "../read-data.ts";

/** The token in the options, else one that is made once and kept. The log says where it is, never what it is. */
export function apiToken(options: Options, log: Logger): string {
  if (options.api_token) return options.api_token;
  const path = dataPath(options, "api-token");
  if (!existsSync(path)) writeFileSync(path, `${crypto.randomUUID()}\n`, { mode: 0o600, flush: true });
  log.info(`The token for the panel and the API is in ${path}`);
  return validate(placeOptions.api_token.def.innerType, readFileSync(path, "utf8").trim(), path);
}
