import english from "../../translations/en.yaml";

/** A file of translations/, which labels the add-on's Configuration tab. */
export interface OptionLabels {
  readonly configuration: Readonly<Record<string, { readonly name: string }>>;
}

export const ENGLISH_LABELS = english as OptionLabels;
const OUTSIDE_ONLY = ["ha_url", "ha_token", "ha_config_dir", "api_token", "data_dir", "config_dir"];

/**
 * Calls each option in a piece of advice what its reader will find it under: its label in the add-on, and elsewhere,
 * where there are no `labels`, its variable. The key follows, for an options file.
 */
export function withOptionNames(advice: string, labels?: OptionLabels): string {
  // A key of one word, such as `model`, cannot be told from the word.
  return advice.replace(/(?<![\w./(])[a-z]+(?:_[a-z]+)+(?![\w/]|\.\w)/g, (key) => {
    if (!Object.hasOwn(ENGLISH_LABELS.configuration, key) && !OUTSIDE_ONLY.includes(key)) return key;
    const label = labels?.configuration[key]?.name;
    return `${label ? `“${label}”` : `BRIDLE_${key.toUpperCase()}`} (${key})`;
  });
}
