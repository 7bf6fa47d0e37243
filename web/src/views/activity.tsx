// What slow work is doing, with the button that stops it. It floats, so that it is always in sight
// and moves nothing.

import { useEffect, useState } from "preact/hooks";
import type { Work } from "../work";
import { Button } from "./words";

const STEP_MS = 500;

export function Activity<T>({ work }: { work: Work<T> }) {
  if (!work.isSlow) return null;
  const stage = work.stage.value;
  // A stage such as `board 7 of 3000` also fills the bar.
  const count = /(\d+) of (\d+)/.exec(stage);
  return (
    <div class="activity">
      <span>{`${stage[0].toUpperCase()}${stage.slice(1)}…`}</span>
      <Button onClick={() => work.stop()}>Stop</Button>
      {count ? <progress aria-label="Progress" value={count[1]} max={count[2]} /> : <EndlessBar />}
    </div>
  );
}

/** A browser's own, like any animation, is drawn sixty times a second, and that slows the work that it waits for. */
function EndlessBar() {
  const [step, setStep] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setStep((last) => (last + 1) % 5), STEP_MS);
    return () => clearInterval(timer);
  }, []);
  return <progress aria-label="Progress" style={{ backgroundPosition: `${25 * step}%` }} />;
}
