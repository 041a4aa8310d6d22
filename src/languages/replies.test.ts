import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { COLORS, VERBS } from "../core/action.ts";
import { Catalog } from "../core/home.ts";
import { say } from "../core/reply.ts";
import { deedsOf } from "../core/replying/deeds.ts";
import { CHOICES, domains, QUANTITIES } from "../domains/index.ts";
import { loadLanguage } from "./index.ts";

const repliesOf = (language) =>
  new Proxy({}, { get: (_, code) => (details) => say({ language }, code, details).speech });
const languages = await Promise.all(["en", "zh", "ko"].map(loadLanguage));
const [en, zh, ko] = languages.map(repliesOf);
const CODES = Object.keys(parse(readFileSync(new URL("en/replies.yaml", import.meta.url), "utf8")).replies).filter(
  (name) => !/^(dry_run_cause|which_option|one_schedule|restart_notice)$/.test(name),
);

const QUESTIONS = [
  "confirm",
  "did_you_mean",
  "did_you_mean_this",
  "usual_answer",
  "which",
  "which_room",
  "confirm_lesson",
];
const MODES = ["heat", "cool", "heat_cool", "auto", "dry", "fan_only"];
const soon = { inMs: 600_000, day: 0, weekday: 1, hour: 9, minute: 5 };
const tomorrow = { inMs: 50_000_000, day: 1, weekday: 2, hour: 19, minute: 30 };

const actionsWith = (item) => [
  ...VERBS.map((type) => ({ type })),
  ...QUANTITIES.map((quantity) => ({ type: "set", quantity, value: 200 / 3 })),
  ...CHOICES.map((choice) => ({ type: "choose", choice, option: "fan_only" })),
  ...["add_item", "complete_item", "remove_item"].map((type) => ({ type, item })),
  { type: "set_range", low: 19.5, high: 24 },
];

