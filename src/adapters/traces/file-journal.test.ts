import { appendFileSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FileJournal } from "./file-journal.ts";

const HOUR = 3_600_000;
const ROOMY = { maxBytes: 2 ** 20, maxAgeMs: 24 * HOUR };
let folder = "";

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "bridle-journal-"));
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(folder, { recursive: true });
});

const entry = (line, shared = {}) => ({ line, shared: new Map(Object.entries(shared)) });
const later = (ms) => vi.advanceTimersByTime(ms);
const jump = (ms) => vi.setSystemTime(Date.now() + ms);

async function linesOf(journal) {
  const lines = [];
  for await (const line of journal.lines()) if (line) lines.push(line);
  return lines;
}

test("a line written after a torn one is whole", async () => {
  await new FileJournal(folder, ROOMY).append([entry("one"), entry("two")]);
  appendFileSync(join(folder, readdirSync(folder)[0]), "thr");
  const restarted = new FileJournal(folder, ROOMY);
  await restarted.append([entry("four")]);
  expect(await linesOf(restarted)).toEqual(["four", "thr", "two", "one"]);
});

test("lines stay in order when the clock goes back", async () => {
  await new FileJournal(folder, ROOMY).append([entry("first")]);
  jump(-5 * HOUR);
  const restarted = new FileJournal(folder, ROOMY);
  await restarted.append([entry("second")]);
  expect(await linesOf(restarted)).toEqual(["second", "first"]);
});

test("the oldest lines go when the size is reached", async () => {
  const journal = new FileJournal(folder, { ...ROOMY, maxBytes: 8000 });
  for (let index = 0; index < 100; index++) {
    await journal.append([entry(String(index).padEnd(499), { aa: () => "x".repeat(1000) })]);
    await journal.prune();
    expect(await journal.bytes()).toBeLessThanOrEqual(8000);
  }
  const kept = (await linesOf(journal)).map(Number);
  expect(kept.length).toBeGreaterThanOrEqual(12);
  expect(kept).toEqual(kept.map((_, index) => 99 - index));
  expect(await journal.shared("aa")).toHaveLength(1000);
});

test("a shared value is written once, and lasts as long as the last line that uses it", async () => {
  const journal = new FileJournal(folder, ROOMY);
  const home = vi.fn(() => "home");
  await journal.append([entry("old", { aa: home, bb: () => "old policy" })]);
  later(20 * HOUR);
  await journal.append([entry("new", { aa: home })]);
  expect(await journal.prune()).toBe(Date.now() + 4 * HOUR);
  later(5 * HOUR);
  await journal.prune();
  expect(await linesOf(journal)).toEqual(["new"]);
  expect([await journal.shared("aa"), await journal.shared("bb")]).toEqual(["home", undefined]);
  expect(home).toHaveBeenCalledOnce();
  later(20 * HOUR);
  expect(await journal.prune()).toBeUndefined();
  expect(readdirSync(folder)).toEqual([]);
});

test("erasing from another process spares other files, and the writer carries on whole", async () => {
  const journal = new FileJournal(folder, ROOMY);
  await journal.append([entry("before", { aa: () => "home" })]);
  writeFileSync(join(folder, "notes.txt"), "mine");
  await new FileJournal(folder, ROOMY).erase();
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
  await journal.append([entry("after", { aa: () => "home" })]);
  expect([await linesOf(journal), await journal.shared("aa")]).toEqual([["after"], "home"]);
});

test("only the owner can read the files", async () => {
  await new FileJournal(folder, ROOMY).append([entry("line", { aa: () => "home" })]);
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600, 0o600]);
});

test("what a failed write left behind is cleared away", async () => {
  const journal = new FileJournal(folder, ROOMY);
  await journal.append([entry("kept", { ab: () => "shared" })]);
  const whole = readdirSync(folder);
  writeFileSync(join(folder, `${Date.now() + 1}.part`), "half a val");
  writeFileSync(join(folder, `${Date.now() + 2}.jsonl`), "");
  await journal.prune();
  expect(readdirSync(folder)).toEqual(whole);
});

test.each(["running", "restarted"])("a jump of 30 days deletes nothing until it has lasted, %s", async (how) => {
  let journal = new FileJournal(folder, ROOMY);
  await journal.append([entry("before")]);
  await journal.prune();
  jump(720 * HOUR);
  if (how === "restarted") journal = new FileJournal(folder, ROOMY);
  await journal.prune();
  await journal.append([entry("during")]);
  later(HOUR);
  await journal.prune();
  jump(-720 * HOUR);
  await journal.prune();
  expect(await linesOf(journal)).toEqual(["during", "before"]);

  jump(720 * HOUR);
  await journal.prune();
  later(7 * HOUR);
  await journal.prune();
  expect(await linesOf(journal)).toEqual(["during"]);
});
