import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { lightFetch } from "./light-fetch.ts";

async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

const patient = () => ({ signal: AbortSignal.timeout(10_000) });

test("sends a body and reads the answer", async () => {
  const url = await serve(async (request, response) =>
    response.writeHead(404, { Kind: "echo" }).end(await text(request)),
  );
  const response = await lightFetch(url, { ...patient(), method: "POST", body: '["灯"]' });
  expect([response.ok, response.status, response.headers.get("Kind")]).toEqual([false, 404, "echo"]);
  expect(await response.json()).toEqual(["灯"]);
});

test.each([
  ["before the headers", (request) => request.destroy()],
  ["in the body", (request, response) => response.write("part", () => request.destroy())],
])("a connection lost %s is a TypeError", async (_when, handler) => {
  const reading = lightFetch(await serve(handler), patient()).then((response) => response.text());
  await expect(reading).rejects.toThrow(TypeError);
});

test("the signal ends the request on the server too, and its reason is thrown", async () => {
  let closed: Promise<unknown>;
  const url = await serve((_request, response) => {
    closed = once(response, "close");
    response.write("part");
  });
  const stop = new AbortController();
  const reader = (await lightFetch(url, { signal: stop.signal })).body.getReader();
  expect(String((await reader.read()).value)).toBe("part");
  stop.abort(new Error("too slow"));
  await expect(reader.read()).rejects.toThrow("too slow");
  await closed;
});
