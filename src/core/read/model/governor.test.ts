import fc from "fast-check";
import { expect, test } from "vitest";
import { govern, reasonToStop } from "./governor.ts";

test.each([
  ['{"a":1}', false],
  ['<think>maybe {"a":2}</think>\n{"a":1}', true],
  ['```json\n{"a":1}\n```', true],
  ['Sure! {"a":1} Anything else? {"a":2}', true],
])("%j is read", (text, cleaned) => {
  expect(govern({ text, finish: "stop", ms: 0 })).toEqual({ value: { a: 1 }, cleaned });
});

test.each([
  ["", "stop", "empty"],
  ['<think>{"a":1}', "length", "thinking"],
  ['{"a":"tur', "stop", "truncated"],
  ["Well, the", "length", "truncated"],
  ["Done, it is on.", "stop", "no_json"],
  ["{a:1}", "stop", "bad_json"],
  ['{"a":1}', "timeout", "timeout"],
  ["on on", "loop", "loop"],
])("%j ending in %s is the fault %s", (text, finish, fault) => {
  expect(govern({ text, finish, ms: 0 })).toEqual({ fault });
});

test("a loop of words or of white space is stopped, and so is a server that ignores the token limit", () => {
  expect(reasonToStop("on and ".repeat(7), 100)).toBe("loop");
  expect(reasonToStop(`{"a":${" \n".repeat(25)}`, 100)).toBe("loop");
  expect(reasonToStop("Let me think about what the user could mean by this", 4)).toBe("length");
});

test("a stream is stopped at the last character of its object and no sooner", () => {
  const objects = fc.dictionary(fc.string(), fc.oneof(fc.string(), fc.constantFrom("}", '\\"}', { a: {} })));
  fc.assert(
    fc.property(objects, (value) => {
      const text = JSON.stringify(value);
      const stops = Array.from(text, (_, index) => reasonToStop(text.slice(0, index + 1), 500));
      expect(stops.indexOf("stop")).toBe(text.length - 1);
    }),
    { seed: 4 },
  );
});
