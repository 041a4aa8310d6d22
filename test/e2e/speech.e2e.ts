// Audio from Piper, through Home Assistant's pipeline and a Wyoming server with Whisper tiny, to Bridle and a device.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Served } from "../support/busy-home.ts";
import { BRIDLE_AGENT, CACHE, freePort, HomeAssistant, until } from "../support/home-assistant.ts";

const SPEECH = join(CACHE, "speech");
const PYTHON = join(SPEECH, "tools/bin/python");
const VOICE = join(SPEECH, "en_US-ljspeech-medium/en_US-ljspeech-medium.onnx");
/** The voice's own. Home Assistant resamples it. */
const RATE = 22_050;

let ha: HomeAssistant;
let bridle: Served;
let whisper: ChildProcess;
let pipeline: string;
let whisperLog = "";

/** Says a sentence to the pipeline, with the same sound at every run. */
async function speak(text) {
  const steady = ["--noise-scale", "0", "--noise-w-scale", "0"];
  const audio = execFileSync(PYTHON, ["-m", "piper", "-m", VOICE, "--output-raw", ...steady], { input: text });
  const events = {};
  const run = { pipeline, start_stage: "stt", end_stage: "intent", input: { sample_rate: RATE, no_vad: true } };
  await ha.owner.subscribe("assist_pipeline/run", run, ({ type, data }) =>
    Object.assign(events, { [type]: data ?? {} }),
  );
  await until("the pipeline to listen", () => events["stt-start"] ?? events.error);
  const handler = events["run-start"].runner_data.stt_binary_handler_id;
  const { socket } = await ha.owner.connection();
  for (let at = 0; at < audio.length; at += 2048) socket.send(Uint8Array.of(handler, ...audio.subarray(at, at + 2048)));
  socket.send(Uint8Array.of(handler));
  await until("the pipeline to end", () => events["run-end"], 100_000);
  expect(events.error, whisperLog).toBeUndefined();
  return {
    heard: events["stt-end"].stt_output.text,
    reply: events["intent-end"].intent_output.response.speech.plain.speech,
  };
}

beforeAll(async () => {
  const port = await freePort();
  const model = ["--model", join(SPEECH, "whisper-tiny"), "--data-dir", SPEECH, "--stt-library", "faster-whisper"];
  const settings = ["--uri", `tcp://127.0.0.1:${port}`, "--language", "en", "--cpu-threads", "1", "--local-files-only"];
  whisper = spawn(PYTHON, ["-m", "wyoming_faster_whisper", ...model, ...settings]);
  whisper.stderr.on("data", (text) => (whisperLog += text));
  ha = await HomeAssistant.start({
    demo: false,
    lights: [
      { name: "Kitchen Light", area: "Kitchen" },
      { name: "Marrygold Light", area: "Study" },
    ],
  });
  await ha.addBridle();
  const listens = () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(() => socket.destroy());
  };
  await until("Whisper", listens, 200_000);
  await ha.addIntegration("wyoming", { host: "127.0.0.1", port });
  const engine = await until("speech-to-text", async () =>
    (await ha.owner.rest("states")).find(({ entity_id }) => entity_id.startsWith("stt.")),
  );
  pipeline = await ha.addPipeline(BRIDLE_AGENT, "en", { stt_engine: engine.entity_id, stt_language: "en" });
  bridle = await Served.start(
    ha,
    await ha.owner.send("auth/long_lived_access_token", { client_name: "B", lifespan: 1 }),
  );
});

afterAll(async () => {
  whisper?.kill();
  await bridle?.stop();
  await ha?.stop();
});

test("a spoken command switches a lamp", async () => {
  const { heard, reply } = await speak("Turn on the kitchen light.");
  expect(reply, heard).toBe("Turned on the Kitchen Light.");
  expect((await ha.state("light.kitchen_light")).state).toBe("on");
});

test("a name that Whisper spells otherwise is found by its sound", async () => {
  const { heard, reply } = await speak("Turn on the Marigold light.");
  expect(heard).not.toMatch(/marrygold/i);
  expect(reply).toBe("Turned on the Marrygold Light.");
  expect((await ha.state("light.marrygold_light")).state).toBe("on");
});
