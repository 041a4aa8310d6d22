import { expect, test } from "vitest";
import { parsePolicy } from "../../adapters/policy/parse-policy.ts";
import { withRule } from "./with-rule.ts";

const CHANGE = { entityId: "lock.front_door", action: "unlock", decision: "deny" } as const;
const RULE = { entity: ["lock.front_door"], action: ["unlock"], decision: "deny" };

test.each([
  "",
  "---\n",
  "# Mine\n",
  "version: 1",
  "rules:\n",
  "rules: []\n",
  "\uFEFFRules:\r\n\r\n",
  "\uFEFF",
  "confine: [a]\n",
])("the first rule is added to %j", (text) => {
  expect(parsePolicy(withRule(text, CHANGE))).toMatchObject({ owner: { rules: [RULE] } });
});

test("comments, other rules and ids that look like numbers stay as they were", () => {
  const text = "# Ours\nrules:\n  # For the kids\n  - user: 0123\n    domain: [lock, cover]\n    decision: deny\n";
  expect(withRule(text, CHANGE).slice(0, text.length)).toBe(text);
  expect(withRule("# Ours\n", CHANGE)).toContain("# Ours\n");
});

test("a rule for just that action is changed, however it is spelt, and a narrower one is left", () => {
  const rule = "  - Entity: Lock.Front_Door\n    Action: Unlock\n    Decision: Allow\n";
  const { rules } = parsePolicy(withRule(`Rules:\n${rule}${rule}    User: olivia\n`, CHANGE)).owner;
  expect(rules).toMatchObject([RULE, { user: ["olivia"], decision: "allow" }]);
});

test("rules indented with the spaces of a web page or a Chinese keyboard are kept", () => {
  const text = "rules:\n\u00A0\u00A0-\u00A0domain:\u3000fan\n\u00A0\u00A0\u00A0\u00A0decision: deny\n";
  expect(parsePolicy(withRule(text, CHANGE))).toMatchObject({ owner: { rules: [{ domain: ["fan"] }, RULE] } });
});
