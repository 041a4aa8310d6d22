import { setImmediate } from "node:timers/promises";
import { type Request, type Response, Router } from "express";
import * as z from "zod/mini";
import type { Catalog, Entity } from "../../core/home.ts";
import { domains } from "../../domains/index.ts";
import { collisionsIn } from "./collisions.ts";
import { type DeviceView, DeviceViewer } from "./device-view.ts";
import { countUpTo, parsed, shortText } from "./input.ts";
import type { HttpParts } from "./parts.ts";

/** Devices judged before a waiting speaker gets a turn. */
const BATCH = 50;

export interface DevicePage {
  readonly total: number;
  readonly devices: readonly DeviceView[];
}

export interface Room {
  /** Absent for the devices that are in none. */
  readonly id?: string;
  readonly name?: string;
  readonly devices: readonly Pick<Entity, "id" | "name">[];
}

const search = z.strictObject({
  search: z._default(shortText, ""),
  heldBack: z._default(z.union([z.boolean(), z.stringbool()], "true or false"), false),
  limit: countUpTo(5000, 100),
});

export function deviceRoutes({ agent, home, household }: HttpParts): Router {
  const list = async ({ body, query }: Request, response: Response): Promise<void> => {
    const wanted = parsed(search, body ?? query);
    const words = wanted.search.toLowerCase().split(/\s+/u);
    const viewer = await DeviceViewer.open(agent);
    const devices: DeviceView[] = [];
    let total = 0;
    for (const [index, entity] of roomsOf(home.catalog)
      .flatMap((room) => room.devices)
      .entries()) {
      if (index % BATCH === 0) await setImmediate();
      const device = viewer.describe(entity);
      if (!mentions(device, words) || (wanted.heldBack && !isHeldBack(viewer.actionsOf(entity)))) continue;
      if (++total <= wanted.limit) devices.push({ ...device, actions: viewer.actionsOf(entity) });
    }
    response.json({ total, devices } satisfies DevicePage);
  };

  return Router()
    .get("/devices", list)
    .post("/devices/search", list)
    .get("/rooms", (_request, response) => {
      const rooms: Room[] = roomsOf(home.catalog).map((room) => ({
        ...room,
        devices: room.devices.map(({ id, name }) => ({ id, name })),
      }));
      response.json({ rooms });
    })
    .get("/collisions", (_request, response) => {
      response.json({ collisions: collisionsIn(home.catalog, household.lessons.value) });
    });
}

/** Within a room, what can be moved comes before what can only be asked about. */
function roomsOf(catalog: Catalog): (Room & { devices: Entity[] })[] {
  const { areas, entities } = catalog.contents;
  const rank = ({ domain, name }: Entity): string => `${domains.has(domain) ? 0 : 1}${name.toLowerCase()}`;
  const sorted = (some: readonly Entity[]): Entity[] => some.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1));
  return [
    ...areas.map(({ id, name }) => ({ id, name, devices: sorted(catalog.inArea(id)) })),
    { devices: sorted(entities.filter(({ areaId }) => !catalog.area(areaId))) },
  ].filter(({ devices }) => devices.length > 0);
}

function mentions({ id, name, aliases, room }: Omit<DeviceView, "actions">, words: readonly string[]): boolean {
  const haystack = [id, name, room, ...aliases].join("\n").toLowerCase();
  return words.every((word) => haystack.includes(word));
}

function isHeldBack(actions: DeviceView["actions"]): boolean {
  return actions.some(
    ({ decision, narrowed, conditional }) => decision !== "allow" || narrowed || conditional.length > 0,
  );
}
