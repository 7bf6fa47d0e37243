import type { Proof } from "../engine/types";
import { Scrolling, Sentence } from "./words";

interface Props {
  proof: Proof;
  /** With it each step is a button, which gives its place in the route. */
  onChoose?: (step: number) => void;
  current?: number;
}

/** A shortest route, or what blocks the way. */
export function ProofView({ proof: { sentence, steps, steps_left_out: more }, onChoose, current }: Props) {
  const row = ({ number, text }: Proof["steps"][number], at: number) => {
    const words = [<b>{number}</b>, text];
    if (!onChoose) return <div>{words}</div>;
    return (
      <button type="button" aria-current={at === current ? "step" : undefined} onClick={() => onChoose(at)}>
        {words}
      </button>
    );
  };
  const leftOut = `${more.toLocaleString("en")} more steps are left out; \`ladders solve --route\` lists them all.`;
  return (
    <div id="proof">
      <Sentence text={sentence} />
      {steps.length > 0 && (
        <Scrolling label="The route">
          <ol class="steps">
            {steps.map((step, at) => (
              <li>{row(step, at)}</li>
            ))}
          </ol>
        </Scrolling>
      )}
      {more > 0 && <Sentence class="quiet" text={leftOut} />}
    </div>
  );
}
