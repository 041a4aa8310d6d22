import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { lockFolder } from "./folder-lock.ts";

const root = mkdtempSync(join(tmpdir(), "bridle-lock-"));
const folder = (name: string): string => mkdirSync(join(root, name), { recursive: true }) ?? join(root, name);

afterEach(() => void vi.unstubAllEnvs());
afterAll(() => rmSync(root, { recursive: true }));

test("a folder is locked once under any of its names, with nothing written, and its neighbour is free", () => {
  expect(lockFolder(folder("one"))).toEqual([]);
  symlinkSync(folder("one"), join(root, "link"));
  expect(() => lockFolder(join(root, "link"))).toThrow(/Another Bridle is using the data folder .*link/);
  expect([readdirSync(folder("one")), lockFolder(folder("two"))]).toEqual([[], []]);
});

test.runIf(process.platform === "linux")(
  "a file system with no locks draws a warning, and does not stop Bridle",
  () => {
    writeFileSync(join(folder("bin"), "flock"), "#!/bin/sh\necho 'No locks available' >&2\nexit 1\n", { mode: 0o755 });
    vi.stubEnv("PATH", folder("bin"));
    expect(lockFolder(folder("share"))).toMatchObject([
      { status: "warning", detail: expect.stringContaining("No locks available") },
    ]);
  },
);