describe.each([
  { code: "en", replies: en, name: "Desk Lamp", automation: "automation" },
  { code: "zh", replies: zh, name: "台灯", automation: "自动化" },
  { code: "ko", replies: ko, name: "식탁등", automation: "자동화" },
])("replies in $code", ({ code: language, replies, name, automation }) => {
  const deeds = [{ names: [name], action: { type: "turn_on" } }];
  const details = {
    ...{ deeds, name, names: [name], phrase: name, words: name, item: name, place: name, kind: "water_heater" },
    sentence: name,
    ...{
      cause: "switch",
      limit: 20,
      count: 2,
      levels: 3,
      when: soon,
      time: { type: "moment", when: soon },
      schedules: [{ deeds, time: { type: "moment", when: tomorrow } }],
    },
    ...{ maxWords: 120, maxCharacters: 500 },
    ...{ quantity: "color_temperature", min: 7.2222, max: 35, unit: "°C", choice: "fan_mode", options: MODES },
    ...{
      wish: { type: "toggle" },
      lesson: { type: "preference", phrase: name, amount: { value: 70, unit: "percent" } },
    },
  };

  function expectSpeakable(speech) {
    expect(speech).toMatch(/[.?。？]$/);
    expect(speech).not.toMatch(/undefined|NaN|[_{}[\]<>*()~]|\d\.\d{3}| {2}/);
    if (language !== "en") expect(speech.replace(/Home Assistant|Bridle/g, "")).not.toMatch(/[a-z]{2}/i);
  }

  it.each(CODES)("says %s, as a question only if it is one", (code) => {
    const speech = replies[code](code === "which" ? { options: [{ name }, { name, place: "2" }] } : details);
    expectSpeakable(speech);
    expect(/[?？]/.test(speech)).toBe(QUESTIONS.includes(code));
  });

  it("words every action, names its device, and keeps opposites apart", () => {
    const said = actionsWith(name).map((action) => {
      const about = { ...details, deeds: [{ names: [name], action, unit: "%" }], wish: action };
      for (const code of ["done", "dry_run", "confirm", "denied", "scheduled", "unsupported"]) {
        expectSpeakable(replies[code](about));
        expect(replies[code](about)).toContain(name);
      }
      return replies.done(about);
    });
    expect(new Set(said.slice(0, VERBS.length)).size).toBe(VERBS.length);
  });

  it("has its own word for every colour", () => {
    const said = COLORS.map((option) =>
      replies.done({ deeds: [{ names: [name], action: { type: "choose", choice: "color", option } }] }),
    );
    said.forEach(expectSpeakable);
    expect(new Set(said).size).toBe(COLORS.length);
  });

  it("writes the notice of a restart, which is shown and never spoken, with its two links", () => {
    const notice = replies.restart_notice();
    const links = [...notice.matchAll(/<a href="([^"]+)">[^<]+<\/a>/g)].map(([, path]) => path);
    expect(links).toEqual(["/config/system", "/config/integrations"]);
    expectSpeakable(notice.replace(/<a href="[^"]+">|<\/a>/g, ""));
  });

  it("points to automations", () => {
    expect(replies.needs_automation()).toContain(automation);
  });
});

describe("deeds", () => {
  const entity = (id, name, areaId) => ({ id, domain: id.split(".")[0], name, aliases: [], areaId });
  const spots = [1, 2, 3, 4].map((number) => entity(`light.spot_${number}`, `Spot ${number}`, "den"));
  const catalog = new Catalog({
    temperatureUnit: "°C",
    areas: [
      { id: "den", name: "Den" },
      { id: "hall", name: "Hall" },
    ],
    entities: [
      ...spots,
      entity("fan.a", "Fan", "den"),
      entity("fan.b", "Fan", "hall"),
      entity("todo.a", "Shopping List"),
    ],
  });
  const turn = { domains, home: { catalog, stateOf: () => ({ state: "on", attributes: {} }) } };
  const on = (entityId) => ({ entityId, action: { type: "turn_on" } });
  const said = (commands) => [en, zh, ko].map((replies) => replies.done({ deeds: deedsOf(commands, turn) }));

  it("names up to three devices and counts more", () => {
    const commands = spots.map(({ id }) => on(id));
    expect(said(commands.slice(0, 3))[0]).toBe("Turned on Spot 1, Spot 2 and Spot 3.");
    expect(said(commands)).toEqual(["Turned on 4 lights in the Den.", "已打开Den的4盏灯。", "Den 조명 4개를 켰어요."]);
    expect(said([...commands, on("fan.b")])[0]).toBe("Turned on 5 devices.");
  });

  it("tells namesakes apart by their rooms, and spells out a device that has gone", () => {
    expect(said([on("fan.a"), on("light.old_lamp")])[0]).toBe("Turned on the Den Fan and the old lamp.");
  });

  it("prefers an alias that the language's voice can read", () => {
    const lamp = { ...entity("light.a", "Desk Lamp"), aliases: ["Luna", "台灯"] };
    const home = { catalog: new Catalog({ areas: [], entities: [lamp] }) };
    const names = languages.map((language) => deedsOf([on(lamp.id)], { domains, home, language })[0].names[0]);
    expect(names).toEqual(["Desk Lamp", "台灯", "Desk Lamp"]);
  });

  it("does not recite a different value for each device", () => {
    const steps = spots.map(({ id }, index) => ({
      entityId: id,
      action: { type: "set", quantity: "brightness", value: 10 + index },
    }));
    expect(said(steps)[0]).toBe("Adjusted the brightness of 4 lights in the Den.");
    expect(said(steps.slice(0, 2))[2]).toBe("Spot 1 밝기를 10%로 맞추고 Spot 2 밝기를 11%로 맞췄어요.");
  });

  it("gathers the items of one list", () => {
    const adding = ["milk", "eggs"].map((item) => ({ entityId: "todo.a", action: { type: "add_item", item } }));
    expect(said(adding)[0]).toBe("Added milk and eggs to the Shopping List.");
  });

  it("says a near time as a wait and a far one by the clock", () => {
    const at = (when) =>
      [en, zh, ko].map((replies) =>
        replies.scheduled({ deeds: deedsOf([on("light.spot_1")], turn), time: { type: "moment", when } }),
      );
    expect(at(soon)).toEqual([
      "I'll turn on Spot 1 in 10 minutes.",
      "好的，我会在10分钟后打开Spot 1。",
      "10분 뒤에 Spot 1을 켤게요.",
    ]);
    expect(at(tomorrow)).toEqual([
      "I'll turn on Spot 1 tomorrow at 7:30 pm.",
      "好的，我会在明天晚上7点30分打开Spot 1。",
      "내일 오후 7시 30분에 Spot 1을 켤게요.",
    ]);
  });
});
