// How long a game lasts, and all that there is to say of the board. While that is out of sight, a
// strip repeats the gist.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Analysed, Drawn } from "../engine/types";
import { Overrides } from "../views/fields";
import { NoticeBox } from "../views/notice";
import { Button, Sentence } from "../views/words";
import { plainNotice, type Work } from "../work";
import { message } from "./editing";

interface Props {
  analysis: Work<Analysed>;
  drawn: Drawn | undefined;
  /** What else floats with the strip. */
  children: ComponentChildren;
}

export function Length({ analysis, drawn, children }: Props) {
  const { card, isInSight } = useSight();
  const reply = analysis.value?.odds;
  const odds = reply && "Ok" in reply ? reply.Ok : undefined;
  const said = message.value;
  const faults = [
    said?.kind === "error" && said.notice,
    analysis.fault,
    reply && "Err" in reply && reply.Err,
  ];
  const fault = faults.find((each) => each) || undefined;
  const remarks = [...(said?.kind === "note" ? [said.notice.text] : []), ...(odds?.remarks ?? [])];
  const mood = remarks.length > 0 ? "note" : "right";
  const gist =
    fault?.text ?? (odds && [`A game lasts ${odds.duration.join(" ").toLowerCase()}.`, ...remarks].join(" "));
  return (
    <>
      <section ref={card} class="card lead" aria-labelledby="length-title">
        <h2 id="length-title">A game lasts</h2>
        <p class="figure">
          <output name="duration" aria-labelledby="length-title">
            {odds?.duration[0]}
          </output>{" "}
          {odds?.duration[1]}
        </p>
        <p id="timing">{odds?.timing}</p>
        <p id="design-summary" class="quiet">
          {drawn?.name && `${drawn.name}: `}
          {drawn?.summary}
        </p>
        <div id="design-notices" aria-live="polite">
          {fault && <NoticeBox notice={fault} kind="error" />}
          {[...remarks.map(plainNotice), ...(analysis.value?.notes ?? [])].map((note) => (
            <NoticeBox notice={note} kind="note" />
          ))}
          {analysis.isStopped && (
            <p>
              Stopped. <Button onClick={analysis.again}>Try again</Button>
            </p>
          )}
        </div>
        <Overrides />
      </section>
      <div class="dock">
        {gist && !isInSight.value && (
          <div id="glance" aria-hidden="true">
            <Sentence class={`notice ${fault ? "error" : mood}`} text={gist} />
          </div>
        )}
        {children}
      </div>
    </>
  );
}

function useSight() {
  const card = useRef<HTMLElement>(null);
  const isInSight = useSignal(true);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => entries.forEach(({ intersectionRatio }) => (isInSight.value = intersectionRatio >= 0.9)),
      { threshold: 0.9 },
    );
    if (card.current) watcher.observe(card.current);
    return () => watcher.disconnect();
  }, []);
  return { card, isInSight };
}
