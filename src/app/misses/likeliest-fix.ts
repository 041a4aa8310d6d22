import { distance } from "fastest-levenshtein";
import type { Entity } from "../../core/home.ts";
import { fitsKind, inAreas, placesNamed } from "../../core/text/matching.ts";
import { asSpoken, atomTexts, keyOf, normalise } from "../../core/text/normalise.ts";
import { tag } from "../../core/text/tagger.ts";
import type { Turn } from "../../core/turn.ts";
import { type MissGroup, missingIn, offeredIn, roomlessSpeaker } from "./misses.ts";
import { needsRoom } from "./troublesome-names.ts";

/** Of a name's letters, how many may differ for it to be suggested. */
const MAX_DIFFERENCE = 0.5;

/** What is left open could not be guessed. */
export type Fix =
  | { readonly type: "alias"; readonly phrase: string; readonly entityId?: string }
  | { readonly type: "default"; readonly phrase: string; readonly among: readonly string[]; readonly entityId?: string }
  | { readonly type: "room"; readonly entityId: string; readonly areaId?: string }
  | { readonly type: "speaker"; readonly deviceId: string; readonly areaId?: string }
  | { readonly type: "routine"; readonly phrase: string; readonly command?: string };

/** The best evidence is what the speaker went on to do. `turn` has the group's newest sentence, in today's home. */
export function likeliestFix({ newest, retries }: MissGroup, turn: Turn): Fix {
  const { catalog } = turn.home;
  const moved = retries.flatMap(({ entityIds }) => entityIds.flatMap((id) => catalog.entity(id) ?? []));
  const movedAlone = retries.flatMap(({ entityIds: [id = "", other] }) => (!other && catalog.entity(id) ? id : []));

  const missing = missingIn(newest);
  if (missing) {
    const phrase = asSpoken(turn.text, missing, turn.language.grammar);
    return { type: "alias", phrase, entityId: commonest(movedAlone) ?? nearestNamed(missing, turn)?.id };
  }
  const deviceId = roomlessSpeaker(newest);
  if (deviceId) return { type: "speaker", deviceId, areaId: commonest(moved.flatMap(({ areaId }) => areaId ?? [])) };
  const among = offeredIn(newest).filter((id) => catalog.entity(id));
  const pending = newest.decision?.remember?.pending;
  if (pending?.type === "which" && among.length > 1) {
    const { said, name, kind } = pending.candidates[pending.index]?.target ?? {};
    const words = said ?? name ?? tokensOf(turn).find(({ word }) => kind && word?.kind === kind)?.text;
    const phrase = words ? asSpoken(turn.text, words, turn.language.grammar) : turn.text;
    return { type: "default", phrase, among, entityId: commonest(movedAlone.filter((id) => among.includes(id))) };
  }
  const room = newest.code === "none_there" ? missingRoom(moved, turn) : undefined;
  if (room) return room;
  const offered =
    pending && "lesson" in pending && pending.lesson?.type === "phrase" ? pending.lesson.means : undefined;
  const rephrased = commonest(retries.flatMap(({ text, isAnswer }) => (isAnswer ? [] : text)));
  return { type: "routine", phrase: turn.text, command: rephrased ?? offered };
}

function tokensOf(turn: Turn): ReturnType<typeof tag> {
  return tag(normalise(turn.text, turn.language.grammar), turn);
}

function commonest(items: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}

/** A device of the kind that was asked for, which may well stand in that room without Home Assistant knowing. */
function missingRoom(moved: readonly Entity[], turn: Turn): Fix | undefined {
  const tokens = tokensOf(turn);
  const kind = tokens.find(({ word }) => word?.kind)?.word?.kind;
  const place = tokens.find((token) => token.place);
  const areaId = place ? placesNamed(place.text, turn)[0]?.areaIds[0] : turn.speaker.areaId;
  const roomless = turn.home.catalog.contents.entities.filter((each) => needsRoom(each) && fitsKind(each, kind, turn));
  const entity = roomless.find((each) => moved.includes(each)) ?? roomless[0];
  return kind && entity && { type: "room", entityId: entity.id, areaId };
}

/** By spelling; failing that, the one device of that kind in the speaker's room. */
function nearestNamed(said: string, turn: Turn): Entity | undefined {
  const key = keyOf(said);
  let best: Entity | undefined;
  let least = MAX_DIFFERENCE;
  for (const entity of turn.home.catalog.contents.entities) {
    for (const name of turn.domains.has(entity.domain)
      ? [entity.name, ...entity.aliases].map((one) => keyOf(one))
      : []) {
      const difference = distance(key, name) / Math.max(key.length, name.length);
      if (difference < least) [best, least] = [entity, difference];
    }
  }
  const kind = turn.language.grammar.words.get(atomTexts(said).at(-1) ?? "")?.kind;
  const { areaId } = turn.speaker;
  const [only, other] = kind && areaId ? inAreas([areaId], turn).filter((each) => fitsKind(each, kind, turn)) : [];
  return best ?? (other ? undefined : only);
}
