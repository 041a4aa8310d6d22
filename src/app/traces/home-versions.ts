import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { CatalogContents, Entity, Home } from "../../core/home.ts";
import { type Context, TRACE_VERSION } from "./trace.ts";

/** A reader that knows only whole homes passes over a file of this version. */
export const EDITS_VERSION = 2;

/** So many entities of the base, from this index on. */
type Run = [from: number, count: number];

/** A home as its differences from one that is stored whole. */
export interface HomeEdits {
  /** The hash of the whole one. */
  readonly base: string;
  readonly changed: Partial<Omit<CatalogContents, "entities">>;
  readonly entities: readonly (Run | Entity)[];
  /** Of the entities that are written out here. */
  readonly states: Context["home"]["states"];
}

export interface HomeVersion {
  readonly hash: string;
  /** What must be stored for it to be read again, by hash. Each is made only if it is not there yet. */
  readonly files: readonly (readonly [hash: string, make: () => object])[];
}

/** Names each catalog for the traces, so that a rename in a large home stores a few lines and not the home again. */
export class HomeVersions {
  readonly #known = new WeakMap<CatalogContents, HomeVersion>();
  #base: { readonly contents: CatalogContents; readonly version: HomeVersion } | undefined;

  /** It keeps `home`, which must be the live one: a turn's view would keep that turn's name indexes in memory. */
  of(contents: CatalogContents, home: Home): HomeVersion {
    const version = this.#known.get(contents) ?? this.#asEdits(contents, home) ?? this.#asBase(contents, home);
    this.#known.set(contents, version);
    return version;
  }

  #asBase(contents: CatalogContents, home: Home): HomeVersion {
    const { entities, ...rest } = contents;
    const hash = hashOf(rest, entities);
    const make = (): object => ({
      version: TRACE_VERSION,
      value: { catalog: contents, states: statesOf(entities, home) },
    });
    this.#base = { contents, version: { hash, files: [[hash, make]] } };
    return this.#base.version;
  }

  #asEdits(contents: CatalogContents, home: Home): HomeVersion | undefined {
    const base = this.#base;
    if (!base) return undefined;
    const entities = entitiesAgainst(base.contents.entities, contents.entities);
    // The edits grow with each version. Past this, a new base costs less than writing them out again and again.
    if (entities.length > 4 * Math.sqrt(contents.entities.length)) return undefined;
    const changed = Object.entries(contents).filter(
      ([key, value]) => key !== "entities" && !isDeepStrictEqual(value, base.contents[key as keyof CatalogContents]),
    );
    return versionOf({ base: base.version.hash, changed: Object.fromEntries(changed), entities }, base.version, home);
  }
}

export function withEdits(base: Context["home"], { changed, entities, states }: HomeEdits): Context["home"] {
  const all = entities.flatMap((part) =>
    Array.isArray(part) ? base.catalog.entities.slice(part[0], part[0] + part[1]) : part,
  );
  return { catalog: { ...base.catalog, ...changed, entities: all }, states: { ...base.states, ...states } };
}

function versionOf(edits: Omit<HomeEdits, "states">, base: HomeVersion, home: Home): HomeVersion {
  const hash = hashOf(edits);
  const written = edits.entities.filter((part): part is Entity => !Array.isArray(part));
  const make = (): object => ({ version: EDITS_VERSION, value: { ...edits, states: statesOf(written, home) } });
  return { hash, files: [...base.files, [hash, make]] };
}

function entitiesAgainst(base: readonly Entity[], entities: readonly Entity[]): (Run | Entity)[] {
  const indexes = new Map<string, number>();
  for (const [index, { id }] of base.entries()) indexes.set(id, index);
  const parts: (Run | Entity)[] = [];
  for (const entity of entities) {
    const index = indexes.get(entity.id) ?? -1;
    const last = parts.at(-1);
    if (!isDeepStrictEqual(base[index], entity)) parts.push(entity);
    else if (Array.isArray(last) && last[0] + last[1] === index) last[1]++;
    else parts.push([index, 1]);
  }
  return parts;
}

function statesOf(entities: readonly Entity[], home: Home): Context["home"]["states"] {
  return Object.fromEntries(entities.map(({ id }) => [id, home.stateOf(id)]));
}

/** The `rest` is hashed one by one, so that no text of a whole home is made. */
export function hashOf(value: object, rest: readonly object[] = []): string {
  const hash = createHash("sha256").update(JSON.stringify(value));
  for (const each of rest) hash.update(JSON.stringify(each));
  return hash.digest("hex").slice(0, 20);
}
