import type { Catalog } from "../../core/home.ts";
import { fits } from "../../core/policy/matching.ts";
import type { Rule } from "../../core/policy/policy.ts";

/** Rules that are valid and probably do not do what their author meant. */
export function warningsAbout(rules: readonly Rule[], { contents: { entities, areas } }: Catalog): string[] {
  const ids = entities.flatMap(({ id, members = [] }) => [id, ...members.map((member) => member.id)]);
  const places = areas.flatMap(({ id, name, aliases }) => [id, name, ...aliases]).map((name) => name.toLowerCase());
  const isKnown = (pattern: string): boolean => pattern.startsWith("intent.") || ids.some((id) => fits(pattern, id));
  return rules.flatMap((rule) => {
    const unknown = [
      ...(rule.entity ?? []).filter((pattern) => !isKnown(pattern)),
      ...(rule.area ?? []).filter((area) => !places.includes(area)),
    ];
    const warnings = entities.length > 0 ? unknown.map((name) => `names ${name}, which Assist does not know`) : [];
    const loosens = rule.decision === "allow" || rule.decision === "confirm";
    if (loosens && !(rule.entity ?? rule.domain ?? rule.device_class ?? rule.action ?? rule.name_suggests)) {
      warnings.push("names no entity, domain or action, so it also replaces the defaults for locks, alarms and gas");
    }
    return warnings.map((warning) => `The rule "${rule.name}" ${warning}.`);
  });
}
