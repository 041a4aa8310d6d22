// Asks a set's questions through `bridle pipe`, in the demo home, with real files, a real repository and a local SearXNG.
// Usage: npm run eval:sources -- SET.json [--real-model | flags for bridle pipe]
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { parse } from "yaml";
import { LocalWeb } from "../../test/support/local-web.ts";
import { RealModelServer } from "../../test/support/model-server.ts";
import { makeFolder, makeRepository, pdfOf, removeFolders } from "../../test/support/source-files.ts";

interface Question {
  text: string;
  language: string;
  tool: string;
  says?: string[];
}

const [path = "", ...flags] = process.argv.slice(2);
const set = JSON.parse(readFileSync(path, "utf8"));
const documents = Object.entries<string>(set.documents).map(([name, text]) => [name, name.endsWith(".pdf") ? typeset(text) : text]);
const web = await LocalWeb.start(set.web);
const model = flags[0] === "--real-model" ? await RealModelServer.start("ollama") : undefined;
const sources = ["--documents-dir", makeFolder(Object.fromEntries(documents)), "--git-dir", makeRepository(set), "--searxng-url", web.url];
const bridle = spawn("dist/bridle.js", ["pipe", ...sources, ...(model?.flags ?? flags)], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface(bridle.stdout)[Symbol.asyncIterator]();
const home = parse(readFileSync("registry/demo-home.yaml", "utf8"));
const score = { right: 0, wrong: 0, missed: 0, abstained: 0, answeredWithoutEvidence: 0, calls: 0, askedModel: 0 };

try {
  for (const { text, language, tool, says } of [...set.answerable, ...set.unanswerable] as Question[]) {
    await send({ home });
    const { outcome, code, speech, calls, source } = await send({ text, language });
    const grade = gradeOf(outcome === "answered" ? speech : undefined, says);
    score[grade]++;
    score.calls += calls.length;
    score.askedModel += Number(source === "model");
    if (grade !== "right" && grade !== "abstained") console.log(`${grade} (${tool}): ${text}\n    ${code}: ${speech}`);
  }
  console.log(score);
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

/** Any answer at all to an unanswerable question counts against Bridle, even a true quotation. */
function gradeOf(answer: string | undefined, says?: string[]): keyof typeof score {
  if (!says) return answer === undefined ? "abstained" : "answeredWithoutEvidence";
  if (answer === undefined) return "missed";
  return says.some((text) => answer.toLowerCase().includes(text.toLowerCase())) ? "right" : "wrong";
}

/** Wrapped as on a printed page, so that sentences run across lines. */
function typeset(text: string): Buffer {
  return pdfOf(text.split("\n").flatMap((line) => line.match(/\S.{0,89}(?= |$)/g) ?? []));
}
