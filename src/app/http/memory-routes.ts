import { Router } from "express";
import * as z from "zod/mini";
import type { Lesson } from "../../core/memory.ts";
import { byDueTime, type Schedule } from "../../core/scheduling/schedule.ts";
import { keepLessons, keepSchedules } from "../agent/keeping.ts";
import { liveRoute } from "./event-stream.ts";
import { parsed } from "./input.ts";
import { type Names, namesIn } from "./names.ts";
import type { HttpParts } from "./parts.ts";
import { notStored, Refusal } from "./refusal.ts";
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
