// Ways to put the same closed question, compared on the options that retrieval finds for loose sentences.
import * as z from "zod/mini";
import { demoHome } from "../../src/adapters/simulated/demo-home.ts";
import { createSimulation } from "../../src/app/simulation.ts";
import { jsonSchemaOf } from "../../src/core/read/model/ask-model.ts";
import { govern } from "../../src/core/read/model/governor.ts";
import { retrieveOptions } from "../../src/core/read/model/options.ts";
import { choiceQuestion, choicesOf, EXAMPLES, yesOrNoQuestion } from "../../src/core/read/model/question.ts";
import { LOOSE_REQUESTS } from "./loose-requests.ts";

type Design = (text: string, choices: string[], open: boolean) => Promise<string | undefined>;

function designsOn(model): Record<string, Design> {
  const ask = async (question, key: string, values) => {
    const schema = jsonSchemaOf(z.object({ [key]: z.literal(values) }));
    return govern(await model.lookups.model({ ...question, schema, timeoutMs: 60_000 })).value?.[key];
  };
  const laidOut = (layout, key = "action", answerOf = (choice, _choices) => choice): Design => {
    const examples = EXAMPLES.map(([text, labels, right]) => ({
      prompt: layout(text, choicesOf(labels)),
      answer: JSON.stringify({ [key]: answerOf(right, choicesOf(labels)) }),
    }));
    return async (text, choices) => {
      const answers = choices.map((choice) => answerOf(choice, choices));
      const question = { ...choiceQuestion(text, choices), examples, prompt: layout(text, choices) };
      return choices[answers.indexOf(await ask(question, key, answers))];
    };
  };
  const numbered = (text, choices) => `${choices.map((choice, n) => `${n}. ${choice}`).join("\n")}\nSpeaker: ${text}`;
  const once = (text, choices) => ask(choiceQuestion(text, choices), "action", choices);

  return {
    "sentence, then options; a guess is asked again in reverse": async (text, choices, open) => {
      const first = await once(text, choices);
      return open && first !== "none" && first !== (await once(text, choices.toReversed())) ? "none" : first;
    },
    "sentence, then options": once,
    "the same with no examples": (text, choices) =>
      ask({ ...choiceQuestion(text, choices), examples: [] }, "action", choices),
    "options, then sentence": laidOut((text, choices) => `Actions: ${choices.join("; ")}\nSpeaker: ${text}`),
    "numbered options": laidOut(numbered, "pick", (choice, choices) => choices.indexOf(choice)),
    "sentence alone, options in the schema": laidOut((text) => text),
    "yes or no to each option": async (text, [none, ...labels]) => {
      for (const label of labels) if (await ask(yesOrNoQuestion(text, label), "yes", [true, false])) return label;
      return none;
    },
  };
}

export async function compareDesigns(model) {
  const { agent } = createSimulation(demoHome());
  const rows = [];
  for (const [design, choose] of Object.entries(designsOn(model))) {
    const row = { design, "right action": 0, "wrong action": 0, missed: 0, "rightly none": 0 };
    for (const [language, areaId, text, ...right] of LOOSE_REQUESTS) {
      const options = retrieveOptions(
        await agent.turnFor({ text, language, speaker: { conversationId: "c", areaId } }),
      );
      if (options.length === 0) continue;
      const choices = choicesOf(options.map(({ label }) => label));
      const picked = (await choose(text, choices, options[0].source === "model")) ?? "none";
      if (picked === "none") row[right.length > 0 ? "missed" : "rightly none"]++;
      else row[right.includes(picked) ? "right action" : "wrong action"]++;
    }
    console.error(JSON.stringify(row));
    rows.push(row);
  }
  return rows;
}
