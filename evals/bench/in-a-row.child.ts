// Decides the sentences on standard input one after another, and prints the time of each that was carried out.
import { json } from "node:stream/consumers";
import { createSimulation } from "../../src/app/simulation.ts";
import { decidingTime } from "./figures.ts";
import { homeOf, type Language } from "./homes.ts";

const { size, language, texts } = (await json(process.stdin)) as { size: number; language: Language; texts: string[] };
const entities = homeOf(size, language);
const home = {
  areas: [...new Set(entities.map(({ room }) => room))].map((name) => ({ id: name, name })),
  entities: entities.map(({ id, name, room, domain }) => ({
    entity_id: id,
    name,
    area_id: room,
    state: domain === "sensor" ? "20" : "off",
    attributes: domain === "light" ? { supported_color_modes: ["brightness"] } : {},
  })),
};
const times: Record<string, number> = {};
const { say } = createSimulation(home, {
  observers: [
    {
      finished({ request, response, run }) {
        if (response.outcome === "done") times[request.text] = decidingTime(run.stages);
      },
    },
  ],
});
// A minute apart by the home's clock, which keeps them under the rate limits.
for (const [index, text] of texts.entries()) await say(text, { language, now: index * 60_000 });
console.log(JSON.stringify(times));
