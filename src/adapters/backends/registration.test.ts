import { expect, it } from "vitest";
import { LiveHome } from "../live-home.ts";
import { parseDeviceFile } from "./device-file.ts";
import { DirectDevice } from "./direct-device.ts";
import { register } from "./registration.ts";

function registered() {
  const home = new LiveHome();
  const file = parseDeviceFile("devices: [{ name: Lamp, room: Study, type: light, matter: { node: 1 } }]");
  const lamp = new DirectDevice(file.devices[0], home);
  return { home, lamp, keepUp: register(home, [lamp], file) };
}

it.each([
  [{ id: "study", name: "study", aliases: ["Den"] }, "study", 1],
  [{ id: "shu_fang", name: "书房", aliases: ["Study"] }, "shu_fang", 1],
  [{ id: "study", name: "Nursery", aliases: [] }, "direct_study", 2],
])("finds its room once Home Assistant declares %j", (area, areaId, count) => {
  const { home, lamp, keepUp } = registered();
  lamp.report({ state: "on" }, true);
  home.declare("home_assistant", { areas: [area] });
  keepUp();
  expect(home.catalog.entity(lamp.id)).toMatchObject({ areaId, backend: "matter" });
  expect(home.catalog.contents.areas).toHaveLength(count);
  expect(home.catalog.area(area.id)).toBe(area);
  expect(home.stateOf(lamp.id).state).toBe("on");
});

it("makes no plan stale while nothing changes", () => {
  const { home, lamp, keepUp } = registered();
  lamp.report({ state: "on" }, true);
  const versions = () => [home.catalog.version, home.stateOf(lamp.id).version];
  const before = versions();
  lamp.report({ state: "on" }, true);
  keepUp();
  expect(versions()).toEqual(before);
});
