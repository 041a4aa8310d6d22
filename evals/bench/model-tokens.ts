// What a command costs in tokens, by llama-server's own counts. They come only at the end of an answer that is not streamed.
import { limitsOf } from "../../src/adapters/model/profiles.ts";
import { messagesOf } from "../../src/adapters/model/server.ts";
import { demoHome } from "../../src/adapters/simulated/demo-home.ts";
import { createSimulation } from "../../src/app/simulation.ts";
import { median } from "./figures.ts";
import { LOOSE_REQUESTS } from "./loose-requests.ts";

export async function countTokens(url: string) {
  const commands = [];
  for (const [language, areaId, text] of LOOSE_REQUESTS) {
    const cost = { language, cached: 0, uncached: 0, output: 0 };
    const ask = async (question) => {
      const body = JSON.stringify({
        messages: messagesOf(question),
        temperature: 0,
        max_tokens: question.maxTokens,
        response_format: { type: "json_schema", json_schema: { name: "answer", schema: question.schema } },
        chat_template_kwargs: { enable_thinking: false },
      });
      const { choices, timings } = await (await fetch(`${url}/v1/chat/completions`, { method: "POST", body })).json();
      cost.cached ||= timings.cache_n;
      cost.uncached += timings.prompt_n;
      cost.output += timings.predicted_n;
      return { text: choices[0].message.content, finish: "stop", ms: 0 };
    };
    const model = { limits: () => limitsOf("counted", "normal", "normal"), lookups: { model: ask } };
    await createSimulation(demoHome(), { model }).say(text, { language, areaId });
    if (cost.output > 0) commands.push(cost);
  }
  return Object.entries(Object.groupBy(commands, ({ language }) => language)).map(([language, costs]) => {
    const figures = (key: string) => costs.map((cost) => cost[key]);
    const range = (key: string) => `${median(figures(key))} (${Math.max(...figures(key))})`;
    return {
      language,
      commands: costs.length,
      cached: median(figures("cached")),
      "uncached, median (most)": range("uncached"),
      "output, median (most)": range("output"),
    };
  });
}
