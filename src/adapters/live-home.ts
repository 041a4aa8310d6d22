import { isDeepStrictEqual } from "node:util";
import { Catalog, type CatalogContents, type Entity, type EntityState, type Home, UNAVAILABLE } from "../core/home.ts";

/** The registry as it stands, joined from every source of devices. */
export class LiveHome implements Home {
  readonly #sources = new Map<string, Partial<CatalogContents>>();
  readonly #states = new Map<string, EntityState>();
  readonly #watchers = new Set<(entityId: string) => void>();
  #catalog: Catalog | undefined;
  #version = 0;
  readonly #timeZone: string;

  /** `timeZone` holds unless a source declares one. */
  constructor(timeZone = "UTC") {
    this.#timeZone = timeZone;
  }

  get catalog(): Catalog {
    this.#catalog ??= this.#join();
    return this.#catalog;
  }

  stateOf(entityId: string): EntityState {
    return this.#states.get(entityId) ?? UNAVAILABLE;
  }

  /** Replaces all that one source has declared. */
  declare(source: string, contents: Partial<CatalogContents>): void {
    const gone = new Map<string, Entity>();
    for (const entity of this.#sources.get(source)?.entities ?? []) gone.set(entity.id, entity);
    // An unchanged entity keeps its object, so that two versions of a large home take little more room than one.
    const entities = contents.entities?.map((entity) => {
      const known = gone.get(entity.id);
      gone.delete(entity.id);
      return known && isDeepStrictEqual(known, entity) ? known : entity;
    });
    for (const id of gone.keys()) this.#states.delete(id);
    this.#sources.set(source, { ...contents, entities });
    this.#catalog = undefined;
  }

  /** Lets go of the catalog and of the indexes that are cached against it. The next reader makes it again. */
  releaseCatalog(): void {
    this.#catalog = undefined;
  }

  setState(entityId: string, { state, attributes }: EntityState): void {
    this.#states.set(entityId, { state, attributes, version: ++this.#version });
    for (const watcher of this.#watchers) watcher(entityId);
  }

  /** Calls back on every change of state, until the returned function is called. */
  watch(watcher: (entityId: string) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  #join(): Catalog {
    const sources = [...this.#sources.values()];
    const areas = new Map(sources.flatMap((source) => source.areas ?? []).map((area) => [area.id, area]));
    const contents: CatalogContents = {
      temperatureUnit: sources.find((source) => source.temperatureUnit)?.temperatureUnit ?? "°C",
      timeZone: sources.find((source) => source.timeZone)?.timeZone ?? this.#timeZone,
      floors: sources.flatMap((source) => source.floors ?? []),
      areas: [...areas.values()],
      entities: sources.flatMap((source) => source.entities ?? []),
    };
    return new Catalog(contents, ++this.#version);
  }
}
