// Asks a set's questions through `bridle pipe`, in the demo home, with every source on at once.
// Usage: npm run eval:sources -- SET.json [--real-model | flags for bridle pipe]
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { parse } from "yaml";
import { RealModelServer } from "../../test/support/model-server.ts";
import { removeFolders } from "../../test/support/source-files.ts";
import { gradeOf, openSet } from "./question-set.ts";

const [path = "", ...flags] = process.argv.slice(2);
const { documentsDir, gitDir, web, questions } = await openSet(path);
const model = flags[0] === "--real-model" ? await RealModelServer.start("ollama") : undefined;
const sources = ["--documents-dir", documentsDir, "--git-dir", gitDir, "--searxng-url", web.url];
const bridle = spawn("dist/bridle.js", ["pipe", ...sources, ...(model?.flags ?? flags)], {
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface(bridle.stdout)[Symbol.asyncIterator]();
const home = parse(readFileSync("registry/demo-home.yaml", "utf8"));
const score = { right: 0, wrong: 0, missed: 0, abstained: 0, answeredWithoutEvidence: 0, calls: 0, askedModel: 0 };

try {
  for (const question of questions) {
    await send({ home });
    const reply = await send({ text: question.text, language: question.language });
    const grade = gradeOf(reply, question);
    score[grade]++;
    score.calls += reply.calls.length;
    score.askedModel += Number(reply.source === "model");
    if (grade === "right" || grade === "abstained") continue;
    console.log(`${grade} (${question.tool}): ${question.text}\n    ${reply.code}: ${reply.speech}`);
  }
  console.log(JSON.stringify(score));
} finally {
  bridle.stdin.end();
  await Promise.all([web.stop(), model?.stop()]);
  removeFolders();
}

async function send(message: object) {
  bridle.stdin.write(`${JSON.stringify(message)}\n`);
  const reply = JSON.parse((await replies.next()).value);
  if (reply.error) throw new Error(reply.error);
  return reply;
}
