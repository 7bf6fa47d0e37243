// The odds, and what each jump does to them.

import type { ComponentChildren, TargetedEvent, TargetedMouseEvent } from "preact";
import type { OddsView } from "../engine/types";
import { EngineMarkup, Folded, Scrolling } from "../views/words";
import { edit } from "./editing";

/** A second press as soon as this is half of a double tap, on a row that has only just moved up. */
const DOUBLE_TAP_MS = 400;
let lastRemoval = -Infinity;

function Table({
  label,
  headings = [],
  rows,
}: {
  label: string;
  headings?: ComponentChildren[];
  rows: ComponentChildren[][];
}) {
  return (
    <Scrolling label={label}>
      <table>
        {headings.length > 0 && (
          <thead>
            <tr>
              {headings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(([name, ...values]) => (
            <tr>
              <th scope="row">{name}</th>
              {values.map((value) => (
                <td>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}

export function Figures({ odds }: { odds: OddsView | undefined }) {
  return (
    <section class="card more" aria-label="The odds">
      <Folded name="odds" title="The odds in full">
        {odds && (
          <div id="odds">
            <p>
              A game lasts <output name="length">{odds.length}</output> {odds.unit}.
            </p>
            <p class="quiet">How long one player takes:</p>
            <EngineMarkup markup={odds.chart} />
            <Table label="Figures" rows={odds.rows} />
            <h3>How soon games are over</h3>
            <Table label="Percentiles" headings={odds.percentiles[0]} rows={odds.percentiles.slice(1)} />
          </div>
        )}
      </Folded>
    </section>
  );
}

export function Jumps({ odds }: { odds: OddsView | undefined }) {
  const rows = odds?.jump_rows.map(({ from, cells }) => [
    ...cells,
    <button
      type="button"
      class="small"
      aria-label={`Remove the ${cells[0]}`}
      onClick={(event) => remove(from, event)}
    >
      ×
    </button>,
  ]);
  return (
    <section class="card list" aria-label="Snakes and ladders">
      <Folded name="jumps" title="Each snake and ladder">
        <form class="row" onSubmit={add}>
          <label class="inline">
            From <input name="from" inputMode="numeric" size={4} required autocomplete="off" />
          </label>
          <label class="inline">
            To <input name="to" inputMode="numeric" size={4} required autocomplete="off" />
          </label>
          <button>Add</button>
        </form>
        {rows?.length === 0 && <p class="quiet">There are none yet.</p>}
        {odds && rows && rows.length > 0 && (
          <div id="jumps">
            <p class="quiet">The figures are for one player, and the means are in turns.</p>
            <Table
              label="Jumps"
              headings={[...odds.jump_columns, <span class="unseen">Remove</span>]}
              rows={rows}
            />
          </div>
        )}
      </Folded>
    </section>
  );
}

function add(event: TargetedEvent<HTMLFormElement>): void {
  event.preventDefault();
  const fields = new FormData(event.currentTarget);
  edit({ add: [String(fields.get("from")), String(fields.get("to"))] });
}

function remove(from: string, { detail, timeStamp, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
  if (detail > 1 || timeStamp - lastRemoval < DOUBLE_TAP_MS) return;
  lastRemoval = timeStamp;
  // The button may go with its row.
  currentTarget.closest<HTMLElement>(".scroll")?.focus({ preventScroll: true });
  edit({ remove: from });
}
