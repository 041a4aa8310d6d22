import { ruleLines } from "../../adapters/policy/parse-policy.ts";
import type { RuleWarning } from "../../adapters/policy/policy-warnings.ts";
import type { Policy } from "../../core/policy/policy.ts";
import type { Turn } from "../../core/turn.ts";
import { idleRules } from "./idle-rules.ts";
import { type Loosening, loosenedBy } from "./loosened.ts";
import { rulesOf } from "./samples.ts";

const MAX_LOOSENED = 200;

export interface Review {
  readonly warnings: readonly (Omit<RuleWarning, "index" | "key"> & { readonly line: number })[];
  /** `line` is absent where the rule that held it back has been deleted. */
  readonly loosened: readonly (Loosening & { readonly line?: number })[];
  readonly loosenedCount: number;
}

/** What the owner should know before `draft`, read from `text`, takes the place of the turn's policy. */
export async function review(text: string, draft: Policy, turn: Turn): Promise<Review> {
  const lineOf = ruleLines(text);
  const lineOfRule = (id: string): number | undefined => {
    const index = rulesOf(draft).findIndex(({ name }) => `owner:${name}` === id);
    return index < 0 ? undefined : lineOf(index);
  };
  const warnings = await idleRules({ ...turn, policy: draft });
  const loosened = await loosenedBy(draft, turn);
  // What the defaults guard is a lock, an alarm or the like, and must not be cut from a long list.
  const rank = ({ before }: Loosening): number => Number(!before.rule.startsWith("default:"));
  return {
    warnings: warnings
      .map(({ index, key, ...warning }) => ({ ...warning, line: lineOf(index, key) }))
      .sort((one, other) => one.line - other.line),
    loosened: loosened
      .sort((one, other) => rank(one) - rank(other))
      .slice(0, MAX_LOOSENED)
      .map((each) => ({ ...each, line: lineOfRule(each.after.rule) ?? lineOfRule(each.before.rule) })),
    loosenedCount: loosened.length,
  };
}
