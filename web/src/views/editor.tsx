// A text box that can mark a place. Both the board and the code are typed into one.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  Annotation,
  Compartment,
  type Extension,
  StateEffect,
  StateField,
  type Transaction,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, placeholder } from "@codemirror/view";
import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LONGEST_EDITED } from "../files";

export interface Input {
  text: string;
  isPaste: boolean;
  /** Whether there was a text, and nothing of it is left. */
  replacesAll: boolean;
}

interface Options {
  text: ReadonlySignal<string>;
  label: string;
  placeholder: string;
  onInput: (input: Input) => void;
  /** Takes a paste that is too long to edit. */
  onLongPaste: (text: string) => void;
  /** Whether a paste is to take this text's place, and not to join it. */
  givesWay: (text: string) => boolean;
  extensions?: Extension;
}

/** Both count from 1, and columns in characters. */
interface Place {
  line?: number | null;
  column?: number | null;
}

/** On a change that the page made, and not the visitor. */
const byThePage = Annotation.define<true>();

const setMarks = StateEffect.define<DecorationSet>();

/** The marks move with the text as it is edited, until new ones come. */
const marksField = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** It outlives its view, and so does what can be undone in it. */
export class Editor {
  readonly view: EditorView;
  private readonly language = new Compartment();
  private isBeingTyped = false;

  constructor(private readonly options: Options) {
    this.view = new EditorView({
      doc: options.text.peek(),
      extensions: [
        options.extensions ?? [],
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        placeholder(options.placeholder),
        EditorView.contentAttributes.of({ "aria-label": options.label, tabindex: "0" }),
        EditorView.domEventHandlers({
          paste: (event) => this.takeWhole(event.clipboardData?.getData("text/plain")),
          drop: (event) => this.takeWhole(event.dataTransfer?.getData("text/plain")),
        }),
        EditorView.updateListener.of(({ transactions }) => transactions.forEach((each) => this.tell(each))),
        marksField,
        this.language.of([]),
      ],
    });
    options.text.subscribe((text) => this.show(text));
  }

  setLanguage(support: Extension): void {
    this.view.dispatch({ effects: this.language.reconfigure(support) });
  }

  /** Marks a line, and the word at a column of it. */
  mark({ line: lineNumber, column }: Place): void {
    const { doc } = this.view.state;
    if (!lineNumber || lineNumber > doc.lines)
      return this.view.dispatch({ effects: setMarks.of(Decoration.none) });
    const line = doc.line(lineNumber);
    const marks = [Decoration.line({ class: "faulty-line" }).range(line.from)];
    const offset = [...line.text].slice(0, (column ?? 1) - 1).join("").length;
    const word = column ? (/^(-?[\w.]+|.)/u.exec(line.text.slice(offset))?.[0] ?? "") : "";
    const from = line.from + offset;
    if (word) marks.push(Decoration.mark({ class: "fault" }).range(from, from + word.length));
    const effects = [setMarks.of(Decoration.set(marks, true))];
    // Scrolling while the visitor types would take the cursor out of sight.
    const staysPut = this.isBeingTyped && this.view.hasFocus;
    this.view.dispatch({
      effects: staysPut
        ? effects
        : [...effects, EditorView.scrollIntoView(from, { yMargin: 40, xMargin: 40 })],
    });
  }

  private show(insert: string): void {
    const { state } = this.view;
    if (state.toText(insert).eq(state.doc)) return;
    this.isBeingTyped = false;
    this.view.dispatch({
      changes: { from: 0, to: state.doc.length, insert },
      effects: setMarks.of(Decoration.none),
      annotations: byThePage.of(true),
    });
  }

  /** Whether what came in has been dealt with. */
  private takeWhole(insert = ""): boolean {
    const { doc, selection } = this.view.state;
    if (insert.length > LONGEST_EDITED) {
      this.options.onLongPaste(insert);
    } else if (insert && selection.main.empty && this.options.givesWay(doc.toString())) {
      this.view.dispatch({ changes: { from: 0, to: doc.length, insert }, userEvent: "input.paste" });
    } else {
      return false;
    }
    return true;
  }

  private tell(edit: Transaction): void {
    if (!edit.docChanged || edit.annotation(byThePage)) return;
    const isPaste = edit.isUserEvent("input.paste");
    let kept = "";
    edit.changes.iterGaps((from, _, length) => (kept += edit.startState.sliceDoc(from, from + length)));
    const replacesAll = kept.trim() === "" && edit.startState.sliceDoc().trim() !== "";
    this.isBeingTyped = !isPaste;
    this.options.onInput({ text: edit.newDoc.toString(), isPaste, replacesAll });
  }
}

export function EditorBox({ editor, fault, id }: { editor: Editor; fault: Place | undefined; id: string }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.append(editor.view.dom), []);
  useLayoutEffect(() => editor.mark(fault ?? {}), [fault]);
  return <div ref={box} id={id} class="editor" />;
}
