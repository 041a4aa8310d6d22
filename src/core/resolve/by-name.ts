import { switchesOn, type Wish } from "../candidate.ts";
import type { Entity } from "../home.ts";
import { inFocus, inOneRoom } from "../text/focus.ts";
import { kindsOf } from "../text/kinds.ts";
import { exactlyNamed, ofKind, partlyNamed, placesNamed, withGroupsOpened } from "../text/matching.ts";
import { labelOf, nameIndex } from "../text/name-index.ts";
import { isDigits, keyOf, normalise } from "../text/normalise.ts";
import { hasRole } from "../text/senses.ts";
import { type Token, tag } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";
import { fitOf } from "./fit.ts";
import { ablest, MAX_OPTIONS, type Search, type Selection, selected } from "./selection.ts";

/** Their names tell what they do, so a piece of one seldom says what the thing is. */
const DEEDS = ["button", "input_button", "script", "scene", "automation"];
const SWITCHING = "turn_on turn_off on_or_open off_or_close start stop run toggle open close".split(" ");

/**
 * How surely a piece of its name means a device that is to be switched. "The kettle" is the Kettle Plug, "the aquarium"
 * may be the Aquarium Pump, and "the oven" is not the Oven Light.
 */
export function trustIn(entity: Entity, { target, wish, turn }: Search): "sure" | "unsure" | "none" {
  const { name = "", kind } = target;
  const { words, naming } = turn.language.grammar;
  if (kind || words.get(keyOf(name))?.standsFor || exactlyNamed(name, turn).includes(entity)) return "sure";
  if (!SWITCHING.includes(wish.type)) return measures(entity, wish, turn) ? "sure" : "none";
  const isDeed = DEEDS.includes(entity.domain);
  const piece = name.split(" ").at(naming?.headFirst ? 0 : -1) ?? "";
  const isThing = words.get(keyOf(name))?.thing ?? words.get(keyOf(piece))?.thing;
  const names = nameIndex(turn, "controls");
  const labels = [entity.name, ...entity.aliases, entity.deviceName ?? ""]
    .flatMap((own) => names.spellings(own))
    .map(labelOf);
  const cuts = names.spellings(piece).flatMap((atoms) => labels.map((label) => label.split(labelOf(atoms))));
  const [before, after] = cuts.find(({ length }) => length > 1) ?? [];
  // Only its maker or its room bears the piece.
  if (before === undefined || after === undefined)
    return isThing && (isDeed || entity.domain === "light") ? "none" : "sure";
  const adds = (side: string): boolean => tag(side.trim(), turn).some((token) => !isSpare(token));
  const isHead = !adds(naming?.headFirst ? before : after);
  if (isThing) return isHead && !(isDeed && (adds(before) || adds(after))) ? "sure" : "none";
  const saysLittle = kindsOf(entity, turn).includes("plug") || (isDeed && wish.type !== "run");
  return isHead || !saysLittle || isMaker(name, entity, turn) ? "sure" : "unsure";
}

/** A plain number takes any quantity, so "warm up the car" would raise the Car Charge Limit. */
function measures(entity: Entity, wish: Wish, turn: Turn): boolean {
  const fitted = "quantity" in wish && wish.quantity === "temperature" ? fitOf(wish, entity, turn)?.result : undefined;
  const unit = turn.home.stateOf(entity.id).attributes.unit_of_measurement;
  return !fitted || !("quantity" in fitted) || fitted.quantity !== "value" || !unit || String(unit).includes("°");
}

/** A word of a name that does not change what the thing is. */
function isSpare(token: Token): boolean {
  const { word, place, text } = token;
  const starts = word?.verb !== undefined && switchesOn({ type: word.verb });
  return (
    Boolean(place || isDigits(text) || starts || word?.kind === "plug" || word?.choice === "mode") ||
    hasRole(token, "filler", "aside", "article", "link")
  );
}

function isMaker(name: string, { manufacturer = "", model = "" }: Entity, turn: Turn): boolean {
  return nameIndex(turn, "controls").holds(`${manufacturer} ${model}`, name);
}

/** Of the bearers of a name, the one that can do it, else the one at hand, else a question. Undefined if none can. */
export function amongBearers(entities: readonly Entity[], search: Search): Selection | undefined {
  const { target, turn, areaIds } = search;
  const atHand = (all: readonly Entity[]): readonly Entity[] => {
    const here = areaIds || target.all ? [] : all.filter(({ areaId }) => areaId && areaId === turn.speaker.areaId);
    return here.length > 0 ? here : all;
  };
  const able = ablest(entities.length > MAX_OPTIONS ? atHand(entities) : entities, search);
  if (able.length === 0) return undefined;
  if (able.length === 1 || target.all) return selected(able, "name");
  const remembered = target.recent ? inFocus(turn).filter((entity) => able.includes(entity)) : [];
  if (remembered.length > 0) return selected(remembered, "name and memory");
  const near = atHand(able);
  if (target.plural && (areaIds || inOneRoom(near))) return selected(withGroupsOpened(near, turn), "name");
  if (near.length === 1) return selected(near, "name, in the speaker's room");
  // "The kids' night lights"
  if (target.plural && placesNamed(target.name?.split(" ")[0] ?? "", turn).length === 1) return selected(near, "name");
  // "The hood" is the Cooker Hood, and not the Cooker Hood Light.
  const heads =
    target.kind || !inOneRoom(near) ? [] : near.filter((entity) => isHeadOf(target.name ?? "", entity, turn));
  return heads.length === 1 ? selected(heads, "the end of a name") : { which: near };
}

function isHeadOf(piece: string, entity: Entity, turn: Turn): boolean {
  const names = nameIndex(turn, "controls");
  const isLast = (atoms: readonly string[]): boolean =>
    names.spellings(entity.name).some((own) => labelOf(own).endsWith(labelOf(atoms)));
  return !turn.language.grammar.naming?.headFirst && !isDigits(piece) && names.spellings(piece).some(isLast);
}

/** "The tree lights" may be a plug called Christmas Tree. */
export function plugsNamed(name: string, { target, turn }: Search): Entity[] {
  if (target.kind !== "light" || target.place || turn.language.grammar.words.get(keyOf(name))?.thing) return [];
  return partlyNamed(name, turn).filter(
    (entity) => kindsOf(entity, turn).join() === "plug" && isHeadOf(name, entity, turn),
  );
}

/** A part of the named device that Home Assistant keeps apart from it, or within it: a door's lock, an AC's fan. */
export function partOfNamed(
  name: string,
  unable: readonly Entity[],
  { target, wish, turn }: Search,
): readonly Entity[] {
  if (target.kind === "fan" && wish.type === "set" && typeof wish.amount === "string") {
    return exactlyNamed(name, turn).filter(({ domain }) => domain === "climate");
  }
  if (wish.type !== "lock" && wish.type !== "unlock") return [];
  const doors = unable.filter((entity) => kindsOf(entity, turn).includes("door"));
  // A lock with a name of its own is on another door: the Side Door does not lock the Garage Door.
  const isOn = (door: Entity, lock: Entity): boolean =>
    (lock.deviceId !== undefined && lock.deviceId === door.deviceId) ||
    normalise(lock.name)
      .split(" ")
      .flatMap((word) => tag(word, turn))
      .every(
        (token) =>
          isSpare(token) || token.word?.kind === "lock" || isMaker(token.text, lock, turn) || token.text === name,
      );
  const locks = doors.flatMap((door) => ofKind("lock", [door.areaId ?? ""], turn).filter((lock) => isOn(door, lock)));
  return locks.length === 1 ? locks : [];
}
