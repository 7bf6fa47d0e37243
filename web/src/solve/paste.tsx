// Where a board comes in: typed, pasted, dropped, or chosen from the examples.

import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Notice, Story } from "../engine/types";
import { EXAMPLES, isExample } from "../examples";
import { chooseFile, LONGEST_EDITED, openBoardFile } from "../files";
import { RULES, type Setting, SIZE } from "../settings";
import { change, openBoard, source, type Source } from "../state";
import { Editor, EditorBox, type Input } from "../views/editor";
import { Fields, Overrides } from "../views/fields";
import { NoticeBox } from "../views/notice";
import { TabLink } from "../views/tab-link";
import { Button } from "../views/words";
import { useWork } from "../work";
import { engine } from "./engine";

/** A text may grow in the editor past the length that it would take at once. */
const isEditable = (text: Source["text"]): text is string =>
  typeof text === "string" && text.length <= 2 * LONGEST_EDITED;

/** What the visitor last left in the editor. A paste joins that, and replaces any other text. */
let ownText: string | undefined;

const editor = new Editor({
  text: computed(() => (isEditable(source.value.text) ? source.value.text : "")),
  label: "The board's text",
  placeholder: "[[-1,-1],[-1,3]]",
  onInput: take,
  onLongPaste: (text) => openBoard(new Blob([text])),
  givesWay: (text) => text !== ownText || isExample(text),
});

function take({ text, isPaste, replacesAll }: Input): void {
  ownText = text;
  const settings = replacesAll ? {} : source.value.settings;
  change({ text, settings, index: 0 }, isPaste || replacesAll ? "step" : "typing");
}

/** A paste that is aimed at no field is a new board. */
function takeStrayPaste({ target, clipboardData }: ClipboardEvent): void {
  const text = clipboardData?.getData("text/plain");
  if (!text || (target instanceof Element && target.closest("input, textarea, .editor, dialog"))) return;
  openBoard(text.length > LONGEST_EDITED ? new Blob([text]) : text);
}

interface Props {
  story: Story | undefined;
  fault: Notice | undefined;
  /** What gives the place to mark: the fault, or what a proposal leaves over. */
  marked: Notice | undefined;
}

export function Paste({ story, fault, marked }: Props) {
  const { text } = source.value;
  useEffect(() => {
    // Captured, since the editor may take the target out of the page as it handles its own paste.
    addEventListener("paste", takeStrayPaste, { capture: true });
    return () => removeEventListener("paste", takeStrayPaste, { capture: true });
  }, []);
  const isSolution = typeof text === "string" && /snakes_?and_?ladders\s*[(=]/i.test(text);
  return (
    <section class="card input" aria-labelledby="solve-title">
      {isExample(text) && (
        <p id="welcome" class="notice right">
          New to this problem? <TabLink to="learn">Start with the lesson</TabLink>. For a class,{" "}
          <TabLink to="design">make a game</TabLink>.
        </p>
      )}
      <h2 id="solve-title">Your board</h2>
      <p class="quiet">Paste or drop a grid, a list of jumps, code, a spreadsheet or a judge's input.</p>
      {isEditable(text) ? (
        <EditorBox id="board-editor" editor={editor} fault={marked} />
      ) : (
        <Attachment text={text} />
      )}
      <div id="solve-notices" aria-live="polite">
        {fault && <NoticeBox notice={fault} kind="error" />}
        {story?.notes.map((note) => (
          <NoticeBox notice={note} kind="note" />
        ))}
        {fault && isSolution && (
          <p class="notice">
            Is this your solution? <TabLink to="check">Paste it under Check</TabLink>.
          </p>
        )}
      </div>
      <Overrides />
      <div class="row">
        <Examples />
        <Button onClick={() => chooseFile(openBoardFile)}>Open a file</Button>
      </div>
      <Settings story={story} />
    </section>
  );
}

function Attachment({ text }: { text: Source["text"] }) {
  const name = text instanceof File ? text.name : "The text";
  const megabytes = (new Blob([text]).size / 1e6).toFixed(1);
  const remove = () => {
    openBoard("");
    requestAnimationFrame(() => editor.view.focus());
  };
  return (
    <div id="attachment" class="notice">
      <p>{`${name} (${megabytes} MB) is too long to edit here, so it is read as it is.`}</p>
      <Button onClick={remove}>Remove it</Button>
    </div>
  );
}

function Examples() {
  const names = Object.keys(EXAMPLES);
  const chosen = names.find((name) => EXAMPLES[name] === source.value.text) ?? "";
  const choose = (name: string) => name && openBoard(EXAMPLES[name]);
  return (
    <select
      id="examples"
      aria-label="Examples"
      value={chosen}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">Examples…</option>
      {names.map((name) => (
        <option value={name}>{name}</option>
      ))}
    </select>
  );
}

function Settings({ story }: { story: Story | undefined }) {
  const formats = useWork("loading", (job) => engine.call<string[]>({ job: "formats" }, job), []).value ?? [];
  const choices = formats.map((name): [string, string] => [name, name]);
  const format: Setting = {
    name: "format",
    label: "Format",
    isWide: true,
    choices: [["", "Detect it"], ...choices],
  };
  return (
    <details id="solve-settings">
      <summary>Size and rules</summary>
      <Fields id="reading" settings={[format, ...SIZE]} heading={story} />
      <Fields id="rules" settings={RULES} heading={story} />
    </details>
  );
}
