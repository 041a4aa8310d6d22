import { expect, test } from "vitest";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";
import { zh } from "./zh.ts";

test("every default rule has its reason in words", () => {
  const names = defaultPolicy.defaults.rules.map(({ name }) => `default:${name}`);
  expect(Object.keys(en.rules)).toEqual(expect.arrayContaining(names));
});

test("Chinese and Korean word the same checks, and give a fix for the same ones", () => {
  const shape = ({ setup }) => Object.entries(setup.checks).map(([key, words]) => [key, words.length]);
  expect(shape(ko)).toEqual(shape(zh));
});
