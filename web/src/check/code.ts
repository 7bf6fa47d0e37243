// The visitor's code: its editor, its language, and its place in the browser's storage.

import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Extension, Prec } from "@codemirror/state";
import { keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { element, find } from "../dom";
import { Editor } from "../editor";
import { recall, remember } from "../state";

const CODE_KEY = "ladders.code";
const LANGUAGE_KEY = "ladders.language";
const GRAMMARS: Record<string, Extension | undefined> = {
  python: pythonLanguage,
  python2: pythonLanguage,
  javascript: javascriptLanguage,
  typescript: typescriptLanguage,
};

export interface Language {
  name: string;
  title: string;
}

interface Listeners {
  onChange: () => void;
  onRun: () => void;
  onTooLong: () => void;
}

export class Code {
  readonly editor: Editor;
  private readonly choice = find<HTMLSelectElement>("#language");
  private readonly restore = find("#restore-code");

  constructor(private readonly listeners: Listeners) {
    const run = () => (listeners.onRun(), true);
    this.editor = new Editor(find("#code-editor"), {
      label: "Your solution's code",
      placeholder: "class Solution:\n    def snakesAndLadders(self, board):\n        ...",
      onInput: () => this.changed(),
      onLongPaste: listeners.onTooLong,
      extensions: [
        lineNumbers(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
      ],
    });
    this.editor.text = recall(CODE_KEY) ?? "";
    this.choice.append(element("option", { value: "" }, "Detect it"));
    this.choice.onchange = () => this.changed();
  }

  /** The one that the visitor chose, if any. */
  get language(): string | null {
    return this.choice.value || null;
  }

  offer(languages: Language[]): void {
    this.choice.append(...languages.map(({ name, title }) => element("option", { value: name }, title)));
    this.choice.value = recall(LANGUAGE_KEY) ?? "";
  }

  showDetected(detected: Language | null): void {
    this.choice.options[0].textContent = detected ? `${detected.title} (detected)` : "Detect it";
    this.editor.setLanguage(GRAMMARS[this.language ?? detected?.name ?? ""] ?? []);
  }

  edit(text: string): void {
    this.editor.text = text;
    this.changed();
  }

  /** Puts other code in its place, and offers to bring it back. */
  replace(text: string): void {
    const before = this.editor.text;
    this.choice.value = "";
    this.edit(text);
    if (!before.trim() || before === this.editor.text) return;
    this.restore.hidden = false;
    this.restore.onclick = () => {
      this.restore.hidden = true;
      this.edit(before);
      this.editor.focus();
    };
  }

  private changed(): void {
    remember(CODE_KEY, this.editor.text);
    remember(LANGUAGE_KEY, this.choice.value);
    this.listeners.onChange();
  }
}
