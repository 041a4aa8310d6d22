import { isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type { OwnerPolicy } from "../../core/policy/policy.ts";
import { policySchema } from "./policy-schema.ts";

export interface PolicyFault {
  /** From 1. Absent where the file as a whole is at fault. */
  readonly line?: number;
  readonly cause: string;
}

/** The owner's rules, or the first fault in them. Keys and words may be in any letter case. */
export function parsePolicy(text: string): { owner: OwnerPolicy } | { fault: PolicyFault } {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  // Text pasted from a web page, or typed with a Chinese keyboard, has spaces that YAML would take for letters.
  const document = parseDocument(
    text
      .replace(/^\uFEFF/, "")
      .replace(/\r\n?/g, "\n")
      .replace(/[\u00A0\u3000]/g, " "),
    {
      schema: "failsafe",
      merge: true,
      lineCounter,
      prettyErrors: false,
      uniqueKeys: (one, other) => isScalar(one) && isScalar(other) && keyOf(one.value) === keyOf(other.value),
    },
  );
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const cause = problem.code === "MULTIPLE_DOCS" ? "the file holds more than one YAML document" : problem.message;
    return { fault: { line: lineAt(problem.pos[0]), cause } };
  }
  visit(document, {
    Pair(_, { key }) {
      if (isScalar(key) && typeof key.value === "string") key.value = keyOf(key.value);
    },
  });

  const lineOf = (path: readonly PropertyKey[], key?: string): number => {
    const node = document.getIn(path, true);
    const keyNode = isMap(node) && node.items.find((pair) => isScalar(pair.key) && pair.key.value === key)?.key;
    const found = isNode(keyNode) ? keyNode : node;
    return isNode(found) || path.length === 0
      ? lineAt(isNode(found) ? found.range?.[0] : 0)
      : lineOf(path.slice(0, -1));
  };

  const parsed = policySchema.safeParse(document.toJS());
  if (!parsed.success) {
    const faults = parsed.error.issues.map((issue) => {
      const key = issue.path.findLast((step) => typeof step === "string");
      const line = lineOf(issue.path, issue.code === "unrecognized_keys" ? issue.keys[0] : undefined);
      return { line, cause: key ? `${key}: ${issue.message}` : issue.message };
    });
    return { fault: faults.reduce((first, fault) => (fault.line < first.line ? fault : first)) };
  }
  const { rules, confine, limits } = parsed.data;
  const named = rules.map((rule, index) => ({ ...rule, name: rule.name ?? `line ${lineOf(["rules", index])}` }));
  return { owner: { rules: named, confine, limits } };
}

function keyOf(key: unknown): string {
  return String(key).toLowerCase().replace(/[ -]/g, "_");
}
