#!/usr/bin/env node
// Stands between Bridle and Ollama, and asks the chat model in another way. docs/benchmarks.md compares the designs.
// Bridle asks it to choose among plain sentences only where there is no embedding model.
// Usage: model-designs.js DESIGN OLLAMA_URL [CACHE_FILE]. Prints its own URL, for --model-url.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text as bodyOf } from "node:stream/consumers";

const [design, upstream, cacheFile] = process.argv.slice(2);
const lines = cacheFile && existsSync(cacheFile) ? readFileSync(cacheFile, "utf8").trim().split("\n") : [];
const cache = new Map(lines.map((line) => JSON.parse(line)));

function keep(key, reply) {
  cache.set(key, reply);
  if (cacheFile) appendFileSync(cacheFile, `${JSON.stringify([key, reply])}\n`);
}

async function post(path, request) {
  const response = await fetch(upstream + path, request && { method: "POST", body: JSON.stringify(request) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function chat(given) {
  const request = { ...given, stream: false };
  const key = JSON.stringify(request);
  if (!cache.has(key)) keep(key, await post("/api/chat", request));
  return cache.get(key);
}

const asBridleDoes = async (request) => Object.values(JSON.parse((await chat(request)).message.content))[0];

const JUDGED = [
  ["there isn't a breath of air", "turn on the fan", "yes"],
  ["my car is filthy", "start the vacuum", "no"],
  ["I bought a new lamp", "dim the lights", "no"],
  ["that bulb is like a searchlight", "dim the lights", "yes"],
];

/** The probability of "yes" against "no", as the first token of the answer. */
async function chanceOfYes(request, sentence, action) {
  const ask = (said, plain) => ({ role: "user", content: `They said: "${said}"\nShould I ${plain}?` });
  const messages = [
    { role: "system", content: "You run a smart home. Answer yes or no." },
    ...JUDGED.flatMap(([said, plain, content]) => [ask(said, plain), { role: "assistant", content }]),
    ask(sentence, action),
  ];
  const options = { ...request.options, num_predict: 1 };
  const { logprobs } = await chat({
    ...request,
    messages,
    format: undefined,
    options,
    logprobs: true,
    top_logprobs: 10,
  });
  const weight = (word) =>
    logprobs[0].top_logprobs
      .filter(({ token }) => token.trim().toLowerCase() === word)
      .reduce((sum, { logprob }) => sum + Math.exp(logprob), 1e-9);
  return weight("yes") / (weight("yes") + weight("no"));
}

/** `action` picks among plain sentences, the first of which is "none". `thing` picks among spans, the likeliest first. */
const DESIGNS = {
  first: { action: (_, options) => options[1], thing: (_, spans) => spans[0] },
  examples: { action: asBridleDoes, thing: asBridleDoes },
  bare: {
    action(request) {
      const messages = request.messages.map((each) => ({
        ...each,
        content: each.content.replace(/ \(as for ".*?"\)/g, ""),
      }));
      return asBridleDoes({ ...request, messages });
    },
    thing: asBridleDoes,
  },
  logprob: {
    async action(request, [none, ...options]) {
      const sentence = request.messages.at(-1).content.split("\n")[1].slice(1, -1);
      const chances = [];
      for (const option of options) chances.push(await chanceOfYes(request, sentence, option));
      return Math.max(...chances) > 0.5 ? options[chances.indexOf(Math.max(...chances))] : none;
    },
    thing: asBridleDoes,
  },
  slots: { action: (_, [none]) => none, thing: asBridleDoes },
};
if (!Object.hasOwn(DESIGNS, design ?? "") || !upstream) {
  console.error(`Usage: model-designs.js ${Object.keys(DESIGNS).join("|")} OLLAMA_URL [CACHE_FILE]`);
  process.exit(2);
}

async function answer(path, request) {
  if (path === "/api/embed") {
    const keyOf = (text) => JSON.stringify({ model: request.model, input: [text], keep_alive: -1 });
    const input = request.input.filter((text) => !cache.has(keyOf(text)));
    const { embeddings } = input.length > 0 ? await post(path, { ...request, input }) : {};
    for (const [at, text] of input.entries()) keep(keyOf(text), { embeddings: [embeddings[at]] });
    return { embeddings: request.input.map((text) => cache.get(keyOf(text)).embeddings[0]) };
  }
  if (path !== "/api/chat") return post(path, request);
  const [key, { enum: options }] = Object.entries(request.format.properties)[0];
  const value = await (DESIGNS[design][key] ?? asBridleDoes)(request, options);
  return { message: { content: JSON.stringify({ [key]: value }) }, done: true };
}

const server = createServer(async (request, response) => {
  const body = await bodyOf(request);
  const reply = await answer(request.url, body ? JSON.parse(body) : undefined).catch(({ message }) => ({
    error: message,
  }));
  response.writeHead(reply.error ? 500 : 200, { "content-type": "application/json" }).end(`${JSON.stringify(reply)}\n`);
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
