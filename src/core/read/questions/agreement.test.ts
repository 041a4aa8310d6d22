import { describe, expect, test } from "vitest";
import { NOW, questionHome } from "../../../../test/support/question-home.ts";
import { createSimulation } from "../../../app/simulation.ts";

const HOUR = 3_600_000;

function homeIn(language) {
  const home = questionHome(language);
  if (language !== "en") return home;
  const light = (id, name, area_id, more = {}) => ({ entity_id: `light.${id}`, name, area_id, state: "off", ...more });
  return {
    ...home,
    floors: [...home.floors, { id: "top", name: "3F" }],
    areas: [...home.areas, { id: "leo", name: "Leo's Room", floor_id: "top" }, { id: "patio", name: "Patio" }],
    devices: [...home.devices, { id: "strip", name: "Strip", manufacturer: "Govee", area_id: "study" }],
    entities: [
      ...home.entities,
      light("night", "Night Light", "leo"),
      light("strip", "Shelf Glow", null, { device_id: "strip" }),
      light("spot_1", "Spot 1", "patio"),
      light("spot_2", "Spot 2", "patio"),
      light("pendant", "Pendant", "hall", { aliases: ["Big Globe"] }),
    ],
  };
}

/** What one sentence did in a fresh home, which devices its answer rests on, and what it asked of a calendar. */
async function hear(text, language) {
  const [spans, runs] = [[], []];
  const calendar = async (span) => {
    spans.push(span);
    return [];
  };
  const observers = [{ finished: ({ run }) => void runs.push(run) }];
  const { say } = createSimulation(homeIn(language), { observers, lookups: { calendar } });
  const { calls } = await say(text, { language, areaId: "living", now: NOW });
  const [{ stages, decision }] = runs;
  const read = stages.flatMap(({ stage, detail }) => (stage === "evidence" ? (detail.entityIds ?? []) : []));
  const moved = calls.flatMap(({ entity_ids }) => entity_ids);
  return { moved: moved.sort(), read: read.sort(), dueAt: decision.schedule?.[0].dueAt, span: spans[0] };
}

const each = (lines) => lines.split(/\s*[|\n]\s*/).filter(Boolean);
const crossed = (firsts, seconds, make) =>
  each(firsts).flatMap((first) => each(seconds).map((second) => make(first, second)));

const WAYS = {
  en: {
    targets: [
      ...each(`
        the floor lamp | the Floor-Lamp | the ceeling light | the big globe | the kettle | the fan in the study
        the Govee | the Govee light | Leo's night light | Leo's lights | spot 2 | spot two
        the outside lights | the lights | the lights in here | all the lights | the lounge lights
        the desk lamp and the bedside lamp | the study and bedroom lights`),
      ...crossed(
        "bedroom | upstairs | third floor | patio",
        "the * lights | the lights in the * | all the * lights",
        (place, way) => way.replace("*", place),
      ),
      ...crossed(
        "except | apart from | but",
        "the kitchen | the floor lamp | upstairs | the desk lamp and the hall",
        (but, spared) => `all the lights ${but} ${spared}`,
      ),
    ],
    command: (target) => `turn off ${target}`,
    question: (target) => `${/lights| and /.test(target) ? "are" : "is"} ${target} off`,
    times: crossed(
      `tomorrow | the day after tomorrow | on Friday | next Wednesday | Tuesday next week | on May 20 | on the 3rd of June
      on the twenty first | in three days`,
      "at 3 pm | at 7:30 am | at half past six in the evening | at a quarter to nine in the morning | at noon | at 18:45",
      (day, hour) => `${day} ${hour}`,
    ),
    later: (time) => `turn on the desk lamp ${time}`,
    agenda: (time) => `what's on the calendar ${time}`,
  },
  zh: {
    targets: each(`
      落地灯 | 落地燈 | 卧室的灯 | 楼上的灯 | 书房风扇 | 所有的灯 | 台灯和床头灯 | 这里的灯
      除了厨房其他的灯 | 除了落地灯所有的灯`),
    command: (target) => `${target}都关掉`,
    question: (target) => `${target}都关了吗`,
    times: crossed(
      "明天 | 后天 | 周五 | 下周二 | 5月20号",
      "下午三点 | 早上七点半 | 晚上九点一刻",
      (day, hour) => day + hour,
    ),
    later: (time) => `${time}打开台灯`,
    agenda: (time) => `${time}有什么安排`,
  },
  ko: {
    targets: each(
      "플로어 스탠드 | 침실 불 | 위층 불 | 서재 선풍기 | 모든 불 | 책상등이랑 무드등 | 여기 불 | 주방 빼고 불 다",
    ),
    command: (target) => `${target} 꺼줘`,
    question: (target) => `${target} 꺼져 있어?`,
    times: crossed(
      "내일 | 모레 | 금요일 | 다음 주 화요일 | 5월 20일",
      "오후 3시 | 아침 일곱 시 반 | 밤 9시 15분",
      (day, hour) => `${day} ${hour}에`,
    ),
    later: (time) => `${time} 책상등 켜줘`,
    agenda: (time) => `${time} 일정 있어?`,
  },
};

describe.each(Object.entries(WAYS))("in %s a command and a question agree", (language, ways) => {
  test.each(ways.targets)("on %s", async (target) => {
    const { moved } = await hear(ways.command(target), language);
    const asked = await hear(ways.question(target), language);
    expect(moved).not.toEqual([]);
    expect(asked).toMatchObject({ read: moved, moved: [] });
  });

  test.each(ways.times)("on %s", async (time) => {
    const { dueAt } = await hear(ways.later(time), language);
    const { span } = await hear(ways.agenda(time), language);
    expect(span).toMatchObject({ start: dueAt - (dueAt % HOUR), end: dueAt - (dueAt % HOUR) + HOUR });
  });
});

test.each([
  "is the floor lamp on and the kettle on",
  "is the kettle off, and the floor lamp off",
  "is the floor lamp on and set to 20 percent",
  "is the window open and all the lights off",
])("a question that goes on moves nothing: %s", async (text) => {
  expect((await hear(text, "en")).moved).toEqual([]);
});

test.each(["is the window open and turn on the kettle", "turn on the kettle and is the window open"])(
  "a question and a command share a sentence: %s",
  async (text) => expect((await hear(text, "en")).moved).toEqual(["switch.kettle"]),
);
