import type { Entity } from "./home.ts";
import type { Json, JsonObject } from "./json.ts";

/** One of a script's inputs, with its selector read. */
export interface Field {
  readonly key: string;
  readonly label: string;
  /** The selector's name, such as `number`. A field with none takes text. */
  readonly type: string;
  readonly required: boolean;
  readonly default?: Json;
  readonly multiple: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly unit?: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
  /** Those that an entity may be of. Absent: any. */
  readonly domains?: readonly string[];
}

// A selector is whatever its author typed, so any part may be absent or of another type.
const objectIn = (value: Json | undefined): JsonObject => Object(value ?? {});
const textIn = (value: Json | undefined): string | undefined => (typeof value === "string" ? value : undefined);
const numberIn = (value: Json | undefined): number | undefined => (typeof value === "number" ? value : undefined);
const listIn = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : value ? [value] : []);

export function fieldsOf({ fields = {} }: Entity): Field[] {
  return Object.entries(fields).map(([key, field]) => {
    const [type, given] = Object.entries(field.selector ?? {})[0] ?? ["text"];
    const settings = objectIn(given);
    const domains = [settings, ...listIn(settings.filter)].flatMap((filter) => listIn(objectIn(filter).domain));
    return {
      key,
      label: field.name ?? key.replaceAll("_", " "),
      type,
      required: field.required === true,
      default: field.default,
      multiple: settings.multiple === true,
      min: numberIn(settings.min),
      max: numberIn(settings.max),
      unit: textIn(settings.unit_of_measurement),
      options: listIn(settings.options).map((option) => {
        const value = String(typeof option === "object" ? objectIn(option).value : option);
        return { value, label: textIn(objectIn(option).label) ?? value };
      }),
      domains: domains.length > 0 ? domains.map(String) : undefined,
    };
  });
}
