import * as z from "zod/mini";
import { VERBS } from "../../core/action.ts";
import type { Lesson, Schedule } from "../../core/memory.ts";
import { CHOICES, QUANTITIES, TASKS } from "../../domains/index.ts";

const text = z.string();
const maybeText = z.optional(text);

const action = z.discriminatedUnion("type", [
  z.looseObject({ type: z.enum(VERBS) }),
  z.looseObject({ type: z.literal("set"), quantity: z.enum(QUANTITIES), value: z.number() }),
  z.looseObject({ type: z.literal("set_range"), low: z.number(), high: z.number() }),
  z.looseObject({ type: z.literal("choose"), choice: z.enum(CHOICES), option: text }),
  z.looseObject({ type: z.enum(["add_item", "complete_item", "remove_item"]), item: text }),
  z.looseObject({ type: z.literal("perform"), task: z.enum(TASKS), values: z.looseObject({}) }),
  z.looseObject({ type: z.literal("intent"), name: text, slots: z.looseObject({}), custom: z.boolean() }),
]);

export const schedulesShape = z.array(
  z.looseObject({
    id: text,
    createdAt: z.number(),
    dueAt: z.number(),
    text,
    language: text,
    speaker: z.looseObject({
      conversationId: text,
      userId: maybeText,
      satelliteId: maybeText,
      deviceId: maybeText,
      areaId: maybeText,
    }),
    commands: z.array(z.looseObject({ entityId: text, action })),
    reverts: z.optional(z.boolean()),
    follows: maybeText,
  }),
) as unknown as z.ZodMiniType<readonly Schedule[]>;

/** A candidate is trusted for nothing wherever it comes from, so its outline is enough. */
const candidate = z.looseObject({ target: z.looseObject({}), wish: z.looseObject({ type: text }) });

export const lessonsShape = z.array(
  z.discriminatedUnion("type", [
    z.looseObject({ type: z.literal("alias"), phrase: text, entityId: text }),
    z.looseObject({ type: z.literal("preference"), phrase: text, amount: z.looseObject({ value: z.number() }) }),
    z.looseObject({ type: z.literal("phrase"), phrase: text, candidate, fingerprint: text }),
  ]),
) as unknown as z.ZodMiniType<readonly Lesson[]>;
