import type { Language } from "../language.ts";

/**
 * A reply as a language file writes it. In a text, `{name}` is a value, `{name|form}` a value in some form, `{|other}` another
 * reply, and a part in `[brackets]` is left out if a value in it is missing. Of a list, the first whose values are all there
 * is used. A table picks by the value named in `by`: its own key, `one` or `other` for a number or a list, else `other`.
 */
export type Template = string | readonly Template[] | { readonly [key: string]: Template };

type Values = Readonly<Record<string, unknown>>;

/** A way of saying a value that code provides, as a list or a Korean particle needs. */
export type Form = (value: never, argument: string | undefined) => unknown;

const PIECE = /\[([^[\]]*)\]|\{([^{}]*)\}/g;

/** Undefined where the language has no such reply, or a value that it needs is missing. Values are never read as templates. */
export function render(name: string, values: object, language: Language): string | undefined {
  const template = own(language.texts, name);
  return template === undefined ? undefined : fill(template, values as Values, language);
}

function fill(template: Template, values: Values, language: Language): string | undefined {
  if (typeof template === "string") return fillText(template, values, language);
  if (Array.isArray(template)) {
    for (const each of template) {
      const text = fill(each, values, language);
      if (text !== undefined) return text;
    }
    return undefined;
  }
  const table = template as Readonly<Record<string, Template>>;
  const value = evaluate(String(table.by ?? "it"), values, language);
  const count = Array.isArray(value) ? value.length : value;
  const chosen = (count === "by" ? undefined : own(table, String(count))) ?? (count === 1 ? table.one : undefined);
  const picked = chosen ?? table.other;
  return picked === undefined ? undefined : fill(picked, values, language);
}

function fillText(text: string, values: Values, language: Language): string | undefined {
  let isWhole = true;
  const filled = text.replace(PIECE, (_, optional: string | undefined, expression: string) => {
    if (optional !== undefined) return fillText(optional, values, language) ?? "";
    const value = evaluate(expression, values, language);
    isWhole &&= value !== undefined && value !== null;
    return Array.isArray(value) ? value.join("") : String(value);
  });
  return isWhole ? filled : undefined;
}

function evaluate(expression: string, values: Values, language: Language): unknown {
  const [path = "", ...forms] = expression.split("|").map((piece) => piece.trim());
  const start = path ? path.split(".").reduce<unknown>((from, key) => own(Object(from), key), values) : values;
  return forms.reduce((value, form) => inForm(value, form, values, language), start);
}

/** A form is one that code provides, or else another reply, in which the value is `it`. A list takes it item by item. */
function inForm(value: unknown, form: string, values: Values, language: Language): unknown {
  if (value === undefined || value === null) return undefined;
  const [name = "", argument] = form.split(":");
  const provided = own(language.forms, name);
  if (provided) return provided(value as never, argument);
  if (Array.isArray(value)) return value.flatMap((item) => inForm(item, form, values, language) ?? []);
  if (value === values) return render(name, values, language);
  return render(name, typeof value === "object" ? { ...value, it: value } : { ...values, it: value }, language);
}

function own<Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
