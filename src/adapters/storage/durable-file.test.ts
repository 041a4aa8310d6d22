import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import * as z from "zod/mini";
import { openFileStore } from "./durable-file.ts";

let folder = "";
const path = (suffix = "") => join(folder, `words.json${suffix}`);
const open = () => openFileStore(path(), z.array(z.string()), []);
const add = (store, word) => store.update((words) => [...words, word]);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "bridle-store-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe("a file store", () => {
  it("writes nothing until there is a change, then keeps every change in order", async () => {
    const store = await open();
    await store.update((words) => words);
    expect(readdirSync(folder)).toEqual([]);
    await Promise.all(["a", "b", "c"].map((word) => add(store, word)));
    expect(JSON.parse(readFileSync(path(), "utf8"))).toEqual({ version: 1, data: ["a", "b", "c"] });
    expect((await open()).value).toEqual(["a", "b", "c"]);
  });

  it.each([
    ["", "not JSON"],
    ['{"version":1,"data":["a"', "not JSON"],
    ['{"version":1,"data":[7]}', "wrong shape"],
    ['{"version":2,"data":[]}', "version 2"],
  ])("sets %j aside, says so, and goes on from the backup", async (text, cause) => {
    await add(await open(), "kept");
    writeFileSync(path(), text);
    const store = await open();
    await add(store, "later");
    const aside = readdirSync(folder).find((name) => name.includes("unreadable"));
    expect(readFileSync(join(folder, aside), "utf8")).toBe(text);
    expect(store.check()).toMatchObject({ status: "warning", detail: expect.stringContaining(cause) });
    expect((await open()).value).toEqual(["kept", "later"]);
  });

  it("refuses a value that it could not read back", async () => {
    const store = await open();
    await expect(add(store, 7)).rejects.toThrow();
    expect(store.value).toEqual([]);
  });

  it("stays as it was when a write fails, and recovers", async () => {
    const store = await open();
    await add(store, "a");
    mkdirSync(path(".tmp"));
    await expect(add(store, "b")).rejects.toThrow();
    expect([store.value, store.check().status]).toEqual([["a"], "fault"]);
    rmSync(path(".tmp"), { recursive: true });
    await add(store, "c");
    expect([(await open()).value, store.check().status]).toEqual([["a", "c"], "ok"]);
  });

  it.runIf(process.platform === "linux")("tries again when the disk is full", async () => {
    const store = await open();
    await add(store, "a");
    symlinkSync("/dev/full", path(".tmp"));
    await add(store, "b");
    expect((await open()).value).toEqual(["a", "b"]);
  });
});
