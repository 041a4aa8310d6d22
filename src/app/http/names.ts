import type { Catalog } from "../../core/home.ts";

/** Devices' names by their ids. */
export type Names = Readonly<Record<string, string>>;

/** The present names of the devices whose ids occur anywhere in a record. */
export function namesIn(record: object, catalog: Catalog): Names {
  const ids = JSON.stringify(record).match(/(?<=")\w+\.\w+(?=")/g) ?? [];
  return Object.fromEntries(ids.flatMap((id) => catalog.entity(id) ?? []).map(({ id, name }) => [id, name]));
}
