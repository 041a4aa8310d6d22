import YAML from "yaml";

/** A YAML file that a person wrote, with the lines that a message about it needs. Lines count from 1. */
export interface OwnerYaml {
  readonly document: YAML.Document;
  /** The first error of syntax. It never quotes the text, which may hold a secret. */
  readonly fault?: { readonly line: number; readonly cause: string };
  /** The line of the key or item at a path; for one that is missing, of the nearest that holds it. */
  lineOf(path: readonly PropertyKey[]): number;
}

export function parseOwnerYaml(text: string, options: Parameters<typeof YAML.parseDocument>[1] = {}): OwnerYaml {
  const lineCounter = new YAML.LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  // Text pasted from a web page, or typed with a Chinese keyboard, has spaces that YAML would take for letters.
  const clean = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00A0\u3000]/g, " ");
  const document = YAML.parseDocument(clean, { ...options, merge: true, lineCounter, prettyErrors: false });

  const faults = [...document.errors, ...document.warnings].map(({ code, message, pos }) => ({
    line: lineAt(pos[0]),
    cause: code === "MULTIPLE_DOCS" ? "the file holds more than one YAML document" : message,
  }));
  YAML.visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document))
        faults.push({ line: lineAt(alias.range?.[0]), cause: "this alias has no anchor before it" });
    },
  });

  const lineOf = (path: readonly PropertyKey[]): number => {
    if (path.length === 0) return 1;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = YAML.isMap(parent)
      ? parent.items.find(({ key }) => String(key) === path.at(-1))?.key
      : document.getIn(path, true);
    return YAML.isNode(node) ? lineAt(node.range?.[0]) : lineOf(path.slice(0, -1));
  };
  return { document, fault: faults[0], lineOf };
}
