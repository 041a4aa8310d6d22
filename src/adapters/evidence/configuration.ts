import { parse } from "node:path";
import { isMap, isScalar, isSeq, LineCounter, parseAllDocuments, type Scalar } from "yaml";
import type { Passage } from "../../core/research/lookups.ts";
import { isSecretKey, withoutSecrets } from "./secrets.ts";

const MAX_VALUE = 200;
const MAX_DEPTH = 20;
/** The keys that tell one item of a list from the next. */
const LABELS = ["alias", "name", "friendly_name", "platform"];
/** The keys that say what an automation or a script does, which a question about any of its settings may mention. */
const ACTS = /^(?:alias|service|action|entity_id)$/;

interface Setting {
  /** The keys and item names that lead to it, ending in its own key. */
  readonly path: readonly string[];
  /** Undefined for a secret. */
  readonly value?: string;
  readonly line: number;
}

export function isConfiguration(path: string): boolean {
  return /\.(?:ya?ml|json|conf|cfg|ini|toml)$/i.test(path);
}

/** Each setting of a file as a passage. A secret's value goes no further than this. */
export function settingPassages(text: string, source: string): Passage[] {
  const settings = /\.(?:ya?ml|json)$/i.test(source) ? nestedSettings(text) : flatSettings(text);
  const acts = new Map<string, string>();
  for (const { path, value = "" } of settings) {
    const [item = ""] = path;
    if (ACTS.test(path.at(-1) ?? "") && withoutSecrets(value) === value)
      acts.set(item, `${acts.get(item) ?? ""} ${value}`.slice(0, MAX_VALUE));
  }
  return settings.map(({ path, value, line }, position) => {
    const words = path.map((key) => withoutSecrets(key).replaceAll("_", " ").slice(0, MAX_VALUE));
    const safe = value === undefined || withoutSecrets(value) !== value ? undefined : value.replace(/\s+/g, " ").trim();
    const said = safe && safe.length > MAX_VALUE ? `${safe.slice(0, MAX_VALUE).replace(/\S*$/, "")}…` : safe;
    return {
      source,
      title: parse(source).name,
      headings: words.slice(0, -1),
      text: `${words.at(-1)}: ${said ?? "withheld"}`,
      introduction: /automation|script/.test(source) ? acts.get(path[0] ?? "") : undefined,
      position,
      setting: { name: words.join(" "), value: said, line },
    };
  });
}

function nestedSettings(text: string): Setting[] {
  const lineCounter = new LineCounter();
  const settings: Setting[] = [];
  const visit = (node: unknown, path: readonly string[], secret: boolean): void => {
    if (path.length > MAX_DEPTH) return;
    const items = isSeq(node) ? node.items : [node];
    const scalars = items.filter((item): item is Scalar => isScalar(item) && item.value !== "");
    if (scalars[0] && path.length > 0) {
      const hidden = secret || scalars.some(({ tag }) => tag === "!secret" || tag === "!env_var");
      const value = scalars
        .map((scalar) => `${scalar.tag?.startsWith("!include") ? "included from " : ""}${scalar.value}`)
        .join(", ");
      settings.push({
        path,
        value: hidden ? undefined : value,
        line: lineCounter.linePos(scalars[0].range?.[0] ?? 0).line,
      });
    }
    for (const map of items.filter(isMap)) {
      const label = LABELS.map((key) => map.get(key, true)).find((each) => isScalar(each) && !each.tag);
      const inside = label && isSeq(node) && !secret ? [...path, String(label)] : path;
      for (const { key, value } of map.items)
        visit(value, [...inside, String(key)], secret || isSecretKey(String(key)));
    }
  };
  // The failsafe schema keeps values as they are written, so 07:30 and 0755 are not turned into other numbers.
  for (const document of parseAllDocuments(text, { schema: "failsafe", lineCounter, uniqueKeys: false })) {
    // What a broken file's lines belong to is a guess, and a wrong guess could read out a secret.
    if (document.errors.length === 0) visit(document.contents, [], false);
  }
  return settings;
}

function flatSettings(text: string): Setting[] {
  let section: string[] = [];
  return text.split(/\r?\n/).flatMap((content, at) => {
    const heading = /^\[(.+)\]/.exec(content)?.[1];
    if (heading) section = [heading];
    const [, key, value] = /^([a-z][\w.-]*)(?:\s*[=:]\s*|\s+)(\S.*)/i.exec(content.trim()) ?? [];
    if (!key || !value) return [];
    const path = [...section, key];
    return { path, value: path.some(isSecretKey) ? undefined : value.replace(/^"(.*)"$/, "$1"), line: at + 1 };
  });
}
