import { intentId } from "../action.ts";
import { type Catalog, type Entity, fileUnder, type Member } from "../home.ts";
import type { Turn } from "../turn.ts";
import { hintsIn } from "./name-hints.ts";
import type { Hint, Vocabulary } from "./policy.ts";

const read = new WeakMap<Vocabulary, WeakMap<Entity, readonly Hint[]>>();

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

const unexposed = new WeakMap<Member, Entity>();

/** A member as an entity, whether or not it is exposed. */
export function entityOfMember(member: Member, turn: Turn): Entity {
  const known = turn.home.catalog.entity(member.id) ?? unexposed.get(member);
  if (known) return known;
  const [domain = "", objectId = ""] = member.id.split(".");
  const entity = { ...member, domain, name: member.name ?? objectId, aliases: member.aliases ?? [] };
  unexposed.set(member, entity);
  return entity;
}

/** The groups that hold an entity at any depth, and whatever shows it as something else. */
export function wholesOf(entity: Entity, turn: Turn): Entity[] {
  const others = (entity.partOf ?? []).map((whole) => entityOfMember(whole, turn));
  // A group of mixed entities has no domain of its own, so it is also read as one of the member's.
  return [...exposedGroupsHolding(entity, turn.home.catalog), ...others].flatMap((whole) =>
    whole.domain === "group" ? [whole, { ...whole, domain: entity.domain }] : whole,
  );
}

const holders = new WeakMap<Catalog, Map<string, Entity[]>>();

/** Scenes are not among them: a scene is never run member by member. */
function exposedGroupsHolding({ id }: Entity, catalog: Catalog): readonly Entity[] {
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
