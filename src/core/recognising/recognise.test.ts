import { describe, expect, test } from "vitest";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { loadLanguage } from "../../languages/index.ts";
import { Catalog } from "../home.ts";
import { inTheirLanguage, recognise, recogniseCustom } from "./recognise.ts";

const language = await loadLanguage("en");

const errors = {
  no_intent: "Nicht verstanden",
  feature_not_supported: "Geht nicht",
  duplicate_targets: "Mehrere",
  handle_error: "Fehler",
};
const catalog = new Catalog({
  floors: [],
  areas: [],
  entities: [
    { id: "todo.shopping_list", domain: "todo", name: "Einkäufe" },
    { id: "media_player.hall", domain: "media_player", name: "Flur" },
  ],
});

function run(step, intent, values = {}, { languageTag = "en", ...rest } = {}) {
  const slots = Object.fromEntries(Object.entries(values).map(([slot, value]) => [slot, { value, text: value }]));
  const match = intent && {
    intent,
    slots,
    response: "default",
    domain: null,
    targets: [],
    speech: "Erledigt",
    ...rest,
  };
  const flow = step({ text: "…", languageTag, language, home: { catalog }, policy: defaultPolicy, note() {} });
  flow.next();
  return flow.next({ ok: true, value: { match, errors } }).value;
}

describe("a device intent becomes a candidate", () => {
  const percent = (value) => ({ value, unit: "percent" });

  test.each([
    ["HassTurnOn", { name: "Lampe" }, "light", { name: "Lampe", kind: "light" }, { type: "turn_on" }],
    ["HassTurnOn", { name: "Tür" }, "lock", { name: "Tür", kind: "lock" }, { type: "lock" }],
    ["HassTurnOn", { name: "Kino" }, "scene", { name: "Kino", kind: "scene" }, { type: "run" }],
    [
      "HassTurnOff",
      { domain: "light", area: "Bad" },
      null,
      { kind: "light", place: "Bad", plural: true },
      { type: "turn_off" },
    ],
    ["HassTurnOff", { domain: "light" }, null, { kind: "light", all: true }, { type: "turn_off" }],
    ["HassTurnOff", { area: "Bad" }, null, { place: "Bad", all: true }, { type: "turn_off" }],
    ["HassTurnOn", { domain: "cover", device_class: "garage" }, null, { kind: "garage" }, { type: "open" }],
    [
      "HassLightSet",
      { domain: "light", brightness: 40 },
      null,
      { kind: "light" },
      { type: "set", quantity: "brightness", amount: percent(40) },
    ],
    [
      "HassSetVolumeRelative",
      { volume_step: -20 },
      null,
      { kind: "media" },
      { type: "step", quantity: "volume", direction: -1, amount: percent(20) },
    ],
    [
      "HassShoppingListAddItem",
      { item: "Milch " },
      null,
      { name: "Einkäufe", kind: "list" },
      { type: "add_item", item: "Milch" },
    ],
  ])("%s %j", (intent, slots, domain, target, wish) => {
    expect(run(recognise, intent, slots, { domain })).toEqual({ candidates: [{ target, wish }] });
  });

  test("only a sentence worded as unlocking unlocks", () => {
    const verb = (response) =>
      run(recognise, "HassTurnOff", { name: "Tür" }, { domain: "lock", response }).candidates[0].wish.type;
    expect([verb("lock"), verb("default"), verb(null)]).toEqual(["unlock", "turn_off", "turn_off"]);
  });
});

test.each([
  ["a slot that has no meaning here", "HassTurnOn", { name: "Lampe", minutes: 5 }],
  ["a kind that Bridle lacks, which must not become everything", "HassTurnOff", { domain: "automation", area: "Bad" }],
  ["no target", "HassTurnOff", {}],
  ["no value", "HassLightSet", { name: "Lampe" }],
  ["an intent that is not listed", "HassVacuumCleanArea", { area: "Bad" }],
  ["a timer with a command", "HassStartTimer", { minutes: 5, conversation_command: "unlock the door" }],
  ["music with no player", "HassMediaSearchAndPlay", { search_query: "jazz" }],
])("nothing is proposed for %s", (_what, intent, slots) => {
  expect(run(recognise, intent, slots)).toBeUndefined();
});

test("a handler's intent is a command, and music names its player", () => {
  expect(run(recognise, "HassStartTimer", { minutes: 5 }).commands).toMatchObject([
    { entityId: "intent.HassStartTimer", action: { type: "intent", slots: { minutes: { value: 5 } }, language: "en" } },
  ]);
  const music = run(recognise, "HassMediaSearchAndPlay", { search_query: "jazz" }, { targets: ["media_player.hall"] });
  expect(music.commands[0].entityId).toBe("media_player.hall");
});

test("only the household's own sentences come before the rules", () => {
  expect(run(recogniseCustom, "HassTurnOn", { name: "Lampe" })).toBeUndefined();
  expect(
    run(recogniseCustom, "FeedFish", {}, { custom_intent: true, custom_sentence: true, handler: { reach: "speech" } })
      .commands,
  ).toHaveLength(1);
});

describe("in a language that Bridle lacks", () => {
  const turn = { language, languageTag: "de" };
  const german = run(recognise, "HassTurnOn", { name: "Lampe" }, { languageTag: "de" });
  const verdict = (outcome, code, rest = {}) => ({ outcome, reply: { code, speech: "English" }, ...rest });

  test("success is claimed in its words only for the whole command", () => {
    expect(inTheirLanguage(verdict("done", "done"), german, turn).reply.speech).toBe("Erledigt");
    expect(inTheirLanguage(verdict("done", "done", { remarks: [{}] }), german, turn).reply.speech).toBe("English");
  });

  test.each([
    ["confirm", "confirm", { code: "risky_other_language", speech: expect.stringMatching(/needs confirming/) }],
    ["clarify", "which", { code: "which", speech: "Mehrere" }],
    ["refused", "denied", { code: "denied", speech: "English" }],
  ])("no question is left open, and no false reason given: %s", (outcome, code, reply) => {
    expect(inTheirLanguage(verdict(outcome, code, { remember: { pending: {} } }), german, turn)).toEqual({
      outcome: "refused",
      reply,
    });
  });

  test("Bridle's own languages keep their own replies", () => {
    const asked = verdict("confirm", "confirm");
    const english = run(recognise, "HassTurnOn", { name: "Lamp" }, { languageTag: "en-GB" });
    expect(inTheirLanguage(asked, english, { language, languageTag: "en-GB" })).toBe(asked);
  });
});
