import * as z from "zod/mini";
import { exposedIn, fieldsSchema, type HomeFile } from "../home-file.ts";
import type { Link } from "./link.ts";

const MAX_SCRIPTS = 200;

const script = z.object({ config: z.object({ fields: fieldsSchema }) });

/**
 * The home with its scripts' fields, where the bridge is too old to send them. Without them a script would be run bare, fail
 * unheard and be reported as run. Undefined where there is nothing to add.
 */
export async function withScriptFields(file: HomeFile, link: Pick<Link, "send">): Promise<HomeFile | undefined> {
  const scripts = exposedIn(file).filter(({ entity_id }) => entity_id.startsWith("script."));
  if (scripts.some(({ fields, calls }) => fields ?? calls)) return undefined;
  let found = false;
  for (const entity of scripts.slice(0, MAX_SCRIPTS)) {
    const answer = await link.send("script/config", { entity_id: entity.entity_id }).catch(() => undefined);
    entity.fields = script.safeParse(answer).data?.config.fields;
    found ||= Boolean(entity.fields);
  }
  return found ? file : undefined;
}
