import { expect, test } from "vitest";
import { ENGLISH_LABELS, withOptionNames } from "./option-names.ts";

test("an option has its label in the add-on and its variable elsewhere, and other words are left alone", () => {
  const advice = "Set use_model, not turn_on or /data/model_url.txt.";
  expect([withOptionNames(advice, ENGLISH_LABELS), withOptionNames(advice), withOptionNames("Set ha_token.")]).toEqual([
    "Set “Use a model” (use_model), not turn_on or /data/model_url.txt.",
    "Set BRIDLE_USE_MODEL (use_model), not turn_on or /data/model_url.txt.",
    "Set BRIDLE_HA_TOKEN (ha_token).",
  ]);
});
