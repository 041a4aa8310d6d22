import { describe } from "vitest";
import { hears } from "../../../test/support/hearing.ts";

const script = (id, name, fields) => ({ entity_id: `script.${id}`, name, state: "off", fields });
const entities = [
  script("mist", "Mist Plant Bed", {
    bed: { required: true, selector: { select: { options: ["ferns", "orchids"] } } },
    minutes: { selector: { number: { min: 1, max: 60 } } },
  }),
  script("note", "Print Label", { words: { required: true, selector: { text: null } } }),
  script("leaving", "Leaving Home"),
  { entity_id: "scene.mellow", name: "Mellow", area_id: "study", state: "unknown" },
];
const runs = (id, variables) => `turn_on script.${id} variables=${JSON.stringify(variables)}`;

describe("fields", () => {
  hears(
    `
    feed the fish two pinches => ${runs("feed_fish", { pinches: 2 })}
    feed the fish => clarify ask_field
    feed the fish >> three => ${runs("feed_fish", { pinches: 3 })}
    feed the fish nine pinches => refused field_out_of_range
    mist the ferns for half an hour => ${runs("mist", { bed: "ferns", minutes: 30 })}
    mist plant bed >> orchids => ${runs("mist", { bed: "orchids" })}
    print label turn off the lights => ${runs("note", { words: "turn off the lights" })}
    喂鱼两份 => ${runs("feed_fish", { pinches: 2 })}
    물고기 밥 세 번 줘 => ${runs("feed_fish", { pinches: 3 })}
    don't feed the fish two pinches => nothing
    did you feed the fish two pinches => nothing
    feed the fish two pinches of salt => nothing
    mist the roses => nothing
    `,
    { entities },
  );
});

describe("everyday phrases", () => {
  hears(
    `
    we're heading out => confirm did_you_mean
    we're heading out >> yes >> we're heading out => turn_on script.leaving
    we're heading out >> no >> we're heading out => confirm did_you_mean
    set the study lights to mellow => turn_on scene.mellow
    set the kitchen lights to mellow => nothing
    `,
    { entities },
  );
});
