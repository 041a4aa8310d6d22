import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { WebSocket, WebSocketServer } from "ws";
import type { HomeAssistant } from "./home-assistant.ts";
import type { Json } from "./home-assistant-user.ts";

/** Stands for 172.30.32.2. Ingress requests leave from it, so a test's own requests from 127.0.0.1 are a stranger's. */
export const INGRESS_PEER = "127.0.0.2";
export const INGRESS_PATH = "/api/hassio_ingress/Zq3vT8sKx1";

export interface SupervisorOptions {
  /** The add-on's config.yaml: only what it declares is allowed. */
  manifest: Json;
  ha?: HomeAssistant;
  /** The port that ingress forwards to. */
  addOnPort: number;
  /** What /services/mqtt answers. */
  mqtt?: object;
  /** What /addons/self/info gives as the add-on's hostname. */
  hostname?: string;
}

/** A stand-in for the parts of the Supervisor that Bridle meets: the proxy to Core, discovery, services and ingress. */
export class StandInSupervisor {
  readonly token = randomBytes(28).toString("hex");
  readonly discoveries: Json[] = [];
  /** The add-on's latest commands to Core, websocket and REST, with the time of the next frame back. */
  readonly frames: { type: string; at: number; answeredAt?: number }[] = [];
  /** The user whom ingress names to the add-on. With none, it sends no identity. */
  ingressUserId?: string;
  readonly #options: SupervisorOptions;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 4 * 2 ** 20 });
  readonly #server = createServer((incoming, response) => this.#serve(incoming, response));

  private constructor(options: SupervisorOptions) {
    this.#options = options;
    this.ingressUserId = options.ha?.owner.id;
    this.#server.on("upgrade", async (incoming, socket, head) => {
      socket.on("error", () => {});
      const core = await options.ha?.owner.rest("config").catch(() => undefined);
      const allowed = options.manifest.homeassistant_api && /^\/core(\/api)?\/websocket$/.test(incoming.url);
      if (!allowed || core?.state !== "RUNNING") return socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
      this.#sockets.handleUpgrade(incoming, socket, head, (client) => this.#proxy(client, core.version));
    });
  }

  static async start(options: SupervisorOptions): Promise<StandInSupervisor> {
    const supervisor = new StandInSupervisor(options);
    await once(supervisor.#server.listen(0, "127.0.0.1"), "listening");
    return supervisor;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** The panel's address, ending in a slash. */
  get ingressUrl(): string {
    return `${this.url}${INGRESS_PATH}/`;
  }

  /** Drops the add-on's websocket without a goodbye. */
  cutSockets(): void {
    for (const client of this.#sockets.clients) client.terminate();
  }

  async stop(): Promise<void> {
    this.cutSockets();
    this.#server.closeAllConnections();
    await once(this.#server.close(), "close");
  }

  /** Asks for a path of the add-on as the watchdog does: from the Supervisor's address, with no user. */
  async watchdog(): Promise<number | undefined> {
    const path = this.#options.manifest.watchdog.replace(/^.*\]/, "");
    const sent = request({ host: "127.0.0.1", port: this.#options.addOnPort, localAddress: INGRESS_PEER, path });
    const [response] = await once(sent.end(), "response");
    return response.resume().statusCode;
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { manifest, ha, mqtt, hostname = "a0d7b954-bridle" } = this.#options;
    const path = incoming.url ?? "";
    const reply = (status: number, data: object = {}) =>
      void response.writeHead(status).end(JSON.stringify({ result: status === 200 ? "ok" : "error", data }));

    if (manifest.ingress && path.startsWith(`${INGRESS_PATH}/`)) return this.#ingress(incoming, response);
    if (incoming.headers.authorization !== `Bearer ${this.token}`) return reply(401);
    if (path.startsWith("/core/api/") && manifest.homeassistant_api) {
      if (!ha) return reply(502);
      this.#note(path);
      const headers = { ...incoming.headers, authorization: `Bearer ${ha.owner.token}` };
      return forward(incoming, response, { port: ha.port, path: path.slice("/core".length), headers });
    }
    if (path === "/addons/self/info") return reply(200, { hostname, slug: hostname.replaceAll("-", "_") });
    if (path === "/services/mqtt" && manifest.services?.includes("mqtt:want")) return reply(mqtt ? 200 : 400, mqtt);
    if (path !== "/discovery" || incoming.method !== "POST") return reply(403);
    const discovery: Json = await json(incoming);
    if (!manifest.discovery?.includes(discovery.service)) return reply(403);
    if (!this.discoveries.some(({ service }) => service === discovery.service)) this.discoveries.push(discovery);
    reply(200, { uuid: "5f1c0de0a7b34e1f9c2d6e8a4b7c9d01" });
  }

  #note(type: string): void {
    if (this.frames.push({ type, at: performance.now() }) > 1000) this.frames.shift();
  }

  #ingress(incoming: IncomingMessage, response: ServerResponse): void {
    const passed = Object.entries(incoming.headers).filter(([name]) => !name.startsWith("x-remote-user-"));
    const headers = {
      ...Object.fromEntries(passed),
      "x-ingress-path": INGRESS_PATH,
      "x-forwarded-host": incoming.headers.host,
      ...(this.ingressUserId && { "x-remote-user-id": this.ingressUserId }),
    };
    const path = incoming.url.slice(INGRESS_PATH.length);
    forward(incoming, response, { port: this.#options.addOnPort, localAddress: INGRESS_PEER, path, headers });
  }

  /** As in the Supervisor, `auth_ok` comes before Core has been reached, and the add-on's token never reaches Core. */
  #proxy(client: WebSocket, version: string): void {
    const { ha } = this.#options;
    const tell = (type: string) => client.send(JSON.stringify({ type, ha_version: version }));
    client.on("error", () => {});
    tell("auth_required");
    client.once("message", (auth) => {
      if (JSON.parse(String(auth)).access_token !== this.token) {
        tell("auth_invalid");
        return client.close();
      }
      tell("auth_ok");
      const core = new WebSocket(`ws://127.0.0.1:${ha.port}/api/websocket`, { perMessageDeflate: false });
      let waiting: string[] | undefined = [];
      client.on("message", (frame) => {
        if (waiting) waiting.push(String(frame));
        else core.send(String(frame));
        this.#note(JSON.parse(String(frame)).type);
      });
      core.on("message", (frame) => {
        if (!waiting) {
          if (this.frames.length > 0) this.frames.at(-1).answeredAt ??= performance.now();
          return client.send(frame, { binary: false });
        }
        const { type } = JSON.parse(String(frame));
        if (type === "auth_required") return core.send(JSON.stringify({ type: "auth", access_token: ha.owner.token }));
        for (const held of waiting) core.send(held);
        waiting = undefined;
      });
      core.on("error", () => {}).on("close", () => client.close());
      client.on("close", () => core.terminate());
    });
  }
}

function forward(incoming: IncomingMessage, response: ServerResponse, target: object): void {
  const sent = request({ host: "127.0.0.1", method: incoming.method, agent: false, ...target }, (answer) => {
    const type = answer.headers["content-type"]?.replace(/;.*/, "");
    response.writeHead(answer.statusCode, { ...answer.headers, ...(type && { "content-type": type }) }).flushHeaders();
    answer.on("error", () => response.destroy()).pipe(response);
  });
  sent.on("error", () => (response.headersSent ? response.destroy() : response.writeHead(502).end()));
  response.on("close", () => sent.destroy());
  incoming.pipe(sent);
}
