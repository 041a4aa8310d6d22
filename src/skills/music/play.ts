import type { Candidate, Target, Wish } from "../../core/candidate.ts";
import { deviceOf, type Entity } from "../../core/home.ts";
import type { Request } from "../../core/read/frame.ts";
import { say } from "../../core/reply.ts";
import { spokenName } from "../../core/replying/deeds.ts";
import { targetFor } from "../../core/resolve/target-for.ts";
import { type Answer, askFirst, type Handled, refused } from "../../core/skill.ts";
import { isFloor } from "../../core/slots/places.ts";
import { isPart } from "../../core/slots/slot.ts";
import { inOneRoom } from "../../core/text/focus.ts";
import { keyOf, normalise } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";
import { certaintyOf } from "./certainty.ts";
import { asked, noPlayer, whichPlayer } from "./choosing.ts";
import {
  canDo,
  isEverywhere,
  isHere,
  isIn,
  likeliest,
  narrowed,
  oneInEachRoom,
  playersFor,
  sourceMeant,
} from "./players.ts";
import { type MusicFrame, targetsIn } from "./slots.ts";
import { hidesMore, isTitle, shortened, soundMachine } from "./titles.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    cannot_search_app: { query: string };
    music_offer: { query: string };
    name_the_station: Nothing;
    no_such_source: { name: string };
    cannot_search: { query: string; names: readonly string[] };
  }
}

/** "Play X" goes to players alone, whatever else X could name. */
export function play(frame: MusicFrame, turn: Turn): Handled {
  const { title, genre, ambience, mood, proper, stranger = proper, credited, unknown_player, app } = frame.slots;
  const targets = targetsIn(frame);
  const query = title ?? genre ?? ambience ?? mood ?? stranger ?? credited;
  if (query === undefined || !(mood || isTitle(query, turn))) return undefined;
  const machine = frame.slots.switching && !unknown_player && !app ? soundMachine(query, targets, turn) : undefined;
  if (machine && frame.slots.volume === undefined)
    return { candidates: [{ target: machine, wish: { type: "turn_on" } }], timing: frame.when };
  if (hidesMore(query, turn)) return refused(say(turn, "not_understood"));
  if (unknown_player) return refused(say(turn, "not_found", { name: unknown_player }));
  if (app) return inApp(query, app, frame, turn);

  const asSource = targets.length > 1 ? undefined : sourceOf(query, frame, turn);
  if (asSource) return asSource;
  if (isPart("music_any_station", normalise(query), turn)) return refused(say(turn, "name_the_station"));
  const certainty = certaintyOf(query, frame, turn);
  if (certainty === "none") return { reply: say(turn, "not_understood"), barred: true, likeCommand: false };
  const chosen: Entity[] = [];
  for (const target of targets.length > 0 ? targets : [undefined]) {
    const players = searchers(query, target, frame, turn);
    if (!Array.isArray(players)) return stranger && players.outcome === "refused" ? undefined : players;
    chosen.push(...players);
  }
  if (certainty === "unsure") return askFirst(frame, say(turn, "music_offer", { query }), turn);
  return { candidates: playing(query, [...new Set(chosen)], frame, turn), timing: frame.when };
}

/** A title that is one of the player's sources selects it. Only the name of an app leads to a player in another room. */
function sourceOf(query: string, frame: MusicFrame, turn: Turn): Handled {
  const [target] = targetsIn(frame);
  if (frame.slots.sort || (target && isEverywhere(target))) return undefined;
  const app = turn.language.phrasebook.choiceOf("music_app", keyOf(query));
  if (app || isPart("music_service", normalise(query, turn.language.grammar), turn))
    return openApp(app ?? query, frame, turn, query);
  const near = playersFor(undefined, turn).filter((player) => isHere(player, turn));
  const pool = target || near.length === 0 ? playersFor(target, turn) : near;
  // One word of "Kids Favourites" or "Jazz FM" is more likely something to search for.
  const isMeant = (player: Entity): boolean => {
    const source = sourceMeant(query, player, turn);
    return source !== undefined && (query.includes(" ") || keyOf(query).length * 2 > keyOf(source).length + 2);
  };
  return selectSource(query, pool.filter(isMeant), frame, turn);
}

