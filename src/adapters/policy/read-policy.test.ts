import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { defaultPolicy } from "./default-policy.ts";
import { policyFrom } from "./read-policy.ts";

const sample = readFileSync("registry/sample-policy.yaml", "utf8");
const ownerOf = async (text) => (await policyFrom(text)).policy?.owner;

describe("an owner's policy", () => {
  it("reads the sample", async () => {
    const owner = await ownerOf(sample);
    expect(owner.rules[1]).toEqual({
      name: "No unlocking at night",
      domain: ["lock"],
      action: ["unlock"],
      time: { from: 1380, to: 390 },
      decision: "deny",
    });
    expect(owner.rules[5]).toMatchObject({ area: ["bedroom"], range: { volume: { max: 40 } } });
    expect(owner).toMatchObject({ confine: ["assist_satellite.kids_room"], limits: { per_device: 40 } });
  });

  it.each([
    ["a byte-order mark", `\uFEFF${sample}`],
    ["CRLF", sample.replaceAll("\n", "\r\n")],
    ["CR", sample.replaceAll("\n", "\r")],
    ["no-break spaces", sample.replaceAll("  ", "\u00A0\u00A0")],
    ["capitals", sample.replace(/^(?!.*name:).*$/gm, (line) => line.toUpperCase())],
    ["spaces for underscores", sample.replace("dry_run", "Dry run").replace("device_class", "device class")],
    ["commas for a list", sample.replace("[climate, water_heater]", "climate, water_heater")],
  ])("reads the same with %s", async (_, text) => {
    expect(await ownerOf(text)).toEqual(await ownerOf(sample));
  });

  it.each(["", "# nothing yet\n", "rules:\nconfine:\nlimits:\n", "rules: []\nconfine: []"])(
    "has no rules in %j",
    async (text) => {
      expect(await ownerOf(text)).toEqual(defaultPolicy.owner);
    },
  );

  it("keeps an id that looks like a number, and names a nameless rule by its line", async () => {
    const { rules } = await ownerOf("rules:\n\n  - user: 012e4\n    decision: deny");
    expect(rules).toEqual([{ name: "line 3", user: ["012e4"], decision: "deny" }]);
  });

  it.each([
    ["    decision: denny", 3, 'decision: "denny" is not one of allow, confirm, dry_run, deny'],
    ["    decision: deny\n    entitty: lock.a", 4, '"entitty" is not one of'],
    ["    decision: allow\n    entity:", 4, "entity: expected an entity id"],
    ["    decision: allow\n    entity: []", 4, "entity: the list is empty"],
    ["    decision: deny\n    entity: Front Door", 4, "is not an entity id"],
    ["    decision: deny\n    domain: lights", 4, '"lights" is not one of'],
    ["    decision: deny\n    time: 10pm-7am", 4, "24-hour clock"],
    ["    decision: deny\n    Decision: allow", 4, "unique"],
    ["    range:\n      volume: { min: 50, max: 40 }", 4, "min is above max"],
    ["    area: hall", 2, "needs a decision or a range"],
    ["\tdecision: deny", 3, /tab/i],
    ["    decision: deny\nversion: 2", 4, "version 1"],
    ["    decision: deny\n---\nrules: []", 4, "more than one"],
  ])("gives the line and cause for %j", async (rest, line, cause) => {
    const { fault } = await policyFrom(`rules:\n  - name: x\n${rest}\n`);
    expect(fault.cause).toMatch(cause);
    expect(fault.line).toBe(line);
  });

  it.each([
    ["size", "#".repeat(70_000)],
    ["nesting", `rules: ${"[".repeat(20_000)}`],
    ["an unknown alias", "rules: *missing"],
    ["plain text", "deny everything"],
  ])("is refused for %s", async (_, text) => {
    expect((await policyFrom(text)).fault.cause).not.toBe("");
  });

  it("has the same form as the default rules", async () => {
    const { rules, limits } = defaultPolicy.defaults;
    expect(await ownerOf(stringify({ rules, limits }))).toEqual({ rules, limits, confine: [] });
  });
});
