import { Router } from "express";
import * as z from "zod/mini";
import { refusalOfPhrase } from "../../core/dialogue/new-phrase.ts";
import type { Lesson } from "../../core/memory.ts";
import { byDueTime, type Schedule } from "../../core/scheduling/schedule.ts";
import { keyOf } from "../../core/text/normalise.ts";
import { taught } from "../../core/text/taught.ts";
import type { Turn } from "../../core/turn.ts";
import { keepLessons, keepSchedules } from "../agent/keeping.ts";
import { languageOf, tagIn } from "../language-of.ts";
import { liveRoute } from "./event-stream.ts";
import { parsed, shortText } from "./input.ts";
import { type Names, namesIn } from "./names.ts";
import type { HttpParts } from "./parts.ts";
import { Refusal } from "./refusal.ts";
import { editableFields, type ScheduleEdit, scheduleEdit, withEdit } from "./schedule-edits.ts";

export interface Lessons {
  readonly lessons: readonly Lesson[];
  readonly names: Names;
}

export interface ListedSchedule extends Schedule {
  readonly editable: readonly (keyof ScheduleEdit)[];
}

export interface Schedules {
  readonly schedules: readonly ListedSchedule[];
  readonly names: Names;
  readonly timeZone: string;
}

const alias = z.strictObject({
  phrase: shortText.check(z.trim()),
  entityId: shortText,
});
const forgetting = z.strictObject({ type: z.enum(["alias", "preference", "phrase", "misheard"]), phrase: z.string() });

export function memoryRoutes(parts: HttpParts): Router {
  const { agent, home } = parts;
  const { lessons, schedules } = parts.household;
  return Router()
    .get("/lessons", (_request, response) => {
      response.json({
        lessons: lessons.value.toReversed(),
        names: namesIn(lessons.value, home.catalog),
      } satisfies Lessons);
    })
    .post("/aliases", async ({ body, headers }, response) => {
      const { phrase, entityId } = parsed(alias, body);
      const entity = home.catalog.entity(entityId);
      if (!entity) throw new Refusal("not_found", `Bridle cannot see ${entityId}.`);
      refuseUnfitAlias(
        phrase,
        entityId,
        await agent.turnFor({
          text: phrase,
          language: languageOf(phrase, tagIn(headers["accept-language"])),
          speaker: { conversationId: "panel" },
        }),
      );
      await keepLessons(lessons, { learn: { type: "alias", phrase, entityId } }).catch(notStored);
      response.status(201).json({ phrase, entityId, name: entity.name });
    })
    .post("/lessons/forget", async ({ body }, response) => {
      const { type, phrase } = parsed(forgetting, body);
      const forget = lessons.value.filter((lesson) => lesson.type === type && lesson.phrase === phrase);
      if (forget.length === 0) throw new Refusal("not_found", `There is no such ${type}.`);
      await keepLessons(lessons, { forget }).catch(notStored);
      response.sendStatus(204);
    })
    .get("/schedules", (_request, response) => {
      response.json({
        schedules: schedules.value.toSorted(byDueTime).map((each) => ({ ...each, editable: editableFields(each) })),
        names: namesIn(schedules.value, home.catalog),
        timeZone: home.catalog.contents.timeZone,
      } satisfies Schedules);
    })
    .put("/schedules/:id", async ({ params, body }, response) => {
      const edit = parsed(scheduleEdit, body);
      const language = schedules.value.find(({ id }) => id === params.id)?.language ?? "";
      const turn = await agent.turnFor({ text: edit.label ?? "", language, speaker: { conversationId: "panel" } });
      await schedules.update((kept) => withEdit(kept, params.id, edit, turn)).catch(notStored);
      response.sendStatus(204);
    })
    .get(
      "/memory/live",
      liveRoute((send) => {
        const stops = [lessons, schedules].map((store) => store.watch(() => send({})));
        return () => {
          for (const stop of stops) stop();
        };
      }),
    )
    .delete("/schedules/:id", async ({ params }, response) => {
      if (!schedules.value.some(({ id }) => id === params.id)) {
        throw new Refusal("not_found", "There is no such schedule. It may have come due.");
      }
      await keepSchedules(schedules, [], [params.id]).catch(notStored);
      response.sendStatus(204);
    });
}

/** The rules for an alias that is taught by voice, except that a taught word's meaning is never replaced unasked. */
function refuseUnfitAlias(phrase: string, entityId: string, turn: Turn): void {
  const key = keyOf(phrase);
  if (!key) throw new Refusal("rejected", "An alias needs letters or digits.");
  const known = taught(turn.lessons).get(key);
  if (known && !(known.type === "alias" && known.entityId === entityId && known.phrase === phrase)) {
    throw new Refusal("rejected", `"${known.phrase}" has been taught already. Delete that first.`);
  }
  const unfit = refusalOfPhrase(phrase, turn);
  if (unfit) throw new Refusal("rejected", unfit.speech);
}

function notStored(error: Error): never {
  if (error instanceof Refusal) throw error;
  throw new Refusal("unavailable", `The change could not be stored: ${error.message}`);
}
