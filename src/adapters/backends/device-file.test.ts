import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseDeviceFile } from "./device-file.ts";
import { entityIdOf } from "./device-schema.ts";

const sample = readFileSync("registry/devices.sample.yaml", "utf8");
const TOKEN = "00112233445566778899aabbccddeeff";

const fileOf = (...lines) => ["devices:", "  - name: Lamp", ...lines.map((line) => `    ${line}`)].join("\n");
const miot = (...lines) => ["miot:", "  host: 127.0.0.1", `  token: ${TOKEN}`, ...lines.map((line) => `  ${line}`)];

describe("the device file", () => {
  it("reads the sample", () => {
    expect(parseDeviceFile(sample).devices.map(entityIdOf)).toContain("lock.direct_hall_front_door");
  });

  it.each([
    ["a BOM and CRLF", `\uFEFF${sample.replaceAll("\n", "\r\n")}`],
    ["keys left empty", sample.replaceAll("type: lock", "type: lock\n    class:\n    aliases:")],
    ["no-break spaces", sample.replaceAll(" ", "\u00A0")],
    [
      "capitals",
      sample.replaceAll("name:", "Name:").replaceAll("type: light", "TYPE: Light").replaceAll("[off,", "[Off,"),
    ],
  ])("reads it the same with %s", (_, text) => {
    expect(parseDeviceFile(text)).toEqual(parseDeviceFile(sample));
  });

  it.each(["", "# nothing yet", "devices:"])("finds no devices in %j", (text) => {
    expect(parseDeviceFile(text).devices).toEqual([]);
  });

  it("keeps a room and a token of only digits as text", () => {
    const token = "0123".repeat(8);
    const text = fileOf("room: 101", "type: switch", ...miot("properties: { state: { siid: 2, piid: 1 } }"));
    expect(parseDeviceFile(text.replace(TOKEN, token)).devices[0]).toMatchObject({ room: "101", miot: { token } });
  });

  it.each([
    [fileOf("type: lihgt", "matter: { node: 1 }"), /^line 3: devices\[0\].type: .*"light"/],
    [fileOf("type: light", "matter:", "  node: 1", "  endpont: 2"), /^line 6: .*endpont: Unknown key/],
    [fileOf("type: light", "matter: {}"), /^line 4: .*node/],
    [fileOf("type: light"), /^line 2: .*exactly one of/],
    [fileOf("type: light", "Type: lock"), /^line 4: .*unique/],
    [fileOf("type: light", "matter: *hub"), /^line 4: .*anchor/],
    [fileOf("type: [light", "matter: { node: 1 }"), /^line 4: /],
    [fileOf("type: cover", "class: garrage", "matter: { node: 1 }"), /^line 4: .*garage/],
    [fileOf("type: lock", "capabilities:", "  - brightness", "matter: { node: 1 }"), /^line 5: .*no brightness/],
    [fileOf("type: climate", "modes: [warm]", "mqtt: { device: a }"), /^line 4: .*heat, cool/],
    [fileOf("type: vacuum", "matter: { node: 1 }"), /^line 3: .*Over Matter/],
    [fileOf("type: switch", "mqtt: { device: '#' }"), /^line 4: .*cannot hold/],
    [fileOf("type: switch", "mqtt: { state_topic: a }"), /^line 4: .*command_topic for state/],
    [
      fileOf("type: lock", "mqtt: { device: a, properties: { state: { values: { on: 1 } } } }"),
      /^line 4: .*lock, unlock/,
    ],
    [fileOf("type: switch", ...miot()), /^line 4: .*siid and piid of state/],
    [
      fileOf("type: cover", ...miot("properties:", "  state: { siid: 2, piid: 2 }")),
      /^line 8: .*values of: open, close, stop/,
    ],
    [
      `${fileOf("type: light", "matter: { node: 1 }")}\n  - { name: lamp, type: light, matter: { node: 2 } }`,
      /^line 5: .*own id/,
    ],
    ["version: 2", /^line 1: .*version 1/],
  ])("names the line of mistake %#", (text, message) => {
    expect(() => parseDeviceFile(text)).toThrow(message);
  });

  it.each([`miot: { host: a, token ${TOKEN} }`, `miot: { host: a, token: ${TOKEN}0 }`, `miot: { token: "${TOKEN} }`])(
    "never quotes a token, as in %s",
    (line) => {
      expect(() => parseDeviceFile(fileOf("type: switch", line))).toThrow(/^line 4: (?!.*8899)/);
    },
  );
});
