type Table = Readonly<Record<string, unknown>>;

/**
 * A language's words laid over the English ones, which stand in for any that it lacks. Where English has a function, the
 * language has a text with `{1}` and `{2|if missing}`, or a text for each sort of plural of the first number.
 */
export function overlaid<Words>(english: Words, own: unknown, code: string): Words {
  if (own === undefined || own === null) return english;
  if (typeof english === "function") return ((...values: unknown[]) => filled(own, values, code)) as Words;
  if (typeof english !== "object" || Array.isArray(english)) return own as Words;
  const entries = Object.entries(own).map(([key, words]) => [key, overlaid((english as Table)[key], words, code)]);
  return { ...english, ...Object.fromEntries(entries) };
}

function filled(own: unknown, values: readonly unknown[], code: string): string {
  const sort = new Intl.PluralRules(code).select(values.find((value) => typeof value === "number") ?? 0);
  const text = String(typeof own === "object" ? ((own as Table)[sort] ?? (own as Table).other) : own);
  return text.replace(/\{(\d)(?:\|([^{}]*))?\}/g, (_, place, missing = "") => String(values[place - 1] ?? missing));
}
