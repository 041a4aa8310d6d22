import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { defaultPolicy } from "../src/adapters/policy/default-policy.ts";
import { READING_INTENTS } from "../src/app/agent/carry-out.ts";

const source = readFileSync("addon/custom_components/bridle/intents.py", "utf8");

/** Home Assistant spells HassStartTimer as INTENT_START_TIMER. */
function intentsIn(set) {
  const members = source.match(new RegExp(`^${set} = frozenset\\(\\s*\\{([^}]*)`, "m"))[1].match(/[\w.]+/g);
  return members.map((member) =>
    member.startsWith("intent.INTENT")
      ? member.replace("intent.INTENT", "Hass").replace(/_(.)([A-Z]*)/g, (_, first, rest) => first + rest.toLowerCase())
      : source.match(new RegExp(`^${member} = "(.*)"`, "m"))[1],
  );
}

test("the bridge's own lists of intents equal Bridle's", () => {
  expect(intentsIn("READING").sort()).toEqual(READING_INTENTS.toSorted());
  expect([...intentsIn("READING"), ...intentsIn("ACTING")].sort()).toEqual(defaultPolicy.defaults.intents.toSorted());
});
