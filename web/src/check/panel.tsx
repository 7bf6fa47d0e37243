// The Check tab: the visitor's code, and the verdict on it.

import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Extension, Prec } from "@codemirror/state";
import { keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useEffect } from "preact/hooks";
import { Engine } from "../engine/client";
import { chooseFile, LONGEST_EDITED } from "../files";
import { textOf } from "../text";
import { Activity } from "../views/activity";
import { Editor, EditorBox } from "../views/editor";
import { Button } from "../views/words";
import { useWork } from "../work";
import { ofEntries, ofFile } from "./class/files";
import { gradeClass, isOpen as showsClass } from "./class/grading";
import { openGradebook } from "./class/marks";
import { ClassPanel } from "./class/panel";
import { code, earlier, editCode, isSample, language, openCode, openSample, type Version } from "./code";
import { check, checking, failingCase, fixing, isOutdated, refuseLength } from "./examine";
import type { Language } from "./types";
import { VerdictCard } from "./verdict";

const GRAMMARS: Record<string, Extension | undefined> = {
  python: pythonLanguage,
  python2: pythonLanguage,
  javascript: javascriptLanguage,
  typescript: typescriptLanguage,
  cpp: cppLanguage,
};

/** Apart, so that typing does not disturb a check that has ended and may yet be fixed. */
const detector = new Engine("deferred");

const editor = new Editor({
  text: code,
  label: "Your solution's code",
  placeholder: "class Solution:\n    def snakesAndLadders(self, board):\n        ...",
  onInput: ({ text, replacesAll }) => (replacesAll ? openCode(text) : editCode(text)),
  onLongPaste: refuseLength,
  givesWay: isSample,
  extensions: [
    lineNumbers(),
    indentUnit.of("    "),
    syntaxHighlighting(classHighlighter),
    Prec.high(keymap.of([{ key: "Mod-Enter", run: () => (check(), true) }])),
  ],
});

export async function takeFile(file: File, _target?: unknown, all: FileSystemEntry[] = []): Promise<void> {
  if (all.length > 1 || all.at(0)?.isDirectory) return gradeClass(ofEntries(all));
  if (/\.zip$/i.test(file.name)) return gradeClass(ofFile(file));
  if (showsClass.value && /\.(csv|tsv|xlsx?)$/i.test(file.name)) return openGradebook(file);
  showsClass.value = false;
  if (file.size > LONGEST_EDITED) refuseLength();
  else openCode(await textOf(file));
}

export function Panel() {
  return showsClass.value ? <ClassPanel /> : <SolutionPanel />;
}

function SolutionPanel() {
  const report = checking.value && "report" in checking.value ? checking.value.report : undefined;
  // A line's number means nothing once the code has been edited.
  const fault = isOutdated.value ? undefined : fixing.value?.fixed.line ? fixing.value.fixed : report;
  return (
    <div id="check" class="panel two">
      <section class="card" aria-labelledby="check-title">
        <h2 id="check-title">Your solution</h2>
        <p class="quiet">
          Paste it as it stands in LeetCode's editor: Python, C++, JavaScript or TypeScript. It runs in this
          browser when you ask, and is sent nowhere.
        </p>
        <div class="row tools">
          <Button onClick={() => chooseFile(takeFile)}>Open a file</Button>
          <Button onClick={openSample}>Use a sample</Button>
          <Button onClick={() => (showsClass.value = true)}>Grade a class</Button>
          <Earlier />
        </div>
        <EditorBox id="code-editor" editor={editor} fault={fault} />
        <div class="row">
          <Button class="primary" onClick={check}>
            Check my code
          </Button>
          <LanguageChoice />
        </div>
        <label class="stacked">
          The judge's failing case, if you have one. Paste its whole panel.
          <textarea
            id="failing-case"
            rows={3}
            spellcheck={false}
            placeholder={"Input\nboard = [[-1,-1],[-1,3]]"}
            value={failingCase}
            onInput={(event) => (failingCase.value = event.currentTarget.value)}
          />
        </label>
      </section>
      <VerdictCard />
      <div class="dock">
        <Activity work={checking} />
        <Activity work={fixing} />
      </div>
    </div>
  );
}

function Earlier() {
  const others = earlier.value.filter(({ text }) => text !== code.value);
  if (others.length === 0) return null;
  const choose = (select: HTMLSelectElement) => {
    const { text } = others[Number(select.value)];
    select.value = "";
    openCode(text);
  };
  return (
    <>
      <Button onClick={() => openCode(others[0].text)}>Bring my code back</Button>
      {others.length > 1 && (
        <select id="earlier" aria-label="Earlier code" onChange={(event) => choose(event.currentTarget)}>
          <option value="">Earlier code…</option>
          {others.map((version, at) => (
            <option value={at}>{described(version)}</option>
          ))}
        </select>
      )}
    </>
  );
}

function described({ text, time }: Version): string {
  const when = new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  return `${when}: ${text.trim().slice(0, 30)}… (${text.trim().split("\n").length} lines)`;
}

function LanguageChoice() {
  const all = useWork("loading", (job) => detector.call<Language[]>({ job: "languages" }, job), []).value;
  const detect = { job: "detect", code: code.value };
  const detected = useWork("reading", (job) => detector.call<Language | null>(detect, job), [
    detect.code,
  ]).value;
  const grammar = GRAMMARS[language.value || (detected?.name ?? "")];
  useEffect(() => editor.setLanguage(grammar ?? []), [grammar]);
  return (
    <label class="inline">
      Language
      <select
        id="language"
        value={language.value}
        onChange={(event) => (language.value = event.currentTarget.value)}
      >
        <option value="">{detected ? `${detected.title} (detected)` : "Detect it"}</option>
        {all?.map(({ name, title }) => (
          <option value={name}>{title}</option>
        ))}
      </select>
    </label>
  );
}
