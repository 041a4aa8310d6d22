import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod/mini";
import { addOnOptions, optionsSchema, SECRET_OPTIONS } from "../src/app/options.ts";

const read = (path) => parse(readFileSync(path, "utf8"), { version: "1.1" });
const manifest = read("config.yaml");
const schema = z.object(addOnOptions);

function supervisorType(name, property) {
  const optional = "default" in property ? "" : "?";
  if (property.enum) return `list(${property.enum.join("|")})${optional}`;
  if (property.type === "integer") return `int(${property.minimum},${property.maximum})${optional}`;
  if (property.type === "boolean") return `bool${optional}`;
  if (property.format === "uri") return expect.stringMatching(/^match\(\(\?i\).*\$\)\?$/);
  // The Supervisor matches from the start by itself.
  if (property.pattern) return `match(${property.pattern.replace(/^\^/, "")})${optional}`;
  return `${SECRET_OPTIONS.includes(name) ? "password" : "str"}${optional}`;
}

test("config.yaml declares the schema's options, with their types, bounds and defaults", () => {
  const properties = Object.entries(z.toJSONSchema(schema).properties);
  expect(manifest.schema).toEqual(Object.fromEntries(properties.map(([name, it]) => [name, supervisorType(name, it)])));
  expect(manifest.options).toEqual(schema.parse({}));
  expect(manifest.ingress_port).toBe(optionsSchema.parse({}).port);
});

const SCHEMES = ["http", "HTTPS", "mqtt", "mqtts", "ws", "wss", "tcp", "ftp", ""];
const HOSTS = [
  "192.168.1.20",
  "core-mosquitto",
  "76e18fb5-ollama",
  "12345678-ollama",
  "NAS.local.",
  "[fd00::1]",
  "a:b@nas",
];
const BAD_HOSTS = ["", "192.168.1.300", "10.0.0.1.5", "my nas", "nas:port", "[nas]", "fd00::1"];
const ENDINGS = ["", ":1883", ":65535/ws", "/v1?x=1", ":65536", ":1883:1"];

test.each(Object.keys(addOnOptions).filter((name) => name.endsWith("_url")))(
  "the Supervisor takes as %s just the addresses that Bridle starts with",
  (name) => {
    const pattern = new RegExp(`^${manifest.schema[name].slice("match((?i)".length, -")?".length)}`, "i");
    const addresses = SCHEMES.flatMap((scheme) =>
      [...HOSTS, ...BAD_HOSTS].flatMap((host) => ENDINGS.map((ending) => `${scheme}://${host}${ending}`)),
    );
    const starts = (address) => addOnOptions[name].safeParse(address).success;
    expect(addresses.filter((address) => pattern.test(address) && !starts(address))).toEqual([]);
    const usable = addresses.filter((address) => starts(address) && HOSTS.some((host) => address.includes(host)));
    expect(usable.length).toBeGreaterThan(50);
    expect(usable.filter((address) => !pattern.test(address))).toEqual([]);
  },
);

test.each([
  ["apps/data/local_bridle/traces", true],
  ["addons/data/0a1b2c3d_bridle/document-cache", true],
  ["apps/data/local_bridle/lessons.json", false],
  ["app_configs/local_bridle/documents/traces", false],
  ["app_configs/local_bridle/traces", false],
])("whether a backup leaves out %s is %s", (path, leftOut) => {
  const matchesEnd = (glob) => new RegExp(`/${glob.replaceAll("*", "[^/]*")}$`).test(`/data/${path}`);
  expect(manifest.backup_exclude.some(matchesEnd)).toBe(leftOut);
});

test("each translation labels every option, and no other", () => {
  const scripts = { ko: /\p{sc=Hangul}/u, "zh-Hans": /\p{sc=Han}/u };
  const languages = readdirSync("translations").map((name) => name.replace(/\.yaml$/, ""));
  expect(languages).toEqual(expect.arrayContaining(["en", "ko", "zh-Hans"]));
  for (const language of languages) {
    const script = scripts[language] ?? /[a-z]/i;
    const label = { name: expect.stringMatching(script), description: expect.stringMatching(script) };
    const configuration = Object.fromEntries(Object.keys(addOnOptions).map((name) => [name, label]));
    expect(read(`translations/${language}.yaml`)).toEqual({ configuration });
  }
});

test("the manual lists every option", () => {
  const listed = [...readFileSync("docs/options.md", "utf8").matchAll(/^\| `([a-z_]+)` +\|/gm)].map(([, name]) => name);
  expect(listed.sort()).toEqual(Object.keys(optionsSchema.shape).sort());
});

test("the add-on, the bridge, the package and the change log agree on the version", () => {
  const { version } = read("package.json");
  expect(manifest.version).toBe(version);
  expect(read("addon/custom_components/bridle/manifest.json").version).toBe(version);
  expect(readFileSync("CHANGELOG.md", "utf8").match(/^## (.*)/m)[1]).toBe(version);
});

test("the add-on asks for Home Assistant's API and ingress, and for no other privilege", () => {
  expect(Object.keys(manifest).filter((key) => manifest[key] === true)).toEqual(["homeassistant_api", "ingress"]);
  for (const key of ["hassio_role", "ports", "privileged", "devices"]) expect(manifest).not.toHaveProperty(key);
  expect(manifest.map.map(({ type }) => type)).toEqual(["homeassistant_config", "app_config"]);
});

test("the Supervisor finds no stray file that it would read as an add-on or as build settings", () => {
  const prune = ["(", "-name", "node_modules", "-o", "-name", ".git", ")", "-prune"];
  const paths = execFileSync("find", [".", ...prune, "-o", "-print"], { encoding: "utf8" }).split("\n");
  const found = paths.filter((path) => /\/(config|build)\.([^/]*\.)?(ya?ml|json)$/.test(path));
  expect(found.sort()).toEqual(["./addon/model/config.yaml", "./config.yaml"]);
});
