// The visitor's own answer, and the mistakes that would give it.

import { signal } from "@preact/signals";
import { Engine } from "../engine/client";
import type { Judged } from "../engine/types";
import { source } from "../state";
import { Activity } from "../views/activity";
import { NoticeBox } from "../views/notice";
import { TabLink } from "../views/tab-link";
import { Sentence } from "../views/words";
import { type Job, useWork } from "../work";

/** The mistakes are in the larger engine, so that the first answer need not wait for them. */
const engine = new Engine("deferred");
const typed = signal("");
// An answer is to one board.
source.subscribe(() => (typed.value = ""));

export function Claim() {
  const claim = typed.value.trim();
  const judge = (job: Job) => engine.about(source.peek(), "claim", { claim }, job);
  // A minus sign alone is the start of -1.
  const judging = useWork("trying the known mistakes", claim && claim !== "-" ? judge : undefined, [claim]);
  return (
    <>
      <h2>Did your code say something else?</h2>
      <label class="inline">
        Your answer
        <input
          name="your_answer"
          autocomplete="off"
          size={6}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <div id="claim" aria-live="polite">
        {judging.fault && <NoticeBox notice={{ ...judging.fault, controls: [] }} kind="error" />}
        {judging.value && <Suspects judged={judging.value} />}
      </div>
      <div class="dock">
        <Activity work={judging} />
      </div>
    </>
  );
}

function Suspects({ judged: { is_right: isRight, verdict, suspects, remark } }: { judged: Judged }) {
  return (
    <>
      <Sentence class={`notice ${isRight ? "right" : "error"}`} text={verdict} />
      {suspects.map(([mistake, ...route]) => (
        <div class="suspect">
          <Sentence text={mistake} />
          {route.map((text) => (
            <Sentence class="quiet" text={text} />
          ))}
        </div>
      ))}
      {remark && <Sentence text={remark} />}
      {!isRight && (
        <p>
          One board proves little. <TabLink to="check">Check your code</TabLink> on thousands.
        </p>
      )}
    </>
  );
}
