import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Catalog } from "../../core/home.ts";
import { catalogOf } from "../home-file.ts";
import { PolicySource } from "./policy-source.ts";

const deny = (name) => `rules: [{name: ${name}, entity: lock.front, decision: deny}]`;

/** A source whose folder `arrange` has filled, and a wait for the rules in force to be those named. */
async function opened(onTestFinished, arrange) {
  const root = mkdtempSync(join(tmpdir(), "bridle-policy-"));
  const [folder, path, target] = ["config", "config/policy.yaml", "shared.yaml"].map((each) => join(root, each));
  mkdirSync(folder);
  arrange({ path, target });
  const source = await PolicySource.open({ path });
  onTestFinished(() => source.close().then(() => rmSync(root, { recursive: true })));
  const rules = () => source.current().owner.rules.map(({ name }) => name);
  const soon = (check) => vi.waitFor(check, 10_000);
  return { source, folder, path, target, rules, soon };
}

describe.concurrent("the owner's file", () => {
  test("is followed through a link, which saving keeps and breaking does not lift", async ({ onTestFinished }) => {
    const { source, path, target, rules, soon } = await opened(onTestFinished, ({ path, target }) => {
      writeFileSync(target, "rules: []");
      symlinkSync(target, path);
    });
    writeFileSync(target, deny("edited"));
    await soon(() => expect(rules()).toEqual(["edited"]));
    await source.save(deny("saved"));
    expect([lstatSync(path).isSymbolicLink(), readFileSync(target, "utf8")]).toEqual([true, deny("saved")]);
    rmSync(target);
    await soon(() => expect(source.fault?.cause).toContain("is gone"));
    expect(rules()).toEqual(["saved"]);
  });

  test("holds while its folder is away, and is followed in the one that replaces it", async ({ onTestFinished }) => {
    const { source, folder, path, rules, soon } = await opened(onTestFinished, ({ path }) =>
      writeFileSync(path, deny("old")),
    );
    renameSync(folder, `${folder}.before`);
    await soon(() => expect(source.fault).toBeDefined());
    expect(rules()).toEqual(["old"]);
    mkdirSync(folder);
    writeFileSync(path, deny("restored"));
    await soon(() => expect([rules(), source.fault]).toEqual([["restored"], undefined]));
    writeFileSync(path, deny("later"));
    await soon(() => expect(rules()).toEqual(["later"]));
  });
});

test("an id that only a group still lists is reported as unknown", async () => {
  const source = new PolicySource();
  await source.save(deny("a"));
  const group = { entity_id: "lock.all", name: "All", state: "locked", attributes: { entity_id: ["lock.front"] } };
  const check = (...entities) => source.check(new Catalog(catalogOf({ entities })));
  expect(check(group)).toMatchObject({ status: "warning", detail: expect.stringContaining("lock.front") });
  expect(check(group, { entity_id: "lock.front", name: "Front", state: "locked", exposed: false }).status).toBe("ok");
});
