import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { BRIDLE } from "../support/cli.ts";
import { LocalWeb } from "../support/local-web.ts";
import { makeFolder, makeRepository, pdfOf, removeFolders } from "../support/source-files.ts";

// The built program, with each lookup in its real child process.
const web = await LocalWeb.start([{ title: "Varn Tower", text: "The Varn Tower is 61 metres tall." }]);
const commit = {
  author: "Ana Reis",
  date: "2025-01-05T10:00:00Z",
  message: "Start",
  files: { "recorder.yaml": "purge_keep_days: 9\n" },
};
const flags = [
  ...["--documents-dir", makeFolder({ "kettle.pdf": pdfOf(["Kettle guide", "Descale it every two months."]) })],
  ...["--git-dir", makeRepository({ commits: [commit] })],
  ...["--searxng-url", web.url, "--read-web-pages"],
];

async function ask(text: string) {
  const running = promisify(execFile)(BRIDLE, ["ask", text, "--json", ...flags]);
  return JSON.parse((await running.catch((refused) => refused)).stdout);
}

afterAll(async () => {
  await web.stop();
  removeFolders();
});

test.each([
  ["How often should I descale the kettle?", "According to Kettle guide: Descale it every two months."],
  ["What is purge_keep_days set to?", "In recorder.yaml, purge keep days is 9."],
  ["Who last changed recorder.yaml?", "The last commit to recorder.yaml was “Start”, by Ana Reis on 5 January 2025."],
  ["How tall is the Varn Tower?", "According to site.example: The Varn Tower is 61 metres tall."],
])("%s", async (question, speech) => {
  expect(await ask(question)).toMatchObject({ outcome: "answered", speech, calls: [] });
});

test("a page on this machine is refused without a request", async () => {
  web.requests.length = 0;
  expect((await ask(`Summarise ${web.url}/article/0`)).code).toBe("address_refused");
  expect(web.requests).toEqual([]);
});
