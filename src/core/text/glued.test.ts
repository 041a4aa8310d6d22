import { describe, expect, test } from "vitest";
import { createSimulation } from "../../app/simulation.ts";
import { loadLanguage, tryLanguage } from "../../languages/index.ts";

/** A language of a few words, and a home whose rooms hold `domain:name` devices. Each row is `sentence => call`. */
function speaks(code, naming, words, rooms, table) {
  const attributes = { supported_color_modes: ["brightness"], hvac_modes: ["heat"], supported_features: 1 };
  const entities = Object.entries(rooms).flatMap(([room, devices], place) =>
    devices.map((device, index) => {
      const [domain, name] = device.split(":");
      const state = { lock: "locked", climate: "heat" }[domain] ?? "off";
      return { entity_id: `${domain}.d${place}${index}`, name, area_id: room, state, attributes };
    }),
  );
  const home = { areas: Object.keys(rooms).map((name) => ({ id: name, name })), entities };
  const rows = table.trim().split("\n");
  test.each(rows.map((row) => row.trim().split(" => ")))("%s", async (sentence, expected) => {
    const entries = words.map(([means, say]) => ({ means, say }));
    await tryLanguage(code, { grammar: { naming }, words: entries, replies: (await loadLanguage("en")).texts });
    const { say } = createSimulation(home);
    const turns = sentence.split(" >> ");
    for (const text of turns.slice(0, -1)) await say(text, { language: code });
    const response = await say(turns.at(-1), { language: code });
    const nameOf = (id) => entities.find(({ entity_id }) => entity_id === id).name;
    const calls = response.calls.map(({ service, entity_ids, data }) =>
      [service, ...entity_ids.map(nameOf), ...Object.values(data)].join(" "),
    );
    expect(calls.join("; ") || (response.listening ? response.outcome : "nothing")).toBe(expected);
  });
}

describe("separable verbs, compounds and endings", () =>
  speaks(
    "de",
    { compounds: true, endings: ["n", "en", "s", "e"] },
    [
      [{ role: "set" }, "mach | schalte | stelle"],
      [{ role: "article" }, "der | die | das | den"],
      [{ role: "article", alone: { verb: "turn_on" } }, "ein"],
      [{ role: "link", preposition: true }, "in | im"],
      [{ role: "to", alone: { verb: "open" } }, "auf"],
      [{ verb: "turn_on" }, "an"],
      [{ verb: "turn_off" }, "aus"],
      [{ verb: "close", saidOf: ["lock", "lock"] }, "schließe"],
      [{ role: "set" }, "dreh"],
      [{ direction: 1, separable: true }, "dreh auf"],
      [{ role: "and" }, "und"],
      [{ verb: "unlock", separable: true }, "schließe auf"],
      [{ verb: "lock", separable: true }, "schließe ab"],
      [{ kind: "light" }, "licht | lampe | leuchte"],
      [{ kind: "light", plural: true }, "lichter | lampen"],
      [{ kind: "heater" }, "heizung"],
      [{ unit: "degrees" }, "grad"],
    ],
    {
      Wohnzimmer: ["light:Stehlampe", "climate:Thermostat"],
      Küche: ["light:Deckenleuchte"],
      Flur: ["lock:Haustür", "light:Hue Go"],
    },
    `
    mach das Licht in der Küche an => turn_on Deckenleuchte
    schalte die Stehlampe ein => turn_on Stehlampe
    mach die Wohnzimmerlampe aus => turn_off Stehlampe
    Küchenlicht an => turn_on Deckenleuchte
    mach die Deckenlampe an => turn_on Deckenleuchte
    mach die Kellerlampe an => nothing
    schalte die Hue Go aus => turn_off Hue Go
    stelle die Heizung im Wohnzimmer auf 21,5 Grad => set_temperature Thermostat 21.5
    schließe die Haustür ab => lock Haustür
    schließe die Haustür auf => confirm
    schließe die Haustür => lock Haustür
    schließe die Haustür und mach die Stehlampe auf => lock Haustür; turn_on Stehlampe
    Thermostat dreh auf 22 Grad => set_temperature Thermostat 22
  `,
  ));

describe("elision, and names that begin with what the thing is", () =>
  speaks(
    "fr",
    { headFirst: true, endings: ["s", "x"] },
    [
      [{ role: "article" }, "le | les"],
      [{ role: "article", alone: { role: "it" } }, "la"],
      [{ role: "article", glued: "before" }, "l"],
      [{ role: "link", preposition: true }, "de | du | dans"],
      [{ verb: "turn_on" }, "allume"],
      [{ verb: "turn_off" }, "éteins"],
      [{ kind: "light" }, "lumière"],
      [{ kind: "lamp" }, "lampe"],
    ],
    { Entrée: ["light:Plafonnier"], Cuisine: ["light:Spots de l'îlot", "light:Lampe de chevet", "switch:Smart Plug"] },
    `
    allume la lumière de l'entrée => turn_on Plafonnier
    allume les lumières dans l’entrée => turn_on Plafonnier
    allume l'îlot => turn_on Spots de l'îlot
    allume la lampe de chevet >> éteins-la => turn_off Lampe de chevet
    éteins le smart plug => turn_off Smart Plug
    allume la lumière de l'atelier => nothing
  `,
  ));

describe("an and that is spelled as an ending", () =>
  speaks(
    "nl",
    { compounds: true, endings: ["en"] },
    [
      [{ role: "set" }, "doe"],
      [{ role: "article" }, "de"],
      [{ role: "and" }, "en"],
      [{ verb: "turn_on" }, "aan"],
      [{ kind: "light", plural: true }, "leeslampen"],
    ],
    { Hal: ["light:Leeslamp", "light:Spots", "switch:Pomp"] },
    `
    doe de leeslamp en de pomp aan => turn_on Leeslamp; turn_on Pomp
  `,
  ));

describe("pronouns that are written on to the verb", () =>
  speaks(
    "es",
    { headFirst: true, endings: ["s", "es"] },
    [
      [{ role: "article" }, "el"],
      [{ role: "article", glued: "after", alone: { role: "it" } }, "la | lo"],
      [{ role: "filler", glued: "after" }, "me"],
      [{ role: "link", preposition: true }, "de | del"],
      [{ verb: "turn_on" }, "enciende"],
      [{ verb: "turn_off" }, "apaga"],
      [{ kind: "light" }, "luz"],
    ],
    { Salón: ["light:Luz del techo"], Cocina: ["light:Focos"] },
    `
    enciende la luz del salón >> apágala => turn_off Luz del techo
    apaga la luz de la cocina >> enciéndemela => turn_on Focos
    apágala => nothing
  `,
  ));
