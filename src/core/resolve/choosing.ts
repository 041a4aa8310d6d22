import { type Candidate, isSetting } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import type { Entity } from "../home.ts";
import { say } from "../reply.ts";
import { inFocus, inOneRoom } from "../text/focus.ts";
import { kindsOf, passesFor } from "../text/kinds.ts";
import {
  bearers,
  exactlyNamed,
  matching,
  ofKind,
  partlyNamed,
  placesNamed,
  withThermostatFirst,
} from "../text/matching.ts";
import { nameIndex } from "../text/name-index.ts";
import { formsOf, personIn } from "../text/naming.ts";
import { keyOf } from "../text/normalise.ts";
import { choiceKey } from "../text/taught.ts";
import type { Turn } from "../turn.ts";
import { byKind, everything } from "./by-kind.ts";
import { amongBearers, partOfNamed, plugsNamed, trustIn } from "./by-name.ts";
import { isDoable } from "./fit.ts";
import { impliedKinds, kindsForRoom } from "./implied-kinds.ts";
import { ablest, isActive, MAX_OPTIONS, notFound, type Search, type Selection, selected } from "./selection.ts";

const MOVING: readonly Kind[] = ["cover", "vacuum", "mower", "valve", "media"];

/** Which devices a candidate means: by name, else from memory, else by kind. Ties are asked about, never broken by order. */
export function choose({ target, wish }: Candidate, turn: Turn): Selection {
  const here = turn.speaker.areaId;
  if (target.scope === "here" && !here && !target.place) return { which: [] };
  // "The bedroom", in a home with a master and a guest bedroom, is the one that the speaker is in.
  const named = target.place ? placesNamed(target.place, turn) : [];
  const atHand = named.filter(({ areaIds }) => here && areaIds.includes(here));
  // Failing that, it is not somebody else's.
  const shared = named.filter(({ name }) => !personIn(name, formsOf(turn.language.grammar.naming?.owners)));
  const places = target.all
    ? atHand.length > 0
      ? atHand
      : named
    : ([atHand, shared].find(({ length }) => length > 0) ?? named);
  if (target.place && places.length === 0) return notFound(target.place, turn);
  // A complaint about another room is a remark, and no request.
  if (target.place && target.scope === "here" && here && atHand.length === 0)
    return { reply: say(turn, "not_a_request") };

  const areaIds = target.place
    ? places.flatMap((place) => place.areaIds)
    : target.scope === "here" && here
      ? [here]
      : undefined;
  const search: Search = { target, wish, turn, areaIds };
  const selection = target.name ? byName(target.name, search) : (byMemory(search) ?? byKinds(search));
  const unsure = places.length > 1 && !target.all && "entities" in selection && !inOneRoom(selection.entities);
  return withTieSettled(unsure ? { which: selection.entities } : selection, turn);
}

/** Nobody is asked to choose between a device and an unavailable one of the same name, or where they have set a default. */
function withTieSettled(selection: Selection, turn: Turn): Selection {
  if (!("which" in selection) || selection.which.length > MAX_OPTIONS) return selection;
  const live = selection.which.filter(({ id }) => turn.home.stateOf(id).state !== "unavailable");
  const which = selection.which.filter((one) => live.includes(one) || !live.some(({ name }) => name === one.name));
  const among = choiceKey(which.map(({ id }) => id));
  const usual = which.filter(({ id }) =>
    turn.lessons.some((lesson) => lesson.type === "alias" && lesson.among === among && lesson.entityId === id),
  );
  if (usual.length === 1) return selected(usual, "the default answer");
  return which.length === 1 && selection.which.length > 1 ? selected(which, "the live twin") : { which };
}

function byName(name: string, search: Search): Selection {
  const { target, turn } = search;
  // A name may be no more than a kind word, like "TV". "The light" always means the room's.
  const word = turn.language.grammar.words.get(keyOf(name));
  const isKind = target.kind !== undefined && word?.kind === target.kind;
  const generic = isKind && !word?.narrow && !word?.standsFor;
  // Every room has its "big light".
  const isOwn = isKind && word?.standsFor && target.kind === "light" && !target.all && turn.speaker.areaId;
  const named = bearers(target, search.areaIds ?? (isOwn ? [isOwn] : undefined), turn).filter(
    (entity) => trustIn(entity, search) !== "none",
  );
  const exact = generic && target.kind !== "light" && !target.all ? exactlyNamed(name, turn) : [];
  const found = generic ? named.filter((entity) => exact.includes(entity)) : named;
  const unnamed = { ...search, target: { ...target, name: undefined } };
  // Where no radiator is called so, whatever heats the room is meant.
  if (found.length === 0 && (generic || (isKind && target.kind === "heater"))) return byKinds(unnamed);
  // One is called just "Lamp", and another stands in the speaker's room. Of two sets, "the TV" may be either.
  const here = generic && target.kind && !search.areaIds ? ofKind(target.kind, [turn.speaker.areaId ?? ""], turn) : [];
  // An air conditioner is no rival of the device that is called Thermostat.
  const isOther = (entity: Entity): boolean =>
    target.kind === "climate" && kindsOf(entity, turn).includes("air_conditioner");
  const rivals = here.filter(
    (entity) => target.kind && kindsOf(entity, turn).includes(target.kind) && !isOther(entity),
  );
  if (rivals.length > 0 && !rivals.some((entity) => found.includes(entity)))
    return found.length > 1 || target.kind !== "tv" ? byKinds(unnamed) : { which: [...rivals, ...found] };

  const room = asRoom(name, found, search);
  if (room?.isLikelier && !("reply" in room.selection)) return room.selection;
  const plugs = found.length === 0 && !room ? plugsNamed(name, search) : [];
  const chosen = amongBearers(found, search) ?? amongBearers([...partOfNamed(name, found, search), ...plugs], search);
  const isUnsure = (entity: Entity): boolean => plugs.includes(entity) || trustIn(entity, search) === "unsure";
  if (chosen) return "entities" in chosen && chosen.entities.some(isUnsure) ? { ...chosen, unsure: true } : chosen;
  if (room && (found.length === 0 || (!target.kind && !("reply" in room.selection)))) return room.selection;
  // A device that bears the name and cannot do it is no reason to move another.
  return found.length > 0 ? selected(found.slice(0, 1), "name") : notFound(target.said ?? name, turn);
}

