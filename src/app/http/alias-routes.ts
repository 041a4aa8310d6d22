import { Router } from "express";
import * as z from "zod/mini";
import { MAX_PHRASE, refusalOfPhrase } from "../../core/dialogue/new-phrase.ts";
import { exactlyNamed, placesNamed } from "../../core/text/matching.ts";
import { keyOf, normalise } from "../../core/text/normalise.ts";
import { choiceKey, type Definition, taught } from "../../core/text/taught.ts";
import type { Turn } from "../../core/turn.ts";
import { keepLessons } from "../agent/keeping.ts";
import { languageOf, tagIn } from "../language-of.ts";
import { languageTag, parsed, shortText } from "./input.ts";
import type { HttpParts } from "./parts.ts";
import { notStored, Refusal } from "./refusal.ts";

const alias = z.strictObject({
  phrase: shortText.check(z.trim()),
  entityId: shortText,
  language: z.optional(languageTag),
  replace: z._default(z.boolean(), false),
});
const usualAnswer = z.strictObject({
  phrase: shortText.check(z.trim(), z.minLength(1)),
  entityId: shortText,
  among: z.array(shortText).check(z.minLength(2), z.maxLength(20)),
});

export function aliasRoutes({ agent, home, household: { lessons } }: HttpParts): Router {
  const nameOf = (entityId: string): string => {
    const entity = home.catalog.entity(entityId);
    if (!entity) throw new Refusal("not_found", `Bridle cannot see ${entityId}.`);
    return entity.name;
  };
  return Router()
    .post("/aliases", async ({ body, headers }, response) => {
      const { phrase, entityId, language, replace } = parsed(alias, body);
      const name = nameOf(entityId);
      const turn = await agent.turnFor({
        text: phrase,
        language: language ?? languageOf(phrase, tagIn(headers["accept-language"])),
        speaker: { conversationId: "panel" },
      });
      const known = taught(turn.lessons).get(keyOf(phrase));
      if (known && !replace && !(known.type === "alias" && known.entityId === entityId)) {
        const about = meaningOf(known, turn);
        throw new Refusal("rejected", `"${known.phrase}" already means ${about}.`, { reason: "taught", about });
      }
      refuseUnfit(phrase, turn);
      await keepLessons(lessons, { learn: { type: "alias", phrase, entityId }, forget: known && [known] }).catch(
        notStored,
      );
      response.status(201).json({ phrase, entityId, name });
    })
    .post("/defaults", async ({ body }, response) => {
      const { phrase, entityId, among: entityIds } = parsed(usualAnswer, body);
      const name = nameOf(entityId);
      if (!entityIds.includes(entityId)) throw new Refusal("bad_request", "entityId: expected one of among.");
      const among = choiceKey(entityIds);
      const forget = lessons.value.filter((lesson) => lesson.type === "alias" && lesson.among === among);
      await keepLessons(lessons, { learn: { type: "alias", phrase, entityId, among }, forget }).catch(notStored);
      response.status(201).json({ phrase, entityId, name });
    });
}

function meaningOf(lesson: Definition, { home }: Turn): string {
  if (lesson.type === "alias") return home.catalog.entity(lesson.entityId)?.name ?? lesson.entityId;
  return [lesson.amount.value, lesson.amount.unit].join(" ").replace(" percent", "%");
}

/** The rules for an alias that is taught by voice, each with its own reason. */
function refuseUnfit(phrase: string, turn: Turn): void {
  if (!keyOf(phrase)) throw new Refusal("rejected", "An alias needs letters or digits.", { reason: "empty" });
  const unfit = refusalOfPhrase(phrase, turn);
  if (!unfit) return;
  const words = normalise(phrase);
  if (unfit.code === "name_taken") {
    const about = (exactlyNamed(words, turn, "everything")[0] ?? placesNamed(words, turn)[0])?.name ?? phrase;
    throw new Refusal("rejected", `"${phrase}" is already a name of ${about}.`, { reason: "name", about });
  }
  if (words.length > MAX_PHRASE)
    throw new Refusal("rejected", `An alias can have at most ${MAX_PHRASE} characters.`, { reason: "long" });
  throw new Refusal("rejected", `"${phrase}" reads as a command, a room, a number or an answer.`, { reason: "words" });
}