function openApp(app: string, frame: MusicFrame, turn: Turn, name = app): Request | Answer {
  const [target] = targetsIn(frame);
  return selectSource(app, playersFor(target, turn), frame, turn) ?? refused(say(turn, "no_such_source", { name }));
}

/** Home Assistant can open an app on a TV, and cannot look inside it. */
function inApp(query: string, app: string, frame: MusicFrame, turn: Turn): Handled {
  const opened = openApp(app, frame, turn);
  return "candidates" in opened ? { ...opened, remarks: [say(turn, "cannot_search_app", { query })] } : opened;
}

export function selectSource(
  words: string,
  pool: readonly Entity[],
  frame: MusicFrame,
  turn: Turn,
): Request | Answer | undefined {
  const having = narrowed(
    pool.filter((player) => sourceMeant(words, player, turn)),
    (player) => isHere(player, turn),
    (player) => !isIn("unavailable", player, turn),
    (player) => !isIn("off", player, turn),
    (player) => isIn("playing", player, turn),
  );
  const [player, another] = having;
  if (!player) return undefined;
  if (another) return whichPlayer(having, frame, turn);
  const option = sourceMeant(words, player, turn) as string;
  const can = turn.domains.get(player.domain)?.capabilities(deviceOf(turn.home, player));
  const waking: Wish[] = isIn("off", player, turn) && can?.verbs.includes("turn_on") ? [{ type: "turn_on" }] : [];
  const wishes: Wish[] = [...waking, { type: "choose", choice: "source", option }];
  return { candidates: wishes.map((wish) => asked(wish, player, turn)), timing: frame.when };
}

/** The players that are to look for it, in one of the places named. */
function searchers(query: string, target: Target | undefined, frame: MusicFrame, turn: Turn): Entity[] | Answer {
  const there = playersFor(target, turn);
  if (there.length === 0) return noPlayer(target, turn);
  const able = there.filter((player) => canDo("play_media", player, turn));
  if (able.length === 0) {
    const names = likeliest(there, turn).map((player) => spokenName(player, turn.language));
    return refused(say(turn, "cannot_search", { query, names }));
  }
  if (target && (target.all || target.plural || isFloor(target.place ?? "", turn)) && !inOneRoom(able))
    return oneInEachRoom(able, turn);
  const players = likeliest(able, turn);
  return players.length > 1 ? whichPlayer(players, frame, turn) : [...players];
}

/** Players that can be grouped follow one of them, and so keep in step. */
function playing(query: string, players: readonly Entity[], { slots }: MusicFrame, turn: Turn): Candidate[] {
  const { sort, volume, shuffle } = slots;
  const grouped = players.filter((player) => canDo("join", player, turn));
  const [leader] = likeliest(grouped, turn);
  const followers = grouped.filter((player) => player !== leader);
  const joining = { players: followers.map((player) => targetFor(player, turn.home)) };
  const search: Wish = {
    type: "perform",
    task: "play_media",
    values: { query, shorter: shortened(query, turn), sort },
  };
  return players.flatMap((player) => {
    const wishes: Wish[] = [];
    if (volume !== undefined) wishes.push({ type: "set", quantity: "volume", amount: { value: volume } });
    if (player === leader && followers.length > 0) wishes.push({ type: "perform", task: "join", values: joining });
    if (!followers.includes(player)) wishes.push(search);
    if (!followers.includes(player) && shuffle) wishes.push({ type: "choose", choice: "shuffle", option: "on" });
    return wishes.map((wish) => asked(wish, player, turn));
  });
}
