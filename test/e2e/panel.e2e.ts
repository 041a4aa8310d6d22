import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { AddOn, builtBridge } from "../support/addon.ts";
import { eventually, openPage, overflowsSideways, PHONE, shows, startChromium, typeOver } from "../support/chromium.ts";
import { bridle } from "../support/cli.ts";
import { BRIDLE_AGENT, BUILT_IN_AGENT, HomeAssistant } from "../support/home-assistant.ts";
import type { HomeAssistantUser } from "../support/home-assistant-user.ts";
import { INGRESS_PATH } from "../support/supervisor.ts";

const LAMP = "light.desk_lamp";
const MARKED_UP_NAME = "<b class=planted>Bold</b> Lamp";
const MARKED_UP_SENTENCE = '<img class=planted src=x onerror="document.title=1"> hello';
const CARD = "bridle-trace-card";

let ha: HomeAssistant;
let addOn: AddOn;
let browser: Browser;
let uma: HomeAssistantUser;
let page: Page;
let troubles: string[];

const lampIs = async () => (await ha.state(LAMP)).state;
const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
const stepIn = (panel) => (name) => panel.getByRole("listitem").filter({ hasText: new RegExp(`^\\s*${name}`) });
const repairs = async () =>
  (await ha.owner.send("repairs/list_issues")).issues.flatMap((each) =>
    each.domain === "bridle" ? each.issue_id : [],
  );

async function preferred() {
  const { pipelines, preferred_pipeline } = await ha.owner.send("assist_pipeline/pipeline/list");
  return pipelines.find(({ id }) => id === preferred_pipeline);
}
const main = () => page.locator("main");

async function openPanel(tab, options?) {
  ({ page, troubles } = await openPage(browser, options));
  await page.goto(`${addOn.supervisor.ingressUrl}#/${tab}`);
}

