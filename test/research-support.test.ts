import { afterAll, describe, expect, test } from "vitest";
import { asker } from "./support/asking.ts";
import { LocalWeb } from "./support/local-web.ts";
import { makeFolder, makeRepository, removeFolders } from "./support/source-files.ts";

const documentsDir = makeFolder({
  "garden.md": `# Garden

Prune the pear tree in January. The roses were planted in 2019.

Our water comes from Clearwell. The meter is under the lid by the gate.

The pump was replaced in June 2023. Drain the pond every three months.`,
  "contacts.txt": `Contacts

Dentist: Dr Amin at the Bridge Street Dental Practice, 01632 960221
Window cleaning is on the first Monday of the month.`,
  "decorating.md": "# Decorating\n\nThe den is painted in Chalk Pit. The reading lamp is off to the repair shop.",
});
const commit = { author: "Ana Reis", date: "2025-01-05T10:00:00Z", message: "Start" };
const gitDir = makeRepository({
  commits: [{ ...commit, files: { "a/http.yaml": "port: 1\n", "http.yaml": "ip_ban_enabled: true\nport: 2\n" } }],
});
const web = await LocalWeb.start([
  {
    title: "Ola Berg",
    text: "Ola Berg (1801 – 1870) was a poet. He charted the Varn coast. He studied in Oslo in 1820 and married in 1831.",
  },
  { title: "Lake Orn", text: "Lake Orn is the second largest lake in Norway." },
]);
const settings = { documentsDir, gitDir, searxngUrl: web.url };
const ask = asker(settings);
afterAll(async () => {
  await web.stop();
  removeFolders();
});

test.each([
  ["Where is the water meter?", "under the lid"],
  ["When did Ola Berg die?", "1870"],
  ["Where did Ola Berg study?", "Oslo"],
  ["Who charted the Varn coast and when did he marry?", "Ola Berg: He charted the Varn coast.*1831"],
  ["What is the port in http.yaml?", "port is 2"],
])("answers %s", async (question, answer) => {
  expect((await ask(question)).speech).toMatch(new RegExp(answer));
});

test.each([
  ["a word of the sentence before", "When should I prune the roses?"],
  ["a month for a person", "Who replaced the pump?"],
  ["an interval for a duration", "How long does the pond take to drain?"],
  ["the line above", "What is the phone number for window cleaning?"],
  ["the other half of the sentence", "Where did Ola Berg marry?"],
  ["a runner-up", "What is the largest lake in Norway?"],
])("does not take %s for support", async (_, question) => {
  expect((await ask(question)).code).toBe("no_support");
});

describe("between the home and the sources", () => {
  test.each(["Is the reading lamp off?", "Which lights are off in the den?", "Is the den light on?"])(
    "the home keeps %s",
    async (question) => {
      const { outcome, speech } = await asker({})(question);
      expect(outcome).toBe("answered");
      expect((await ask(question)).speech).toBe(speech);
    },
  );

  test.each([
    ["What colour did we paint the den?", "Chalk Pit"],
    ["Is IP banning enabled in the configuration?", "true"],
    ["According to my notes, is the reading lamp off?", "repair shop"],
  ])("a source gets %s", async (question, answer) => {
    expect((await ask(question)).speech).toContain(answer);
  });

  test("what the home has no data for is not sent to the web", async () => {
    web.requests.length = 0;
    expect((await ask("What is the humidity in the den?")).outcome).toBe("refused");
    expect(web.requests).toEqual([]);
  });

  test.each(["could we lose the reading lamp", "is it possible to sort out the den", "we're out of bread"])(
    "no source speaks for '%s'",
    async (text) => {
      expect((await asker({})(text)).code).not.toBe("tool_off");
      expect((await ask(text)).code).not.toBe("no_support");
    },
  );
});

test.each([
  ["When were the roses planted?", { answeredFrom: "garden.md" }],
  ["What is the port in http.yaml?", { answeredFrom: "http.yaml" }],
  ["What was the last commit?", { source: "git", found: true }],
  ["When did Ola Berg die?", { answeredFrom: `${web.site}/article/0` }],
])("the trace names the source of %s", async (question, detail) => {
  const stages = [];
  await asker(settings, undefined, { observers: [{ finished: ({ run }) => stages.push(...run.stages) }] })(question);
  expect(stages).toContainEqual(
    expect.objectContaining({ stage: "evidence", detail: expect.objectContaining(detail) }),
  );
});
