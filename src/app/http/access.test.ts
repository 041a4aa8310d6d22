import { afterEach, describe, expect, test } from "vitest";
import { type Api, startApi } from "../../../test/support/api.ts";

const TOKEN = "a-token-for-these-tests";
const PEER = "127.0.0.2";
const LIGHT_ON = { text: "turn on the kitchen light" };
const GUARDED = [
  "/api/status",
  "/API/Status",
  "/api/traces",
  "/api/traces/live",
  "/api/policy",
  "/api/nothing",
  "/metrics",
];

let api: Api;
afterEach(() => api.close());

const lightIs = () => api.home.stateOf("light.kitchen").state;
const codeOf = async (path, sending?) => (await api.send(path, sending)).body.code;

describe("under ingress", () => {
  const start = async (isAdmin = async (userId) => userId === "olivia") => {
    api = await startApi({ access: { mode: "ingress", peer: PEER, isAdmin } });
  };
  const as = (userId) => ({ from: PEER, headers: { "x-remote-user-id": userId } });

  test("another peer gets nothing, whoever it claims to be", async () => {
    await start();
    for (const path of ["/", "/health", ...GUARDED]) {
      const headers = { "x-remote-user-id": "olivia", "x-forwarded-for": PEER };
      expect(await codeOf(path, { headers }), path).toBe("not_ingress");
    }
  });

  test("the watchdog, which is no user, gets the health endpoint", async () => {
    await start();
    expect(await api.send("/health", { from: PEER })).toMatchObject({ status: 200, body: { status: "ok" } });
  });

  test("only one named administrator is served", async () => {
    await start();
    for (const path of GUARDED) {
      for (const sending of [{ from: PEER }, as(""), as("uma"), as(["olivia", "uma"])]) {
        expect(await codeOf(path, sending), path).toBe("not_admin");
      }
    }
    await api.send("/api/ask", { ...as("uma"), body: LIGHT_ON });
    expect(lightIs()).toBe("off");
  });

  test("an administrator's request is made in their name", async () => {
    await start();
    const { body } = await api.send("/api/ask", { ...as("olivia"), body: LIGHT_ON });
    expect(lightIs()).toBe("on");
    expect((await api.send(`/api/traces/${body.id}`, as("olivia"))).body.speaker.userId).toBe("olivia");
  });

  test("nobody is served while Home Assistant cannot say who is an administrator", async () => {
    await start(() => Promise.reject(new Error("offline")));
    expect(await api.send("/api/status", as("olivia"))).toMatchObject({ status: 503, body: { code: "unavailable" } });
  });
});

describe("standalone", () => {
  test("everything that holds data needs the token", async () => {
    api = await startApi({ access: { mode: "token", token: TOKEN } });
    for (const path of GUARDED) {
      for (const authorization of ["", "Bearer ", TOKEN, `Bearer ${TOKEN}x`, `Basic ${TOKEN}`]) {
        expect(await codeOf(path, { headers: { authorization } }), path).toBe("token_required");
      }
    }
    expect((await api.send("/api/status")).headers["www-authenticate"]).toBe("Bearer");
    expect((await api.send("/metrics", { headers: { authorization: `Bearer ${TOKEN}` } })).body).toContain("# TYPE");
    expect((await api.send("/health")).status).toBe(200);
  });

  test("the demo stays on loopback whatever host it is given", async () => {
    api = await startApi({ host: "127.0.0.3" });
    expect(api.url).toBe(`http://127.0.0.1:${api.port}`);
    expect((await api.send("/health")).status).toBe(200);
  });
});

describe("another site's page", () => {
  test.each([
    [{ "sec-fetch-site": "cross-site" }, "cross_site"],
    [{ "sec-fetch-site": "same-site" }, "cross_site"],
    [{ origin: "http://other.example" }, "cross_site"],
    [{ origin: "null" }, "cross_site"],
    [{ "content-type": "text/plain" }, "not_json"],
    [{ "content-type": "text/plain; application/json" }, "not_json"],
    [{ host: "other.example", origin: "http://other.example", "sec-fetch-site": "same-origin" }, "wrong_host"],
    [{ host: "localhost.other.example" }, "wrong_host"],
  ])("moves nothing with %o", async (headers, code) => {
    api = await startApi();
    expect(await codeOf("/api/ask", { body: LIGHT_ON, headers })).toBe(code);
    expect(lightIs()).toBe("off");
  });

  test("is granted no preflight, and cannot frame the panel", async () => {
    api = await startApi();
    const preflight = await api.send("/api/ask", { method: "OPTIONS", headers: { origin: "http://other.example" } });
    expect(preflight.status).toBe(403);
    expect(preflight.headers).not.toHaveProperty("access-control-allow-origin");
    expect((await api.send("/")).headers["content-security-policy"]).toContain("frame-ancestors 'self'");
  });
});

describe("bad input", () => {
  test.each([
    ["{", 400, "cannot be read"],
    [[], 400, "The body: expected object"],
    [{}, 400, "text: expected string"],
    [{ ...LIGHT_ON, dry_run: true }, 400, "Unknown field: dry_run"],
    [{ ...LIGHT_ON, dryRun: "true" }, 400, "dryRun: expected boolean"],
    [{ ...LIGHT_ON, language: "../en" }, 400, "language: expected a tag"],
    [{ ...LIGHT_ON, room: "attic" }, 400, 'no room called "attic"'],
    [{ text: "on ".repeat(6000) }, 413, "over 16384 bytes"],
  ])("case %# is refused with its cause and a next step", async (body, status, cause) => {
    api = await startApi();
    const answer = await api.send("/api/ask", { body });
    expect(answer).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause), nextStep: expect.any(String) },
    });
    expect(lightIs()).toBe("off");
  });

  test("a path that is unknown or malformed is refused as JSON", async () => {
    api = await startApi();
    expect(await codeOf("/../package.json")).toBe("not_found");
    expect(await codeOf("/api/traces/%E0")).toBe("bad_request");
    expect(await codeOf("/api/traces?limit=0")).toBe("bad_request");
  });
});
