import { intentId } from "../action.ts";
import { type Catalog, type Entity, fileUnder, type Member } from "../home.ts";
import type { Turn } from "../turn.ts";
import { hintsIn } from "./name-hints.ts";
import type { Hint, NameWords } from "./policy.ts";

const read = new WeakMap<NameWords, WeakMap<Entity, readonly Hint[]>>();

/** What any of an entity's names suggests. Each is read alone, so an alias can add a hazard and never hide one. */
export function hintsOf(entity: Entity, { policy, lessons }: Turn): readonly Hint[] {
  const words = policy.defaults.names;
  const cache = read.get(words) ?? new WeakMap<Entity, readonly Hint[]>();
  read.set(words, cache);
  const hints = cache.get(entity) ?? namesOf(entity).flatMap((name) => hintsIn(name, words));
  cache.set(entity, hints);
  const taught = lessons.filter((lesson) => lesson.type === "alias" && lesson.entityId === entity.id);
  return taught.length === 0 ? hints : [...hints, ...taught.flatMap(({ phrase }) => hintsIn(phrase, words))];
}

function namesOf({ name, aliases, deviceName }: Entity): string[] {
  // A device's name also calls its entity: "Relay", of the device "Side Gate".
  return [name, ...aliases, ...(deviceName && !name.includes(deviceName) ? [`${deviceName} ${name}`] : [])];
}

/** A member as an entity, whether or not it is exposed. */
export function entityOfMember({ id, name, deviceClass }: Member, turn: Turn): Entity {
  const [domain = "", objectId = ""] = id.split(".");
  return turn.home.catalog.entity(id) ?? { id, domain, name: name ?? objectId, aliases: [], deviceClass };
}

const holders = new WeakMap<Catalog, Map<string, Entity[]>>();

/** The groups that hold an entity. Scenes are not among them: a scene is never run member by member. */
export function groupsHolding({ id }: Entity, catalog: Catalog): readonly Entity[] {
  let byMember = holders.get(catalog);
  if (!byMember) {
    byMember = new Map();
    for (const group of catalog.contents.entities) {
      if (group.domain !== "scene") for (const member of group.members ?? []) fileUnder(byMember, member.id, group);
    }
    holders.set(catalog, byMember);
  }
  return byMember.get(id) ?? [];
}

/** An intent is judged as a script of its name would be. */
export function entityOfIntent(name: string): Entity {
  return { id: intentId(name), domain: "intent", name, aliases: [] };
}
