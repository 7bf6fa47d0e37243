// The Check tab while it grades a class: a row for each student, and the report of the one chosen.

import "../../styles/class.css";
import { chooseFile } from "../../files";
import { Activity } from "../../views/activity";
import { NoticeBox } from "../../views/notice";
import { Button, Empty, Scrolling, Sentence, useRevealed } from "../../views/words";
import type { ClassRow } from "../types";
import { EditView, ReportView } from "../verdict";
import { chooseFolder, ofFile } from "./files";
import {
  chosen,
  functionName,
  gradeAgain,
  gradeClass,
  grading,
  hasDownload,
  isOpen,
  roster,
  rows,
  seeksEdits,
} from "./grading";
import { Marks, WaitingGradebook } from "./marks";

export function ClassPanel() {
  const { value: conclusion, fault, isStopped } = grading;
  return (
    <div id="class" class="panel two">
      <section class="card" aria-labelledby="class-title">
        <h2 id="class-title">Your class</h2>
        <p class="quiet">
          Drop the download from Moodle, Canvas, Blackboard or Gradescope, or a folder with a file or a folder
          for each student. Python, C++, JavaScript and TypeScript run in this browser, each student's apart,
          and nothing is sent anywhere.
        </p>
        <div class="row tools">
          <Button onClick={() => chooseFile((file) => gradeClass(ofFile(file)))}>Open a zip</Button>
          <Button onClick={() => chooseFolder(gradeClass)}>Open a folder</Button>
          <Button onClick={() => (isOpen.value = false)}>Back to one solution</Button>
        </div>
        <Choices />
        <div id="class-outcome" aria-live="polite">
          {fault && <NoticeBox notice={fault} kind="error" />}
          {isStopped && <p class="notice">Stopped. Marks can be saved once every student is graded.</p>}
          {roster.value?.notes.map((text) => (
            <Sentence class="notice note" text={text} />
          ))}
        </div>
        {conclusion ? <Marks {...conclusion} /> : <WaitingGradebook />}
        {rows.value.length > 0 && <Table />}
      </section>
      <ChosenReport row={chosen.value} />
      <div class="dock">
        <Activity work={grading} />
      </div>
    </div>
  );
}

function Choices() {
  return (
    <div class="row">
      <label class="inline">
        The function's name
        <input
          name="function"
          placeholder="snakesAndLadders"
          autocapitalize="none"
          spellcheck={false}
          value={functionName}
          onInput={(event) => (functionName.value = event.currentTarget.value)}
        />
      </label>
      <label class="tick">
        <input
          name="fix"
          type="checkbox"
          checked={seeksEdits}
          onChange={(event) => (seeksEdits.value = event.currentTarget.checked)}
        />
        Look for edits that fix them
      </label>
      {hasDownload.value && <Button onClick={gradeAgain}>Grade again</Button>}
    </div>
  );
}

function Table() {
  return (
    <Scrolling label="The students">
      <table id="students">
        <thead>
          <tr>
            {["Student", "Score", "Verdict", "Mistake"].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.value.map((row) => (
            <tr aria-current={row === chosen.value}>
              <th scope="row">
                <Button onClick={() => (chosen.value = row)}>{row.person}</Button>
              </th>
              <td>{row.score}</td>
              <td>{row.verdict.replace("_", " ")}</td>
              <td>{row.mistake}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}

function ChosenReport({ row }: { row: ClassRow | undefined }) {
  return (
    <section class="card" aria-labelledby="student-title">
      <div id="student" ref={useRevealed(row)} tabIndex={-1}>
        <h2 id="student-title">{row?.person ?? "Report"}</h2>
        {row && <p class="quiet">{row.file}</p>}
        {row?.report && (
          <ReportView key={row.person} report={row.report}>
            {row.fixed && <EditView fixed={row.fixed} />}
          </ReportView>
        )}
        {row && !row.report && <Sentence class="notice note" text={`Not run: ${row.message}`} />}
      </div>
      {!row && <Empty text="Choose a student to see their report." />}
    </section>
  );
}
