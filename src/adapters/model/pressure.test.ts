import { expect, test } from "vitest";
import { defaultModelUrl, isOnThisBox } from "./address.ts";
import { PressureGauge } from "./pressure.ts";
import { chooseProfile, limitsOf, THRESHOLDS } from "./profiles.ts";

const levels = (gauge, ...samples) => samples.map(([mb, seconds]) => gauge.sample(mb, seconds * 1000));

test.each([
  [513, "normal"],
  [512, "tight"],
  [257, "tight"],
  [256, "critical"],
])("%i MB available is %s at once", (mb, level) => {
  expect(new PressureGauge(THRESHOLDS).sample(mb, 0)).toBe(level);
});

test("memory that hovers around a threshold changes the level once", () => {
  const samples = Array.from({ length: 100 }, (_, index) => [index % 50 ? 600 : 500, index * 5]);
  expect(new Set(levels(new PressureGauge(THRESHOLDS), ...samples))).toEqual(new Set(["tight"]));
});

test("it comes back after an unbroken minute with room to spare", () => {
  const seen = levels(new PressureGauge(THRESHOLDS), [400, 0], [900, 1], [600, 50], [900, 55], [900, 114], [900, 115]);
  expect(seen).toEqual(["tight", "tight", "tight", "tight", "tight", "normal"]);
});

test("the memory that unloading frees does not bring the model back", () => {
  const gauge = new PressureGauge(THRESHOLDS);
  gauge.modelMb = 1000;
  const seen = levels(gauge, [200, 0], [1200, 5], [1200, 600], [1500, 700], [1500, 760]);
  expect(seen).toEqual(["critical", "critical", "critical", "critical", "tight"]);
});

test("pressure lowers a profile's ceilings and never raises them", () => {
  expect(limitsOf("m", "normal", "normal")).toMatchObject({ contextTokens: 1536, lessonsInPrompt: true });
  expect(limitsOf("m", "normal", "tight")).toMatchObject({
    contextTokens: 768,
    outputTokens: 96,
    dialogueInPrompt: true,
    lessonsInPrompt: false,
  });
  expect(limitsOf("m", "strict", "tight")).toMatchObject({ outputTokens: 80, retries: 0, dialogueInPrompt: false });
  expect([chooseProfile("auto", 3790), chooseProfile("auto", 7800)]).toEqual(["low_memory", "normal"]);
});

test("the model add-on and loopback are on this box, and other machines are not", () => {
  expect(defaultModelUrl("1a2b3c4d-bridle")).toBe("http://1a2b3c4d-bridle-model:11434");
  const here = [defaultModelUrl(), defaultModelUrl("local-bridle"), "http://[::1]:8080", "http://172.30.33.4:11434"];
  expect(here.filter((url) => !isOnThisBox(url))).toEqual([]);
  expect(["http://nas.example:11434", "http://203.0.113.9", "http://gaming-pc"].filter(isOnThisBox)).toEqual([]);
});
