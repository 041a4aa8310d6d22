import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isIntentId } from "../../core/action.ts";
import type { Catalog, Member } from "../../core/home.ts";
import { fits } from "../../core/policy/matching.ts";
import type { Rule } from "../../core/policy/policy.ts";

/** Home Assistant's ids of users and devices. A name in their place would never match, and a `deny` would not hold. */
const ID = /^[0-9a-f]{32}$/;

/** Rules that are valid and probably do not do what their author meant. */
export function warningsAbout(rules: readonly Rule[], { contents: { entities, areas } }: Catalog): string[] {
  const reached = (one: Member): Member[] => [one, ...[...(one.partOf ?? []), ...(one.sources ?? [])].flatMap(reached)];
  const known = entities
    .flatMap((entity) => [entity, ...(entity.members ?? []), ...(entity.does ?? []).map(({ target }) => target)])
    .flatMap(reached)
    // A group goes on listing an id that nothing has any more.
    .filter(({ name }) => name !== undefined);
  const ids = known.map(({ id }) => id);
  const places = areas.flatMap(({ id, name, aliases }) => [id, name, ...aliases]).map((name) => name.toLowerCase());
  const classes = known.map(({ deviceClass }) => deviceClass);
  const isKnown = (pattern: string): boolean => isIntentId(pattern) || ids.some((id) => fits(pattern, id));
  const fateOf = (name: string): string => {
    const renamed = known.find(({ formerIds }) => formerIds?.includes(name));
    return renamed ? `which is now ${renamed.id}` : "which Assist does not know";
  };
  return rules.flatMap((rule) => {
    const unknown = [
      ...(rule.entity ?? []).filter((pattern) => !isKnown(pattern)),
      ...(rule.area ?? []).filter((area) => !places.includes(area)),
      ...(rule.device_class ?? []).filter((name) => name !== "none" && !classes.includes(name)),
    ];
    const warnings = entities.length > 0 ? unknown.map((name) => `names ${name}, ${fateOf(name)}`) : [];
    const notIds = [
      ...(rule.user ?? []).filter((user) => user !== "none" && !ID.test(user)),
      ...(rule.satellite ?? []).filter(
        (satellite) => !satellite.startsWith("assist_satellite.") && !ID.test(satellite),
      ),
    ];
    warnings.push(...notIds.map((name) => `has "${name}" where the id of a user or satellite belongs`));
    const loosens = rule.decision === "allow" || rule.decision === "confirm";
    if (loosens && !(rule.entity ?? rule.domain ?? rule.device_class ?? rule.action ?? rule.name_suggests)) {
      warnings.push("names no entity, domain or action, so it also replaces the defaults for locks, alarms and gas");
    }
    return warnings.map((warning) => `The rule "${rule.name}" ${warning}.`);
  });
}

export function warningsAboutName(path: string): string[] {
  const misnamed = path.replace(/yaml$/, "yml");
  return existsSync(misnamed) ? [`${basename(misnamed)} is not read: name it ${basename(path)}.`] : [];
}
