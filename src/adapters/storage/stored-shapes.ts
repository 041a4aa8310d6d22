import * as z from "zod/mini";
import { VERBS } from "../../core/action.ts";
import type { Lesson } from "../../core/memory.ts";
import { LIMITS, type Schedule } from "../../core/scheduling/schedule.ts";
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

const commands = z.array(z.looseObject({ entityId: text, action }));
const maybeNumber = z.optional(z.number());
const maybeFlag = z.optional(z.boolean());
const timeSpec = z.looseObject({ hour: maybeNumber, minute: maybeNumber, days: z.optional(z.array(z.number())) });

/** Version 1 held only later commands, and so no `kind`. */
export const SCHEDULES_VERSION = 2;

export const schedulesShape = z.array(
  z.looseObject({
    id: text,
    kind: z._default(z.enum(Object.keys(LIMITS)), "schedule"),
    createdAt: z.number(),
    dueAt: maybeNumber,
    text,
    language: text,
    speaker: z.looseObject({
      conversationId: text,
      userId: maybeText,
      satelliteId: maybeText,
      deviceId: maybeText,
      areaId: maybeText,
    }),
    when: z.optional(timeSpec),
    trigger: z.optional(
      z.looseObject({
        condition: z.looseObject({ test: text, entityIds: z.array(text) }),
        said: text,
        heldMs: maybeNumber,
      }),
    ),
    commands,
    sequels: z.optional(z.array(z.looseObject({ commands, when: timeSpec }))),
    label: maybeText,
    everyMs: z.optional(z.number().check(z.positive())),
    lengthMs: maybeNumber,
    leftMs: maybeNumber,
    reverts: maybeFlag,
    follows: maybeText,
  }),
) as unknown as z.ZodMiniType<readonly Schedule[]>;

/** A candidate is trusted for nothing wherever it comes from, so its outline is enough. */
const candidate = z.looseObject({ target: z.looseObject({}), wish: z.looseObject({ type: text }) });

export const lessonsShape = z.array(
  z.discriminatedUnion("type", [
    z.looseObject({ type: z.literal("alias"), phrase: text, entityId: text }),
    z.looseObject({ type: z.literal("preference"), phrase: text, amount: z.looseObject({ value: z.number() }) }),
    z.looseObject({ type: z.literal("misheard"), phrase: text, meant: text }),
    z.looseObject({
      type: z.literal("phrase"),
      phrase: text,
      means: maybeText,
      meaning: maybeText,
      candidate: z.optional(candidate),
      fingerprint: maybeText,
    }),
  ]),
) as unknown as z.ZodMiniType<readonly Lesson[]>;
