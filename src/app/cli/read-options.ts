import { type Command, Option } from "commander";
import * as z from "zod/mini";
import { type OptionName, type Options, optionsSchema } from "../options.ts";
import { readData, validate } from "../read-data.ts";

export type Flags = Record<string, unknown>;

export const OPTION_NAMES = Object.keys(optionsSchema.shape) as OptionName[];
export const MODEL_OPTIONS: readonly OptionName[] = [
  "model",
  "embedding_model",
  "embedding_url",
  "model_api",
  "model_url",
  "model_api_key",
  "model_timeout",
  "profile",
];
export const EVIDENCE_OPTIONS: readonly OptionName[] = [
  "documents_dir",
  "git_dir",
  "wikipedia",
  "wikipedia_contact",
  "searxng_url",
  "read_web_pages",
  "rerank_url",
];

const HELP: Record<OptionName, string> = {
  use_model: "ask a model where the rules do not understand",
  model: "the chat model's name on its server, or none",
  embedding_model: "the embedding model's name on its server, or none",
  embedding_url: "the embedding model's server, if it is another",
  model_api: "ollama or openai",
  model_url: "the model server's address",
  model_api_key: "the model server's key",
  model_timeout: "seconds to wait for the model, in place of the profile's",
  fallback_agent: "a conversation agent that cannot control the home, for what Bridle cannot answer",
  profile: "auto, normal, low_memory or strict",
  trace_days: "days to keep traces; 0 records none",
  trace_megabytes: "space for traces",
  otlp_url: "an OTLP/HTTP collector to send spans to",
  documents_dir: "a folder of documents to answer from",
  git_dir: "a git repository to answer from",
  wikipedia: "look up facts on Wikipedia",
  wikipedia_contact: "your e-mail or web address, which Wikipedia asks of programs",
  searxng_url: "a SearXNG instance to look up facts on",
  read_web_pages: "summarise public web pages",
  rerank_url: "a /v1/rerank server",
  mqtt: "control the MQTT devices in devices.yaml",
  mqtt_url: "the MQTT broker's address",
  mqtt_username: "the MQTT user",
  mqtt_password: "the MQTT password",
  matter: "control the Matter devices in devices.yaml",
  matter_url: "the Matter Server's address",
  miot: "control the MIoT devices in devices.yaml",
  log_level: "debug, info, warn or error",
  ha_url: "Home Assistant's address",
  ha_token: "an administrator's long-lived access token",
  ha_config_dir: "Home Assistant's configuration folder, to keep the bridge there up to date",
  host: "the address that the panel and the API listen on",
  port: "their port",
  api_token: "their token, of 16 characters or more",
  data_dir: "where memory, schedules and traces are kept",
  config_dir: "where policy.yaml and devices.yaml are",
};

function typeOf(name: OptionName): string {
  return optionsSchema.shape[name].def.innerType.def.type;
}

function flagOf(name: OptionName): Option {
  const placeholder = typeOf(name) === "boolean" ? "[true|false]" : `<${name.split("_").at(-1)}>`;
  return new Option(`--${name.replaceAll("_", "-")} ${placeholder}`, HELP[name]);
}

/** Gives a command a flag for each of these options. */
export function withOptions(command: Command, names: readonly OptionName[]): Command {
  for (const name of names) command.addOption(flagOf(name));
  return command;
}

/** Flags and the environment hold only text. What does not convert is left for the schema to refuse by name. */
function fromText(name: OptionName, value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (typeOf(name) === "boolean") return z.stringbool().safeParse(value).data ?? value;
  return typeOf(name) === "number" && /^\d+$/.test(value) ? Number(value) : value.trim();
}

/** A flag beats BRIDLE_<NAME> in the environment, which beats the options file. An empty value counts as none. */
export async function readOptions(flags: Flags, env = process.env): Promise<Options> {
  const path = (flags.options as string | undefined) ?? env.BRIDLE_OPTIONS;
  const given = path ? validate(z.record(z.string(), z.unknown()), (await readData(path)) ?? {}, path) : {};
  for (const name of OPTION_NAMES) {
    const values = [flags[flagOf(name).attributeName()], env[`BRIDLE_${name.toUpperCase()}`], given[name]];
    given[name] = fromText(
      name,
      values.find((value) => String(value ?? "").trim() !== ""),
    );
  }
  return validate(optionsSchema, given, "Options");
}