/** Home Assistant's own frontend, signed in. Its ingress path leads to the stand-in Supervisor's. */
async function openDashboard(view, user = ha.owner, options = {}) {
  const localStorage = [{ name: "hassTokens", value: ha.browserTokens(user) }];
  ({ page } = await openPage(browser, {
    ...options,
    storageState: { cookies: [], origins: [{ origin: ha.url, localStorage }] },
  }));
  troubles = [];
  await page.route(`${ha.url}${INGRESS_PATH}/**`, async (route) => {
    const url = route.request().url().replace(ha.url, addOn.supervisor.url);
    // This way passes on only whole answers, and a live stream never ends.
    if (url.endsWith("/live")) return route.abort();
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(`${ha.url}/bridle-test/${view}`);
}

beforeAll(async () => {
  const lights = [
    { name: "Desk Lamp", area: "Study" },
    { name: MARKED_UP_NAME, area: "Hall" },
    { name: "Spot", area: "Hall" },
    { name: "Spot", area: "Hall" },
  ];
  ha = await HomeAssistant.start({
    demo: false,
    bridge: builtBridge(),
    lights,
    satellites: [{ name: "Puck", area: "Study" }],
  });
  addOn = await AddOn.start({ ha });
  browser = await startChromium();
  uma = await ha.addUser("Uma");
  const dashboard = { url_path: "bridle-test" };
  await ha.owner.send("lovelace/dashboards/create", { ...dashboard, title: "Test" });
  const views = [
    { path: "card", cards: [{ type: `custom:${CARD}`, limit: 3 }] },
    { path: "setup", type: "panel", cards: [{ type: "iframe", url: `${INGRESS_PATH}/` }] },
    { path: "misses", type: "panel", cards: [{ type: "iframe", url: `${INGRESS_PATH}/#/misses` }] },
    { path: "panel", type: "panel", cards: [{ type: "iframe", url: `${INGRESS_PATH}/#/try` }] },
  ];
  await ha.owner.send("lovelace/config/save", { ...dashboard, config: { views } });
});

afterEach(async () => {
  await page.context().close();
  addOn.supervisor.ingressUserId = ha.owner.id;
  expect(troubles).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  await addOn?.stop();
  await ha?.stop();
});

describe("the panel, under an ingress prefix", () => {
  test("opens on the checklist, which ticks itself off as the owner works through it", async () => {
    await openDashboard("setup");
    const panel = page.frameLocator("iframe");
    const step = stepIn(panel);
    await shows(step("Bridge"), "add Bridle under Settings");
    await shows(step("Execution switch"), "Waiting");

    await press("Add the integration", panel);
    await shows(step("Voice assistant"), "Not working");
    await shows(step("Execution switch"), "every command is a dry run");
    await press("Prefer a separate Bridle assistant", panel);
    await press("Turn execution on", panel);
    for (const name of ["Bridge", "Voice assistant", "Model", "Execution switch"]) await shows(step(name), "Ready");
    await shows(step("Voice assistant"), "Its policy does not cover: Home Assistant");
    expect(await preferred()).toMatchObject({ name: "Bridle", conversation_engine: BRIDLE_AGENT });

    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await press("Copy", panel);
    await shows(panel.locator("bridle-speech-prompt"), "Copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/Study.*Desk Lamp/);
  });

  test("is of no use to someone who is not an administrator", async () => {
    addOn.supervisor.ingressUserId = uma.id;
    await openPanel("traces");
    await shows(page.getByRole("alert"), "Only administrators");
    expect(await page.getByRole("link").count()).toBe(0);
  });

  test("Try is a dry run until it is told otherwise, and works by keyboard alone", async () => {
    await openPanel("try");
    await page.getByLabel("Said in").waitFor();
    const tabTo = async (control) => {
      for (let presses = 0; presses < 30; presses++) {
        await page.keyboard.press("Tab");
        if (await control.evaluate((element) => element === document.activeElement)) return;
      }
      throw new Error("Tab does not reach it");
    };
    const send = async () => {
      await tabTo(page.getByRole("textbox"));
      await page.keyboard.type("turn on the light\n");
    };
    await tabTo(page.getByLabel("Said in"));
    await page.keyboard.type("Study");
    await send();
    await shows(page.locator(".timeline"), "Desk Lamp: not sent");
    await shows(page.locator(".deciding"), "Policy gate");
    expect(await lampIs()).toBe("off");

    await tabTo(page.getByRole("switch"));
    await page.keyboard.press("Space");
    await send();
    await shows(page.locator(".timeline"), "Desk Lamp: accepted");
    expect(await ha.state(LAMP)).toMatchObject({ state: "on", context: { user_id: ha.owner.id } });
  });

  test("Traces are live, searchable and filtered", async () => {
    await openPanel("traces");
    await shows(page.locator(".filters"), "Live");
    await ha.owner.say("turn off the desk lamp");
    await ha.owner.say("turn on the zeppelin");
    const rows = page.locator(".listing li .strong");
    await shows(rows.first(), "zeppelin");
    await page.getByLabel("Outcome").selectOption("Refused");
    await eventually(() => rows.allTextContents()).toEqual(["turn on the zeppelin"]);
    await page.getByRole("searchbox").fill("desk");
    await shows(main(), "No request matches");
    await page.getByLabel("Outcome").selectOption("Done");
    await eventually(() => rows.allTextContents()).toEqual(["turn off the desk lamp", "turn on the light"]);
  });

  test("a wrong trace is replayed, saved as a case that fails, and mended with an alias", async () => {
    await openPanel("traces");
    await page.getByRole("link", { name: "zeppelin" }).click();
    await shows(page.locator(".deciding"), "not_found");
    await press("Replay");
    await shows(main(), "Identical at every stage");

    await page.getByLabel("It should have been").selectOption("Done");
    await page.getByLabel("Device that was meant").last().selectOption("Desk Lamp");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Save as eval case")]);
    const file = join(addOn.configDir, download.suggestedFilename());
    await download.saveAs(file);
    expect(JSON.parse(bridle(["eval", file, "--json"]).stdout).total).toMatchObject({ cases: 1, miss: 1 });

    expect(await page.getByLabel("Name that was said").inputValue()).toBe("zeppelin");
    await page.getByLabel("Device that was meant").first().selectOption("Desk Lamp");
    await press("Add alias");
    await shows(main(), "It works now");
    expect(await lampIs()).toBe("off");
    await ha.owner.say("turn on the zeppelin");
    expect(await lampIs()).toBe("on");
  });

  test("Memory shows aliases and schedules, and deletes them after a question", async () => {
    await ha.owner.say("turn off the desk lamp in ten minutes");
    await openPanel("memory");
    await shows(main(), "zeppelin → Desk Lamp");
    await shows(main(), "Desk Lamp: Turn off");
    await press("Delete: zeppelin");
    await page.keyboard.press("Escape");
    for (const name of ["Delete: turn off the desk lamp in ten minutes", "Delete: zeppelin"]) {
      await press(name);
      await press("Delete");
    }
    await shows(main(), "Nothing is scheduled");
    await shows(main(), "Nothing yet");
  });

  test("Devices shows collisions, and previews a change of policy before it is saved", async () => {
    const policyFile = join(addOn.configDir, "policy.yaml");
    writeFileSync(policyFile, "# Written by hand\n");
    await openPanel("devices");
    await shows(page.locator(".collisions"), "light.spot_2");
    await page.getByText("Desk Lamp").click();
    await press("Deny", page.getByRole("group", { name: "Policy: Turn off" }));
    const dialog = page.getByRole("dialog");
    await shows(dialog, "would have gone differently.");
    await shows(dialog.locator(".preview"), "turn off the desk lamp");
    expect(readFileSync(policyFile, "utf8")).not.toContain("deny");

    const draft = (await dialog.locator(".cm-line").allTextContents()).join("\n");
    await typeOver(dialog.getByRole("textbox"), draft.replace("deny", "perhaps"));
    await shows(dialog.getByRole("alert"), "perhaps");
    expect(await dialog.getByRole("button", { name: "Save policy" }).isDisabled()).toBe(true);
    await typeOver(dialog.getByRole("textbox"), draft);
    await press("Save policy");
    await dialog.waitFor({ state: "detached" });
    await shows(main(), "Your rule “light.desk_lamp turn_off”");
    expect(readFileSync(policyFile, "utf8")).toMatch(/# Written by hand.*decision: deny/s);
    await ha.owner.say("turn off the desk lamp");
    expect(await lampIs()).toBe("on");
  });

  test("Health draws its charts and runs the eval", async () => {
    await openPanel("health");
    await eventually(() => page.locator(".plot").count()).toBe(4);
    await shows(page.getByRole("figure", { name: "Outcomes" }), "Refused");
    await press("Run the eval");
    await page.getByText(/The gate (passes|fails)/).waitFor({ timeout: 90_000 });
    const cases = await page
      .getByRole("row", { name: /^Cases/ })
      .getByRole("cell")
      .first()
      .textContent();
    expect(Number(cases)).toBeGreaterThanOrEqual(3 * 108);
  });

  test("HTML in a sentence or a device's name stays text", async () => {
    const seen = async (text) => {
      await shows(main(), text);
      expect(await page.locator(".planted").count()).toBe(0);
    };
    await openPanel("try");
    await page.getByLabel("Said in").selectOption("Hall");
    await page.getByRole("textbox").fill(MARKED_UP_SENTENCE);
    await press("Send");
    await page.locator(".timeline").waitFor();
    await seen(MARKED_UP_SENTENCE);
    await page.getByRole("textbox").fill("turn on the lights");
    await press("Send");
    await seen(`${MARKED_UP_NAME}: not sent`);
    await page.getByRole("link", { name: "Traces" }).click();
    await page.getByRole("link", { name: "planted" }).click();
    await seen(MARKED_UP_NAME);
    await shows(page.locator(".sentence"), MARKED_UP_SENTENCE);
    await page.getByRole("link", { name: "Devices" }).click();
    await page.locator(".device").first().waitFor();
    await seen(MARKED_UP_NAME);
  });

  test.each([
    ["en-GB", "Devices"],
    ["zh-CN", "设备"],
    ["ko-KR", "기기"],
  ])("every view fits a phone in %s", async (locale, devices) => {
    await openPanel("setup", { locale, viewport: PHONE });
    await shows(page.getByRole("navigation"), devices);
    const views = [
      ".checks",
      "bridle-try form",
      ".listing li",
      "bridle-miss",
      ".device",
      "bridle-memory .empty",
      ".plot",
    ];
    for (const [index, view] of views.entries()) {
      await page.getByRole("navigation").getByRole("link").nth(index).click();
      await page.locator(view).first().waitFor();
      expect(await overflowsSideways(page), view).toBe(false);
    }
  });
});

describe("inside Home Assistant's frontend", () => {
  test("the panel follows its theme and its language", async () => {
    await openDashboard("panel");
    const panel = page.frameLocator("iframe");
    const background = () => panel.locator("html").evaluate((root) => getComputedStyle(root).backgroundColor);
    const fire = (name, detail) =>
      page
        .locator("home-assistant")
        .evaluate((app, [name, detail]) => app.dispatchEvent(new CustomEvent(name, { detail })), [name, detail]);
    await shows(panel.getByRole("navigation"), "Devices");
    expect(await background()).toBe("rgb(250, 250, 250)");
    await fire("settheme", { dark: true });
    await eventually(background).toBe("rgb(17, 17, 17)");
    await fire("hass-language-select", "ko");
    await shows(panel.getByRole("navigation"), "기기");
    await fire("hass-language-select", "en");
    await shows(panel.getByRole("navigation"), "Devices");
  });

  test("a light and a satellite that are in no room are put in one from the list of misses", async () => {
    const deviceId = await ha.deviceId("Puck");
    const lampsDevice = (await ha.owner.send("config/entity_registry/get", { entity_id: LAMP })).device_id;
    await ha.owner.send("config/entity_registry/update", { entity_id: LAMP, area_id: null });
    for (const device_id of [deviceId, lampsDevice].filter(Boolean))
      await ha.owner.send("config/device_registry/update", { device_id, area_id: null });
    const say = async (text) => (await ha.owner.say(text, { deviceId })).speech;
    await eventually(() => say("turn on the lights in the study")).toContain("find any");
    expect(await say("turn on the light")).toMatch(/which/i);

    await openDashboard("misses");
    const panel = page.frameLocator("iframe");
    for (const cause of ["Desk Lamp is in no room", "The device that heard it is in no room"]) {
      const row = panel.locator("bridle-miss", { hasText: cause });
      await row.getByLabel("Room").selectOption("Study");
      await press("Put it in this room", row);
      await shows(row, "It works now");
    }
    expect(await say("turn on the light")).toContain("Desk Lamp");
  });

  test("the card shows decisions live, with HTML as text, empties with the traces, and is in the picker", async () => {
    await openDashboard("card");
    const rows = page.locator(`${CARD} li`);
    await rows.first().waitFor();
    await ha.owner.say(MARKED_UP_SENTENCE);
    await shows(rows.first(), MARKED_UP_SENTENCE);
    await ha.owner.say("turn on the bold lamp");
    await shows(rows.first().locator(".reply"), MARKED_UP_NAME);
    await shows(rows.first(), "Done");
    expect(await rows.count()).toBe(3);
    expect(await page.locator(".planted").count()).toBe(0);

    const panel = await page.context().newPage();
    await panel.goto(`${addOn.supervisor.ingressUrl}#/traces`);
    await press("Erase all", panel);
    await press("Erase all", panel.getByRole("dialog"));
    await shows(panel.locator("main"), "No requests yet");
    await shows(page.locator(`${CARD} .note`), "No requests yet");
    await panel.close();

    await press("Edit dashboard");
    await page.getByRole("button", { name: "Add card" }).click();
    await page.getByText("By card").click();
    await page.locator("hui-card-picker").getByText("Bridle requests").first().waitFor({ state: "attached" });
  });

  test("the card shows nothing to someone who is not an administrator", async () => {
    await ha.owner.say("turn on the desk lamp");
    await openDashboard("card", uma);
    await shows(page.locator(`${CARD} .note`), "Only administrators");
    await expect(uma.send("bridle/decisions/subscribe")).rejects.toMatchObject({ code: "unauthorized" });
  });
});

describe("when Bridle is not in charge", () => {
  const warning = () => page.locator(`${CARD} .warning`);
  const change = async (fields) => {
    const { id, ...settings } = await preferred();
    await ha.owner.send("assist_pipeline/pipeline/update", { pipeline_id: id, ...settings, ...fields });
  };
  const disableAgent = () =>
    ha.owner.send("config/entity_registry/update", { entity_id: BRIDLE_AGENT, disabled_by: "user" });
  async function panelBeside(tab) {
    const panel = await page.context().newPage();
    await panel.goto(`${addOn.supervisor.ingressUrl}#/${tab}`);
    return panel;
  }
  const CAUSES = [
    {
      issue: "other_agent",
      cause: async () => {
        const pipeline_id = await ha.addPipeline(BUILT_IN_AGENT, "en", { prefer_local_intents: true });
        await ha.owner.send("assist_pipeline/pipeline/set_preferred", { pipeline_id });
      },
      card: "preferred voice assistant does not use Bridle",
      setUp: "Use Bridle in the preferred assistant",
      repair: [
        "Your preferred voice assistant does not use Bridle",
        "Either choice keeps",
        "Use Bridle in this assistant",
      ],
    },
    {
      issue: "prefer_local_intents",
      cause: () => change({ prefer_local_intents: true }),
      card: "Prefer handling commands locally",
      setUp: "Turn local handling off",
      repair: ["A voice assistant goes around Bridle", "turn that option off", "Submit"],
    },
    {
      issue: "agent_disabled",
      cause: disableAgent,
      card: "conversation agent is disabled",
      setUp: "Enable the agent",
      repair: ["Bridle's conversation agent is disabled", "to enable it", "Submit"],
    },
  ];

  test.each(CAUSES)("$issue shows everywhere, and one click in Set-up or Repairs mends it", async (each) => {
    const mended = async () => {
      await eventually(repairs).toEqual([]);
      await eventually(async () => (await ha.owner.say("turn on the zeppelin").catch(() => ({}))).speech).toMatch(
        /zeppelin/,
      );
      expect(await preferred()).toMatchObject({ conversation_engine: BRIDLE_AGENT, prefer_local_intents: false });
    };
    await openDashboard("card");
    await each.cause();
    await shows(warning(), each.card);
    expect(await repairs()).toEqual([each.issue]);
    const panel = await panelBeside("health");
    await shows(panel.locator(".banner"), "Bridle is not in charge");
    await panel.getByRole("link", { name: "Open Set-up" }).click();
    await press(each.setUp, panel);
    await mended();
    await warning().waitFor({ state: "detached" });
    await panel.close();

    await each.cause();
    await warning().getByRole("link", { name: "Open Repairs" }).click();
    const [title, explanation, button] = each.repair;
    // Home Assistant's rows cover their own text, which a pointer's click therefore never reaches.
    await page.getByText(title, { exact: true }).dispatchEvent("click");
    await page.getByText(explanation).waitFor();
    await page.getByText(button, { exact: true }).dispatchEvent("click");
    await mended();
  });

  test("the card has no codes, and follows the profile's clock and zone", async () => {
    await ha.owner.send("frontend/set_user_data", {
      key: "language",
      value: { language: "en", time_format: "24", time_zone: "server" },
    });
    await openDashboard("card", ha.owner, { timezoneId: "Asia/Kathmandu" });
    const before = Date.now();
    await ha.owner.say("tell me a joke");
    const row = page.locator(`${CARD} li`).first();
    await shows(row, "tell me a joke");
    expect(await row.locator(".facts").textContent()).not.toMatch(/[_:]/);
    const clocks = [before, Date.now()].map((at) => new Date(at).toISOString().slice(11, 16));
    expect(clocks).toContain(await row.locator("time").textContent());
  });

  test("frozen, then stopped: the card, every view and Repairs say so until it is back", async () => {
    await openDashboard("card");
    const panel = await panelBeside("setup");
    await shows(stepIn(panel)("Bridge"), "Ready");
    process.kill(addOn.container.pid, "SIGSTOP");
    await ha.owner.say("my PIN is 4711");
    await shows(warning(), "stopped answering");
    await shows(page.locator(`${CARD} li`).first(), "A request that Bridle did not answer");
    expect(await page.getByText("4711").count()).toBe(0);
    await shows(panel.locator(".banner"), "Bridle is not answering");
    await shows(stepIn(panel)("Bridge"), "Out of date");
    expect(await panel.locator("main").textContent()).not.toMatch(/Everything is in place|Ready/);

    await addOn.container.stop("SIGKILL");
    await shows(warning(), "Bridle is not running");
    expect(await repairs()).toEqual([]);
    for (const link of await panel.getByRole("navigation").getByRole("link").all()) {
      await link.click();
      await shows(panel.locator(".banner"), "Bridle is not answering");
    }
    await panel.getByRole("link", { name: "Try" }).click();
    await panel.getByRole("textbox").fill("turn on the desk lamp");
    await press("Send", panel);
    await shows(panel.locator("bridle-try"), "Bridle is not answering");
    await eventually(repairs).toEqual(["not_connected"]);

    await addOn.restart();
    await warning().waitFor({ state: "detached" });
    await panel.locator(".banner").waitFor({ state: "detached" });
    expect(await repairs()).toEqual([]);
  });
});
