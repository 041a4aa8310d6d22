import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { AddOn, builtBridge, REPOSITORY } from "../support/addon.ts";
import { Container } from "../support/container.ts";
import { HomeAssistant, until } from "../support/home-assistant.ts";
import { buildImage } from "../support/image.ts";
import { startModelRegistry } from "../support/model-registry.ts";

/** A loopback address of its own, since the add-on's port is fixed. */
const ADDRESS = "127.0.0.77";
const context = join(REPOSITORY, "addon/model");
const manifest = parse(readFileSync(join(context, "config.yaml"), "utf8"));
const folder = mkdtempSync(join(tmpdir(), "bridle-model-addon-"));
const data = join(folder, "data");

let registry: Awaited<ReturnType<typeof startModelRegistry>>;
let modelAddOn: Container;
let ha: HomeAssistant;
let addOn: AddOn;

beforeAll(async () => {
  mkdirSync(data);
  registry = await startModelRegistry(folder);
  const env = { OLLAMA_HOST: `${ADDRESS}:11434`, SSL_CERT_FILE: registry.certificate };
  modelAddOn = new Container(buildImage({ context }), { "/data": data }, env);
  modelAddOn.start();
  ha = await HomeAssistant.start({ demo: false, bridge: builtBridge(), lights: [{ name: "Reading Lamp" }] });
  await ha.addBridle();
  addOn = await AddOn.start({
    ha,
    hostname: "1a2b3c4d-bridle",
    options: { use_model: true, model: registry.model, embedding_model: registry.embeddingModel, model_timeout: 30 },
    env: {
      NODE_OPTIONS: `--require ${join(REPOSITORY, "test/support/add-on-dns.cjs")}`,
      ADD_ON_DNS: `1a2b3c4d-${manifest.slug.replaceAll("_", "-")}=${ADDRESS}`,
    },
  });
});

afterAll(async () => {
  await addOn?.stop();
  await modelAddOn?.stop();
  await ha?.stop();
  registry?.stop();
  rmSync(folder, { recursive: true, force: true });
});

test("Bridle finds the model add-on with no address, pulls the models, and Assist's sentence goes through it", async () => {
  await until("the model", () => addOn.log().match(/is ready/g)?.length === 2, 100_000).catch(() =>
    expect.fail(addOn.log()),
  );
  expect(addOn.log()).toContain("is downloading: 100%");
  await ha.owner.call("light.turn_off", "light.reading_lamp");
  const { conversationId } = await ha.owner.say("make the reading lamp glow");
  expect((await ha.state("light.reading_lamp")).state).toBe("off");
  await ha.owner.say("yes", { conversationId });
  expect((await ha.state("light.reading_lamp")).state).toBe("on");
  for (const path of [/POST +"\/api\/(chat|generate)"/, /POST +"\/api\/embed"/]) expect(modelAddOn.log()).toMatch(path);
  expect((await ha.state("sensor.bridle_memory_pressure")).state).toBe("normal");
});

test("it has no host port, two models, one request at a time, no cloud, and its weights stay out of backups", () => {
  expect(Object.keys(manifest).filter((key) => /^(ports|host_)/.test(key))).toEqual([]);
  for (const setting of ["MAX_LOADED_MODELS:2", "NUM_PARALLEL:1", "NO_CLOUD:true"]) {
    expect(modelAddOn.log()).toContain(`OLLAMA_${setting}`);
  }
  expect(readdirSync(join(data, manifest.backup_exclude[0]))).toContain("blobs");
});

test("it stops cleanly when the Supervisor asks", async () => {
  expect(await modelAddOn.stop("SIGTERM")).toBe(0);
});
