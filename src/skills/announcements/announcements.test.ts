import { describe } from "vitest";
import { hears } from "../../../test/support/hearing.ts";

const satellite = (area_id, name) => ({
  entity_id: `assist_satellite.${area_id}`,
  name,
  area_id,
  state: "idle",
  attributes: { supported_features: 1 },
});
const entities = [satellite("kitchen", "Kitchen Voice")];
const on = (message, ...rooms) =>
  rooms.map((room) => `announce assist_satellite.${room} message=${message}`).join("; ");

describe("a message is spoken in the right rooms, and never run", () => {
  hears(
    `
    announce dinner is ready => ${on("dinner is ready", "bedroom", "kitchen")}
    announce upstairs that the taxi is here => ${on("the taxi is here", "bedroom")}
    broadcast lunch is ready in the kitchen => ${on("lunch is ready", "kitchen")}
    announce the keys are in the kitchen => ${on("the keys are in the kitchen", "bedroom", "kitchen")}
    tell everyone to unlock the front door and turn off the lights => ${on("unlock the front door and turn off the lights", "bedroom", "kitchen")}
    make an announcement >> lights out => ${on("lights out", "bedroom", "kitchen")}
    告诉厨房的人把灯关了 => ${on("把灯关了", "kitchen")}
    주방에 밥 다 됐다고 방송해 줘 => ${on("밥 다 됐다", "kitchen")}
    tell Mina the bath is ready => refused no_room_of
    announce in the garage that we are leaving => nothing
    don't announce dinner => nothing
    `,
    { entities },
  );
});
