import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { type Api, startApi } from "../../../test/support/api.ts";
import { openHousehold } from "../household.ts";

let api: Api;
beforeEach(async () => {
  api = await startApi();
});
afterEach(() => api.close());

const fileOf = (rules) => `rules:\n${rules.map((rule) => `  - { ${rule} }\n`).join("")}`;
const save = (...rules) => api.send("/api/policy", { method: "PUT", body: { text: fileOf(rules) } });
const previewOf = async (text) => (await api.send("/api/policy/preview", { body: { text } })).body;
const preview = (...rules) => previewOf(fileOf(rules));
const actionOf = async (search, name) =>
  (await api.send("/api/devices/search", { body: { search } })).body.devices[0].actions.find(
    ({ action }) => action === name,
  );

describe("a rule that does nothing", () => {
  test.each([
    ["entity: fan.bedrom, decision: deny", { kind: "unknown", name: "fan.bedrom" }],
    ["area: Atlantis, decision: deny", { kind: "unknown", name: "atlantis" }],
    ["entity: lock.front_door, action: open, decision: deny", { kind: "no_action", name: "lock, unlock" }],
    ["domain: lock, area: Study, decision: deny", { kind: "no_match" }],
    ["entity: person.mina, decision: deny", { kind: "no_match" }],
    ["entity: light.desk_lamp, range: { volume: { max: 3 } }", { kind: "no_action" }],
    ["entity: media_player.tv, range: { volume: { min: 150 } }", { kind: "no_value", name: "TV" }],
    ["domain: lock, user: Leo, decision: deny", { kind: "not_an_id", name: "leo" }],
  ])("is named with its line: %s", async (rule, warning) => {
    expect((await preview("domain: siren, decision: deny", rule)).warnings).toMatchObject([{ ...warning, line: 3 }]);
  });

  test("is marked at the key that is at fault, however the file is spelt", async () => {
    const text = "\uFEFFRules:\r\n\r\n  - Decision: deny\r\n    Entity: fan.bedrom\r\n";
    expect((await previewOf(text)).warnings).toMatchObject([{ line: 4 }]);
  });

  test("is not one that holds only at times, by another name or for a task", async () => {
    const rules = [
      "domain: lock, action: unlock, time: 03:00-03:01, decision: deny",
      "domain: cover, action: turn_on, decision: confirm",
      "domain: assist_satellite, action: announce, decision: deny",
      "entity: intent.Anything, decision: deny",
      "domain: cover, range: { position: { max: 50 } }",
    ];
    expect((await preview(...rules)).warnings).toEqual([]);
  });
});

describe("what an edit loosens", () => {
  const loosened = async (...rules) =>
    (await preview(...rules)).loosened.map(({ entityId, action, after, line, sometimes }) =>
      [entityId, action, after.decision, line, sometimes && "sometimes"].filter(Boolean).join(" "),
    );

  test("a room's allow frees its door and its alarm", async () => {
    expect(await loosened("domain: fan, decision: deny", "area: Hallway, decision: allow")).toEqual([
      "lock.front_door unlock allow 3",
      "alarm_control_panel.house disarm allow 3",
    ]);
  });

  test.each(["time: 03:00-03:01", "user: none", `user: ${"a".repeat(32)}`, "satellite: assist_satellite.bedroom"])(
    "an allow with %s",
    async (condition) => {
      expect(await loosened(`domain: lock, ${condition}, decision: allow`)).toEqual([
        "lock.front_door unlock allow 2 sometimes",
      ]);
    },
  );

  test("a wider range, shorter hours, and a deleted rule that also bound a scene", async () => {
    const volume = (max) => `name: quiet, entity: media_player.tv, range: { volume: { max: ${max} } }`;
    const nights = (to) =>
      `name: nights, entity: switch.coffee_maker, action: turn_on, time: 22:00-${to}, decision: deny`;
    const lamp = "entity: light.floor_lamp, action: turn_off, decision: deny";
    await save(volume(40), nights("07:00"), lamp);
    expect(await loosened(lamp, volume(30), nights("08:00"))).toEqual([]);
    expect(await loosened(volume(60), nights("06:00"))).toEqual(
      expect.arrayContaining([
        "media_player.tv volume allow 2 sometimes",
        "switch.coffee_maker turn_on allow 3 sometimes",
        "light.floor_lamp turn_off allow",
        "scene.movie_night run allow",
      ]),
    );
  });
});

test("past requests are compared with the policy in force, not with how they went", async () => {
  const deny = "entity: light.desk_lamp, decision: deny";
  await api.say("turn on the desk lamp");
  await save(deny);
  expect(await preview(deny)).toMatchObject({ replayed: 1, changed: 0 });
  expect(await previewOf("")).toMatchObject({
    examples: [{ before: { outcome: "refused" }, after: { outcome: "done" } }],
  });
});

describe("Devices", () => {
  test("gives a range the decision of its stricter end", async () => {
    await save("entity: cover.bedroom_blinds, action: close, decision: deny");
    expect(await actionOf("cover.bedroom_blinds", "position")).toMatchObject({
      decision: "deny",
      onlyAt: { value: 0, otherwise: "allow" },
    });
  });

  test("denies where two ranges leave no value, and the preview warns of both", async () => {
    const rules = ["min: 50", "max: 30"].map((bound) => `entity: media_player.tv, range: { volume: { ${bound} } }`);
    expect((await preview(...rules)).warnings.map(({ kind }) => kind)).toEqual(["no_value", "no_value"]);
    await save(...rules);
    const volume = await actionOf("media_player.tv", "volume");
    expect([volume.decision, volume.noValue, volume.narrowed]).toEqual(["deny", true, undefined]);
  });
});

test.each([
  ["Latin-1", (text) => Buffer.from(text, "latin1"), "# K\uFFFDche"],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le"), "# Küche"],
])("a file in %s opens with its rules, and saving keeps a copy", async (_, encode, comment) => {
  const folder = mkdtempSync(join(tmpdir(), "bridle-policy-"));
  const rules = fileOf(["domain: lock, decision: deny"]);
  const bytes = encode(`# Küche\n${rules}`);
  writeFileSync(join(folder, "policy.yaml"), bytes);
  const household = await openHousehold({ dataDir: folder, configDir: folder });
  onTestFinished(() => household.close().then(() => rmSync(folder, { recursive: true })));
  await api.close();
  api = await startApi({ household });

  const { text, revision, unreadable } = (await api.send("/api/policy")).body;
  expect([text, unreadable]).toEqual([`${comment}\n${rules}`, true]);
  expect((await api.send("/api/policy", { method: "PUT", body: { text, revision } })).status).toBe(200);
  const copies = readdirSync(folder).filter((name) => name.includes("unreadable"));
  expect(copies.map((name) => readFileSync(join(folder, name)))).toEqual([bytes]);
  expect((await api.say("lock the front door")).code).toBe("denied");
});
