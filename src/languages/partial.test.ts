import { describe, expect, test } from "vitest";
import { demoHome } from "../adapters/simulated/demo-home.ts";
import { languageOf, tagIn, terminalLanguage } from "../app/language-of.ts";
import { createSimulation } from "../app/simulation.ts";
import { LANGUAGES, loadLanguage } from "./index.ts";

const UNLOCK = "(a sentence that Home Assistant reads as unlock)";
const errors = { no_intent: "(not understood)", feature_not_supported: "(not supported)" };

/** The demo home, with a recogniser that knows one sentence. */
function speaker(language, name = "Front Door") {
  const slots = { name: { value: name } };
  const match = { intent: "HassTurnOff", slots, domain: "lock", response: "lock", targets: [], speech: "(done)" };
  const recognise = async ({ text, customOnly }) => ({ errors, match: text === UNLOCK && !customOnly ? match : null });
  const { say } = createSimulation(demoHome(0), { lookups: { recognise } });
  return (text, more) => say(text, { language, ...more });
}

const ENGLISH = /\b(?:the|you|nothing|couldn't|Are|Dry)\b/;

describe.each([
  ["it", "Sì, grazie.", "no grazie"],
  ["pt-BR", "sim", "não"],
  ["pl", "Tak, proszę", "nie"],
  ["sv", "ja tack", "nej tack"],
  ["da", "ja", "lad være"],
  ["nb", "ja", "nei"],
  ["nn", "ja takk", "ikkje gjer det"],
  ["no", "Ja!", "avbryt"],
  ["ru", "Да", "да нет"],
  ["ja", "はい、お願いします。", "いいえ"],
])("in %s", (tag, yes, no) => {
  test("an unlock is asked about in the language, and runs on its yes", async () => {
    const say = speaker(tag);
    const asked = await say(UNLOCK);
    expect(asked).toMatchObject({ outcome: "confirm", calls: [], speech: expect.stringMatching(/Front Door|前门/) });
    const done = await say(yes);
    expect(done.calls.map(({ service }) => service)).toEqual(["unlock"]);
    expect(`${asked.speech} ${done.speech}`).not.toMatch(ENGLISH);
  });

  test.each([no, `${yes} ${no}`, "yes"])("%s unlocks nothing, and closes the question", async (answer) => {
    const say = speaker(tag);
    await say(UNLOCK);
    expect([(await say(answer)).calls, (await say(yes)).calls]).toEqual([[], []]);
  });

  test("a dry run and a refusal are told in the language", async () => {
    const say = speaker(tag);
    await say(UNLOCK, { dryRun: true });
    const replies = [await say(yes, { dryRun: true }), await speaker(tag, "Zork")(UNLOCK)];
    expect(replies.map(({ code }) => code)).toEqual(["dry_run", "not_found"]);
    expect(replies.map(({ speech }) => speech).join(" ")).not.toMatch(ENGLISH);
  });
});

test("a language with no folder is given the true reason in English", async () => {
  const say = speaker("fi");
  expect(await say(UNLOCK)).toMatchObject({
    code: "risky_other_language",
    speech: expect.stringMatching(/confirming/),
  });
  expect((await say("yes")).calls).toEqual([]);
  expect((await say("mitä")).speech).toBe(errors.no_intent);
  expect((await speaker("fi", "Zork")(UNLOCK)).speech).toMatch(/couldn't find .* Zork/);
});

test.each(LANGUAGES.map(({ code }) => code))("%s never takes a long ramble for a yes", async (code) => {
  const { yes, no, plainYes } = (await loadLanguage(code)).grammar.phrases;
  const word = plainYes
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  expect([yes.test(word), no.test(word), yes.test(`${word}?`), yes.test(`${word} `.repeat(60))]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test.each([
  ["Licht an", "de-CH", "de-CH"],
  ["Licht an", undefined, "en"],
  ["lights on", "zh-CN", "en"],
  ["lights on", "fi", "en"],
  ["打开 Desk Lamp", "de", "zh"],
  ["消灯", "ja", "ja"],
  ["電気をつけて", "en", "ja"],
  ["불 켜", "zh", "ko"],
])("%s, typed by a user set to %s, is %s", (text, setting, tag) => {
  expect(languageOf(text, setting)).toBe(tag);
});

test("a setting is read from a header or a locale", () => {
  expect(["fr-CA,fr;q=0.9", "de_CH.UTF-8", "*", "POSIX"].map(tagIn)).toEqual(["fr-CA", "de-CH", undefined, undefined]);
  expect([{ LANG: "ko_KR.UTF-8" }, { LANG: "it_IT" }].map((env) => terminalLanguage(env))).toEqual([
    "ko-KR",
    undefined,
  ]);
});
