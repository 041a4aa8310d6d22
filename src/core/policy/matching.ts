import type { Entity } from "../home.ts";
import { localTime } from "../time/calendar.ts";
import type { Turn } from "../turn.ts";
import type { ActionName, Rule } from "./policy.ts";
import { hintsOf } from "./subject.ts";

/** The dear tests, of names and of the time, come last. */
export function matches(rule: Rule, entity: Entity, actions: readonly ActionName[], turn: Turn): boolean {
  return (
    (!rule.domain || rule.domain.includes(entity.domain) || isScriptLike(rule, entity)) &&
    (!rule.action || rule.action.some((action) => actions.includes(action))) &&
    (!rule.device_class || rule.device_class.includes(entity.deviceClass ?? "none")) &&
    (!rule.entity || rule.entity.some((pattern) => fits(pattern, entity.id.toLowerCase()))) &&
    (!rule.area || isAmong(placeNames(entity, turn), rule.area)) &&
    (!rule.user || isAmong([turn.speaker.userId ?? "none"], rule.user)) &&
    (!rule.satellite || isAtSatellite(rule.satellite, turn)) &&
    (!rule.name_suggests || hintsOf(entity, turn).some((hint) => rule.name_suggests?.includes(hint))) &&
    (!rule.time || isWithin(rule.time, turn))
  );
}

export function isAtSatellite(satellites: readonly string[], { speaker }: Turn): boolean {
  return isAmong([speaker.satelliteId, speaker.deviceId], satellites);
}

function isScriptLike(rule: Rule, entity: Entity): boolean {
  return entity.domain === "intent" && !entity.name.startsWith("Hass") && rule.domain?.includes("script") === true;
}

/** A rule's words are in lower case already. */
function isAmong(names: readonly (string | undefined)[], listed: readonly string[]): boolean {
  return names.some((name) => name !== undefined && listed.includes(name.toLowerCase()));
}

function placeNames({ areaId }: Entity, turn: Turn): (string | undefined)[] {
  const area = turn.home.catalog.area(areaId);
  return [areaId, area?.name, ...(area?.aliases ?? [])];
}

export function fits(pattern: string, id: string): boolean {
  if (!pattern.includes("*")) return pattern === id;
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop() ?? "";
  if (!id.startsWith(first)) return false;
  let from = first.length;
  for (const part of parts) {
    const at = id.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return id.slice(from).endsWith(last);
}

function isWithin({ from, to }: NonNullable<Rule["time"]>, turn: Turn): boolean {
  const { hour, minute } = localTime(turn.now, turn.home.catalog.contents.timeZone);
  const minutes = hour * 60 + minute;
  return from < to ? minutes >= from && minutes < to : minutes >= from || minutes < to;
}
