import * as z from "zod/mini";
import type { CatalogContents, Entity } from "../core/home.ts";
import type { JsonObject } from "../core/json.ts";
import { holdingsShape, withHoldings } from "./policy/holdings.ts";

export const MAX_ENTITIES = 10_000;

const optionalText = z.nullish(z.string());
const listOf = <Item extends z.core.SomeType>(item: Item) => z.nullish(z.array(item));
const named = { name: z.string(), aliases: listOf(z.nullable(z.string())) };

const fieldSchema = z.object({
  name: optionalText,
  required: z.nullish(z.boolean()),
  default: z.optional(z.unknown()),
  selector: z.nullish(z.record(z.string(), z.unknown())),
});

export const fieldsSchema = z.nullish(z.record(z.string(), z.nullable(fieldSchema)));

const deviceSchema = z.object({
  id: z.string(),
  name: optionalText,
  area_id: optionalText,
  manufacturer: optionalText,
  model: optionalText,
});

const entitySchema = z.object({
  entity_id: z.string().check(z.regex(/^\w+\.\S+$/, "Expected an id such as light.desk")),
  ...named,
  area_id: optionalText,
  device_id: optionalText,
  state: z.string(),
  attributes: z.nullish(z.record(z.string(), z.unknown())),
  exposed: z.nullish(z.boolean()),
  entity_category: optionalText,
  fields: fieldsSchema,
  ...holdingsShape,
  items: listOf(z.object({ summary: z.string(), status: z.nullish(z.enum(["needs_action", "completed"])) })),
  events: listOf(
    z.object({
      summary: z.string(),
      start: z.string(),
      end: optionalText,
      location: optionalText,
      description: optionalText,
    }),
  ),
  forecast: listOf(z.looseObject({ datetime: z.string() })),
});

/** A whole home as data, in Home Assistant's terms: what the bridge sends, and what `pipe`, `ask` and `eval` read. */
export const homeFileSchema = z.object({
  temperature_unit: z.nullish(z.enum(["°C", "°F"])),
  time_zone: z.nullish(z.string().check(z.refine(isTimeZone, "Expected a time zone such as Europe/Paris"))),
  floors: listOf(z.object({ id: z.string(), ...named })),
  areas: listOf(z.object({ id: z.string(), ...named, floor_id: optionalText })),
  devices: listOf(deviceSchema),
  entities: z.nullish(
    z.array(entitySchema).check(
      z.maxLength(MAX_ENTITIES, `A home can have at most ${MAX_ENTITIES} entities`),
      z.refine((all) => new Set(all.map((one) => one.entity_id)).size === all.length, "An entity_id is used twice"),
    ),
  ),
});

export type HomeFile = z.infer<typeof homeFileSchema>;
export type HomeFileEntity = z.infer<typeof entitySchema>;
type HomeFileDevice = z.infer<typeof deviceSchema>;

function isTimeZone(timeZone: string): boolean {
  try {
    // Asking Intl costs 8 MiB, and the Supervisor starts the add-on in the home's own zone.
    return timeZone === "UTC" || timeZone === process.env.TZ || Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export function attributesOf(entity: HomeFileEntity | undefined): JsonObject {
  return (entity?.attributes ?? {}) as JsonObject;
}

export function exposedIn(file: HomeFile): HomeFileEntity[] {
  return file.entities?.filter(({ exposed }) => exposed !== false) ?? [];
}

function deviceClassOf(entity: HomeFileEntity | undefined): string | undefined {
  const deviceClass = attributesOf(entity).device_class;
  return typeof deviceClass === "string" ? deviceClass : undefined;
}

/** Most entities have none of these, and a key that is absent takes no memory. */
function particularsOf(entity: HomeFileEntity, device: HomeFileDevice | undefined): Partial<Entity> {
  const fields = Object.entries(entity.fields ?? {}).map(([key, field]) => [key, withoutNulls(field ?? {})]);
  return withoutNulls({
    manufacturer: device?.manufacturer,
    model: device?.model,
    entityCategory: entity.entity_category,
    fields: fields.length > 0 ? Object.fromEntries(fields) : undefined,
  });
}

function withoutNulls(record: object): object {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null && value !== undefined));
}

export function catalogOf(file: HomeFile): CatalogContents {
  const devices = new Map(file.devices?.map((device) => [device.id, device]));
  const namesOf = ({ name, aliases }: Pick<HomeFileEntity, "name" | "aliases">) => ({
    name,
    aliases: aliases?.filter((alias) => alias !== null) ?? [],
  });
  const entityOf = (entity: HomeFileEntity): Entity => {
    const device = devices.get(entity.device_id ?? "");
    return {
      id: entity.entity_id,
      domain: entity.entity_id.slice(0, entity.entity_id.indexOf(".")),
      ...namesOf(entity),
      areaId: entity.area_id ?? device?.area_id ?? undefined,
      deviceId: entity.device_id ?? undefined,
      deviceName: device?.name ?? undefined,
      deviceClass: deviceClassOf(entity),
      ...particularsOf(entity, device),
    };
  };
  return {
    temperatureUnit: file.temperature_unit ?? "°C",
    timeZone: file.time_zone ?? "UTC",
    floors: file.floors?.map((floor) => ({ id: floor.id, ...namesOf(floor) })) ?? [],
    areas: file.areas?.map((area) => ({ id: area.id, ...namesOf(area), floorId: area.floor_id ?? undefined })) ?? [],
    entities: exposedIn(file).map(withHoldings(file.entities ?? [], entityOf)),
  };
}
