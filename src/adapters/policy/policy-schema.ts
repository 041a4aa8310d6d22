import * as z from "zod/mini";
import { HINTS, LEVELS } from "../../core/policy/policy.ts";
import { ACTION_NAMES, domains, QUANTITIES } from "../../domains/index.ts";

export const MAX_RULES = 500;

// Every scalar arrives as text, so that an id such as 0123 or 12e4 is never taken for a number.
const text = (what: string) =>
  z.string({ error: `expected ${what}` }).check(z.trim(), z.minLength(1, `expected ${what}`));
const word = (what: string) => text(what).check(z.toLowerCase());

function oneOf<const Options extends readonly string[]>(options: Options) {
  const what = `one of ${options.join(", ")}`;
  return z.pipe(
    word(what).check(z.overwrite((value) => value.replace(/[\s-]+/g, "_"))),
    z.enum(options, { error: ({ input }) => `"${input}" is not ${what}` }),
  );
}

/** One item, several with commas between, or a list. An empty one is an error, lest it widen an `allow`. */
function listOf<Item>(item: z.ZodMiniType<Item>) {
  const items = z.array(item, { error: "expected a value or a list" }).check(z.minLength(1, "the list is empty"));
  const spread = z.transform((value: unknown) => (typeof value === "string" ? value.split(/[,，]/) : value));
  return z.pipe(spread, items);
}

/** A section may be left with nothing under it. */
function section<Content>(content: z.ZodMiniType<Content>, empty: unknown) {
  return z.prefault(
    z.pipe(
      z.transform((value: unknown) => value || empty),
      content,
    ),
    empty,
  );
}

function mapping<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const keys = Object.keys(shape).join(", ");
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? `"${issue.keys[0]}" is not one of ${keys}` : `expected keys among ${keys}`,
  });
}

const numeral = (pattern: RegExp, what: string) =>
  z.pipe(
    text(what).check(z.regex(pattern, { error: ({ input }) => `"${input}" is not ${what}` })),
    z.transform((value: string) => Number.parseFloat(value)),
  );
const bound = z.optional(numeral(/^-?\d+(\.\d+)? ?%?$/, "a number, such as 40 or 21.5"));
const limit = z.optional(numeral(/^[1-9]\d{0,5}$/, "a whole number from 1 to 999999"));

const bounds = mapping({ min: bound, max: bound }).check(
  z.refine(({ min, max }) => min !== undefined || max !== undefined, "give min, max or both"),
  z.refine(({ min = -Infinity, max = Infinity }) => min <= max, "min is above max"),
);

const CLOCK = String.raw`([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)(?::00)?`;
const SPAN = new RegExp(String.raw`^${CLOCK}\s*(?:[-–—~]|to)\s*${CLOCK}$`);
const SPAN_WANTED = "a span of the 24-hour clock, such as 22:00-07:00";

const time = z.pipe(
  word(SPAN_WANTED).check(z.regex(SPAN, { error: ({ input }) => `"${input}" is not ${SPAN_WANTED}` })),
  z.transform((span: string) => {
    const [, fromHour = 0, fromMinute = 0, toHour = 0, toMinute = 0] = (SPAN.exec(span) ?? []).map(Number);
    return { from: fromHour * 60 + fromMinute, to: toHour * 60 + toMinute };
  }),
);

const ID_WANTED = "an entity id, such as light.desk or light.*";
const entityId = word(ID_WANTED).check(
  z.regex(/^[\w*]+\.[\p{L}\p{N}_*]+$/u, { error: ({ input }) => `"${input}" is not ${ID_WANTED}` }),
);

const rule = mapping({
  name: z.optional(text("a name")),
  decision: z.optional(oneOf(LEVELS)),
  entity: z.optional(listOf(entityId)),
  area: z.optional(listOf(word("a room's name or id"))),
  domain: z.optional(listOf(oneOf([...domains.keys(), "intent"]))),
  device_class: z.optional(listOf(word("a device class"))),
  name_suggests: z.optional(listOf(oneOf(HINTS))),
  action: z.optional(listOf(oneOf(ACTION_NAMES))),
  user: z.optional(listOf(word("a user's id"))),
  satellite: z.optional(listOf(word("a satellite's entity id or device id"))),
  time: z.optional(time.check(z.refine(({ from, to }) => from !== to, "it starts when it ends"))),
  range: z.optional(mapping(Object.fromEntries(QUANTITIES.map((quantity) => [quantity, z.optional(bounds)])))),
}).check(z.refine(({ decision, range }) => !!(decision ?? range), "a rule needs a decision or a range"));

export const policySchema = section(
  mapping({
    version: z.optional(z.literal("1", { error: "this Bridle reads version 1" })),
    rules: section(
      z
        .array(rule, { error: 'expected a list, with "- " before each rule' })
        .check(z.maxLength(MAX_RULES, `the limit is ${MAX_RULES} rules`)),
      [],
    ),
    confine: section(
      z.union([z.tuple([]), listOf(word("a satellite's id"))], {
        error: "expected satellites' entity ids or device ids",
      }),
      [],
    ),
    limits: section(mapping({ per_speaker: limit, per_device: limit, devices_per_sentence: limit }), {}),
  }),
  {},
);
