// Sentences that the rules miss, through Bridle and through Home Assistant's own Ollama integration.
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../test/support/home-assistant.ts";
import { EMBEDDING_MODEL, provisionedModel, type RealModelServer } from "../../test/support/model-server.ts";
import { startCountingProxy } from "./counting-proxy.ts";
import { figure, median, printTable, spread, timed, verdict } from "./figures.ts";
import type { BenchEntity } from "./homes.ts";
import type { Rig } from "./rig.ts";

const SIZE = 200;
/** A sentence that takes longer is cut off and counted at this time, which can only favour the slower agent. */
const PATIENCE_MS = 120_000;
const MODEL = "bridle-bench";

/** ChatML with tools, without which Ollama refuses the integration's requests. Both agents use it. */
const TEMPLATE = `{{ range $index, $message := .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}{{ if and (eq $index 0) $.Tools }}
You can call these functions:
{{ range $.Tools }}{{ .Function }}
{{ end }}To call one, answer <tool_call>{"name": NAME, "arguments": ARGUMENTS}</tool_call>{{ end }}
{{- range .ToolCalls }}<tool_call>{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}</tool_call>{{ end }}<|im_end|>
{{ end }}<|im_start|>assistant
`;

/** Each with the state that it asks for. Only those that Bridle's rules leave to the model are compared. */
const FORMS: [string, boolean][] = [
  ["get the N glowing", true],
  ["give the N a rest", false],
  ["kindle the N", true],
  ["quench the N", false],
  ["initiate the N", true],
  ["retire the N", false],
];

export function indirectRequests(home: BenchEntity[]) {
  const lights = home.filter(({ domain }) => domain === "light");
  return lights.slice(0, 100).map((_, index) => {
    const { id, name } = lights[(index * 37) % lights.length];
    const [form, on] = FORMS[index % FORMS.length];
    return { text: form.replace("N", name.toLowerCase()), id, on };
  });
}

async function addOllamaAgent({ ha }: Rig, url: string): Promise<string> {
  const { entry_id } = await ha.addIntegration("ollama", { url });
  const flows = "config/config_entries/subentries/flow";
  const { flow_id } = await ha.owner.rest(flows, { handler: [entry_id, "conversation"] });
  await ha.owner.rest(`${flows}/${flow_id}`, { name: "Peer", model: `${MODEL}:latest`, llm_hass_api: ["assist"] });
  await until("the Ollama agent", () => ha.state("conversation.peer"));
  return ha.addPipeline("conversation.peer");
}

export async function measureModelPath(rig: Rig, ollama: RealModelServer, { count }): Promise<void> {
  const proxy = await startCountingProxy(ollama.url);
  const manage = async (method: string, path: string, body: object) => {
    const response = await fetch(`${ollama.url}/api/${path}`, {
      method,
      body: JSON.stringify({ model: MODEL, ...body }),
    });
    if (!response.ok) throw new Error(`Ollama's ${path}: ${await response.text()}`);
  };

  /** The first sentence that reaches the model loads it and fills the server's cache, and is not counted. */
  async function run(agent: string, pipeline: string, requests: ReturnType<typeof indirectRequests>) {
    const turns = [];
    for (const request of requests) {
      if (turns.length > count) break;
      await rig.ha.owner.call(request.on ? "light.turn_off" : "light.turn_on", request.id);
      await rig.take();
      const patience = sleep(turns.length > 0 ? PATIENCE_MS : 5 * PATIENCE_MS, { late: true }, { ref: false });
      const [ms, said] = await timed(() =>
        Promise.race([rig.ha.owner.say(request.text, { pipeline }).catch(() => ({})), patience]),
      );
      if (said.late) proxy.hangUp();
      const { calls } = await rig.take();
      const generations = proxy.take();
      const right = calls.length > 0 && calls.every(({ id, on }) => id === request.id && on === request.on);
      const result = calls.length > 0 ? (right ? "right" : "wrong") : said.continues ? "asked" : "nothing";
      console.error(`${agent}: ${request.text}: ${result} in ${figure(ms)} ms, ${generations.length} generations`);
      if (generations.length > 0 || result === "asked") turns.push({ request, ms, result, generations });
    }
    if (turns.length < 2) throw new Error(`${agent} sent no sentence to the model`);
    for (const turn of turns) {
      turn.tokens = [];
      for (const generation of turn.generations) turn.tokens.push(await proxy.tokensOf(generation));
    }
    const counted = turns.slice(1);
    const times = counted.map(({ ms }) => ms);
    const share = (result: string) => counted.filter((turn) => turn.result === result).length;
    const tokens = (kind: string) =>
      median(counted.map((turn) => turn.tokens.reduce((sum, one) => sum + one[kind], 0)));
    const row = {
      agent,
      "ms, p50 / p95": spread(times),
      "first sentence, ms": turns[0].ms,
      "prompt tokens": tokens("prompt"),
      "output tokens": tokens("output"),
      ...Object.fromEntries(["right", "asked", "nothing", "wrong"].map((result) => [result, share(result)])),
    };
    return { row, p50: median(times), requests: turns.map(({ request }) => request) };
  }

  await manage("POST", "create", { from: ollama.model, template: TEMPLATE, stream: false });
  try {
    const requests = indirectRequests(await rig.setHome(SIZE, "en"));
    // One after the other, since their context sizes differ and Ollama would reload the model at every change.
    const bridle = await rig.withAddOn(
      { model: MODEL, model_url: proxy.url, embedding_model: EMBEDDING_MODEL, embedding_url: ollama.url },
      async (addOn) => {
        await until("the model", () => addOn.log().match(/is ready/g)?.length === 2, PATIENCE_MS);
        proxy.take();
        return run("Bridle", rig.pipelines.en.bridle, requests);
      },
    );
    const peer = await run("Ollama integration", await addOllamaAgent(rig, proxy.url), bridle.requests);
    printTable(`The model path (${SIZE} entities, ${provisionedModel().source})`, [bridle.row, peer.row]);
    const ratio = peer.p50 / bridle.p50;
    console.log(`\nBridle is ${figure(ratio)} times faster at p50; 10 times: ${verdict(ratio >= 10)}`);
  } finally {
    proxy.close();
    await manage("POST", "generate", { keep_alive: 0 });
    await manage("DELETE", "delete", {});
  }
}
