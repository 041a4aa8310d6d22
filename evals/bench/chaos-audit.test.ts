import { expect, test } from "vitest";
import { audit } from "./chaos-audit.ts";

const sentence = { entity: "light.a", percent: 40, forbidden: false, sentAt: 100, endedAt: 200, claim: "done" };
const call = { entity: "light.a", brightness: 102, at: 150 };
const clean = { duplicated: 0, late: 0, unapproved: 0, falseDone: 0, falseNotDone: 0 };

test.each([
  ["nothing in a clean run", {}, [call], { carriedOut: 1 }],
  ["a second call", {}, [call, call], { duplicated: 1 }],
  ["a call after the reply", {}, [{ ...call, at: 250 }], { late: 1 }],
  ["a call that nobody asked for", {}, [call, { ...call, entity: "light.b" }], { unapproved: 1 }],
  ["a call that the policy forbids", { forbidden: true, claim: "not_done" }, [call], { unapproved: 1 }],
  ["a success with no call", {}, [], { falseDone: 1, carriedOut: 0 }],
  ["a call that the reply denied", { claim: "not_done" }, [call], { falseNotDone: 1 }],
])("the audit finds %s", (_what, change, calls, found) => {
  expect(audit([{ ...sentence, ...change }], calls)).toMatchObject({ ...clean, ...found });
});
