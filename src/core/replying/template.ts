/**
 * A reply as a language file writes it. In a text, `{name}` is a value, `{name|form}` a value in some form, `{|other}` another
 * reply, and a part in `[brackets]` is left out if a value in it is missing. Of a list, the first whose values are all there
 * is used. A table picks by the value named in `by`: its own key, `one` for 1 or a list of one, a key like `*lamp|* #` that
 * fits, else `other`. With no `by` it picks by `it`, or inside another table by what was asked for: `{name|the:dative}`.
 */
export type Template = string | readonly Template[] | Table;

type Table = { readonly [key: string]: Template };

export type Values = Readonly<Record<string, unknown>>;

/** What wording needs of a language. */
export interface Wordbook {
  readonly code: string;
  /** Its replies, and the pieces that they are made of, by name. */
  readonly texts: Readonly<Record<string, Template>>;
  readonly forms: Readonly<Record<string, Form>>;
  /** From Sunday and from January. The days hold `{date}` and `{year}`. */
  readonly dates: Readonly<Record<"weekdays" | "months" | "days" | "daysWithYear", readonly string[]>>;
  /** For a reply that it lacks. The whole reply is taken from here, so that no sentence mixes two languages. */
  readonly fallback?: Wordbook;
}

/** A way of saying a value that code provides, as a list or a particle needs. `around` are the reply's other values. */
export type Form = (value: never, argument: string | undefined, book: Wordbook, around: Values) => unknown;

export const PIECE = /\[([^[\]]*)\]|\{([^{}]*)\}/g;

/** Undefined where the language has no such reply, or a value that it needs is missing. Values are never read as templates. */
export function render(name: string, values: object, book: Wordbook): string | undefined {
  return piece(name, values, book) ?? (book.fallback && piece(name, values, book.fallback));
}

/** Like `render`, for a piece of a sentence, which must be in the language itself. */
export function piece(name: string, values: object, book: Wordbook): string | undefined {
  return fill(own(book.texts, name), values as Values, book, "it");
}

/** One value in one form, such as `duration` or `list:3`. */
export function worded(value: unknown, form: string, book: Wordbook): string {
  return String(inForm(value, form, {}, book) ?? (book.fallback && inForm(value, form, {}, book.fallback)) ?? "");
}

function fill(template: Template | undefined, values: Values, book: Wordbook, by: "it" | "as"): string | undefined {
  if (template === undefined || template === null) return undefined;
  if (typeof template !== "object") return fillText(String(template), values, book);
  if (Array.isArray(template)) {
    return template.reduce<string | undefined>((text, each) => text ?? fill(each, values, book, by), undefined);
  }
  const table = template as Table;
  const picked =
    table.by === undefined && by === "as"
      ? variant(table, values.as)
      : (entry(table, evaluate(String(table.by ?? by), values, book)) ?? table.other);
  return fill(picked, values, book, "as");
}

/** `doing,done` asks for the first that is there. Failing that, the table's first entry is the plain one. */
function variant(table: Table, asked: unknown): Template | undefined {
  const found = asked === undefined ? [] : String(asked).split(",");
  const [wanted] = found.flatMap((each) => [entry(table, each)].filter((template) => template !== undefined));
  return wanted ?? (asked === undefined ? undefined : table.other) ?? Object.values(table)[0];
}

function entry(table: Table, value: unknown): Template | undefined {
  const key = String(Array.isArray(value) ? value.length : value);
  const exact = (key === "by" ? undefined : own(table, key)) ?? (key === "1" ? table.one : undefined);
  if (exact !== undefined || value === undefined) return exact;
  return Object.entries(table).find(([shape]) => /[*#|]/.test(shape) && fitting(shape).test(key))?.[1];
}

const shapes = new Map<string, RegExp>();

/** In a key, `|` parts alternatives, `*` is any text and `#` a number. */
function fitting(shape: string): RegExp {
  const alternatives = shape.split("|").map((each) => each.trim().replace(/[.+?^${}()[\]\\]/g, "\\$&"));
  const source = alternatives.join("|").replaceAll("*", ".*").replaceAll("#", "\\d+").replaceAll("'", "['’]");
  const expression = shapes.get(shape) ?? new RegExp(`^(?:${source})$`, "is");
  shapes.set(shape, expression);
  return expression;
}

function fillText(text: string, values: Values, book: Wordbook): string | undefined {
  let isWhole = true;
  const filled = text.replace(PIECE, (_, optional: string | undefined, expression: string) => {
    if (optional !== undefined) return fillText(optional, values, book) ?? "";
    const value = evaluate(expression, values, book);
    isWhole &&= value !== undefined && value !== null;
    return Array.isArray(value) ? value.join("") : String(value);
  });
  return isWhole ? filled : undefined;
}

function evaluate(expression: string, values: Values, book: Wordbook): unknown {
  const [path = "", ...forms] = expression.split("|").map((each) => each.trim());
  const start = path ? path.split(".").reduce<unknown>((from, key) => own(Object(from), key), values) : values;
  return forms.reduce((value, form) => inForm(value, form, values, book), start);
}

/** A form is one that code provides, or else another reply, in which the value is `it`. A list takes it item by item. */
function inForm(value: unknown, form: string, values: Values, book: Wordbook): unknown {
  if (value === undefined || value === null) return undefined;
  const [name = "", argument] = form.split(":");
  const provided = own(book.forms, name);
  if (provided) return provided(value as never, argument, book, values);
  if (Array.isArray(value)) {
    if (!own(book.texts, name)) return undefined;
    return value.flatMap((item) => inForm(item, form, values, book) ?? []);
  }
  const as = argument ?? values.as;
  if (value === values) return piece(name, { ...values, as }, book);
  return piece(name, { ...(typeof value === "object" ? value : values), it: value, as }, book);
}

export function own<Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
