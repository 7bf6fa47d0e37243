// What slow work is doing, with the button that stops it. It floats, so that it is always in sight
// and moves nothing.

import type { Work } from "../work";
import { Button } from "./words";

export function Activity<T>({ work }: { work: Work<T> }) {
  if (!work.isSlow) return null;
  const stage = work.stage.value;
  // A stage such as `board 7 of 3000` also fills the bar.
  const count = /(\d+) of (\d+)/.exec(stage);
  return (
    <div class="activity">
      <span>{`${stage[0].toUpperCase()}${stage.slice(1)}…`}</span>
      <Button onClick={() => work.stop()}>Stop</Button>
      {count ? (
        <progress key="counted" aria-label="Progress" value={count[1]} max={count[2]} />
      ) : (
        <progress key="endless" aria-label="Progress" />
      )}
    </div>
  );
}
