import type { Target } from "../../core/candidate.ts";
import type { Entity } from "../../core/home.ts";
import type { Frame } from "../../core/read/frame.ts";
import { say } from "../../core/reply.ts";
import { targetFor } from "../../core/resolve/target-for.ts";
import { askFor, declareSkill, type Handled, refused, type SlotValues } from "../../core/skill.ts";
import { beginsWithPart, endsWithPart, holdsPart, phraseSlot } from "../../core/slots/phrases.ts";
import { constantSlot, textSlot } from "../../core/slots/slot.ts";
import { allOfKind } from "../../core/text/kinds.ts";
import { exactlyNamed, matching } from "../../core/text/matching.ts";
import { normalise } from "../../core/text/normalise.ts";
import { hasRole } from "../../core/text/senses.ts";
import { tag } from "../../core/text/tagger.ts";
import type { Turn } from "../../core/turn.ts";
import { audienceSlot } from "./audience.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    announce_what: Nothing;
    no_satellites: Nothing;
    no_other_satellites: Nothing;
    no_room_of: { name: string };
  }
}

const slots = {
  message: textSlot({ quoted: true }),
  /** A message of one word: "call the kids for dinner". */
  meal: phraseSlot("announce_meal"),
  audience: audienceSlot,
  /** The verb also gives orders to devices, and asks for jokes: "tell". */
  told: constantSlot(),
  /** The verb is said of rooms only to give their devices orders, so it takes people alone. */
  people: constantSlot(),
  /** The place ends the sentence, and so may be a part of the message. */
  trailing: constantSlot(),
  /** No "that" comes before the message, so it may be only the verb's object: "anuncia el ganador". */
  bare: constantSlot(),
};

type Announcement = Frame<SlotValues<typeof slots>>;

function isSpeakers({ id, areaId }: Entity, { speaker }: Turn): boolean {
  return speaker.satelliteId ? id === speaker.satelliteId : areaId !== undefined && areaId === speaker.areaId;
}

/** Whether the words were cut in the wrong place: "tell the den | lights to dim", "dinner is | in the kitchen". */
function isMisread({ slots: { message = "", audience, told, people, trailing } }: Announcement, turn: Turn): boolean {
  const words = normalise(message, turn.language.grammar);
  const places = audience?.places ?? [];
  if (people && audience?.ofRooms) return true;
  if (told && beginsWithPart("announce_no_message", words, turn)) return true;
  if (told && audience?.ofRooms && beginsWithDevice(words, turn)) return true;
  const isOwnRoom =
    places.length === 1 && matching({ place: places[0] }, turn).some((entity) => entity.areaId === turn.speaker.areaId);
  return trailing === true && (isOwnRoom || endsWithPart("announce_unfinished", words, turn));
}

function isOnlyObject({ slots: { message = "", bare, audience } }: Announcement, turn: Turn): boolean {
  const words = normalise(message, turn.language.grammar);
  if (!bare || audience || !beginsWithPart("announce_object", words, turn)) return false;
  const tells = tag(words, turn).some((token) => hasRole(token, "is", "statement"));
  return (
    !tells && !["announce_unfinished", "announce_meal", "announce_news"].some((part) => holdsPart(part, words, turn))
  );
}

function beginsWithDevice(words: string, turn: Turn): boolean {
  const [first] = tag(words, turn);
  const named = first?.name ? exactlyNamed(first.text, turn) : [];
  return first?.word?.kind !== undefined || named.some(({ domain }) => domain !== "scene" && domain !== "script");
}

function announce(frame: Announcement, turn: Turn): Handled {
  const { meal, message = meal, audience: { places = [], stranger } = {}, told } = frame.slots;
  if (isMisread(frame, turn)) return undefined;
  if (isOnlyObject(frame, turn)) return refused(say(turn, "not_a_request"));
  const satellites = allOfKind("satellite", turn);
  if (satellites.length === 0) {
    const reply = say(turn, "no_satellites");
    // Home Assistant's own broadcast reaches satellites that are not exposed, so it gets its turn.
    return places.length > 0 || stranger || told ? refused(reply) : { reply, barred: true, likeCommand: true };
  }
  if (stranger) return refused(say(turn, "no_room_of", { name: stranger }));
  if (message === undefined) return askFor("message", frame, say(turn, "announce_what"), turn);

  const own = satellites.filter((satellite) => isSpeakers(satellite, turn));
  if (places.length === 0 && own.length === satellites.length) return refused(say(turn, "no_other_satellites"));
  const except = own.map((satellite) => targetFor(satellite, turn.home));
  const targets: Target[] = places.length > 0 ? places.map((place) => ({ place })) : [{ scope: "home", except }];
  const wish = { type: "perform", task: "announce", values: { message } } as const;
  return {
    candidates: targets.map((target) => ({ target: { ...target, kind: "satellite", all: true }, wish })),
    timing: frame.when,
  };
}

/** Speaks a message on the satellites of some rooms. Its words never run. */
export const announcements = declareSkill({ id: "announcements", slots, does: { announce } });
