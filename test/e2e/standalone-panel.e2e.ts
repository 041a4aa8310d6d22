import { once } from "node:events";
import { createServer } from "node:http";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { createModel } from "../../src/adapters/model/model.ts";
import { MemoryJournal } from "../../src/adapters/traces/memory-journal.ts";
import { TraceStore } from "../../src/app/traces/trace-store.ts";
import { type Api, startApi } from "../support/api.ts";
import { openPage, shows, startChromium } from "../support/chromium.ts";
import { ScriptedModel, UNSURE } from "../support/scripted-model.ts";

const TOKEN = "a-token-for-these-tests";

let browser: Browser;
let api: Api;

beforeAll(async () => {
  browser = await startChromium();
});
afterEach(() => api.close());
afterAll(() => browser?.close());

test("the panel asks for the token, or takes it from a link and leaves it out of the address", async () => {
  api = await startApi({ access: { mode: "token", token: TOKEN } });
  const { page } = await openPage(browser);
  await page.goto(api.url);
  await shows(page.locator("form"), "the file api-token");
  await page.getByLabel("API token").fill("a wrong one");
  await page.keyboard.press("Enter");
  await shows(page.getByRole("alert"), "not the right one");
  await page.getByLabel("API token").fill(`${TOKEN} `);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Traces" }).click();
  await shows(page.locator(".filters"), "Live");

  const { page: linked } = await openPage(browser);
  await linked.goto(`${api.url}/#token=${TOKEN}`);
  await shows(linked.locator("main"), "Try a sentence");
  expect(linked.url()).not.toContain(TOKEN);
});

test("it says when Bridle has stopped, and carries on when it is back", async () => {
  api = await startApi();
  const { page } = await openPage(browser);
  await page.goto(`${api.url}/#/traces`);
  await shows(page.locator(".filters"), "Live");
  await api.close();
  await shows(page.locator(".filters"), "Connecting");
  api = await startApi({ port: api.port });
  await api.say("turn on the desk lamp");
  await shows(page.locator(".listing"), "turn on the desk lamp");
});

test("with traces off, Try still answers and says why it has no stages", async () => {
  api = await startApi({ traces: new TraceStore(new MemoryJournal(1), { retentionDays: 0 }) });
  const { page, troubles } = await openPage(browser);
  await page.goto(api.url);
  await page.getByRole("button", { name: "Unlock the front door" }).click();
  await page.getByRole("button", { name: "Yes", exact: true }).click();
  await shows(page.locator(".chat"), "Dry run");
  await shows(page.locator("main"), "Traces are off");
  expect(api.home.stateOf("lock.front_door").state).toBe("locked");
  expect(troubles).toEqual([]);
});

test("a model's download, prompt and raw output are shown, and a trace is replayed on the live model", async () => {
  const server = await ScriptedModel.start();
  let finishPull = () => {};
  server.pullGate = new Promise((resolve) => {
    finishPull = resolve;
  });
  const model = createModel({ model: "fresh", url: server.url, profile: "normal" }, { info() {}, warn() {} });
  onTestFinished(() => model.close().then(() => server.stop()));
  api = await startApi({
    model: { ...model, lookups: { ...model.lookups, nearest: async () => UNSURE } },
    checks: async () => model.checks(),
  });
  const { page, troubles } = await openPage(browser);
  await page.goto(`${api.url}/#/setup`);
  await page.locator("progress[value='50']").waitFor();
  finishPull();
  await shows(page.locator("main"), "fresh is loaded");

  server.behaviour = () => "<b class=planted>no JSON</b>";
  const { id } = await api.say("rouse the floor lamp from its slumber");
  await page.goto(`${api.url}/#/traces/${id}`);
  await shows(page.locator(".timeline"), "<b class=planted>no JSON</b>");
  await page.getByText("Context compiler").first().click();
  await shows(page.locator("details[open]"), server.questions.at(-2).messages.at(-1).content.split("\n")[0]);
  expect(await page.locator(".planted").count()).toBe(0);

  server.behaviour = ({ format }) => JSON.stringify({ action: format.properties.action.enum[0] });
  await page.getByLabel("Decide it again with").selectOption("live");
  await page.getByRole("button", { name: "Replay" }).click();
  await shows(page.locator("main"), "It would go differently");
  expect(api.home.stateOf("light.floor_lamp").state).toBe("off");
  expect(troubles).toEqual([]);
});

test("a page from another origin moves nothing", async () => {
  api = await startApi();
  const other = createServer((_request, response) => response.end("Another site")).listen(0, "127.0.0.1");
  await once(other, "listening");
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${other.address().port}/`);
  const attempts = await page.evaluate(async (url) => {
    const call = { method: "POST", body: '{"text":"turn on the kitchen light"}' };
    const sent = [{ mode: "no-cors" }, { headers: { "content-type": "application/json" } }].map((way) =>
      fetch(url, { ...call, ...way }),
    );
    return (await Promise.allSettled(sent)).map(({ status }) => status);
  }, `${api.url}/api/ask`);
  other.close().closeAllConnections();
  // The first reaches Bridle and is refused there. The second dies at its preflight.
  expect(attempts).toEqual(["fulfilled", "rejected"]);
  expect(api.home.stateOf("light.kitchen").state).toBe("off");
});

test("Memory follows all that is pending, edits it, and warns before an end is deleted", async () => {
  api = await startApi();
  const { page, troubles } = await openPage(browser);
  const main = page.locator("main");
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const change = async (text, label, value) => {
    await press(`Edit: ${text}`);
    await page.getByLabel(label, { exact: true }).fill(value);
    await press("Save");
  };
  await page.goto(`${api.url}/#/memory`);
  await shows(main, "Nothing is scheduled");

  const [timer, alarm, reminder] = ["rice timer 20 minutes", "wake me at 7 every weekday", "remind me at 5 to stretch"];
  const [lamp, routine] = ["turn on the desk lamp for an hour", "when I say pizza time, turn off the desk lamp"];
  for (const text of [timer, alarm, reminder, "turn off the desk lamp", lamp, routine, "yes"]) await api.say(text);
  for (const kind of ["Timer", "Alarm", "Reminder", "Schedule", "Routine"]) await shows(main, `${kind} · `);

  await change(timer, "Minutes from now", "45");
  await change(reminder, "Words", "<b>call Mum</b>");
  await shows(main, "<b>call Mum</b>");
  await change(routine, "Phrase", "turn on the lights");
  await page.getByRole("alert").waitFor();
  await page.getByLabel("Phrase", { exact: true }).fill("supper is served");
  await press("Save");
  await shows(main, "“supper is served”");
  await press(`Edit: ${alarm}`);
  await page.getByLabel("Next time").fill("2030-01-01T06:15");
  await page.getByLabel("Sat", { exact: true }).check();
  await press("Save");
  await shows(main, "Fri, Sat");
  expect(api.household.schedules.value.slice(0, 2)).toMatchObject([
    { label: "rice", lengthMs: 45 * 60_000 },
    { when: { hour: 6, minute: 15, days: [1, 2, 3, 4, 5, 6] } },
  ]);

  for (const text of [lamp, timer, alarm, reminder, routine]) {
    await press(`Delete: ${text}`);
    await shows(page.getByRole("dialog"), text === lamp ? "the device stays as it is" : "Delete “");
    await press("Delete");
  }
  await shows(main, "Nothing is scheduled");
  expect(troubles.filter((trouble) => !String(trouble).includes("422"))).toEqual([]);
});
