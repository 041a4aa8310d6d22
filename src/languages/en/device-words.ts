import type { Kind } from "../../core/domain.ts";
import type { Word } from "../../core/understanding/grammar.ts";
import { type Entries, expand } from "../../core/understanding/lexicon.ts";

const KINDS: Readonly<Record<Kind, string>> = {
  light: "light|lite|bulb|light bulb|light switch",
  lamp: "lamp|lamb",
  plug: "plug|socket|outlet|plug socket|power point|switch",
  fan: "fan",
  cover: "cover",
  blind: "blind|shade|roller blind|window (blind|shade)",
  curtain: "curtain|drape",
  shutter: "shutter",
  awning: "awning",
  window: "window",
  door: "door",
  garage: "garage door",
  gate: "gate",
  valve: "valve|tap|faucet|water valve",
  lock: "lock|door lock|deadbolt",
  climate: "thermostat|hvac|heat pump|climate [control]",
  air_conditioner: "ac|a c|air con|air conditioner|air conditioning",
  heater: "heater|radiator|furnace",
  humidifier: "humidifier",
  dehumidifier: "dehumidifier",
  water_heater: "[hot] water heater|hot water [tank]|boiler",
  purifier: "[air] purifier",
  media: "[media] player",
  tv: "tv|television|telly",
  speaker: "speaker|stereo",
  vacuum: "[robot] (vacuum|hoover) [cleaner]|robovac|robot vac|roomba|robot cleaner",
  mower: "[robot] [lawn] mower",
  sprinkler: "sprinkler [system]|irrigation",
  coffee:
    "(coffee|espresso) [machine|maker|pot]|(cup|pot|mug) of coffee|morning coffee|(black|hot|strong|fresh) coffee|latte|cappuccino",
  scene: "scene",
  script: "script|routine",
  button: "button",
  siren: "siren",
  camera: "[security] camera|cam",
  alarm: "[security|burglar] alarm [system]|security system",
  list: "list",
};

export const deviceWords: Entries<Word> = [
  ...Object.entries(KINDS).flatMap(([kind, pattern]) => [
    [{ kind: kind as Kind }, pattern] as const,
    [
      { kind: kind as Kind, plural: true },
      expand(pattern)
        .map((word) => word + (word.endsWith("ch") ? "es" : "s"))
        .join("|"),
    ] as const,
  ]),
  [{ annex: true, role: "noun" }, "bathroom|toilet|closet|balcony"],
  [{ kind: "light", plural: true }, "lighting"],
  [{ kind: "air_conditioner", quantity: "speed" }, `(${KINDS.air_conditioner})[s] fan [speed]`],
  [
    { implies: "media" },
    "music|song|track|show|podcast|playback|media|video|tunes|movie|film|whats playing|whatever is playing",
  ],
  // Each differs by a letter from some other word that homes use, and so must never be taken for a slip of it.
  [
    { role: "noun" },
    "(back|main) room|hall|wall|desk|deck|bath|path|porch|patio|pool|shed|bed|den|loft|attic|cellar|study|studio|garden|garage|yard|barn|gym|office|lobby|lounge|table|cable|floor|flood|stair|stairs|chair|spot|strip|string|left|front|rear|side|lava|salt|mirror|master|guest|header|water|washer|dryer|fryer|fridge|freezer|kettle|toaster|router|printer|charger|computer|monitor|shower|tower|pump|car|cat|dog|tree|bedroom|bathroom|ballroom|playroom|boxroom|closet|pantry|laundry|landing|reading|dining|living|driveway|hallway|doorway|walkway|outside|outdoor|indoor|upstairs|downstairs|north|south|east|west|blender|blanket|grill|oven|stove|radio|mixer|filter|timer",
  ],
];

export const synonyms = [
  ["living room", "lounge", "sitting room"],
  ["hallway", "hall"],
  ["bathroom", "washroom", "restroom"],
  ["garden", "backyard", "yard"],
  ["outdoor", "outside"],
  ["water", "sprinkler", "irrigation"],
  ["kids", "childrens"],
  ["loo", "toilet"],
  ["christmas", "xmas"],
  ["fridge", "refrigerator"],
  ["washing machine", "washer"],
  ["bedside", "nightstand", "by the bed", "next to the bed", "beside the bed"],
  ["extractor", "exhaust"],
  ["tv", "television", "telly"],
];
