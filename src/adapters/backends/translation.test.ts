import { expect, it } from "vitest";
import { decode, encode } from "./coding.ts";
import { parseDeviceFile } from "./device-file.ts";
import { readingsIn } from "./mqtt-messages.ts";
import { stateOf, writesFor } from "./translation.ts";

const declared = (device) =>
  parseDeviceFile(JSON.stringify({ devices: [{ name: "X", mqtt: { device: "x" }, ...device }] })).devices[0];
const cooler = declared({ type: "climate", capabilities: ["power", "temperature"], modes: ["cool", "dry"] });
const mode = (hvac_mode) => ({ service: "set_hvac_mode", data: { hvac_mode } });

it("switches a climate that has its own power along with its mode", () => {
  expect(writesFor(cooler, mode("dry"), "°C")).toEqual({ state: "on", mode: "dry" });
  expect(writesFor(cooler, mode("off"), "°C")).toEqual({ state: "off" });
  expect(stateOf(cooler, { state: "off", mode: "cool" }, "°C").state).toBe("off");
});

it.each([
  mode('cool"}'),
  mode(3),
  { service: "set_temperature", data: { temperature: "21" } },
  { service: "set_humidity", data: { humidity: 40 } },
  { service: "turn_on", data: { topic: "other/set" } },
  { service: "unlock", data: {} },
  { service: "toggle", data: {} },
])("writes nothing but numbers and declared words: %j", (call) => {
  expect(writesFor(cooler, call, "°C")).toBeUndefined();
});

it("reads back every degree Fahrenheit that it writes", () => {
  for (let temperature = 45; temperature <= 95; temperature++) {
    const writes = writesFor(cooler, { service: "set_temperature", data: { temperature } }, "°F");
    expect(stateOf(cooler, writes, "°F").attributes.temperature).toBe(temperature);
  }
});

it("never rounds the dimmest light to off", () => {
  expect(encode("brightness", 1, { scale: [0, 10] })).toBe(1);
});

it.each([null, "", "n/a", {}, true])("reads no number from %j", (raw) => {
  expect(decode(raw, [], {})).toBeUndefined();
});

it("does not keep calling a lock locked once it reports something else", () => {
  const lock = declared({ type: "lock" });
  const heard = (payload) => readingsIn(lock, { topic: "zigbee2mqtt/x", payload });
  expect(heard('{"state":"LOCK"}')).toStrictEqual({ state: "lock" });
  expect(heard('{"state":"JAMMED"}')).toStrictEqual({ state: undefined });
  expect(heard('{"linkquality":90}')).toStrictEqual({});
});
