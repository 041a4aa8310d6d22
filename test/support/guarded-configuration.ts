const process = (text) => ({ action: "conversation.process", data: { text } });
const unlock = { action: "lock.unlock", target: { entity_id: "lock.front_door" } };
const always = { condition: "template", value_template: "{{ true }}" };
const script = (alias, ...sequence) => ({ alias, sequence });

/** A household's groups, scenes, scripts and intents, over the demo integration's devices. */
export const guardedConfiguration = {
  homeassistant: {
    name: "Home",
    time_zone: "UTC",
    language: "en",
    customize: { "cover.courtyard": { device_class: "gate" } },
  },
  cover: [
    { platform: "group", name: "Courtyard", entities: ["cover.kitchen_window", "cover.hall_window"] },
    { platform: "group", name: "Outside", entities: ["cover.courtyard"] },
  ],
  switch: [{ platform: "group", name: "Pizza Oven", entities: ["switch.ac"] }],
  scene: [{ name: "Leaving", entities: { "cover.courtyard": "open" } }],
  intent_script: {
    Both: { action: [process("{{ a }}"), process("{{ b }}")] },
    Later: { action: [{ delay: { seconds: "{{ n }}" } }, process("{{ command }}")], async_action: true },
    Kill: { action: [process("turn off {{ thing }}")] },
    Release: { action: [{ action: "lock.unlock", target: { entity_id: "{{ targets.entities }}" } }] },
    Operate: { action: [{ action: "cover.open_cover", target: { entity_id: "{{ targets.entities }}" } }] },
    LetMeIn: { action: [unlock] },
    FeedFish: { action: [{ event: "fish_fed" }] },
    GarageStatus: { speech: { text: "The garage is {{ states('cover.garage_door') }}." } },
    Note: { action: [{ action: "persistent_notification.create", data: { message: "{{ note }}" } }] },
  },
};

export const guardedScripts = {
  arrive_home: script("Arrive Home", unlock),
  acorn: script("Acorn", { choose: [{ conditions: [always], sequence: [{ action: "script.arrive_home" }] }] }),
  badger: script("Badger", {
    if: [always],
    else: [{ parallel: [{ repeat: { count: 1, sequence: [unlock] } }] }],
    // biome-ignore lint/suspicious/noThenProperty: it is the key of a branch in Home Assistant
    then: [],
  }),
  cedar: script("Cedar", { action: "cover.open_cover", target: { area_id: "annex" } }),
  dahlia: script("Dahlia", { action: "homeassistant.toggle", target: { label_id: "risky" } }),
  elder: script("Elder", { scene: "scene.leaving" }),
  fennel: script("Fennel", { action: "script.opener", data: { thing: "cover.garage_door" } }),
  ginger: script("Ginger", { action: "lock.unlock", target: { entity_id: "{{ states('sensor.which') }}" } }),
  hazel: script("Hazel", { action: "scene.apply", data: { entities: { "lock.front_door": "unlocked" } } }),
  iris: script("Iris", { action: "alarm_control_panel.alarm_disarm", entity_id: "all" }),
  opener: {
    ...script("Opener", { action: "cover.open_cover", target: { entity_id: "{{ thing }}" } }),
    fields: { thing: { name: "Thing", required: true, selector: { entity: {} } } },
  },
  bedtime: script(
    "Bedtime",
    { action: "lock.lock", target: { entity_id: "lock.front_door" } },
    { action: "light.turn_off", target: { area_id: "annex" } },
    { ...unlock, enabled: false },
  ),
};

const sentence = (text) => ({ data: [{ sentences: [text] }] });

export const guardedSentences = {
  language: "en",
  intents: {
    Both: sentence("{a} and {b}"),
    Later: sentence("{command} in {n} seconds"),
    Kill: sentence("kill {thing}"),
    Release: sentence("release [the] {name}"),
    Operate: sentence("operate [the] {name}"),
    LetMeIn: sentence("let me in"),
    FeedFish: sentence("feed the fish"),
    GarageStatus: sentence("garage report"),
    Note: sentence("jot down {note}"),
  },
  lists: {
    ...Object.fromEntries(["a", "b", "command", "thing", "note"].map((name) => [name, { wildcard: true }])),
    n: { range: { from: 1, to: 60 } },
  },
};
