import type { HomeFile, HomeFileEntity } from "../../adapters/home-file.ts";
import {
  type CatalogContents,
  type Entity,
  type EntityState,
  fileUnder,
  type Member,
  UNAVAILABLE,
} from "../../core/home.ts";

/** A home file that reads back as this catalog, with the unexposed entities that the gate knows of. */
export function homeFileOf(catalog: CatalogContents, states: Readonly<Record<string, EntityState>>): HomeFile {
  const exposed = new Set(catalog.entities.map(({ id }) => id));
  const all = new Map<string, Member & Partial<Entity>>(catalog.entities.map((entity) => [entity.id, entity]));
  const parts = new Map<string, string[]>();
  // A map visits what is added to it meanwhile.
  for (const { id, members = [], does = [], partOf = [], sources = [] } of all.values()) {
    for (const whole of partOf) if (!exposed.has(whole.id)) fileUnder(parts, whole.id, id);
    for (const member of [...members, ...does.map(({ target }) => target), ...sources, ...partOf])
      if (member.name !== undefined && !all.has(member.id)) all.set(member.id, member);
  }

  const entityOf = (entity: Member & Partial<Entity>): HomeFileEntity => {
    const { id, name = id, aliases = [], members, formerIds } = entity;
    const { state, attributes } = states[id] ?? UNAVAILABLE;
    const held = members?.map((member) => member.id) ?? parts.get(id);
    return {
      entity_id: id,
      name,
      aliases: [...aliases],
      area_id: entity.areaId,
      device_id: deviceIdOf(entity),
      state,
      attributes: { ...attributes, device_class: entity.deviceClass, entity_id: held },
      exposed: exposed.has(id) ? undefined : false,
      entity_category: entity.entityCategory,
      fields: entity.fields,
      source: entity.sources?.[0]?.id,
      former_ids: formerIds && [...formerIds],
      calls: entity.does?.map(({ target, service, values }) => ({ service, entity_ids: [target.id], values })),
    };
  };
  const devices = new Map([...all.values()].map((entity) => [deviceIdOf(entity), entity]));
  return {
    temperature_unit: catalog.temperatureUnit,
    time_zone: catalog.timeZone,
    floors: catalog.floors.map(({ id, name, aliases }) => ({ id, name, aliases: [...aliases] })),
    areas: catalog.areas.map(({ id, name, aliases, floorId }) => ({
      id,
      name,
      aliases: [...aliases],
      floor_id: floorId,
    })),
    devices: [...devices].flatMap(([id, { deviceName, manufacturer, model }]) =>
      id ? { id, name: deviceName, manufacturer, model } : [],
    ),
    entities: [...all.values()].map(entityOf),
  };
}

/** Of an unexposed entity's device, only the name is known. */
function deviceIdOf({ id, deviceId, deviceName }: Member & Partial<Entity>): string | undefined {
  return deviceId ?? (deviceName && id);
}
