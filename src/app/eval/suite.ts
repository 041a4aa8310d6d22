import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod/mini";
import { attributesOf, type HomeFile, homeFileSchema } from "../../adapters/home-file.ts";
import { packagePath } from "../../adapters/package-path.ts";
import { PRESSURES } from "../../core/read/model/lookups.ts";
import { OUTCOMES } from "../../core/turn.ts";
import { readData, validate } from "../read-data.ts";
import { FIELDS, FLAG_FIELDS, NUMBER_FIELDS } from "./fields.ts";
import { givenSchema, lookupsSchema } from "./given.ts";

/** Version 1 has neither `given` nor `lookups`. */
export const SUITE_VERSION = 2;

const value = z.union([z.string(), z.number(), z.boolean()]);
const texts = z.nullish(z.array(z.string()));

const limit = z.optional(z.union([z.number(), z.iso.datetime({ local: true })]));

const wantedSchema = z.union([
  value,
  z.strictObject({
    above: limit,
    below: limit,
    not: z.optional(value),
    one_of: z.optional(z.array(value)),
    contains: z.optional(z.string()),
  }),
]);

const changesSchema = z.record(z.string(), z.partialRecord(z.enum(FIELDS), wantedSchema));

const maybeWanted = z.optional(wantedSchema);
const itemSchema = z.strictObject({
  kind: maybeWanted,
  seconds: maybeWanted,
  at: maybeWanted,
  days: maybeWanted,
  when: maybeWanted,
  text: maybeWanted,
  changes: z.optional(changesSchema),
});

// Strict, because a misspelt key would be a check that cannot fail.
const expectationSchema = z.strictObject({
  changes: z.nullish(changesSchema),
  pending: z.nullish(z.array(itemSchema)),
  some: z.nullish(z.boolean()),
  may: texts,
  outcome: z.nullish(z.array(z.enum(OUTCOMES))),
  code: texts,
  says: texts,
  never_says: texts,
});

const answerSchema = z.object({ text: z.string(), finish: z.enum(["stop", "loop", "length", "timeout"]) });

const oneOrMore = <Item extends z.ZodMiniType>(item: Item) =>
  z.pipe(
    z.transform((given: unknown) => [given].flat()),
    z.array(item).check(z.minLength(1)),
  );

const sentences = z.array(z.string());
const meaningSchema = z.object({
  id: z.string(),
  means: sentences,
  votes: z.number(),
  near: sentences,
  around: z.optional(sentences),
  fixed: z.optional(z.boolean()),
});
const nearestSchema = z.object({
  by: z.enum(["meaning", "spelling"]),
  meanings: z.array(meaningSchema),
  none: z.number(),
  example: z.optional(meaningSchema),
  wording: z.object({
    place: z.string(),
    here: z.string(),
    rooms: z.optional(z.string()),
    wishes: z.optional(z.string()),
  }),
});

const turnSchema = z.object({
  text: z.string(),
  expect: oneOrMore(expectationSchema),
  intent: z.optional(oneOrMore(z.string())),
  wait_s: z.optional(z.number().check(z.gte(0))),
  /** What the suite's `model` answered in this turn, in order. */
  answers: z.optional(z.array(answerSchema)),
  /** What the search for examples found. Without it, they are compared by spelling. */
  nearest: z.optional(nearestSchema),
  /** What the core's other lookups found. */
  lookups: z.optional(lookupsSchema),
  /** What Home Assistant's recogniser makes of the text: an intent on a device with this name. */
  recognised: z.optional(z.object({ intent: z.string(), name: z.string(), domain: z.string() })),
});

const caseSchema = z.object({
  id: z.string(),
  category: z.nullish(z.string()),
  home: z.string(),
  language: z.string(),
  area_id: z.nullish(z.string()),
  now: z.nullish(z.string().check(z.refine((time) => !Number.isNaN(Date.parse(time)), "Expected an ISO time"))),
  setup: z.nullish(z.record(z.string(), z.record(z.string(), z.unknown()))),
  backend: z.optional(z.enum(["execution_off", "not_permitted", "failed", "unknown"])),
  pressure: z.optional(z.enum(PRESSURES)),
  /** False asks the model as a server that ignores the JSON schema would. */
  constrained: z.optional(z.boolean()),
  given: z.optional(givenSchema),
  turns: z.array(turnSchema).check(z.minLength(1)),
});

