import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { demoHome } from "../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../simulation.ts";
import { OtlpExporter } from "./otlp.ts";

async function exportTo(status, credentials = "") {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    response.writeHead(status).end("{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const log = { warn: vi.fn() };
  const exporter = new OtlpExporter(`http://${credentials}127.0.0.1:${server.address().port}/`, log);
  return { requests, log, exporter, say: createSimulation(demoHome(), { observers: [exporter] }).say };
}

test("a turn is one span, with its stages inside it and none of its words", async () => {
  const { requests, exporter, say } = await exportTo(200, "ann:p%40ss@");
  const { id } = await say("turn on the floor lamp");
  await exporter.flush();
  const [{ url, headers, body }] = requests;
  expect([url, headers.authorization]).toEqual(["/v1/traces", `Basic ${btoa("ann:p@ss")}`]);
  const [turn, ...stages] = body.resourceSpans[0].scopeSpans[0].spans;
  expect(turn.traceId).toMatch(/^[0-9a-f]{32}$/);
  expect(turn.attributes).toContainEqual({ key: "bridle.trace_id", value: { stringValue: id } });
  expect(stages.map(({ name }) => name)).toContain("gate");
  for (const stage of stages) {
    expect(stage).toMatchObject({ traceId: turn.traceId, parentSpanId: turn.spanId });
    expect(BigInt(stage.endTimeUnixNano)).toBeLessThanOrEqual(BigInt(turn.endTimeUnixNano));
  }
  expect(JSON.stringify(body)).not.toMatch(/lamp/i);
});

test("a failing collector is reported once, and nothing is sent when there was no turn", async () => {
  const { requests, log, exporter, say } = await exportTo(503);
  for (const text of ["turn on the floor lamp", "turn off the floor lamp"]) {
    expect((await say(text)).outcome).toBe("done");
    await exporter.flush();
  }
  await exporter.flush();
  expect(requests).toHaveLength(2);
  expect(log.warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("503"));
});
