import type { Candidate, Target } from "../candidate.ts";
import type { Entity } from "../home.ts";
import type { Fragment } from "../read/commands/parse.ts";
import type { Request } from "../read/frame.ts";
import { exactlyNamed, matching } from "../text/matching.ts";
import { atomTexts, isSyllable } from "../text/normalise.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import type { Token } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";

const RUN = ["scene", "script", "button"];

/** A thing that is asked for with no verb: a scene by its name, "some light", "make coffee". */
export function askedFor({ targets, tokens }: Fragment, turn: Turn): Request | undefined {
  // A scene may be called "Bright", and "make it bright" is still about the light.
  if (tokens.some((token) => hasRole(token, "more", "it") || token.word?.size)) return undefined;
  const wanted = tokens.some((token) => hasRole(token, "want"));
  const set = tokens.some((token) => hasRole(token, "set", "to"));
  const candidates = targets.flatMap((target): Candidate[] => {
    const named = target.name ? (wanted || set || target.kind ? matching : wholeNamed)(target, turn) : [];
    const runs = named.length > 0 && named.every(({ domain }) => RUN.includes(domain)) && callsFor(target, tokens);
    if (runs || (target.kind === "coffee" && (wanted || set))) return [{ target, wish: { type: "run" } }];
    const are = (domain: string): boolean => named.length > 0 && named.every((entity) => entity.domain === domain);
    if (set && are("alarm_control_panel")) return [{ target, wish: { type: "arm" } }];
    // "Switch to guest mode"
    if (are("input_boolean") && tokens.slice(0, -1).some((token) => hasRole(token, "to")))
      return [{ target, wish: { type: "turn_on" } }];
    const roams =
      set &&
      (target.name ?? target.kind) &&
      target.scope === "home" &&
      matching(target, turn).some(({ domain }) => domain === "vacuum" || domain === "lawn_mower");
    if (roams) return [{ target: { ...target, scope: undefined }, wish: { type: "dock" } }];
    return (wanted || tokens.some((token) => hasRole(token, "polite"))) && target.kind === "light" && !target.name
      ? [{ target, wish: { type: "turn_on" } }]
      : [];
  });
  return candidates.length > 0 && candidates.length === targets.length ? { candidates } : undefined;
}

/** A scene's name may begin with its room's: "relax" is Living Room Relax to whoever is in it. */
function wholeNamed({ name = "", place }: Target, turn: Turn): Entity[] {
  const room = place ?? turn.home.catalog.area(turn.speaker.areaId)?.name ?? "";
  return [name, `${room} ${name}`].flatMap((whole) => exactlyNamed(whole, turn));
}

/** Chatter holds the names of scenes too: "I want dinner", "good night, darling". A name of one word allows the least. */
function callsFor({ name = "", kind }: Target, tokens: readonly Token[]): boolean {
  if (kind || tokens.some((token) => hasRole(token, "to") || token.word?.choice)) return true;
  const isOneWord = atomTexts(name).length <= (isSyllable(name) ? 2 : 1);
  const nameAt = tokens.findLastIndex(isNoun);
  const isSpare = (token: Token, at: number): boolean =>
    isNoun(token) ||
    Boolean(token.word?.closes ?? token.word?.suffix) ||
    hasRole(token, "polite", "pause", "link") ||
    (!isOneWord && (at < nameAt || hasRole(token, "set", "want")));
  return tokens.every(isSpare);
}
