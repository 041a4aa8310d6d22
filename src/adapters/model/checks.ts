import * as z from "zod/mini";
import { jsonSchemaOf } from "../../core/read/model/ask-model.ts";
import { govern } from "../../core/read/model/governor.ts";
import type { Check } from "../ports.ts";
import { isOnThisBox, urlOf } from "./address.ts";
import { readGoverned } from "./governed-stream.ts";
import { LOAD_MS, PROBE_MS } from "./loader.ts";
import type { ModelStatus } from "./model.ts";
import { PressureGauge } from "./pressure.ts";
import { chooseProfile, limitsOf, THRESHOLDS } from "./profiles.ts";
import { causeOf, type ModelServer, openServer } from "./server.ts";
import type { ModelSettings } from "./settings.ts";
import { availableMemoryMb, totalMemoryMb } from "./system-memory.ts";

const RULES_ONLY: Check = { id: "model", status: "ok", detail: "No model is set, so Bridle runs on rules alone." };
const FREE_MEMORY = "Stop other programs, or run the model on another machine and set model_url.";

/** The question does not mention this answer, so only a server that enforces the schema gives it. */
const Canary = z.object({ canary: z.enum(["k7", "q3"]) });

/** Asks the server afresh, for `bridle doctor`. It stops at the first fault, and downloads nothing. */
export async function checkModel(settings: ModelSettings): Promise<Check[]> {
  const checks = await checkChatModel(settings);
  const { embeddingModel } = settings;
  if (!embeddingModel || checks.some(({ id, status }) => id === "model_server" && status !== "ok")) return checks;
  return [...checks.filter((check) => check !== RULES_ONLY), await checkEmbeddingModel(settings, embeddingModel)];
}

async function checkEmbeddingModel(settings: ModelSettings, model: string): Promise<Check> {
  const id = "embedding_model";
  const url = settings.embeddingUrl || urlOf(settings);
  const server = await openServer(settings.api ?? "ollama", { url, model, apiKey: settings.apiKey, embeds: true });
  const found = await server
    .hasModel(AbortSignal.timeout(PROBE_MS))
    .then(async (has) => (has ? server.embed(["hello"], AbortSignal.timeout(LOAD_MS)) : "the server does not have it"))
    .catch(causeOf);
  if (typeof found !== "string") return { id, status: "ok", detail: `${model} compares sentences by meaning.` };
  const fix = server.manager
    ? `Start Bridle, which downloads it, or run: ollama pull ${model}`
    : "Serve it with embeddings on and set embedding_url to that server, or set embedding_model to none.";
  return { id, status: "warning", detail: `${model} at ${new URL(url).host} gives no embeddings: ${found}`, fix };
}

async function checkChatModel(settings: ModelSettings): Promise<Check[]> {
  const memory = checkMemory(settings);
  const { model, api = "ollama", apiKey } = settings;
  if (!model) return [RULES_ONLY, memory];
  const url = urlOf(settings);
  const { host } = new URL(url);
  const server = await openServer(api, { url, model, apiKey });

  const found = await server.hasModel(AbortSignal.timeout(PROBE_MS)).catch(causeOf);
  if (typeof found === "string") {
    const detail = `No usable model server at ${host}: ${found}`;
    return [{ id: "model_server", status: faultOrWarning(settings), detail, fix: serverFix(settings) }, memory];
  }
  const reached: Check = { id: "model_server", status: "ok", detail: `The model server at ${host} answers.` };
  if (!found) {
    const fix = server.manager
      ? `Start Bridle, which downloads it, or run: ollama pull ${model}`
      : "Load the model on the server, or set model to a name that the server lists under /v1/models.";
    return [reached, { id: "model", status: "fault", detail: `The server does not have ${model}.`, fix }, memory];
  }
  const listed: Check = { id: "model", status: "ok", detail: `The server has ${model}.` };
  return [reached, listed, await checkSchema(server, settings, model), memory];
}

export function describeModel(settings: ModelSettings, { state, model, detail, percent, absent }: ModelStatus): Check {
  const warning = (text: string, fix?: string): Check => ({ id: "model", status: "warning", detail: text, fix });
  switch (state) {
    case "off":
      return RULES_ONLY;
    case "ready":
      return { id: "model", status: "ok", detail: `${model} is loaded.` };
    case "connecting":
    case "loading":
      return warning(`${model} is loading. The rules serve meanwhile.`);
    case "pulling":
      return warning(`${model} is downloading: ${percent}%. The rules serve meanwhile.`);
    case "unloaded":
      return warning(`${model} is unloaded until there is memory for it.`, FREE_MEMORY);
    case "resting":
      return warning(`${model} keeps failing or timing out.`, "Read the server's log, or raise model_timeout.");
    case "unavailable":
      if (absent && !settings.url) {
        const text = `No model server was found (${detail}), so Bridle runs on rules alone.`;
        return { id: "model", status: "ok", cause: "absent", detail: text, fix: serverFix(settings) };
      }
      return {
        ...warning(`${model} is unavailable: ${detail}`, serverFix(settings)),
        status: faultOrWarning(settings),
      };
  }
}

export function checkMemory(settings: ModelSettings): Check {
  const available = availableMemoryMb();
  const pressure = new PressureGauge(settings.thresholds ?? THRESHOLDS).sample(available, 0);
  const detail = `${available} of ${totalMemoryMb()} MB available; the profile is ${chooseProfile(settings.profile)}.`;
  if (pressure === "normal") return { id: "memory", status: "ok", detail };
  const hostsModel = Boolean(settings.model ?? settings.embeddingModel) && isOnThisBox(urlOf(settings));
  const status = pressure === "critical" && hostsModel ? "fault" : "warning";
  return { id: "memory", status, detail, fix: hostsModel ? FREE_MEMORY : "Stop other programs." };
}

async function checkSchema(server: ModelServer, settings: ModelSettings, model: string): Promise<Check> {
  const id = "model_schema";
  const question = { system: "Be brief.", prompt: "Say hello.", schema: jsonSchemaOf(Canary), maxTokens: 24 };
  const { contextTokens } = limitsOf(model, chooseProfile(settings.profile), "normal");
  const output = await readGoverned(server, question, contextTokens, AbortSignal.timeout(LOAD_MS)).catch(causeOf);
  if (typeof output === "string") {
    const fix = "Read the server's log. The model may be damaged, or too large for the memory.";
    return { id, status: "fault", detail: `The model did not answer: ${output}`, fix };
  }
  const governed = govern({ ...output, ms: 0 });
  if ("value" in governed && Canary.safeParse(governed.value).success) {
    return { id, status: "ok", detail: "The server keeps the model to a JSON schema." };
  }
  const fix = "Update the server (thinking models need Ollama 0.31.2 or later), or start llama-server with --jinja.";
  return { id, status: "fault", detail: "The server does not keep the model to a JSON schema.", fix };
}

/** Running without a model is a fair choice, unless the owner has named a server. */
function faultOrWarning(settings: ModelSettings): Check["status"] {
  return settings.url ? "fault" : "warning";
}

function serverFix({ url, addonHostname }: ModelSettings): string {
  const rulesAlone = "To choose rules alone, set use_model to off.";
  if (url)
    return `Check that the server is running, and that the model's name, model_url, model_api and model_api_key fit it. ${rulesAlone}`;
  const start = addonHostname ? "install and start the Bridle Model add-on" : "start Ollama on this machine";
  return `For a model, ${start}, or set model_url to a server elsewhere. ${rulesAlone}`;
}
