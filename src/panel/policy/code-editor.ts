// CodeMirror, which only the policy editor loads.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Completions } from "../../app/policy-review/completions.ts";

export interface Mark {
  readonly line: number;
  readonly severity: "error" | "warning";
  readonly message: string;
}

export interface CodeSettings {
  readonly text: string;
  readonly label: string;
  readonly example: string;
  readonly completions: Completions;
  onChange(text: string): void;
}

const THEME = EditorView.theme({
  "&": { height: "100%", border: "1px solid var(--divider-color)", borderRadius: "8px" },
  "&.cm-focused": { outline: "2px solid var(--link)", outlineOffset: "-1px" },
  ".cm-scroller": { fontFamily: "var(--monospace)", lineHeight: "1.6", borderRadius: "inherit" },
  ".cm-content": { caretColor: "var(--primary-text-color)" },
  ".cm-gutters": { border: "0", background: "var(--primary-background-color)", color: "var(--secondary-text-color)" },
  ".cm-tooltip": { border: "1px solid var(--divider-color)", background: "var(--card-background-color)" },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--link)" },
  { tag: tags.comment, color: "var(--secondary-text-color)", fontStyle: "italic" },
]);

export class CodeEditor {
  readonly #view: EditorView;

  /** It goes in a shadow root, where CodeMirror's styles need no style element, which the page's CSP forbids. */
  constructor(host: Element, { text, label, example, completions, onChange }: CodeSettings) {
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      yaml(),
      THEME,
      syntaxHighlighting(COLOURS),
      placeholder(example),
      autocompletion({ icons: false, override: [(context) => complete(context, completions)] }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ];
    root.replaceChildren();
    this.#view = new EditorView({ root, parent: root, state: EditorState.create({ doc: text, extensions }) });
  }

  mark(marks: readonly Mark[]): void {
    const diagnostics = marks.map(({ line, severity, message }) => ({ ...this.#spanOf(line), severity, message }));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#spanOf(line).to }, scrollIntoView: true });
    this.#view.focus();
  }

  close(): void {
    this.#view.destroy();
  }

  #spanOf(number: number): { from: number; to: number } {
    const { doc } = this.#view.state;
    const { from, to, text } = doc.line(Math.min(number, doc.lines));
    return { from: from + text.length - text.trimStart().length, to };
  }
}

/** After a rule's key, or in a list under it, the values that it may have. Elsewhere in a rule, the keys. */
function complete({ state: { doc }, pos, explicit }: CompletionContext, known: Completions): CompletionResult | null {
  const line = doc.lineAt(pos);
  const before = line.text.slice(0, pos - line.from);
  const word = /[\p{L}\p{N}_.]*$/u.exec(before)?.[0] ?? "";
  if (before.includes("#") || !(word || explicit || /[:,] $/.test(before))) return null;
  const isItem = (text: string): boolean => /^\s*- [^:]*$/.test(text);
  let above = line.number;
  while (above > 1 && isItem(above === line.number ? before : doc.line(above).text)) above--;
  const own = /(\w+):[^:{]*$/.exec(before)?.[1];
  const heading = above < line.number ? /(\w+):\s*$/.exec(doc.line(above).text)?.[1] : undefined;
  const key = (own ?? heading ?? "").toLowerCase();
  const keys = Object.keys(known).map((label) => ({ label, apply: `${label}: ` }));
  const options = Object.hasOwn(known, key) ? known[key] : own || !/^[\s-]/.test(before) ? undefined : keys;
  return options ? { from: pos - word.length, options, validFor: /^[\p{L}\p{N}_.]*$/u } : null;
}
