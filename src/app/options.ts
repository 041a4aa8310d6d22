import * as z from "zod/mini";
import { LOG_LEVELS } from "./log.ts";

const text = z.string().check(z.minLength(1));
const address = (protocol: RegExp, example: string) =>
  z.optional(z.url({ protocol, error: `Expected an address such as ${example}` }));
const webAddress = (example: string) => address(/^https?$/, example);
const wholeNumber = (min: number, max: number, fallback: number) =>
  z._default(z.int().check(z.gte(min), z.lte(max)), fallback);
const offByDefault = z._default(z.boolean(), false);

/** What the add-on's Configuration tab offers. A test holds config.yaml and translations/ to it. */
export const addOnOptions = {
  use_model: z._default(z.boolean(), true),
  model: z._default(text, "openbmb/minicpm5"),
  embedding_model: z._default(text, "paraphrase-multilingual"),
  embedding_url: webAddress("http://192.168.1.20:8082"),
  model_api: z._default(z.enum(["ollama", "openai"]), "ollama"),
  model_url: webAddress("http://192.168.1.20:11434"),
  model_api_key: z.optional(text),
  model_timeout: z.optional(z.int().check(z.gte(1), z.lte(60))),
  fallback_agent: z.optional(
    z.string().check(z.regex(/^conversation\.[a-z\d_]+$/, "Expected an entity id such as conversation.ollama")),
  ),
  profile: z._default(z.enum(["auto", "normal", "low_memory", "strict"]), "auto"),
  trace_days: wholeNumber(0, 365, 7),
  trace_megabytes: wholeNumber(1, 1024, 32),
  otlp_url: webAddress("http://192.168.1.20:4318"),
  documents_dir: z.optional(text),
  git_dir: z.optional(text),
  wikipedia: offByDefault,
  wikipedia_contact: z.optional(text),
  searxng_url: webAddress("http://192.168.1.20:8080"),
  read_web_pages: offByDefault,
  rerank_url: webAddress("http://192.168.1.20:8081"),
  mqtt: offByDefault,
  mqtt_url: address(/^(mqtt|ws)s?$/, "mqtt://192.168.1.20:1883"),
  mqtt_username: z.optional(text),
  mqtt_password: z.optional(text),
  matter: offByDefault,
  matter_url: address(/^wss?$/, "ws://192.168.1.20:5580/ws"),
  miot: offByDefault,
  log_level: z._default(z.enum(LOG_LEVELS), "info"),
};

/** Where Bridle runs. The image sets these for the add-on. */
export const placeOptions = {
  ha_url: webAddress("http://homeassistant.local:8123"),
  ha_token: z.optional(text),
  ha_config_dir: z.optional(text),
  host: z._default(text, "127.0.0.1"),
  port: wholeNumber(0, 65_535, 8099),
  api_token: z.optional(z.string().check(z.minLength(16))),
  data_dir: z.optional(text),
  config_dir: z.optional(text),
};

export const optionsSchema = z.strictObject({ ...addOnOptions, ...placeOptions });
export type Options = z.infer<typeof optionsSchema>;
export type OptionName = keyof Options;

export const SECRET_OPTIONS = ["model_api_key", "mqtt_password", "ha_token", "api_token"] as const;

export function optionSecrets(options: Options): Set<string> {
  return new Set(SECRET_OPTIONS.flatMap((name) => options[name] ?? []));
}
