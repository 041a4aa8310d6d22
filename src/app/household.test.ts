import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { guardedTurn } from "../../test/support/guarded-home.ts";
import { openHousehold } from "./household.ts";

const { catalog } = guardedTurn().home;
const good = (name) => `rules:\n  - name: ${name}\n    entity: light.desk\n    decision: deny\n`;
const BROKEN = "rules:\n  - entity: light.desk\n    decision: never\n";

let folder = "";
const file = () => join(folder, "policy.yaml");
const inForce = ({ policy }) => policy.current().owner.rules?.map(({ name }) => name) ?? "nothing allowed";

async function start() {
  const told = [];
  const household = await openHousehold({
    dataDir: join(folder, "data"),
    configDir: folder,
    notify: (text) => told.push(text),
  });
  onTestFinished(household.close);
  return { ...household, told };
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "bridle-household-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
});

describe("the owner's policy file", () => {
  it("holds from when it is made, replaced or deleted", async () => {
    const household = await start();
    const becomes = (names) => vi.waitFor(() => expect(inForce(household)).toEqual(names), 5000);
    writeFileSync(file(), good("first"));
    await becomes(["first"]);
    writeFileSync(`${file()}~`, good("second"));
    renameSync(`${file()}~`, file());
    await becomes(["second"]);
    rmSync(file());
    await becomes([]);
  });

  it("when broken, is reported and leaves the last good one in force, also after a restart", async () => {
    writeFileSync(file(), good("first"));
    const household = await start();
    writeFileSync(file(), BROKEN);
    await household.policy.reload();
    for (const each of [household, await start()]) {
      expect(inForce(each)).toEqual(["first"]);
      expect(each.told).toEqual([expect.stringMatching(/line 3: decision: "never".*last good/)]);
      expect(each.checks(catalog)[0].status).toBe("fault");
    }
    writeFileSync(file(), good("first"));
    await household.policy.reload();
    expect(household.checks(catalog)[0].status).toBe("ok");
  });

  it.each([BROKEN, Buffer.from(`\uFEFF${good("wide")}`, "utf16le")])(
    "with no last good one, denies everything",
    async (text) => {
      writeFileSync(file(), text);
      const household = await start();
      expect(inForce(household)).toBe("nothing allowed");
      expect(household.told[0]).toMatch(/(line 3|UTF-8).*Every command is denied/);
    },
  );

  it("is kept as the last good one when Bridle stops during a change", async () => {
    const household = await start();
    void household.policy.save(good("late"));
    await household.close();
    expect(readFileSync(join(folder, "data/last-good-policy.json"), "utf8")).toContain("late");
  });

  it("is saved only when valid", async () => {
    const household = await start();
    expect(await household.policy.save(good("saved"))).toBeUndefined();
    expect(await household.policy.save(BROKEN)).toMatchObject({ line: 3 });
    expect([inForce(household), readFileSync(file(), "utf8")]).toEqual([["saved"], good("saved")]);
  });

  it("draws a warning for a name that the home lacks, and for a sweeping allow", async () => {
    writeFileSync(file(), "rules: [{entity: lock.frnot, decision: deny}, {area: hall, decision: allow}]");
    const [check] = (await start()).checks(catalog);
    expect(check).toMatchObject({
      status: "warning",
      detail: expect.stringMatching(/lock\.frnot.*replaces the defaults/),
    });
  });

  it.each([
    ["user: Kids", "warning"],
    ["satellite: kids room", "warning"],
    ["device_class: garge", "warning"],
    ["user: [none, 0123456789abcdef0123456789abcdef], satellite: assist_satellite.kids, device_class: garage", "ok"],
  ])("that denies by %s is checked as %s", async (keys, status) => {
    writeFileSync(file(), `rules: [{${keys}, decision: deny}]`);
    expect((await start()).checks(catalog)[0].status).toBe(status);
  });
});
