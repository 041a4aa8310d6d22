import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import YAML from "yaml";
import { packagePath } from "../../adapters/package-path.ts";
import { HAZARDS_FILE, isTable, MEANINGS_FILE, merged } from "../../languages/merge.ts";

export const LIMIT = { files: 100, kibibytes: 256, nesting: 12 };

/** Something to tell a translator, and where. */
export interface Finding {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** A value in a file, which knows where it stands. */
export class Entry {
  readonly key: string;
  readonly value: unknown;
  readonly file: string;
  readonly line: number;
  readonly #node: unknown;
  readonly #lines: YAML.LineCounter;

  constructor(key: string, value: unknown, node: unknown, file: string, lines: YAML.LineCounter, offset = 0) {
    this.key = key;
    this.value = value;
    this.file = file;
    this.line = lines.linePos(offset).line;
    this.#node = node;
    this.#lines = lines;
  }

  /** The entries of a table, or the items of a list. */
  get children(): Entry[] {
    const items: readonly unknown[] = YAML.isCollection(this.#node) ? this.#node.items : [];
    return items.map((item, index) => {
      const [key, node, start] = YAML.isPair(item)
        ? [String(item.key), item.value, item.key]
        : [`${index}`, item, item];
      const offset = YAML.isNode(start) ? start.range?.[0] : 0;
      return new Entry(key, Object(this.value)[key], node, this.file, this.#lines, offset);
    });
  }

  child(key: string): Entry | undefined {
    return this.children.find((child) => child.key === key);
  }

  /** With `index`, about that line of a block of text. */
  says(message: string, index?: number): Finding {
    const isBlock = YAML.isScalar(this.#node) && this.#node.type === "BLOCK_LITERAL";
    return { file: this.file, line: this.line + (isBlock && index !== undefined ? index + 1 : 0), message };
  }
}

export interface Folder {
  readonly code: string;
  readonly path: string;
  /** The top entries of every file but those of the hazard words and the meanings. */
  readonly sections: readonly Entry[];
  readonly hazards?: Entry;
  readonly meanings?: Entry;
  readonly data: Readonly<Record<string, unknown>>;
  readonly faults: readonly Finding[];
}

export function folderOf(code: string): string {
  return packagePath("src", "languages", code);
}

export function shippedFolders(): string[] {
  if (!existsSync(folderOf(""))) throw new Error("Checking a language needs Bridle's source, for its English files");
  return readdirSync(folderOf(""))
    .map(folderOf)
    .filter((folder) => existsSync(join(folder, "language.yaml")));
}

export function readFolder(path: string): Folder {
  if (!existsSync(join(path, "language.yaml"))) throw new Error(`There is no language.yaml in ${path}`);
  const names = readdirSync(path).filter((name) => name.endsWith(".yaml"));
  if (names.length > LIMIT.files) throw new Error(`${path} has more than ${LIMIT.files} YAML files`);
  const read = names.sort().map((name) => readFile(join(path, name)));
  const files = read.filter((file) => file instanceof Entry);
  const hazards = files.find(({ file }) => basename(file) === HAZARDS_FILE);
  const meanings = files.find(({ file }) => basename(file) === MEANINGS_FILE);
  const others = files.filter((file) => file !== hazards && file !== meanings);
  return {
    code: basename(resolve(path)).toLowerCase(),
    path,
    sections: others.flatMap(({ children }) => children),
    hazards,
    meanings,
    data: merged(others.map(({ value }) => Object(value))),
    faults: read.flatMap((file) => (file instanceof Entry ? [] : file)),
  };
}

/** The entries of one section, from all of a folder's files. */
export function entriesIn({ sections }: Folder, section: string): Entry[] {
  return sections.filter(({ key }) => key === section).flatMap(({ children }) => children);
}

function readFile(file: string): Entry | Finding {
  const fault = (message: string, line = 1): Finding => ({ file, line, message });
  if (statSync(file).size > LIMIT.kibibytes * 1024) return fault(`This file is over ${LIMIT.kibibytes} KiB. Split it.`);
  const text = new TextDecoder().decode(readFileSync(file)).replaceAll("\r\n", "\n");
  if (text.includes("\ufffd")) return fault("This file is not UTF-8. Save it as UTF-8.");
  const lineCounter = new YAML.LineCounter();
  const document = YAML.parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "silent" });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  const hint =
    error?.code === "DUPLICATE_KEY" ? "" : ' Put "quotes" round a text that begins with { or [ or holds a colon.';
  if (error) return fault(`This is not valid YAML: ${error.message}.${hint}`, lineAt(error.pos[0]));
  let found: Finding | undefined;
  YAML.visit(document, (_, node, path) => {
    const line = (): number => lineAt((node as YAML.Node).range?.[0]);
    if (YAML.isAlias(node)) found ??= fault('Put "quotes" round a text that begins with a star.', line());
    if (YAML.isNode(node) && path.length > 2 * LIMIT.nesting)
      found ??= fault(`This is nested more than ${LIMIT.nesting} deep.`, line());
    return found ? YAML.visit.BREAK : undefined;
  });
  if (found) return found;
  const value = document.toJS() ?? {};
  if (!isTable(value)) return fault("A file must be made of sections, such as words: and replies:.");
  return new Entry("", value, document.contents, file, lineCounter);
}
