import type { Json, JsonObject } from "./json.ts";

export type TemperatureUnit = "°C" | "°F";

export interface Floor {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
}

export interface Area extends Floor {
  readonly floorId?: string;
}

/** What the gate must know of an entity that moves with another. It need not be exposed: its risk counts all the same. */
export interface Member {
  readonly id: string;
  /** Absent where nothing has this id any more. */
  readonly name?: string;
  readonly aliases?: readonly string[];
  readonly areaId?: string;
  readonly deviceName?: string;
  readonly deviceClass?: string;
  readonly formerIds?: readonly string[];
  /** The unexposed groups that hold it at any depth, and for a switch, whatever it is shown as. */
  readonly partOf?: readonly Member[];
  /** The switches behind a light, fan, cover, valve, lock or siren that only shows them. */
  readonly sources?: readonly Member[];
}

/** One thing that a script or a custom intent is configured to do. */
export interface Call {
  readonly target: Member;
  /** Such as `lock.unlock`. Absent where it could be anything. */
  readonly service?: string;
  /** The numbers in its data. */
  readonly values?: Readonly<Record<string, number>>;
}

/** One of a script's inputs. `selector` is Home Assistant's own, such as `{ number: { min: 1, max: 5 } }`. */
export interface ScriptField {
  readonly name?: string;
  readonly required?: boolean;
  readonly default?: Json;
  readonly selector?: JsonObject;
}

/** The slow-changing facts about an exposed entity. */
export interface Entity extends Member {
  readonly id: string;
  readonly domain: string;
  readonly name: string;
  readonly aliases: readonly string[];
  /** Its own room, else its device's. */
  readonly areaId?: string;
  readonly deviceId?: string;
  readonly deviceName?: string;
  /** Of its device. */
  readonly manufacturer?: string;
  readonly model?: string;
  readonly deviceClass?: string;
  /** `config` or `diagnostic`, for an entity that is not what its device is for. */
  readonly entityCategory?: string;
  /** A script's inputs, by key. */
  readonly fields?: Readonly<Record<string, ScriptField>>;
  /** Nested groups are flattened. */
  readonly members?: readonly Member[];
  /** A script's calls, with those of the scripts that it runs. */
  readonly does?: readonly Call[];
  /** The executor that reaches it. Absent for Home Assistant. */
  readonly backend?: string;
}

/** A state and its attributes, in Home Assistant's terms whatever the backend. */
export interface EntityState {
  readonly state: string;
  readonly attributes: JsonObject;
  /** Rises with each change, so that a plan can tell that it is stale. */
  readonly version?: number;
}

export interface CatalogContents {
  readonly temperatureUnit: TemperatureUnit;
  readonly timeZone: string;
  readonly floors: readonly Floor[];
  readonly areas: readonly Area[];
  readonly entities: readonly Entity[];
}

/** Everything that can be named. It never changes: a rename makes a new one, so indexes can be cached against it. */
export class Catalog {
  readonly contents: CatalogContents;
  readonly version: number;
  readonly #entities: ReadonlyMap<string, Entity>;
  readonly #areas: ReadonlyMap<string, Area>;
  readonly #byDomain = new Map<string, Entity[]>();
  readonly #byArea = new Map<string, Entity[]>();

  constructor(contents: CatalogContents, version = 0) {
    this.contents = contents;
    this.version = version;
    this.#entities = new Map(contents.entities.map((entity) => [entity.id, entity]));
    this.#areas = new Map(contents.areas.map((area) => [area.id, area]));
    for (const entity of contents.entities) {
      fileUnder(this.#byDomain, entity.domain, entity);
      if (entity.areaId) fileUnder(this.#byArea, entity.areaId, entity);
    }
  }

  entity(id: string): Entity | undefined {
    return this.#entities.get(id);
  }

  area(id: string | undefined): Area | undefined {
    return id === undefined ? undefined : this.#areas.get(id);
  }

  /** By its id, or else by its name or an alias, in any letter case. */
  areaNamed(said: string): Area | undefined {
    const fits = (word: string): boolean => word.toLowerCase() === said.toLowerCase();
    const { areas } = this.contents;
    return (
      this.area(said) ??
      areas.find(({ id, name }) => fits(id) || fits(name)) ??
      areas.find(({ aliases }) => aliases.some(fits))
    );
  }

  ofDomain(domain: string): readonly Entity[] {
    return this.#byDomain.get(domain) ?? [];
  }

  inArea(areaId: string): readonly Entity[] {
    return this.#byArea.get(areaId) ?? [];
  }
}

export function fileUnder<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = map.get(key);
  if (items) items.push(item);
  else map.set(key, [item]);
}

/** The home as the core sees it. The states that a turn reads are the ones that its trace keeps. */
export interface Home {
  readonly catalog: Catalog;
  stateOf(entityId: string): EntityState;
}

export const UNAVAILABLE: EntityState = { state: "unavailable", attributes: {} };

/** An entity together with its present state. */
export interface Device extends EntityState {
  readonly entity: Entity;
  readonly temperatureUnit: TemperatureUnit;
}

export function deviceOf(home: Home, entity: Entity): Device {
  const { state, attributes, version } = home.stateOf(entity.id);
  return { entity, state, attributes, version, temperatureUnit: home.catalog.contents.temperatureUnit };
}
