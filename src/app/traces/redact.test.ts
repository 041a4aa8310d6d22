import { expect, test } from "vitest";
import { redact, redactedJson } from "./redact.ts";

test.each([
  ["disarm the alarm with code 4821", "disarm the alarm with code redacted"],
  ["my PIN is four eight two one", "my PIN is redacted"],
  ["the code for the back door is 4821", "the code for the back door is redacted"],
  ["the wifi password is Hunter2!", "the wifi password is redacted"],
  ["门锁密码是四八二一", "门锁密码是redacted"],
  ["현관 비밀번호는 4821이야", "현관 비밀번호는 redacted이야"],
  ["mqtt://ann:s3cret@broker.example:1883", "mqtt://redacted@broker.example:1883"],
  ["GET /search?q=lamp&api_key=abc123&page=2", "GET /search?q=lamp&api_key=redacted&page=2"],
  ["sent Bearer abcdefgh12345678", "sent Bearer redacted"],
])("%s", (text, clean) => {
  expect(redact(text, [])).toBe(clean);
  expect(redact(clean, [])).toBe(clean);
});

test.each(["set the lamp to 2700 kelvin", "what is my password", "spin at 1200", "色温调到2700"])(
  "leaves %s",
  (text) => {
    expect(redact(text, [])).toBe(text);
  },
);

test("strikes known secrets and the values of secret keys at any depth, and keeps reason codes", () => {
  const value = {
    code: "denied",
    maxTokens: 32,
    steps: [{ error: 'bad key a"b-123', payload: { access_token: "t" } }],
  };
  expect(JSON.parse(redactedJson(value, ['a"b-123', ""]))).toEqual({
    code: "denied",
    maxTokens: 32,
    steps: [{ error: "bad key redacted", payload: { access_token: "redacted" } }],
  });
});
