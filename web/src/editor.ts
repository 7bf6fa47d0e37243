// A text box that can mark a place. Both the board and the code are typed into one.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Annotation, Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, placeholder } from "@codemirror/view";

/** A longer text would make typing slow. */
export const LONGEST_EDITED = 200_000;

interface Options {
  label: string;
  placeholder: string;
  onInput: (text: string, isPaste: boolean) => void;
  /** Takes a paste that is too long to edit. */
  onLongPaste: (text: string) => void;
  extensions?: Extension;
}

/** On a change that the page made, and not the visitor. */
const byThePage = Annotation.define<true>();

export class Editor {
  private readonly view: EditorView;
  private readonly marks = new Compartment();
  private readonly language = new Compartment();

  constructor(parent: HTMLElement, options: Options) {
    const takeIfLong = (text = "") => text.length > LONGEST_EDITED && (options.onLongPaste(text), true);
    this.view = new EditorView({
      parent,
      extensions: [
        options.extensions ?? [],
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        placeholder(options.placeholder),
        EditorView.contentAttributes.of({ "aria-label": options.label, tabindex: "0" }),
        EditorView.domEventHandlers({
          paste: (event) => takeIfLong(event.clipboardData?.getData("text/plain")),
          drop: (event) => takeIfLong(event.dataTransfer?.getData("text/plain")),
        }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (!docChanged || transactions.some((each) => each.annotation(byThePage))) return;
          const isPaste = transactions.some((each) => each.isUserEvent("input.paste"));
          options.onInput(this.text, isPaste);
        }),
        this.marks.of([]),
        this.language.of([]),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(insert: string) {
    if (this.view.state.toText(insert).eq(this.view.state.doc)) return;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert },
      effects: this.marks.reconfigure([]),
      annotations: byThePage.of(true),
    });
  }

  setLanguage(support: Extension): void {
    this.view.dispatch({ effects: this.language.reconfigure(support) });
  }

  /** Marks a line, and the word at a column of it. Both count from 1, and columns in characters. */
  mark(lineNumber: number | null, column: number | null = null): void {
    const { doc } = this.view.state;
    if (lineNumber === null || lineNumber > doc.lines) {
      return this.view.dispatch({ effects: this.marks.reconfigure([]) });
    }
    const line = doc.line(lineNumber);
    const marks = [Decoration.line({ class: "faulty-line" }).range(line.from)];
    const offset = [...line.text].slice(0, (column ?? 1) - 1).join("").length;
    const word = column === null ? "" : (/^(-?[\w.]+|.)/u.exec(line.text.slice(offset))?.[0] ?? "");
    const from = line.from + offset;
    if (word) marks.push(Decoration.mark({ class: "fault" }).range(from, from + word.length));
    const effects = [this.marks.reconfigure(EditorView.decorations.of(Decoration.set(marks, true)))];
    // Scrolling while the visitor types would take the cursor out of sight.
    this.view.dispatch({
      effects: this.view.hasFocus ? effects : [...effects, EditorView.scrollIntoView(from)],
    });
  }

  focus(): void {
    this.view.focus();
  }
}
