import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { demoHome } from "../../src/adapters/simulated/demo-home.ts";
import { openHousehold } from "../../src/app/household.ts";
import { type Api, startApi } from "../support/api.ts";
import { eventually, openPage, overflowsSideways, PHONE, shows, startChromium, typeOver } from "../support/chromium.ts";
import { INGRESS_PEER, StandInSupervisor } from "../support/supervisor.ts";

const TWIN = { entity_id: "light.twin", name: "Desk Lamp", area_id: "garage", state: "off" };
const CODED = { entity_id: "switch.coded", name: "0x00158d0001a2b3", state: "off" };

let browser: Browser;
let api: Api;
let supervisor: StandInSupervisor;
let folder: string;
let page: Page;
let troubles: string[];

const policyFile = () => join(folder, "policy.yaml");
const main = () => page.locator("main");
const button = (name, within = page) => within.getByRole("button", { name, exact: true });
const press = (name, within = page) => button(name, within).click();
const visit = (tab, on = page) => on.goto(`${supervisor.ingressUrl}#/${tab}`);

beforeAll(async () => {
  browser = await startChromium();
});
afterAll(() => browser?.close());

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "bridle-panel-"));
  const household = await openHousehold({ dataDir: folder, configDir: folder });
  const access = { mode: "ingress", peer: INGRESS_PEER, isAdmin: async () => true };
  const home = demoHome();
  api = await startApi({ household, access }, { ...home, entities: [...home.entities, TWIN, CODED] });
  supervisor = await StandInSupervisor.start({ manifest: { ingress: true }, addOnPort: api.port });
  supervisor.ingressUserId = "owner";
  ({ page, troubles } = await openPage(browser));
});

afterEach(async () => {
  await page.context().close();
  await supervisor.stop();
  await api.close();
  await api.household.close();
  rmSync(folder, { recursive: true });
  expect(troubles).toEqual([]);
});

describe("the policy editor, through ingress", () => {
  const DENY = "rules: [{ domain: lock, decision: deny }]";
  const code = () => page.getByRole("textbox", { name: "Your rules, in YAML" });
  const preview = () => page.locator(".preview");
  async function edit(text?) {
    await visit("devices");
    await press("Edit policy");
    await (text ? typeOver(code(), text) : code().waitFor());
  }

  test("loads when it is opened, marks its warnings in their lines, and completes this home's ids", async () => {
    const scripts = [];
    page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
    await visit("devices");
    await page.locator(".device").first().waitFor();
    expect(scripts.join()).not.toContain("code-editor");
    await edit("rules:\n  - area: Hallway\n    decision: allow\n  - decision: deny\n    entity: fan.bedrom");
    expect(scripts.join()).toContain("code-editor");
    await shows(page.locator(".loosened"), "Line 2 Front Door, Unlock: Ask first → Allow");
    await shows(page.locator(".idle"), "Line 5 Assist knows nothing called fan.bedrom");
    await shows(page.locator(".cm-lintRange-warning").last(), "entity: fan.bedrom");
    await shows(page.locator(".cm-lineNumbers"), "12345");

    await press("Line 5");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("o");
    await page.getByRole("option", { name: "Bedroom Fan" }).click();
    await shows(code(), "entity: fan.bedroom");
    await page.locator(".loosened").waitFor();
    expect(await preview().textContent()).not.toContain("knows nothing");

    await typeOver(code(), "rules:\n  - decision: perhaps");
    await shows(page.locator(".cm-lintRange-error"), "perhaps");
    await page.setViewportSize({ width: 740, height: 300 });
    for (const part of [preview(), page.locator(".code")])
      expect((await part.boundingBox()).height).toBeGreaterThan(180);
    expect(await button("Save policy").isDisabled()).toBe(true);
  });

  test("keeps typed text through Back and a reload, and offers a way on when the file has changed", async () => {
    await visit("health");
    await edit(DENY);
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.goForward();
    await shows(code(), DENY);
    await page.reload();
    await shows(preview(), "your unsaved text");

    writeFileSync(policyFile(), "# Theirs\n");
    await press("Save policy");
    await shows(preview().getByRole("alert"), "# Theirs");
    await press("Keep my text");
    await press("Save policy");
    await shows(main(), "saved and in force");
    expect(readFileSync(policyFile(), "utf8")).toBe(DENY);

    await edit("# Mine");
    writeFileSync(policyFile(), "# Theirs again\n");
    await press("Save policy");
    await press("Load the file");
    await press("Discard");
    await shows(code(), "# Theirs again");
    await press("Cancel");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  });

  test("shows a file that is not UTF-8, and cannot be cancelled while it saves", async () => {
    writeFileSync(policyFile(), Buffer.from(`# Küche\n${DENY}`, "latin1"));
    await edit();
    await shows(code(), DENY);
    await shows(preview(), "Saving keeps a copy");
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/api/policy", (route) => held.then(() => route.fallback()));
    await press("Save policy");
    await button("Saving…").waitFor();
    expect(await button("Cancel").isDisabled()).toBe(true);
    for (const _ of [1, 2, 3]) await page.keyboard.press("Escape");
    await button("Saving…").waitFor();
    release();
    await shows(main(), "saved and in force");
    expect(readdirSync(folder).join()).toContain("policy.yaml.unreadable-");
  });
});

