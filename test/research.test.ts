import { afterAll, describe, expect, test } from "vitest";
import { createModel } from "../src/adapters/model/model.ts";
import { asker } from "./support/asking.ts";
import { ScriptedModel } from "./support/scripted-model.ts";
import { makeFolder, removeFolders } from "./support/source-files.ts";

const LONG =
  "Although the leaflet that came in the box in 2019 was lost when the family moved across town some years ago, the kettle warranty lasts 24 months, as the shop confirmed on the telephone.";
const documentsDir = makeFolder({
  "kettle.txt": LONG,
  "toaster.txt": LONG.replace("kettle", "toaster").replace("as the shop", "but not abroad as the shop"),
  "keys.txt": "One spare key is in the shed.\n\nOne spare key is in the barn.",
});
afterAll(removeFolders);

const REFUSED = {
  code: ["Write a Python function that sorts a list", "帮我写一个排序函数", "파이썬으로 정렬 함수 짜 줘"],
  mathematics: ["Solve this equation for x"],
  chit_chat: ["Tell me a joke", "讲个笑话", "농담 하나 해 줘"],
  long_reasoning: ["Write an essay about the Roman Empire", "写一篇关于春天的作文", "전기차의 장단점을 알려 줘"],
  underspecified: ["How much is it?", "为什么", "그게 뭐야?"],
  out_of_scope: ["Order me a pizza", "帮我订一张机票", "피자 주문해 줘"],
  unsupported_language: ["Который сейчас час?"],
};

describe.each([
  ["off", {}],
  ["on", { documentsDir }],
])("with the sources %s", (_, settings) => {
  const cases = Object.entries(REFUSED).flatMap(([code, sentences]) => sentences.map((text) => [text, code]));
  test.each(cases)("%s is refused as %s", async (text, code) => {
    const oneSentence = expect.stringMatching(/^[^.。]+[.。]$/);
    expect(await asker(settings)(text)).toMatchObject({
      outcome: "refused",
      code,
      speech: oneSentence,
      nextStep: expect.any(String),
    });
  });
});

test.each(["Who wrote Hamlet?", "Summarise the boiler manual", "哈姆雷特是谁写的", "햄릿은 누가 썼어?"])(
  "a source that is off differs from finding nothing: %s",
  async (text) => {
    expect((await asker({})(text)).code).toBe("tool_off");
    expect((await asker({ documentsDir })(text)).code).toBe("no_support");
  },
);

test.each([
  ["What was the last commit?", "git_dir"],
  ["Summarise https://site.example/page", "read_web_pages"],
  ["Search the web for the tallest tree", "searxng_url"],
])("%s names the option to set", async (text, option) => {
  expect(await asker({ documentsDir })(text)).toMatchObject({
    code: "tool_off",
    nextStep: expect.stringContaining(option),
  });
});

describe("a model", async () => {
  const server = await ScriptedModel.start();
  const log = { info() {}, warn() {}, error() {}, debug() {} };
  const model = createModel({ model: "scripted", api: "ollama", url: server.url, profile: "normal" }, log);
  await model.settled();
  afterAll(async () => {
    await model.close();
    await server.stop();
  });
  const answering = async (answer, question) => {
    server.behaviour = () => JSON.stringify(answer);
    return (await asker({ documentsDir }, undefined, { model })(question)).speech;
  };

  test("may shorten a sentence to the clause that answers", async () => {
    const speech = await answering({ part: "the kettle warranty lasts 24 months" }, "How long is the kettle warranty?");
    expect(speech).toBe("According to kettle: the kettle warranty lasts 24 months.");
  });

  test.each(["the kettle warranty lasts 36 months", "4 months", "as the shop confirmed on the telephone", ""])(
    "is not believed when it says '%s'",
    async (part) => {
      expect(await answering({ part }, "How long is the kettle warranty?")).toContain(LONG);
    },
  );

  test("may not drop an exception", async () => {
    const speech = await answering(
      { part: "the toaster warranty lasts 24 months" },
      "How long is the toaster warranty?",
    );
    expect(speech).toContain("but not abroad");
  });

  test("picks between sentences that fit equally", async () => {
    expect(await answering({ sentence: "2" }, "Where is the spare key?")).toContain("barn");
    expect(await answering({ sentence: "7" }, "Where is the spare key?")).toContain("shed");
  });
});
