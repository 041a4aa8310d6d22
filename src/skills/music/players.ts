import type { Target } from "../../core/candidate.ts";
import type { Capabilities } from "../../core/domain.ts";
import { deviceOf, type Entity, fileUnder } from "../../core/home.ts";
import { isConfined } from "../../core/policy/gate.ts";
import { optionMeant } from "../../core/resolve/options.ts";
import { listedIn } from "../../core/slots/phrases.ts";
import { isFloor } from "../../core/slots/places.ts";
import { isPart, type Slot } from "../../core/slots/slot.ts";
import { readPhrase } from "../../core/slots/target.ts";
import { allOfKind, kindsOf } from "../../core/text/kinds.ts";
import { matching, placesNamed } from "../../core/text/matching.ts";
import { hasRole } from "../../core/text/senses.ts";
import { tag } from "../../core/text/tagger.ts";
import type { Turn } from "../../core/turn.ts";

const PLAYER_KINDS: readonly unknown[] = ["media", "tv", "speaker"];

export const EVERYWHERE: Target = { all: true, scope: "home" };

export function isPlayerKind(kind: unknown): boolean {
  return PLAYER_KINDS.includes(kind);
}

/** Players or rooms, and nothing else: the "dark" of "Dancing in the Dark" is neither. */
export const playersSlot: Slot<readonly Target[]> = {
  read(words, turn) {
    const targets = listedIn(words, turn).map((phrase) => playerOrRoom(phrase, turn));
    return targets.length > 0 && targets.every((target) => target !== undefined) ? targets : undefined;
  },
};

/** A floor needs no preposition: "play jazz upstairs". */
export const floorSlot: Slot<readonly Target[]> = {
  maxAtoms: 2,
  read: (words, turn) =>
    tag(words, turn).every(({ place }) => place) && isFloor(words, turn) ? [{ place: words }] : undefined,
};

function playerOrRoom(words: string, turn: Turn): Target | undefined {
  if (isPart("music_everywhere", words, turn)) return EVERYWHERE;
  if (hasRole(tag(words, turn).at(-1), "all")) return undefined;
  const [target, another] = readPhrase(words, turn) ?? [];
  if (another) return undefined;
  // A room that this home lacks is still no part of a title.
  if (!target) return isPart("music_any_room", words, turn) ? { place: words } : undefined;
  const { name, kind, place, scope } = target;
  if (kind) return isPlayerKind(kind) ? target : undefined;
  if (!name) return place || scope === "here" ? target : undefined;
  if (!place && placesNamed(name, turn).length > 0) return { place: name };
  return playersFor(target, turn).length > 0 ? target : undefined;
}

export function isEverywhere({ all, scope, place, name }: Target): boolean {
  return all === true && !place && !name && scope !== "here";
}

/** The players that a target could mean, or with none, the home's. */
export function playersFor(target: Target | undefined, turn: Turn): readonly Entity[] {
  const all = allOfKind("media", turn);
  if (!target) return all;
  if (isEverywhere(target)) return all.filter(({ areaId }) => !isConfined(turn) || areaId === turn.speaker.areaId);
  const named = matching(target, turn).filter((entity) => all.includes(entity));
  const isKindAlone = named.length === 0 && target.kind && tag(target.name ?? "", turn).every(({ word }) => word?.kind);
  return isKindAlone ? matching({ ...target, name: undefined }, turn).filter((entity) => all.includes(entity)) : named;
}

function abilitiesOf(player: Entity, turn: Turn): Capabilities | undefined {
  return turn.domains.get(player.domain)?.capabilities(deviceOf(turn.home, player));
}

export function canDo(task: string, player: Entity, turn: Turn): boolean {
  return abilitiesOf(player, turn)?.tasks?.includes(task) ?? false;
}

export function sourceMeant(words: string, player: Entity, turn: Turn): string | undefined {
  return optionMeant(words, abilitiesOf(player, turn)?.choices?.source?.options ?? [], turn);
}

export function isIn(state: string, { id }: Entity, { home }: Turn): boolean {
  return home.stateOf(id).state === state;
}

export function isHere({ areaId }: Entity, { speaker }: Turn): boolean {
  return areaId !== undefined && areaId === speaker.areaId;
}

export function isTv(player: Entity, turn: Turn): boolean {
  return kindsOf(player, turn).includes("tv");
}

/** Narrows players by each test in turn, passing over a test that none meets. */
export function narrowed(players: readonly Entity[], ...tests: ((player: Entity) => boolean)[]): readonly Entity[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), players);
}

/** Those that music is likeliest to be meant for. Several are left only where nothing tells them apart. */
export function likeliest(players: readonly Entity[], turn: Turn): readonly Entity[] {
  return narrowed(
    players,
    (player) => isHere(player, turn),
    (player) => !isIn("unavailable", player, turn),
    (player) => !isTv(player, turn),
    (player) => isIn("playing", player, turn),
    // Music Assistant adds a twin of each speaker, and the twin searches every service.
    (player) => turn.home.stateOf(player.id).attributes.mass_player_type !== undefined,
  );
}

/** One player a room. */
export function oneInEachRoom(players: readonly Entity[], turn: Turn): Entity[] {
  const awake = players.filter((player) => !isIn("unavailable", player, turn));
  const rooms = new Map<string, Entity[]>();
  for (const player of awake) fileUnder(rooms, player.areaId ?? player.id, player);
  return [...rooms.values()].flatMap((inRoom) => likeliest(inRoom, turn));
}