test("Devices words its states, and tells a screen reader what holds now", async () => {
  await api.household.policy.save(`rules:
    - { name: nights, domain: lock, action: lock, time: 00:00-24:00, decision: deny }
    - { entity: cover.bedroom_blinds, action: close, decision: deny }`);
  await api.say("set the air conditioner to fan only");
  await visit("devices");
  const row = (id) => page.locator(".device", { has: page.getByText(id, { exact: true }) });
  await shows(row("climate.living_room").locator("summary"), "Fan only");
  expect(await main().textContent()).not.toMatch(/fan_only|partlycloudy/);
  expect(await row("lock.front_door").locator("summary").ariaSnapshot()).toMatch(/Lock ?: Deny.*Unlock ?: Ask first/s);
  await shows(row("lock.front_door"), "at this time of day; at others: Allow");
  await shows(row("cover.bedroom_blinds"), "only at 0; otherwise: Allow");
});

describe("Try and Traces", () => {
  const replies = (on = page) => on.locator(".chat .reply");
  async function send(text, on = page) {
    const before = await replies(on).count();
    await on.getByRole("textbox").fill(text);
    await press("Send", on);
    await replies(on).nth(before).waitFor();
    return replies(on).last().textContent();
  }

  test("a conversation and its switch outlast a look at the trace, in a dry run and for real", async () => {
    await visit("try");
    await page.getByLabel("Said in").selectOption("Living Room");
    for (const dryRun of [true, false]) {
      await page.getByRole("switch").setChecked(dryRun);
      await send("set the bedside lamp to 60 percent");
      await page.getByRole("link", { name: "Open the trace" }).click();
      await page.getByRole("link", { name: "Try" }).click();
      expect(await page.getByRole("switch").isChecked()).toBe(dryRun);
      expect(await send("a bit darker")).toMatch(/Bedside Lamp.*50/);
      expect(api.home.stateOf("light.bedside_lamp").state).toBe(dryRun ? "off" : "on");
    }
    expect(await page.locator(".chat .ended").count()).toBe(1);
    await send("turn on the coffee baker");
    await shows(page.locator(".timeline"), "took “baker” for “maker”");
  });

  test("a PIN is struck out, and Erase all empties every window", async () => {
    await visit("try");
    await send("disarm the alarm with code 4711");
    expect(await main().textContent()).not.toContain("4711");
    const [chatting, listing] = [await page.context().newPage(), await page.context().newPage()];
    await visit("try", chatting);
    await send("unlock the front door", chatting);
    await visit("traces", listing);
    await shows(listing.locator(".filters"), "Live");
    await listing.getByRole("searchbox").fill("Unlocking is confirmed first");
    await eventually(() => listing.locator(".listing li .strong").allTextContents()).toEqual(["unlock the front door"]);
    await listing.locator(".listing li a").click();
    await listing.locator(".timeline").waitFor();

    await page.getByRole("link", { name: "Traces" }).click();
    await press("Erase all");
    await press("Erase all", page.getByRole("dialog"));
    await shows(main(), "No requests yet");
    await page.getByRole("link", { name: "Try" }).click();
    await shows(main(), "Send a sentence");
    for (const other of [chatting, listing])
      await eventually(() => other.locator("main").textContent()).not.toContain("unlock the front door");
  });

  test("Add alias says why it cannot, or why it did not help", async () => {
    for (const text of ["call the floor lamp Luna", "yes"]) await api.say(text);
    await visit(`traces/${(await api.say("turn on the zeppelin")).id}`);
    const add = async (phrase, device, told) => {
      await page.getByLabel("Name that was said").fill(phrase);
      await page.getByLabel("Device that was meant").selectOption(device);
      await press("Add alias");
      await shows(page.locator(".mend"), told);
    };
    await add("turn on", "Porch Light", "Enter only the name");
    await add("Luna", "Porch Light", "already mean Floor Lamp");
    await press("Replace it");
    await shows(page.locator(".mend"), "not in this sentence");
    await add("zeppelin", "Mina", "still does not work");
    await add("zeppelin", "Porch Light", "already mean Mina");
    await press("Replace it");
    await shows(page.locator(".mend"), "It works now");
  });
});

test("each sentence that was missed is mended in one click, and its replay shows it", async () => {
  const said = [
    ...["turn on the zeppelin", "turn off the zeppelin", "turn on the porch light"],
    ...["turn on the desk lamp", "the study one", "banana mode", "turn off the porch light"],
  ];
  for (const text of said) await api.say(text);
  await visit("misses");
  const rows = page.locator("bridle-miss");
  await shows(rows.first(), "×2");
  await shows(page.locator(".collisions").first(), "light.twin");
  for (const kind of [".roomless", ".unpronounceable"]) await shows(page.locator(kind), CODED.name);
  for (const label of ["Add alias", "Make it the default", "Make it a routine"]) {
    await press(label);
    await shows(rows.filter({ has: button(label) }), "It works now");
  }
  expect(api.home.stateOf("light.porch").state).toBe("off");
  await page.reload();
  await eventually(() => page.getByText("Works now", { exact: true }).count()).toBe(3);
  await press("Replay", rows.first());
  await shows(rows.first().locator(".sides"), "Porch Light");
  for (const size of [{ width: 880, height: 600 }, PHONE]) {
    await page.setViewportSize(size);
    expect(await overflowsSideways(page)).toBe(false);
  }
});
