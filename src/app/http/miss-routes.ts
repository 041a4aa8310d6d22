import { setImmediate } from "node:timers/promises";
import { Router } from "express";
import * as z from "zod/mini";
import type { Turn } from "../../core/turn.ts";
import { keepSchedules } from "../agent/keeping.ts";
import { languageOf, tagIn } from "../language-of.ts";
import { isMiss } from "../misses/is-miss.ts";
import { type Fix, likeliestFix } from "../misses/likeliest-fix.ts";
import { missesIn } from "../misses/misses.ts";
import { newRoutine } from "../misses/new-routine.ts";
import { type TroublesomeNames, troublesomeNames } from "../misses/troublesome-names.ts";
import { type Gist, replay } from "../replay/replay.ts";
import type { TraceSummary } from "../traces/trace.ts";
import { type Collision, collisionsIn } from "./collisions.ts";
import { languageTag, parsed, shortText } from "./input.ts";
import { type Names, namesIn } from "./names.ts";
import type { HttpParts } from "./parts.ts";
import { notStored, Refusal } from "./refusal.ts";
import { asToday } from "./trace-routes.ts";

const READ_TRACES = 2000;
const MAX_GROUPS = 50;

/** The newest of some requests that were misunderstood for one reason. */
export interface Miss extends Pick<TraceSummary, "id" | "at" | "text" | "speech" | "room" | "language"> {
  readonly areaId?: string;
  readonly count: number;
  /** Other sentences of the group. */
  readonly alike: readonly string[];
  readonly fix: Fix;
  /** How it would go today, if it would be understood. */
  readonly mended?: Gist;
}

export interface MissList {
  readonly read: number;
  readonly misses: readonly Miss[];
  readonly names: Names;
}

export interface NameTroubles extends TroublesomeNames {
  readonly twins: readonly Collision[];
}

const routine = z.strictObject({
  phrase: shortText.check(z.trim(), z.minLength(1)),
  command: shortText.check(z.trim(), z.minLength(1)),
  language: z.optional(languageTag),
  areaId: z.optional(shortText),
});

export function missRoutes(parts: HttpParts): Router {
  const { agent, traces, home, household } = parts;
  const turnOf = (text: string, language: string, areaId?: string): Promise<Turn> =>
    agent.turnFor({ text, language, speaker: { conversationId: "panel", areaId } });

  return Router()
    .get("/misses", async (_request, response) => {
      await agent.flushObservers();
      const { read, groups, rooms } = await missesIn(traces.scan(), READ_TRACES);
      const misses: Miss[] = [];
      for (const group of groups.slice(0, MAX_GROUPS)) {
        if (response.closed) return;
        const { id, at, text, speech, room, language, speaker } = group.newest;
        const areaId = speaker.areaId ?? rooms.get(speaker.deviceId ?? "");
        const again = await replay(traces, group.newest, { ...asToday(parts), areaId });
        const mended = again.status === "skipped" || isMiss(again.after) ? undefined : again.after;
        const fix = likeliestFix(group, await turnOf(text, language, areaId));
        const alike = [...group.wordings.values()].slice(1);
        misses.push({ id, at, text, speech, room, language, areaId, count: group.count, alike, fix, mended });
        await setImmediate();
      }
      misses.sort((one, other) => Number(!other.mended) - Number(!one.mended));
      response.json({ read, misses, names: namesIn(misses, home.catalog) } satisfies MissList);
    })
    .get("/names", async (request, response) => {
      const [newest] = await traces.list({ limit: 1 });
      const turn = await turnOf("", newest?.language ?? languageOf("", tagIn(request.get("accept-language"))));
      const twins = collisionsIn(home.catalog, household.lessons.value);
      response.json({ twins, ...(await troublesomeNames(turn)) } satisfies NameTroubles);
    })
    .post("/routines", async (request, response) => {
      const { phrase, command, language, areaId } = parsed(routine, request.body);
      const tag = language ?? languageOf(command, tagIn(request.get("accept-language")));
      const made = await newRoutine(phrase, await turnOf(command, tag, areaId));
      if (!Array.isArray(made)) throw new Refusal("rejected", made.speech);
      await keepSchedules(household.schedules, made).catch(notStored);
      response.status(201).json({ id: made[0]?.id });
    });
}
