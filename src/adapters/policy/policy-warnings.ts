import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isIntentId } from "../../core/action.ts";
import type { Catalog, Member } from "../../core/home.ts";
import { fits } from "../../core/policy/matching.ts";
import type { Rule } from "../../core/policy/policy.ts";

/** Home Assistant's ids of users and devices. A name in their place would never match, and a `deny` would not hold. */
const ID = /^[0-9a-f]{32}$/;

/** Something about a valid rule that is probably not what its author meant. */
export interface RuleWarning {
  /** The rule's place in the file, and its key that is at fault. */
  readonly index: number;
  readonly key?: string;
  readonly kind: "unknown" | "renamed" | "not_an_id" | "sweeping" | "no_match" | "no_action" | "no_value";
  readonly name?: string;
  /** The id that a renamed entity has today. */
  readonly now?: string;
}

/** Those that the names alone show. */
export function ruleWarnings(rules: readonly Rule[], { contents: { entities, areas } }: Catalog): RuleWarning[] {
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
  return rules.flatMap((rule, index) => {
    const warnings: RuleWarning[] = [];
    const check = (key: keyof Rule & string, names: readonly string[] = [], kind: "unknown" | "not_an_id"): void => {
      for (const name of kind === "unknown" && entities.length === 0 ? [] : names) {
        const now = known.find(({ formerIds }) => formerIds?.includes(name))?.id;
        warnings.push({ index, key, kind: now ? "renamed" : kind, name, now });
      }
    };
    const { entity, area, device_class, user, satellite } = rule;
    const isSatellite = (name: string): boolean => name.startsWith("assist_satellite.") || ID.test(name);
    check(
      "entity",
      entity?.filter((pattern) => !isKnown(pattern)),
      "unknown",
    );
    check(
      "area",
      area?.filter((name) => !places.includes(name)),
      "unknown",
    );
    check(
      "device_class",
      device_class?.filter((name) => name !== "none" && !classes.includes(name)),
      "unknown",
    );
    check(
      "user",
      user?.filter((name) => name !== "none" && !ID.test(name)),
      "not_an_id",
    );
    check(
      "satellite",
      satellite?.filter((name) => !isSatellite(name)),
      "not_an_id",
    );
    const loosens = rule.decision === "allow" || rule.decision === "confirm";
    if (loosens && !(entity ?? rule.domain ?? device_class ?? rule.action ?? rule.name_suggests))
      warnings.push({ index, kind: "sweeping" });
    return warnings;
  });
}

/** The same, in words. */
export function warningsAbout(rules: readonly Rule[], catalog: Catalog): string[] {
  return ruleWarnings(rules, catalog).map(({ index, kind, name, now }) => {
    const fault =
      kind === "sweeping"
        ? "names no entity, domain or action, so it also replaces the defaults for locks, alarms and gas"
        : kind === "not_an_id"
          ? `has "${name}" where the id of a user or satellite belongs`
          : `names ${name}, which ${now ? `is now ${now}` : "Assist does not know"}`;
    return `The rule "${rules[index]?.name}" ${fault}.`;
  });
}

export function warningsAboutName(path: string): string[] {
  const misnamed = path.replace(/yaml$/, "yml");
  return existsSync(misnamed) ? [`${basename(misnamed)} is not read: name it ${basename(path)}.`] : [];
}
