// The controls that step through frames of any kind. One step past the last is the overview.

import { type Signal, signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Button } from "./words";

/** More frames than this are played faster. */
const FEW_FRAMES = 40;
const SLOW_MS = 1100;
const FAST_MS = 350;

interface Props {
  frames: { caption: string }[];
  /** The number of the frame on show, which other views may follow and set. */
  position: Signal<number>;
  /** The caption when no frame is on show. */
  overview: string;
}

/** A position that goes back to `first`, or else the overview, whenever there are other frames. */
export function usePosition(frames: unknown[] | undefined, first = Infinity): Signal<number> {
  return useMemo(() => signal(Math.min(first, frames?.length ?? 0)), [frames]);
}

export function Stepper({ frames, position, overview }: Props) {
  /** Where playing has got to. It ends when anything else moves the position. */
  const played = useSignal<{ position: Signal<number>; at: number } | undefined>(undefined);
  const at = position.value;
  const isPlaying = played.value?.position === position && played.value.at === at && at < frames.length;
  const following = (at + 1) % (frames.length + 1);

  const goTo = (next: number, playsOn = false) => {
    position.value = next;
    played.value = playsOn ? { position, at: next } : undefined;
  };
  useEffect(() => {
    if (!isPlaying) return void (played.value = undefined);
    const timer = setTimeout(() => goTo(following, true), frames.length > FEW_FRAMES ? FAST_MS : SLOW_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, at]);

  return (
    <div id="stepper">
      {frames.length > 0 && (
        <div class="row">
          <Button onClick={() => goTo(at - 1)} isAvailable={at > 0}>
            Back
          </Button>
          <Button class="primary" onClick={() => (isPlaying ? goTo(at) : goTo(following, true))}>
            {isPlaying ? "Pause" : "Play"}
          </Button>
          <Button id="step-next" onClick={() => goTo(following)}>
            Next
          </Button>
          <input
            id="step-slider"
            type="range"
            max={frames.length}
            value={at}
            aria-label="Step"
            aria-valuetext={at < frames.length ? `Step ${at + 1} of ${frames.length}` : "The overview"}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
        </div>
      )}
      <p id="step-caption" aria-live="polite">
        {frames.at(at)?.caption ?? overview}
      </p>
    </div>
  );
}
