import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import type { HomeFile } from "../../src/adapters/home-file.ts";
import { demoHome } from "../../src/adapters/simulated/demo-home.ts";
import { householdInMemory } from "../../src/app/household.ts";
import type { HttpParts } from "../../src/app/http/parts.ts";
import { startHttp } from "../../src/app/http/server.ts";
import { createSimulation } from "../../src/app/simulation.ts";
import { Metrics } from "../../src/app/telemetry/metrics.ts";
import { memoryTraces } from "../../src/app/traces/trace-store.ts";

export interface Sending {
  method?: string;
  /** Text is sent as it is, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string | string[]>;
  /** The loopback address that the request leaves from. */
  from?: string;
}

/** The HTTP server on a free loopback port, over the whole agent in a simulated home. */
export async function startApi(parts: Partial<HttpParts> = {}, file: HomeFile = demoHome()) {
  const { traces = memoryTraces(), household = householdInMemory(), model } = parts;
  const { policy, lessons, schedules } = household;
  const metrics = new Metrics({ traces });
  const simulation = createSimulation(file, {
    observers: [traces, metrics],
    policy: policy.current,
    lessons,
    schedules,
    model,
  });
  const { agent, home } = simulation;
  const server = await startHttp({
    ...{ host: "127.0.0.1", port: 0, access: { mode: "demo" }, version: "0.0.0", log: console, checks: async () => [] },
    ...{ agent, home, household, traces, metrics },
    ...parts,
  });

  /** Not fetch, which lets a caller choose neither the Host header nor its own address. */
  async function open(
    path: string,
    { body, method = body === undefined ? "GET" : "POST", headers, from }: Sending = {},
  ) {
    const type = body === undefined ? {} : { "content-type": "application/json" };
    const sent = request({ host: "127.0.0.1", port: server.port, path, method, localAddress: from, agent: false });
    for (const [name, value] of Object.entries({ ...type, ...headers })) sent.setHeader(name, value);
    const [response] = await once(sent.end(typeof body === "string" ? body : JSON.stringify(body)), "response");
    return response;
  }

  async function send(path: string, sending?: Sending) {
    const response = await open(path, sending);
    const answer = await text(response);
    const isJson = response.headers["content-type"]?.includes("json");
    return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(answer) : answer };
  }

  return { ...simulation, ...server, household, traces, open, send };
}

export type Api = Awaited<ReturnType<typeof startApi>>;
