import type { Action, Quantity, StoredCommand } from "../action.ts";
import { type Catalog, type Entity, fileUnder, type Home } from "../home.ts";
import type { Language } from "../language.ts";
import type { Deed } from "../reply.ts";
import type { Turn } from "../turn.ts";
import { piece, type Wordbook } from "./template.ts";
import { MAX_NAMED } from "./wording.ts";

type Setting = Pick<Turn, "home" | "domains" | "language">;
type Spoken = Pick<Language, "script"> & Wordbook;

/** Commands as they are spoken of: one deed for all the devices that do the same, in the order first met. */
export function deedsOf(commands: readonly StoredCommand[], turn: Setting): Deed[] {
  const alike = new Map<string, StoredCommand[]>();
  for (const command of commands) fileUnder(alike, likeness(command, turn.home), command);
  return [...alike.values()].flatMap((group) => {
    const same = new Map<string, StoredCommand[]>();
    for (const command of group) fileUnder(same, JSON.stringify(command.action), command);
    const deeds = [...same.values()].flatMap((part) => deedOf(part, turn) ?? []);
    const whole = deeds.length > 1 ? deedOf(group, turn) : undefined;
    if (!whole) return deeds;
    const items = deeds.flatMap(({ action }) => ("item" in action ? action.item : []));
    if (items.length > 0) return { ...whole, items };
    return deeds.length < MAX_NAMED ? deeds : { ...whole, varied: true };
  });
}

/** Commands with the same likeness differ at most in their device and their value, or else only in their item. */
function likeness({ entityId, action }: StoredCommand, home: Home): string {
  if (action.type === "set") return `${action.quantity} ${unitOf(action.quantity, entityId, home)}`;
  return "item" in action ? `${action.type} ${entityId}` : JSON.stringify(action);
}

function deedOf(commands: readonly StoredCommand[], { home, domains, language }: Setting): Deed | undefined {
  const [first] = commands;
  if (!first) return undefined;
  const { action } = first;
  if (action.type === "intent") return { names: [spelledOut(action.name)], action };

  const ids = [...new Set(commands.map(({ entityId }) => entityId))];
  const entities = ids.map((id) => home.catalog.entity(id));
  const kinds = entities.map((entity) => (entity && domains.get(entity.domain)?.kinds(entity)) ?? []);
  const area = home.catalog.area(entities[0]?.areaId);
  return {
    names: ids.map((id) => nameOf(id, home.catalog, language)),
    action,
    kind: kinds[0]?.find((kind) => kinds.every((its) => its.includes(kind))),
    place: area && entities.every((entity) => entity?.areaId === area.id) ? spokenName(area, language) : undefined,
    unit: unitOfAction(action, first.entityId, home),
  };
}

/** What to call a device: its name, after its room's where another has the same. One that has gone is spelled from its id. */
export function nameOf(entityId: string, catalog: Catalog, language?: Spoken): string {
  const entity = catalog.entity(entityId);
  if (!entity) return spelledOut(entityId.slice(entityId.indexOf(".") + 1));
  const name = spokenName(entity, language);
  const area = catalog.area(entity.areaId);
  const room = area && spokenName(area, language);
  const isTwin = (other: Entity): boolean => other.name === entity.name && other.areaId !== entity.areaId;
  const needsRoom = room && !name.includes(room) && catalog.ofDomain(entity.domain).some(isTwin);
  return needsRoom ? withItsRoom(name, room, language) : name;
}

/** "Kitchen Light", unless the language has a `name_in_room` that says it otherwise. */
export function withItsRoom(name: string, room: string, language?: Spoken): string {
  return (language && piece("name_in_room", { name, room }, language)) ?? `${room} ${name}`;
}

/** A device's or room's name, or where a voice of the language could not read that, its first alias that it could. */
export function spokenName({ name, aliases }: Pick<Entity, "name" | "aliases">, language?: Spoken): string {
  return (language && [name, ...aliases].find((each) => language.script.test(each))) ?? name;
}

function spelledOut(identifier: string): string {
  return identifier.replace(/(?<=[a-z])(?=[A-Z])|[_.]+/g, " ");
}

function unitOfAction(action: Action, entityId: string, home: Home): string | undefined {
  if (action.type === "set_range") return unitOf("temperature", entityId, home);
  return action.type === "set" ? unitOf(action.quantity, entityId, home) : undefined;
}

/** The unit of a device's quantity, as Home Assistant writes it. */
export function unitOf(quantity: Quantity, entityId: string, home: Home): string | undefined {
  if (quantity === "temperature") return home.catalog.contents.temperatureUnit;
  if (quantity === "color_temperature") return "K";
  if (quantity !== "value") return "%";
  const unit = home.stateOf(entityId).attributes.unit_of_measurement;
  return typeof unit === "string" ? unit : undefined;
}
