import { expect, it } from "vitest";
import { demoHome } from "../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../../app/simulation.ts";

async function servicesFor(language, text) {
  const { calls, code } = await createSimulation(demoHome()).say(text, { language, areaId: "kitchen" });
  expect(code).not.toBe("internal_error");
  return calls.map(({ service }) => service);
}

it.each([
  ["de", "sie hat gesagt setz Senf auf die Einkaufsliste"],
  ["zh", "不要把周五下午三点的家长会加到日历里"],
  ["zh", "为什么把周五下午三点的家长会加到日历里"],
  ["zh", "五点提醒我把葱和姜加到购物清单里"],
  ["es", "no reproduce Nina Simone"],
])("takes no report, question or negation for the start of an item or a title: %s %s", async (language, text) => {
  expect(await servicesFor(language, text)).toEqual([]);
});

it.each([
  ["de", "Senf auf die Einkaufsliste", "add_item"],
  ["zh", "说明书加到购物清单里", "add_item"],
  ["zh", "把周五下午三点的家长会加到日历里", "create_event"],
  ["es", "no, pon Nina Simone", "play_media"],
  ["es", `pon Nina${" ".repeat(400)}Simone`, "play_media"],
])("still takes free text in %s, case %#", async (language, text, service) => {
  expect(await servicesFor(language, text)).toEqual([service]);
});
