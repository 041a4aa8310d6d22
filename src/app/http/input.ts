import * as z from "zod/mini";
import { Refusal } from "./refusal.ts";

export const shortText = z.string().check(z.maxLength(200));

export const languageTag = z.string().check(z.regex(/^[a-z]{2,3}([-_][a-z0-9]{1,8}){0,3}$/i, "a tag such as en"));

/** A whole number from 1, as a body or a query string has it. */
export function countUpTo(max: number, fallback: number): z.ZodMiniType<number> {
  return z._default(z.pipe(z.coerce.number(), z.int().check(z.gte(1), z.lte(max))), fallback);
}

/** The input as the schema reads it, or a refusal that names each faulty field. */
export function parsed<Schema extends z.ZodMiniType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 5).map((issue) => {
    if (issue.code === "unrecognized_keys") return `Unknown field: ${issue.keys.slice(0, 5).join(", ")}.`;
    return `${issue.path.join(".") || "The body"}: expected ${expectation(issue)}.`;
  });
  throw new Refusal("bad_request", faults.join(" "));
}

function expectation(issue: z.core.$ZodIssue): string {
  if (issue.code === "invalid_type") return issue.expected;
  if (issue.code === "invalid_value") return `one of ${issue.values.join(", ")}`;
  if (issue.code !== "too_big" && issue.code !== "too_small") return issue.message;
  const bound = issue.code === "too_big" ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
  return issue.origin === "string" ? `a length of ${bound}` : bound;
}
