import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { installBridge } from "./bridge-installer.ts";

let source: string;
let config: string;
let folder: string;

beforeEach(() => {
  const root = mkdtempSync(join(tmpdir(), "bridle-install-"));
  source = join(root, "source");
  config = join(root, "config");
  folder = join(config, "custom_components/bridle");
  mkdirSync(source);
  mkdirSync(config);
  writeFileSync(join(source, "manifest.json"), '{"domain":"bridle"}');
  writeFileSync(join(source, "old.py"), "");
  return () => rmSync(root, { recursive: true });
});

test("installs once, whatever Python has cached since", () => {
  expect(installBridge(source, config)).toEqual({ outcome: "installed", folder });
  mkdirSync(join(folder, "__pycache__"));
  writeFileSync(join(folder, "__pycache__/old.pyc"), "");
  expect(installBridge(source, config).outcome).toBe("current");
  expect(installBridge(source, join(config, "custom_components"))).toEqual({ outcome: "current", folder });
});

test("an update leaves nothing of the old version or of its own work", () => {
  installBridge(source, config);
  rmSync(join(source, "old.py"));
  writeFileSync(join(source, "new.py"), "");
  expect(installBridge(source, config).outcome).toBe("updated");
  expect(readdirSync(folder)).toEqual([".installed-by-bridle", "manifest.json", "new.py"]);
  expect(readdirSync(join(config, "custom_components"))).toEqual(["bridle"]);
});

test("leaves another integration of the same name alone", () => {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "manifest.json"), '{"domain":"bridle","name":"Stable manager"}');
  expect(installBridge(source, config).outcome).toBe("foreign");
  expect(readdirSync(folder)).toEqual(["manifest.json"]);
  expect(readFileSync(join(folder, "manifest.json"), "utf8")).toContain("Stable manager");
});

test("leaves a link alone", () => {
  mkdirSync(join(config, "custom_components"));
  symlinkSync(join(config, "elsewhere"), folder);
  expect(installBridge(source, config).outcome).toBe("foreign");
});

test("names a folder that does not exist", () => {
  expect(() => installBridge(source, join(config, "typo"))).toThrow(/typo does not exist/);
});
