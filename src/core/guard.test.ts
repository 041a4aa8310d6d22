import { expect, test } from "vitest";
import { demoHome } from "../adapters/simulated/demo-home.ts";
import { createSimulation } from "../app/simulation.ts";

test.each([
  ["en", "um ".repeat(115), "turn on the desk lamp", "um "],
  ["zh", "嗯".repeat(114), "打开书房的灯", "嗯"],
  ["ko", "음 ".repeat(115), "서재 불 켜줘", "음 "],
])("hears 120 words in %s, and turns 121 away", async (language, padding, command, word) => {
  const { say } = createSimulation(demoHome(0));
  expect(await say(word + padding + command, { language })).toMatchObject({
    code: "too_long",
    speech: expect.stringContaining("120"),
  });
  expect(await say(padding + command, { language })).toMatchObject({ outcome: "done" });
});
