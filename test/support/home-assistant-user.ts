import { type Connection, createConnection, createLongLivedTokenAuth } from "home-assistant-js-websocket";
import { WebSocket } from "ws";

Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

// biome-ignore lint/suspicious/noExplicitAny: Home Assistant's replies are checked by the tests that read them.
export type Json = any;

export interface SayOptions {
  /** A pipeline's id. Without one, the preferred pipeline runs. */
  pipeline?: string;
  conversationId?: string;
  deviceId?: string;
}

export interface Said {
  speech: string;
  /** action_done, query_answer or error. */
  type: string;
  conversationId: string;
  continues: boolean;
  response: Json;
}

/** One user's websocket session. It reconnects on the first use after Home Assistant has gone away. */
export class HomeAssistantUser {
  #connection?: Promise<Connection>;

  constructor(
    readonly url: string,
    readonly id: string,
    readonly token: string,
  ) {}

  connection(): Promise<Connection> {
    this.#connection ??= createConnection({ auth: createLongLivedTokenAuth(this.url, this.token) }).then(
      (connection) => {
        connection.addEventListener("disconnected", () => this.close());
        return connection;
      },
      (cause) => {
        this.#connection = undefined;
        throw new Error(`Cannot connect to ${this.url}`, { cause });
      },
    );
    return this.#connection;
  }

  async send(type: string, fields: object = {}): Promise<Json> {
    return (await this.connection()).sendMessagePromise({ type, ...fields });
  }

  async subscribe(type: string, fields: object, listener: (event: Json) => void): Promise<() => Promise<void>> {
    return (await this.connection()).subscribeMessage(listener, { type, ...fields }, { resubscribe: false });
  }

  async rest(path: string, body?: object, method = body ? "POST" : "GET"): Promise<Json> {
    const response = await fetch(`${this.url}/api/${path}`, {
      method,
      headers: { authorization: `Bearer ${this.token}` },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  call(service: string, entityId: string | string[], data: object = {}): Promise<Json> {
    const [domain, name] = service.split(".");
    return this.send("call_service", { domain, service: name, target: { entity_id: entityId }, service_data: data });
  }

  /** Runs a sentence through an Assist pipeline, as a satellite or the app does once it has the text. */
  async say(text: string, { pipeline, conversationId, deviceId }: SayOptions = {}): Promise<Said> {
    const connection = await this.connection();
    const run = { start_stage: "intent", end_stage: "intent", input: { text } };
    return new Promise((resolve, reject) => {
      const lost = () => reject(new Error("Home Assistant went away"));
      connection.addEventListener("disconnected", lost);
      let output: Json;
      const subscription = this.subscribe(
        "assist_pipeline/run",
        { ...run, pipeline, conversation_id: conversationId, device_id: deviceId },
        ({ type, data }) => {
          if (type === "intent-end") output = data.intent_output;
          if (type === "error") reject(new Error(`${data.code}: ${data.message}`));
          if (type !== "run-end") return;
          connection.removeEventListener("disconnected", lost);
          subscription.then((unsubscribe) => unsubscribe()).catch(() => {});
          if (!output) return reject(new Error("The pipeline ended without an answer"));
          resolve({
            speech: output.response.speech.plain?.speech ?? "",
            type: output.response.response_type,
            conversationId: output.conversation_id,
            continues: output.continue_conversation,
            response: output.response,
          });
        },
      );
      subscription.catch(reject);
    });
  }

  close(): void {
    this.#connection?.then(
      (connection) => connection.close(),
      () => {},
    );
    this.#connection = undefined;
  }
}
