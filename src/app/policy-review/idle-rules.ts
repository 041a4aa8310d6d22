import { setImmediate } from "node:timers/promises";
import { type RuleWarning, ruleWarnings } from "../../adapters/policy/policy-warnings.ts";
import type { Entity } from "../../core/home.ts";
import { possibleActions } from "../../core/policy/action-names.ts";
import { matches } from "../../core/policy/matching.ts";
import type { ActionName, Rule } from "../../core/policy/policy.ts";
import { entityOfIntent } from "../../core/policy/subject.ts";
import type { Turn } from "../../core/turn.ts";
import { judgedWith } from "./judged-with.ts";
import { boundingRules, namesAt, narrowedBy, rulesOf, samplesOf, unconditional } from "./samples.ts";

/** The turn's rules that do nothing in this home, or probably not what their author meant. */
export async function idleRules(turn: Turn): Promise<RuleWarning[]> {
  const { catalog } = turn.home;
  const rules = rulesOf(turn.policy);
  const warnings = ruleWarnings(rules, catalog);
  if (catalog.contents.entities.length === 0) return warnings;
  // What Bridle cannot move counts only where a scene or a script moves it.
  const movable = catalog.contents.entities.flatMap((entity) =>
    turn.domains.has(entity.domain) ? judgedWith(entity, turn) : [],
  );
  // The household's custom sentences are not known here, so one stands for all.
  const subjects = [...new Set(movable), entityOfIntent("Custom")];
  for (const [index, rule] of rules.entries()) {
    await setImmediate();
    const isExplained = warnings.some((each) => each.index === index && ["unknown", "renamed"].includes(each.kind));
    const aboutIntents = [...(rule.entity ?? []), ...(rule.domain ?? [])].some((name) => name.startsWith("intent"));
    const warning = isExplained || aboutIntents ? undefined : warningAbout(rule, subjects, turn);
    if (warning) warnings.push({ index, ...warning });
  }
  return warnings;
}

function warningAbout(rule: Rule, subjects: readonly Entity[], turn: Turn): Omit<RuleWarning, "index"> | undefined {
  const { action, ...anyAction } = unconditional(rule);
  const named = subjects.filter((entity) => matches(anyAction, entity, [], turn));
  if (named.length === 0) return { kind: "no_match" };
  const isUsed = (names: readonly ActionName[]): boolean =>
    (!action || action.some((name) => names.includes(name))) &&
    (rule.decision !== undefined || names.some((name) => rule.range?.[name]));
  if (!named.some((entity) => isUsed(actionsOf(entity, turn)))) {
    const offered = new Set(named.flatMap((entity) => samplesOf(entity, turn).map(({ name }) => name)));
    const key = action ? "action" : "range";
    return offered.size > 0 ? { kind: "no_action", key, name: [...offered].join(", ") } : { kind: "no_match" };
  }
  const shut = rule.range && named.find((entity) => leavesNoValue(rule, entity, turn));
  return shut && { kind: "no_value", key: "range", name: shut.name };
}

/** A scene or a script can do to an entity what no sentence can, and an unexposed one has no state to tell by. */
function actionsOf(entity: Entity, turn: Turn): ActionName[] {
  if (entity.domain === "intent") return ["run"];
  const own = samplesOf(entity, turn).flatMap((sample) =>
    Object.values(sample.range ?? [0]).flatMap((value) => namesAt(sample, value, entity, turn)),
  );
  const domain = turn.domains.get(entity.domain);
  const isKnown = turn.home.stateOf(entity.id).state !== "unavailable";
  const unseen = domain && !isKnown ? ["set", ...domain.quantities, ...domain.choices] : [];
  // Opening and closing are held to a range of positions too.
  const travel = own.includes("open") ? ["position"] : [];
  return [...own, ...possibleActions(entity.domain), ...unseen, ...travel];
}

/** Alone, or with the ranges that hold for everyone. */
function leavesNoValue(rule: Rule, entity: Entity, turn: Turn): boolean {
  return samplesOf(entity, turn).some((sample) => {
    if (!rule.range?.[sample.name]) return false;
    const standing = boundingRules(sample, entity, turn).filter(
      ({ user, satellite, time }) => !(user ?? satellite ?? time),
    );
    const left = narrowedBy([rule, ...standing], sample);
    return left !== undefined && left.min > left.max;
  });
}
