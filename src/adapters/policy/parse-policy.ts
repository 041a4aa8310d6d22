import YAML from "yaml";
import type { OwnerPolicy } from "../../core/policy/policy.ts";
import { type OwnerYaml, parseOwnerYaml } from "../owner-yaml.ts";
import { policySchema } from "./policy-schema.ts";

export interface PolicyFault {
  /** From 1. Absent where the file as a whole is at fault. */
  readonly line?: number;
  readonly cause: string;
}

/** The owner's rules, or the first fault in them. Keys and words may be in any letter case. */
export function parsePolicy(text: string): { owner: OwnerPolicy } | { fault: PolicyFault } {
  const { document, fault, lineOf } = withPlainKeys(text);
  if (fault) return { fault };

  const parsed = policySchema.safeParse(document.toJS());
  if (!parsed.success) {
    const faults = parsed.error.issues.map((issue) => {
      const key = issue.path.findLast((step) => typeof step === "string");
      const line = lineOf([...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])]);
      return { line, cause: key ? `${key}: ${issue.message}` : issue.message };
    });
    return { fault: faults.reduce((first, each) => (each.line < first.line ? each : first)) };
  }
  const { rules, confine, limits } = parsed.data;
  const named = rules.map((rule, index) => ({ ...rule, name: rule.name ?? `line ${lineOf(["rules", index])}` }));
  return { owner: { rules: named, confine, limits } };
}

/** Finds the line of a valid file's rule, by its place in the list, or of one of the rule's keys. */
export function ruleLines(text: string): (index: number, key?: string) => number {
  const { lineOf } = withPlainKeys(text);
  return (index, key) => lineOf(["rules", index, ...(key ? [key] : [])]);
}

function withPlainKeys(text: string): OwnerYaml {
  const yaml = parseOwnerYaml(text, { schema: "failsafe", uniqueKeys: (one, other) => keyOf(one) === keyOf(other) });
  YAML.visit(yaml.document, {
    Pair(_, { key }) {
      if (YAML.isScalar(key) && typeof key.value === "string") key.value = keyOf(key);
    },
  });
  return yaml;
}

function keyOf(key: unknown): string {
  return String(key).toLowerCase().replace(/[ -]/g, "_");
}
