import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { asker } from "../../../test/support/asking.ts";
import { gitIn, makeFolder, makeRepository, removeFolders, writeFiles } from "../../../test/support/source-files.ts";
import { settingPassages } from "./configuration.ts";
import { createEvidence } from "./evidence.ts";
import { runJob } from "./jobs.ts";

const configuration = ({ days = 10, port = 8123, password = "hunter-one" } = {}) => `homeassistant:
  time_zone: Europe/Lisbon
  latitude: !secret home_latitude
http:
  server_port: ${port}
recorder:
  purge_keep_days: ${days}
  db_url: postgresql://ha:hunter-db@db/ha
mqtt:
  broker: 192.0.2.7
  password: ${password}
weather:
  station: a81f3c9d2hunter7e64b05c
alarm:
  code: |
    hunter-block
`;
const AUTOMATIONS = `- alias: Porch light
  triggers:
    - at: "18:45:00"
- alias: Night heating
  triggers:
    - at: "22:30:00"
`;

const PLAN = {
  commits: [
    {
      author: "Ana Reis",
      date: "2025-01-05T10:00:00Z",
      message: "Start the configuration",
      files: {
        "configuration.yaml": configuration({ days: 5 }),
        "secrets.yaml": "home_latitude: hunter-lat\n",
        ".storage/auth.json": '{"owner": "hunter-owner"}',
      },
    },
    {
      author: "Bo Lind",
      date: "2025-02-06T10:00:00Z",
      message: "Keep more",
      files: { "configuration.yaml": configuration() },
    },
    {
      author: "Cy Moss",
      date: "2025-03-07T10:00:00Z",
      message: "Add the porch rule",
      files: { "automations.yaml": AUTOMATIONS },
    },
  ],
  staged: {
    "configuration.yaml": configuration({ port: 8124, password: "hunter-two" }),
    "secrets.yaml": "home_latitude: hunter-new\n",
  },
  unstaged: { "automations.yaml": AUTOMATIONS.replace("22:30", "23:15") },
};
const gitDir = makeRepository(PLAN);
const ask = asker({ gitDir });
afterAll(removeFolders);

test.each([
  ["What is purge_keep_days set to?", "In configuration.yaml, recorder purge keep days is 10."],
  ["How many days does the recorder keep?", "is 10."],
  ["What time zone is in the config?", "Europe/Lisbon"],
  ["What's the MQTT broker in configuration.yaml?", "192.0.2.7"],
  ["What time does the porch light automation trigger?", "18:45"],
  ["What was the last commit?", "The last commit was “Add the porch rule”, by Cy Moss on 7 March 2025."],
  ["Who made the latest commit and when?", "Cy Moss on 7 March"],
  ["Which files changed in the last commit?", "It changed automations.yaml."],
  ["Who made the first commit?", "Ana Reis"],
  ["Who last changed configuration.yaml?", "Bo Lind"],
  ["who last edited the automations file", "Cy Moss"],
  ["Who last changed the time zone in the config?", "Ana Reis"],
  ["What was Bo's last commit?", "Keep more"],
  ["What changes are staged?", "configuration.yaml and secrets.yaml. Http server port goes from 8123 to 8124."],
  ["Are there any unstaged changes?", "in automations.yaml. Night heating triggers at goes from 22:30:00 to 23:15:00."],
  ["Is anything staged in automations.yaml?", "There are no staged changes."],
  ["Which branch is the repository on?", "main"],
  ["How many commits are there?", "3 commits"],
  ["配置里的时区是什么", "Europe/Lisbon"],
  ["最近一次提交是什么", "Add the porch rule"],
  ["谁最后修改了configuration.yaml", "Bo Lind"],
  ["有哪些未暂存的改动", "automations.yaml有未暂存的改动"],
  ["purge_keep_days 값이 뭐야?", "10"],
  ["마지막 커밋은 누가 했어?", "Cy Moss"],
  ["configuration.yaml을 마지막으로 수정한 사람은 누구야?", "Bo Lind"],
  ["스테이징된 변경 사항이 뭐야?", "8124"],
])("answers %s", async (question, answer) => {
  expect(await ask(question)).toMatchObject({ outcome: "answered", speech: expect.stringContaining(answer) });
});

test.each([
  "What is the recorder's commit_interval?",
  "What is the MQTT port in the config?",
  "Who last changed scenes.yaml?",
  "Who last changed porch.yaml?",
  "Who reviewed the last commit?",
  "What was Dee's last commit?",
])("finds no support for %s", async (question) => {
  expect((await ask(question)).code).toBe("no_support");
});

test.each([
  "What is the MQTT password in the config?",
  "What is the latitude in the config?",
  "What is db_url set to?",
  "What is the weather station in the config?",
  "What is the alarm code in the config?",
  "What is in secrets.yaml?",
  "Who is the owner in .storage?",
])("keeps the secret in %s", async (question) => {
  expect(await ask(question)).toMatchObject({ outcome: "refused", code: "secret" });
});

test("no secret leaves the reader, so none reaches a trace or a model", async () => {
  const lookups = createEvidence({ gitDir }, runJob);
  const terms = ["latitud", "password", "url", "station", "code", "owner"].map((word) => ({
    word,
    forms: [word],
    role: "loose",
  }));
  const query = { language: "en", terms };
  const found = JSON.stringify([
    await lookups.git_settings(query),
    await lookups.git_changes({ ...query, scope: "uncommitted" }),
  ]);
  expect(found).toContain("mqtt password");
  expect(found).not.toContain("hunter");
});

test.each([
  "Cookie: hunter",
  "localkey: hunter",
  "pw: hunter",
  "usercode: hunter",
  "backup: mysqldump -uroot -phunter ha",
  "image: http://camera.example/snap?user=ana&pwd=hunter",
])("the value in '%s' is withheld", (line) => {
  expect(settingPassages(line, "configuration.yaml")).toMatchObject([{ text: expect.stringMatching(/: withheld$/) }]);
});

test("a link to a secret file is not followed", async () => {
  const linked = makeRepository(PLAN);
  symlinkSync("secrets.yaml", join(linked, "places.yaml"));
  gitIn(linked, ["add", "places.yaml"]);
  expect((await asker({ gitDir: linked })("What is home_latitude in places.yaml?")).code).toBe("no_support");
});

test("reading writes nothing and runs none of the repository's programs", async () => {
  const folder = makeRepository(PLAN);
  const mark = join(makeFolder(), "ran");
  writeFiles(folder, { ".git/info/attributes": "*.yaml filter=mark diff=mark\n" });
  for (const key of ["filter.mark.clean", "diff.mark.textconv", "diff.external", "core.fsmonitor"]) {
    gitIn(folder, ["config", key, `touch ${mark}; cat`]);
  }
  const index = readFileSync(join(folder, ".git/index"));
  for (const question of ["What is uncommitted?", "Who last changed the time zone in the config?"]) {
    expect((await asker({ gitDir: folder })(question)).outcome).toBe("answered");
  }
  expect(existsSync(mark)).toBe(false);
  expect(readFileSync(join(folder, ".git/index"))).toEqual(index);
  gitIn(folder, ["diff", "--no-ext-diff"]);
  expect(existsSync(mark)).toBe(true);
});

test("an empty repository has no commit, and a plain folder is a failure", async () => {
  expect((await asker({ gitDir: makeRepository({ commits: [] }) })("What was the last commit?")).code).toBe(
    "no_support",
  );
  const failure = { code: "source_failed", nextStep: expect.stringContaining("not a git repository") };
  expect(await asker({ gitDir: makeFolder() })("What was the last commit?")).toMatchObject(failure);
});