/**
 * A name as a room's, or a piece of one. Devices that are called after their room do not hide it: "the bedroom lights"
 * are all of them, and "turn off the kitchen" is not about a speaker called Kitchen.
 */
function asRoom(name: string, found: readonly Entity[], { target, wish, turn }: Search) {
  const places = target.place ? [] : placesNamed(name, turn);
  if (places.length === 0) return undefined;
  const names = nameIndex(turn, "controls");
  const areaIds = places.filter((place) => names.holds(place.name, name)).flatMap((place) => place.areaIds);
  const isInside = areaIds.length > 0 && found.every(({ areaId }) => !areaId || areaIds.includes(areaId));
  const isWhole = exactlyNamed(name, turn).some((entity) => found.includes(entity));
  const arePlayers = wish.type !== "step" && found.every((entity) => kindsOf(entity, turn).includes("media"));
  const isLikelier = target.kind
    ? isInside && !isWhole && (target.plural || found.length > 1)
    : isInside && (!isWhole || arePlayers);
  const inRoom = { ...target, name: undefined, kind: target.kind ?? target.implied, place: name };
  return { isLikelier, selection: choose({ target: inRoom, wish }, turn) };
}

/** A follow-up binds only to a device that can do it. After "it", one that cannot is the end of the search. */
function byMemory(search: Search): Selection | undefined {
  const { target, wish, turn, areaIds } = search;
  const { kind, recent } = target;
  const implied = impliedKinds(wish, turn);
  const unaimed = !kind && !target.all && (implied.length > 0 || isSetting(wish));
  if (areaIds || target.scope || target.like) return undefined;
  // A bare "stop" is for what was just set going.
  const going = wish.type === "stop" && !kind && !target.all ? inFocus(turn).filter((one) => isMoving(one, turn)) : [];
  if (!(recent || unaimed)) return going.length > 0 ? selected(going, "memory") : undefined;
  const isMeant = (entity: Entity): boolean =>
    !kind || kindsOf(entity, turn).includes(kind) || passesFor(entity, kind, turn);
  const isPlaying = (entity: Entity): boolean => kind !== "media" || wish.type === "play" || isActive(entity, turn);
  const focus = inFocus(turn).filter(isMeant).filter(isPlaying);
  const pointedAt = focus.length > 0 && recent && !kind && !implied.includes("media");
  // An answer may have told of several, and "make it 22" is about one.
  const wasTold = turn.dialogue.focus?.at !== turn.dialogue.last?.at && !target.plural && !target.all;
  if (wasTold && isSetting(wish) && !inOneRoom(focus)) {
    const which = withThermostatFirst(ablest(focus, search), "climate", turn);
    if (which.length > 0) return which.length === 1 ? selected(which, "memory") : { which };
  }
  return pointedAt || ablest(focus, search).length > 0 ? selected(focus, "memory") : undefined;
}

function isMoving(entity: Entity, turn: Turn): boolean {
  return kindsOf(entity, turn).some((kind) => MOVING.includes(kind));
}

function byKinds(search: Search): Selection {
  const { target, wish, turn, areaIds } = search;
  const kinds = kindsMeant(search);
  if (kinds.length > 0) return firstKindFound(kinds, search);
  // "Set the house to party" is about the one list of modes that has it.
  const modes = wish.type === "choose" && target.scope === "home" ? turn.home.catalog.contents.entities : [];
  const offering = modes.filter((entity) => entity.domain === "input_select" && isDoable(wish, entity, turn));
  if (offering.length === 1) return selected(offering, "the option");
  if (target.all && (areaIds || !target.recent)) return everything(search);
  if (target.place || (areaIds && wish.type === "set")) {
    const inRoom = firstKindFound(kindsForRoom(wish), search);
    // "Turn on the fountain", where the room called Fountain has no lights.
    return ("reply" in inRoom && amongBearers(partlyNamed(target.place ?? "", turn), search)) || inRoom;
  }
  // With nothing else in mind, "turn it down" and "stop" are about what is playing here.
  const isAboutSound = wish.type === "stop" || (wish.type === "step" && target.recent);
  const players = isAboutSound ? ofKind("media", [turn.speaker.areaId ?? ""], turn) : [];
  const playing = players.filter(({ id }) => turn.home.stateOf(id).state === "playing");
  return playing.length > 0 ? selected(playing, "playing in the speaker's room") : { reply: say(turn, "no_target") };
}

/** The kind that was said, else that of the device which "the kitchen too" goes on from, else the wish's own. */
function kindsMeant({ target, wish, turn, areaIds }: Search): readonly Kind[] {
  if (target.kind) return [target.kind];
  const [model] = target.like ? matching({ name: target.like }, turn) : target.recent && areaIds ? inFocus(turn) : [];
  const alike = model && kindsOf(model, turn).find((kind) => kind !== "lamp");
  return alike ? [alike] : impliedKinds(wish, turn);
}

function firstKindFound(kinds: readonly Kind[], search: Search): Selection {
  const selections = kinds.map((kind) => byKind(search, kind));
  return (
    selections.find((selection) => !("reply" in selection)) ??
    selections.at(-1) ?? { reply: say(search.turn, "no_target") }
  );
}
