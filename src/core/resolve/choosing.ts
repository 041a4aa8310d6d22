import { type Candidate, isSetting } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import type { Entity } from "../home.ts";
import { say } from "../reply.ts";
import { inFocus, inOneRoom } from "../text/focus.ts";
import { kindsOf, passesFor } from "../text/kinds.ts";
import { bearers, exactlyNamed, matching, ofKind, partlyNamed, placesNamed } from "../text/matching.ts";
import { keyOf } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import { byKind, everything } from "./by-kind.ts";
import { amongBearers, partOfNamed, trustIn } from "./by-name.ts";
import { impliedKinds, kindsForRoom } from "./implied-kinds.ts";
import { ablest, isActive, MAX_OPTIONS, notFound, type Search, type Selection, selected } from "./selection.ts";

/** Which devices a candidate means: by name, else from memory, else by kind. Ties are asked about, never broken by order. */
export function choose({ target, wish }: Candidate, turn: Turn): Selection {
  const here = turn.speaker.areaId;
  if (target.scope === "here" && !here && !target.place) return { which: [] };
  // "The bedroom", in a home with a master and a guest bedroom, is the one that the speaker is in.
  const named = target.place ? placesNamed(target.place, turn) : [];
  const atHand = named.filter(({ areaIds }) => here && areaIds.includes(here));
  const places = atHand.length > 0 ? atHand : named;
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
  return withoutDeadTwins(unsure ? { which: selection.entities } : selection, turn);
}

/** Nobody is asked to choose between a device and an unavailable one of the same name. */
function withoutDeadTwins(selection: Selection, turn: Turn): Selection {
  if (!("which" in selection) || selection.which.length > MAX_OPTIONS) return selection;
  const live = selection.which.filter(({ id }) => turn.home.stateOf(id).state !== "unavailable");
  const which = selection.which.filter((one) => live.includes(one) || !live.some(({ name }) => name === one.name));
  return which.length === 1 && selection.which.length > 1 ? selected(which, "the live twin") : { which };
}

function byName(name: string, search: Search): Selection {
  const { target, wish, turn } = search;
  // A name may be no more than a kind word, like "TV". "The light" always means the room's.
  const word = turn.language.grammar.words.get(keyOf(name));
  const isKind = target.kind !== undefined && word?.kind === target.kind;
  const generic = isKind && !word?.narrow && !word?.standsFor;
  const named = bearers(target, search.areaIds, turn).filter((entity) => trustIn(entity, search) !== "none");
  const exact = generic && target.kind !== "light" && !target.all ? exactlyNamed(name, turn) : [];
  const found = generic ? named.filter((entity) => exact.includes(entity)) : named;
  // Where no radiator is called so, whatever heats the room is meant.
  if (found.length === 0 && (generic || (isKind && target.kind === "heater")))
    return byKinds({ ...search, target: { ...target, name: undefined } });
  // One set is called just "TV", and another stands in the speaker's room.
  const here = generic && target.kind && !search.areaIds ? ofKind(target.kind, [turn.speaker.areaId ?? ""], turn) : [];
  const rivals = here.filter((entity) => target.kind && kindsOf(entity, turn).includes(target.kind));
  if (rivals.length > 0 && !rivals.some((entity) => found.includes(entity)))
    return found.length > 1
      ? byKinds({ ...search, target: { ...target, name: undefined } })
      : { which: [...rivals, ...found] };
  const chosen = amongBearers(found, search) ?? amongBearers(partOfNamed(name, found, search), search);
  const unsure = chosen && "entities" in chosen && chosen.entities.some((one) => trustIn(one, search) === "unsure");
  const places = found.length === 0 || !target.kind ? placesNamed(name, turn) : [];
  if (chosen && !(unsure && places.length > 0)) return unsure ? { ...chosen, unsure } : chosen;

  // The name may be a room's, or a part of one. A device that is called after its room does not hide it.
  if (!target.place && places.length > 0) {
    const inRoom = choose({ target: { ...target, name: undefined, place: name }, wish }, turn);
    if (found.length === 0 || !("reply" in inRoom)) return inRoom;
  }
  // A device that bears the name and cannot do it is no reason to move another.
  return found.length > 0 ? selected(found.slice(0, 1), "name") : notFound(target.said ?? name, turn);
}

/** A follow-up binds only to a device that can do it. After "it", one that cannot is the end of the search. */
function byMemory(search: Search): Selection | undefined {
  const { target, wish, turn, areaIds } = search;
  const { kind, recent } = target;
  const implied = impliedKinds(wish, turn);
  const unaimed = !kind && !target.all && (implied.length > 0 || isSetting(wish));
  if (areaIds || target.scope || target.like || !(recent || unaimed)) return undefined;
  const isMeant = (entity: Entity): boolean =>
    !kind || kindsOf(entity, turn).includes(kind) || passesFor(entity, kind, turn);
  const isPlaying = (entity: Entity): boolean => kind !== "media" || wish.type === "play" || isActive(entity, turn);
  const focus = inFocus(turn).filter(isMeant).filter(isPlaying);
  const pointedAt = focus.length > 0 && recent && !kind && !implied.includes("media");
  return pointedAt || ablest(focus, search).length > 0 ? selected(focus, "memory") : undefined;
}

function byKinds(search: Search): Selection {
  const { target, wish, turn, areaIds } = search;
  const kinds = kindsMeant(search);
  if (kinds.length > 0) return firstKindFound(kinds, search);
  if (target.all && (areaIds || !target.recent)) return everything(search);
  if (target.place || (areaIds && wish.type === "set")) {
    const inRoom = firstKindFound(kindsForRoom(wish), search);
    // "Turn on the fountain", where the room called Fountain has no lights.
    return ("reply" in inRoom && amongBearers(partlyNamed(target.place ?? "", turn), search)) || inRoom;
  }
  // With nothing else in mind, "turn it down" is about what is playing here.
  const players = wish.type === "step" && target.recent ? ofKind("media", [turn.speaker.areaId ?? ""], turn) : [];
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
