import { expect, test } from "vitest";
import { languageOf } from "../../app/language-of.ts";
import { createSimulation } from "../../app/simulation.ts";

const HOME = {
  areas: [{ id: "den", name: "Den" }],
  entities: [
    { entity_id: "light.reading_lamp", name: "Reading Lamp", area_id: "den", state: "off" },
    { entity_id: "person.ines", name: "Ines Moreau", state: "home" },
  ],
};

async function reachesWeb(text) {
  const searches = [];
  const wikipedia = async (query) => {
    searches.push(query);
    return [];
  };
  const lookups = { sources: async () => ["wikipedia"], wikipedia };
  await createSimulation(HOME, { lookups }).say(text, { language: languageOf(text) });
  return searches.length > 0;
}

test.each([
  "is the dryer running",
  "what is the wine cooler set to",
  "how warm is the conservatory",
  "what's the temperature in the orangery",
  "how much battery does the scooter have",
  "how full is the rain barrel",
  "how much oil is in the tank",
  "how much power is the kiln using",
  "who opened the side hatch",
  "is the Kia charging",
  "where is Ines",
  "what is Ines doing",
  "where is the car",
  "when is football practice",
  "what time does the plumber come",
  "did the parcel arrive",
  "how long is left on the rice",
  "how humid is it",
  "which skylights are open",
  "why is the boiler so loud",
  "when does mum land",
  "烘干机还在转吗",
  "酒柜的温度是多少",
  "快递到了吗",
  "游泳课几点开始",
  "건조기 돌아가고 있어?",
  "와인 냉장고 온도가 몇 도야?",
  "택배 왔어?",
  "수영 수업 몇 시야?",
])("%s stays in the house", async (text) => {
  expect(await reachesWeb(text)).toBe(false);
});

test.each([
  "who invented the light bulb",
  "When did the Suez Canal open?",
  "what is the temperature on Venus",
  "how tall is the Eiffel Tower",
  "where is the Eiffel Tower",
  "when did the Berlin Wall fall",
  "what is photosynthesis",
  "search the web for when the shops are open today",
  "长城有多长",
  "谁发明了电灯",
  "에베레스트는 얼마나 높아?",
])("%s may go to the web", async (text) => {
  expect(await reachesWeb(text)).toBe(true);
});
