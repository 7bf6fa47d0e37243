// The Learn tab: the lesson, worked on the board that the other tabs have.

import { useEffect } from "preact/hooks";
import { Engine } from "../engine/client";
import type { Notice } from "../engine/types";
import { EXAMPLES } from "../examples";
import { source, state } from "../state";
import { Activity } from "../views/activity";
import { Listing } from "../views/listing";
import { NoticeBox } from "../views/notice";
import { TabLink } from "../views/tab-link";
import { Button, CopyButton, EngineMarkup, Sentence } from "../views/words";
import { type Job, useLatest, useWork } from "../work";
import { chosen, LanguageChoice } from "./language";
import { openPart, wantedPart } from "./part";
import type { Block, Lesson } from "./types";
import { PointedBoard, Walkthrough } from "./walkthrough";

const engine = new Engine("deferred");

export function Panel() {
  const example = EXAMPLES[state.value.lessonExample ?? ""];
  const board = example ? { text: example, settings: {}, index: 0 } : source.value;
  const teach = (job: Job) => engine.about(board, "lesson", {}, job);
  const work = useWork("preparing the lesson", teach, [example ?? board]);
  const lesson = useLatest(work.value, !work.fault);
  useEffect(() => {
    const heading = document.getElementById(`part-${wantedPart.value}`);
    if (!heading) return;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
    wantedPart.value = undefined;
  }, [lesson, wantedPart.value]);
  return (
    <article id="learn" class="card">
      <h2>Snakes and Ladders in the fewest moves</h2>
      <p class="quiet">A lesson of five minutes, for anyone who knows loops and lists.</p>
      {work.fault && <NoticeBox notice={work.fault} kind="error" />}
      {work.isStopped && <Button onClick={work.again}>Try again</Button>}
      {lesson?.refusal && <NotOwnBoard reason={lesson.refusal} />}
      <ol class="contents">
        {lesson?.parts.map(({ name, title }) => (
          <li>
            <Button onClick={() => openPart(name)}>{title}</Button>
          </li>
        ))}
      </ol>
      {lesson?.parts.map(({ name, title, blocks }, at) => (
        <section key={name}>
          <h3 id={`part-${name}`} tabIndex={-1}>{`${at + 1}. ${title}`}</h3>
          {blocks.map((block) => (
            <BlockView block={block} lesson={lesson} />
          ))}
          {name === "numbering" && <PointedBoard id="numbering-board" lesson={lesson} />}
        </section>
      ))}
      <div class="dock">
        <Activity work={work} />
      </div>
    </article>
  );
}

function NotOwnBoard({ reason }: { reason: Notice }) {
  const place = reason.line === null ? "" : ` See line ${reason.line} under Solve.`;
  const text = `This is the example, and not your board.${place}\n${reason.text}`;
  return <NoticeBox notice={{ ...reason, text, line: null }} kind="note" />;
}

function BlockView({ block, lesson }: { block: Block; lesson: Lesson }) {
  switch (block.kind) {
    case "paragraph":
      return <Sentence text={block.value} />;
    case "bullets":
      return (
        <ul>
          {block.value.map((text) => (
            <li>
              <Sentence text={text} />
            </li>
          ))}
        </ul>
      );
    case "formula":
      return <pre id="formula">{block.value}</pre>;
    case "board":
      return (
        <div role="img" aria-label="The board that the text is about">
          <EngineMarkup markup={block.value} />
        </div>
      );
    case "walkthrough":
      return <Walkthrough lesson={lesson} />;
    case "solution":
      return <Solution solutions={lesson.solutions} />;
  }
}

function Solution({ solutions }: Pick<Lesson, "solutions">) {
  const { code } = chosen(solutions);
  return (
    <div id="solution">
      <div class="row tools">
        <LanguageChoice solutions={solutions} />
        <CopyButton label="Copy the code" text={code} />
        <TabLink to="check">Check your own</TabLink>
      </div>
      <Listing code={code} label="The model solution" />
    </div>
  );
}
