import * as z from "zod/mini";
import { requestJson } from "./request-json.ts";

const brokerSchema = z.object({
  host: z.string(),
  port: z.number(),
  ssl: z.optional(z.boolean()),
  username: z.optional(z.string()),
  password: z.optional(z.string()),
});

export interface Broker {
  readonly url: string;
  readonly username?: string;
  readonly password?: string;
}

/** The few Supervisor endpoints that an add-on may use with no role. */
export class Supervisor {
  readonly token: string;
  /** The one address from which ingress requests come. */
  readonly ingressPeer: string;
  readonly #url: string;

  private constructor(token: string, { SUPERVISOR_URL, SUPERVISOR_INGRESS_PEER }: NodeJS.ProcessEnv) {
    this.token = token;
    this.ingressPeer = SUPERVISOR_INGRESS_PEER ?? "172.30.32.2";
    this.#url = SUPERVISOR_URL ?? "http://supervisor";
  }

  /** Undefined outside an add-on. */
  static from(env: NodeJS.ProcessEnv): Supervisor | undefined {
    return env.SUPERVISOR_TOKEN ? new Supervisor(env.SUPERVISOR_TOKEN, env) : undefined;
  }

  /** Home Assistant, through the Supervisor's proxy. */
  get coreUrl(): string {
    return `${this.#url}/core`;
  }

  /** Makes Home Assistant offer the bridge for set-up. Saying it again changes nothing. */
  async announce(): Promise<void> {
    await this.#call("discovery", z.unknown(), { service: "bridle", config: {} });
  }

  /** This add-on's name on the Supervisor's network. Its siblings' names share the repository's prefix. */
  async hostname(): Promise<string> {
    return (await this.#call("addons/self/info", z.object({ hostname: z.string() }))).hostname;
  }

  /** Throws where no add-on provides a broker. */
  async broker(): Promise<Broker> {
    const { host, port, ssl, username, password } = await this.#call("services/mqtt", brokerSchema);
    return { url: `${ssl ? "mqtts" : "mqtt"}://${host}:${port}`, username, password };
  }

  async #call<Data>(path: string, data: z.ZodMiniType<Data>, body?: object): Promise<Data> {
    const reply = await requestJson(`${this.#url}/${path}`, this.token, body);
    return data.parse(z.object({ data: z.unknown() }).parse(reply).data);
  }
}