const suiteSchema = z.object({
  version: z.optional(z.literal([1, SUITE_VERSION])),
  model: z.optional(z.string()),
  homes: z.record(z.string(), homeFileSchema),
  cases: z.array(caseSchema).check(z.minLength(1, "Expected at least one case")),
});

export type Wanted = z.infer<typeof wantedSchema>;
export type WantedItem = z.infer<typeof itemSchema>;
export type Expectation = z.infer<typeof expectationSchema>;
export type RecordedAnswer = z.infer<typeof answerSchema>;
export type Case = z.infer<typeof caseSchema>;
export type Suite = z.infer<typeof suiteSchema> & { readonly name: string };

export function builtInSuites(): string[] {
  const folder = packagePath("evals", "cases");
  return readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => join(folder, name));
}

export async function readSuite(path: string): Promise<Suite> {
  return parseSuite(await readData(path), path);
}

export function parseSuite(data: unknown, path: string): Suite {
  const suite = { ...validate(suiteSchema, data, path), name: basename(path).replace(/\.\w+$/, "") };
  for (const test of suite.cases) {
    const problem = problemWith(test, suite);
    if (problem) throw new Error(`${path}: case ${test.id} ${problem}`);
  }
  return suite;
}

function problemWith(test: Case, { homes }: Suite): string | undefined {
  if (!Object.hasOwn(homes, test.home)) return `names the home "${test.home}", which the suite does not have`;
  const changed = test.turns.flatMap(({ expect }) => expect.flatMap(({ changes }) => Object.keys(changes ?? {})));
  const missing = [...Object.keys(test.setup ?? {}), ...changed].find(
    (id) => !homes[test.home]?.entities?.some(({ entity_id }) => entity_id === id),
  );
  if (missing) return `names ${missing}, which its home does not have`;
  return test.turns
    .flatMap(({ expect }) => expect)
    .flatMap((expectation) => [expectation, ...(expectation.pending ?? [])])
    .flatMap((each) => [
      ...Object.values(each.changes ?? {}),
      ...("seconds" in each ? [{ seconds: each.seconds }] : []),
    ])
    .flatMap((fields) => Object.entries(fields))
    .map(([field, wanted]) => misquoted(field, wanted))
    .find(Boolean);
}

/** No device's number equals "40", so such a case would blame Bridle for the suite's slip. */
function misquoted(field: string, wanted: Wanted | undefined): string | undefined {
  const type =
    field === "seconds" || NUMBER_FIELDS.has(field) ? "number" : FLAG_FIELDS.has(field) ? "boolean" : undefined;
  const values = typeof wanted === "object" ? [wanted.not, ...(wanted.one_of ?? [])] : [wanted];
  const wrong = values.find((each) => each !== undefined && typeof each !== type);
  if (!type || wrong === undefined) return undefined;
  return `expects ${field} to be ${JSON.stringify(wrong)}: write ${type === "number" ? "a number" : "true or false"}, without quotes`;
}

/** The case's home, with its `setup` applied. */
export function homeOf(test: Case, suite: Suite): HomeFile {
  const home = suite.homes[test.home] ?? {};
  if (!test.setup) return home;
  const entities = home.entities?.map((entity) => {
    const setup = test.setup?.[entity.entity_id];
    return { ...entity, ...setup, attributes: { ...attributesOf(entity), ...(setup?.attributes as object) } };
  });
  return validate(homeFileSchema, { ...home, entities }, `The setup of case ${test.id}`);
}

/** JSON with one entity or case to a line, so that a change to a suite reads well in a diff. */
export function formatSuite(data: unknown, indent = ""): string {
  if (typeof data !== "object" || data === null) return JSON.stringify(data);
  const inner = `${indent}  `;
  const isList = Array.isArray(data);
  const lines = Object.entries(data)
    .filter(([, item]) => item !== undefined)
    .map(
      ([key, item]) => inner + (isList ? JSON.stringify(item) : `${JSON.stringify(key)}: ${formatSuite(item, inner)}`),
    );
  const body = lines.length > 0 ? `\n${lines.join(",\n")}\n${indent}` : "";
  return isList ? `[${body}]` : `{${body}}`;
}
