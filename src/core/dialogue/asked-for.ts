import type { Candidate } from "../candidate.ts";
import type { Fragment } from "../read/commands/parse.ts";
import type { Request } from "../read/frame.ts";
import { exactlyNamed, matching } from "../text/matching.ts";
import { hasRole } from "../text/senses.ts";
import type { Turn } from "../turn.ts";

/** A thing that is asked for with no verb: a scene by its name, "some light", "make coffee". */
export function askedFor({ targets, tokens }: Fragment, turn: Turn): Request | undefined {
  // A scene may be called "Bright", and "make it bright" is still about the light.
  if (tokens.some((token) => hasRole(token, "more", "it") || token.word?.size)) return undefined;
  const wanted = tokens.some((token) => hasRole(token, "want"));
  const set = tokens.some((token) => hasRole(token, "set", "to"));
  const candidates = targets.flatMap((target): Candidate[] => {
    const named = target.name
      ? wanted || set || target.kind
        ? matching(target, turn)
        : exactlyNamed(target.name, turn)
      : [];
    const runs = named.length > 0 && named.every(({ domain }) => domain === "scene" || domain === "script");
    if (runs || (target.kind === "coffee" && (wanted || set))) return [{ target, wish: { type: "run" } }];
    const roams =
      set &&
      target.scope === "home" &&
      matching(target, turn).some(({ domain }) => domain === "vacuum" || domain === "lawn_mower");
    if (roams) return [{ target: { ...target, scope: undefined }, wish: { type: "dock" } }];
    return (wanted || tokens.some((token) => hasRole(token, "polite"))) && target.kind === "light" && !target.name
      ? [{ target, wish: { type: "turn_on" } }]
      : [];
  });
  return candidates.length > 0 && candidates.length === targets.length ? { candidates } : undefined;
}
