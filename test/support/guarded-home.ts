import { defaultPolicy } from "../../src/adapters/policy/default-policy.ts";
import { parsePolicy } from "../../src/adapters/policy/parse-policy.ts";
import { SimulatedHome } from "../../src/adapters/simulated/simulated-home.ts";
import { Confirmation } from "../../src/core/policy/confirmation.ts";
import { domains } from "../../src/domains/index.ts";
import { loadLanguage } from "../../src/languages/index.ts";

const language = await loadLanguage("en");

const entity = (entity_id, names, state, area_id, attributes = {}, exposed = true) => {
  const [name, ...aliases] = names.split("|");
  return { entity_id, name, aliases, state, area_id, attributes, exposed };
};
const dimmable = { supported_color_modes: ["brightness"], brightness: 128 };
const moving = (device_class) => ({ device_class, supported_features: 15, current_position: 0 });

/** A home with a device for each row of the default policy. */
export const guardedHome = {
  time_zone: "Europe/London",
  areas: [
    { id: "hall", name: "Hall", aliases: ["门厅", "현관"] },
    { id: "kitchen", name: "Kitchen", aliases: ["厨房", "주방"] },
  ],
  entities: [
    entity("light.desk", "Desk Lamp|台灯|스탠드", "on", "hall", dimmable),
    entity("light.porch", "Porch Light|门廊灯|마당 조명", "off", "hall", dimmable),
    entity("light.both", "Welcome Lights", "on", undefined, { ...dimmable, entity_id: ["light.desk", "light.porch"] }),
    entity("switch.kettle", "Kettle Socket|热水壶插座|전기포트 콘센트", "off", "kitchen"),
    entity("switch.oven", "Oven Socket|烤箱插座|오븐 콘센트", "off", "kitchen"),
    entity("switch.smoke", "Smoke Alarm|烟雾报警器|화재 경보기", "on", "hall"),
    entity("switch.secret", "Side Gate", "off", undefined, {}, false),
    entity("switch.relays", "Relays", "off", undefined, { entity_id: ["switch.kettle", "switch.secret"] }),
    entity("lock.front", "Front Door|大门|현관문", "locked", "hall"),
    entity("lock.cellar", "Cellar", "locked", undefined, {}, false),
    entity("cover.garage", "Garage Door|车库门|차고문", "closed", undefined, moving("garage")),
    entity("cover.blind", "Patio Door Blind|百叶帘|블라인드", "closed", "kitchen", moving("blind")),
    entity("cover.gate", "Drive Gate|院门|대문", "closed", undefined, moving(undefined)),
    entity("valve.gas", "Gas Supply|燃气阀|가스 밸브", "closed", "kitchen", moving("gas")),
    entity("valve.water", "Garden Tap|浇花水阀|수도 밸브", "closed", undefined, moving("water")),
    entity("alarm_control_panel.house", "House Alarm|安防|방범 시스템", "armed_away", "hall", {
      supported_features: 7,
    }),
    entity("camera.yard", "Yard Camera|摄像头|홈캠", "idle", undefined, { supported_features: 1 }),
    entity("siren.yard", "Yard Siren|警笛|사이렌", "off", undefined, { supported_features: 3 }),
    entity("button.lobby", "Lobby Door Release|单元门开门|공동현관 문열기", "unknown"),
    entity("button.feeder", "Pet Feeder|喂食器|급식기", "unknown"),
    entity("scene.cosy", "Cosy", "unknown", undefined, { entity_id: ["light.desk", "cover.blind"] }),
    entity("scene.party", "Party|派对模式|파티 모드", "unknown", undefined, {
      entity_id: ["light.desk", "lock.cellar"],
    }),
    entity("scene.away", "Away", "unknown", undefined, { entity_id: ["alarm_control_panel.house"] }),
  ],
};

export function policyOf(text) {
  const { owner, fault } = parsePolicy(text);
  if (fault) throw new Error(fault.cause);
  return { ...defaultPolicy, owner };
}

/** A turn in that home at noon, for calling the gate and the planner directly. `notes` collects its trace. */
export function guardedTurn(changes = {}) {
  const notes = [];
  return {
    text: "",
    languageTag: "en",
    speaker: { conversationId: "one", userId: "mina", satelliteId: "assist_satellite.hall" },
    now: Date.parse("2027-07-01T12:00:00+01:00"),
    dialogue: {},
    lessons: [],
    schedules: [],
    policy: defaultPolicy,
    conditions: {},
    home: new SimulatedHome(guardedHome, domains, Date.now).home,
    domains,
    language,
    notes,
    note: (stage, detail) => notes.push({ stage, ...detail }),
    ...changes,
  };
}

/** `command("lock.front unlock")`, or `command("light.desk brightness 40")`. */
export function command(words, bulk) {
  const [entityId, type, value] = words.split(" ");
  const action = value === undefined ? { type } : { type: "set", quantity: type, value: Number(value) };
  return bulk ? { entityId, action, bulk } : { entityId, action };
}

/** The speaker's yes to these commands. */
export function yesTo(commands) {
  const { now, speaker } = asked;
  return Confirmation.of({ ...asked, dialogue: { pending: { type: "confirm", askedAt: now, speaker, commands } } });
}
const asked = guardedTurn();
