// What came of a check, and of the search for an edit.

import type { ComponentChildren } from "preact";
import { openPart } from "../learn/part";
import { openBoard } from "../state";
import { NoticeBox } from "../views/notice";
import { ProofView } from "../views/proof";
import { Button, CopyButton, Empty, EngineMarkup, Scrolling, Sentence, useRevealed } from "../views/words";
import { editCode } from "./code";
import { check, checking, fix, fixing, isOutdated } from "./examine";
import { RecordedRunView } from "./recorded";
import type { Elsewhere, Fixed, Report } from "./types";

const WAITING =
  "Your code is tried on 3,000 boards. If it fails, you get a small board that shows it, and can step through your own code on that board.";

export function VerdictCard() {
  const { value: verdict, fault, isStopped } = checking;
  return (
    <section class="card" aria-labelledby="verdict-title">
      <h2 id="verdict-title">Verdict</h2>
      {isOutdated.value && (verdict || fault) && (
        <p id="outdated" class="notice note">
          Your code, its language or the failing case has changed since this verdict. Check it again.
        </p>
      )}
      <div id="verdict" ref={useRevealed(verdict ?? fault)} tabIndex={-1}>
        {verdict && "report" in verdict && (
          <ReportView report={verdict.report}>
            <Fixing />
          </ReportView>
        )}
        {verdict && "elsewhere" in verdict && <Command {...verdict.elsewhere} />}
        {fault && <NoticeBox notice={fault} kind="error" />}
        {isStopped && <p class="notice">Stopped before there was a verdict.</p>}
      </div>
      {!verdict && !fault && !isStopped && <Empty text={WAITING} />}
    </section>
  );
}

function Quoted({ label, text }: { label: string; text: string }) {
  return (
    <Scrolling label={label}>
      <pre>{text}</pre>
    </Scrolling>
  );
}

function Command({ title, command }: Elsewhere) {
  return (
    <>
      <p>{`This page runs Python, C++, JavaScript and TypeScript. For ${title}, save the code to a file and use the command:`}</p>
      <Quoted label="The command" text={command} />
      <div class="row">
        <CopyButton label="Copy the command" text={command} />
      </div>
      <Sentence
        class="quiet"
        text="The command is built from the same source as this page. Ask whoever runs the page for a copy of it, or for a wheel. Install a wheel with `pip install FILE.whl`, or the source, which needs Rust, with `cargo install --path .` in its folder."
      />
    </>
  );
}

/** `children` stand where an edit is offered. */
export function ReportView({ report, children }: { report: Report; children?: ComponentChildren }) {
  const { sections, failure, language } = report;
  const { progress, lesson, numbering } = sections;
  const { headline, crash_site: site, notes, kinds, test_case: testCase, remark, output } = sections;
  // A roll that is wrong says more than the route.
  const showsRoute = (failure?.run?.square ?? null) === null;
  return (
    <>
      <Sentence class={`notice large ${kinds.length > 0 ? "right" : "error"}`} text={headline} />
      {site !== null && <Quoted label="The line" text={site} />}
      {notes.map((text) => (
        <Sentence text={text} />
      ))}
      {kinds.length > 0 && (
        <ul>
          {kinds.map(([kind, count]) => (
            <li>{`${count.toLocaleString("en")} ${kind}`}</li>
          ))}
        </ul>
      )}
      {failure?.run && <RecordedRunView run={failure.run} svg={failure.svg} />}
      {failure && !failure.run && (
        <div role="img" aria-label="The board that fails">
          <EngineMarkup markup={failure.svg} />
        </div>
      )}
      {progress && <Sentence id="progress" text={progress} />}
      {remark && <Sentence text={remark} />}
      {numbering && (
        <Scrolling label="The two numberings">
          <pre class="table">{numbering}</pre>
        </Scrolling>
      )}
      {lesson && (
        <div class="row">
          <Button onClick={() => openPart(lesson, language)}>Read about this in the lesson</Button>
        </div>
      )}
      {failure && children}
      {failure && showsRoute && <ProofView proof={failure.proof} />}
      {testCase && (
        <>
          <h3>{testCase.heading}</h3>
          <Quoted label="The test case" text={testCase.input} />
          <div class="row">
            <CopyButton label="Copy the test case" text={testCase.input} />
            <Button onClick={() => openBoard(testCase.input, { tab: "solve" })}>Open it under Solve</Button>
          </div>
        </>
      )}
      {output && failure && <h3>Its output on this board</h3>}
      {output && <Quoted label="Its output" text={output} />}
    </>
  );
}

function Fixing() {
  const { value, fault, isSlow } = fixing;
  const source = value?.fixed.source;
  return (
    <div id="fixing" ref={useRevealed(value ?? fault)} tabIndex={-1}>
      {fault && <NoticeBox notice={fault} kind="error" />}
      {value && <EditView fixed={value.fixed} />}
      {/* To make an edit to code that has since changed would undo the visitor's work. */}
      {source && !isOutdated.value && (
        <div class="row">
          <Button onClick={() => (editCode(source), check())}>Make this change</Button>
        </div>
      )}
      {!value && !isOutdated.value && (
        <div class="row">
          <Button onClick={fix} isAvailable={!isSlow}>
            Show me an edit that fixes it
          </Button>
        </div>
      )}
    </div>
  );
}

export function EditView({ fixed: { sections, source } }: { fixed: Fixed }) {
  const { headline, diff, remark } = sections;
  if (source === null) return <Sentence class="notice note" text={`${headline} ${remark}`} />;
  return (
    <>
      <Sentence class="notice right" text={headline} />
      <Scrolling label="The edit">
        <pre>
          {diff.map(({ text, is_added, is_removed }) => (
            <div class={is_added ? "added" : is_removed ? "removed" : undefined}>{text}</div>
          ))}
        </pre>
      </Scrolling>
      <Sentence text={remark} />
    </>
  );
}
