// What the class got wrong, and the files that go back to the course's site.

import { signal } from "@preact/signals";
import { chooseFile, download } from "../../files";
import { NoticeBox } from "../../views/notice";
import { Button, Sentence } from "../../views/words";
import { type Job, useWork } from "../../work";
import { fromBase64, toBase64 } from "./files";
import { ask, type Conclusion, isSaved } from "./grading";

/** A file that has changed on disk can no longer be read, so its bytes are kept. */
const gradebook = signal<{ name: string; bytes: Promise<string> } | undefined>(undefined);
const column = signal("");
const points = signal("7");

function save(...file: Parameters<typeof download>): void {
  isSaved.value = true;
  download(...file);
}

export function Marks({ summary, tallies, sheet, feedback }: Conclusion) {
  return (
    <>
      <p id="class-summary" class="notice large">
        {summary}
      </p>
      <div id="tallies">
        {tallies.map(({ heading, counts }) => (
          <table>
            <caption>{heading}</caption>
            <tbody>
              {counts.map(([name, count]) => (
                <tr>
                  <th scope="row">{name.replace("_", " ")}</th>
                  <td>{count}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      <div class="row">
        <Button onClick={() => save("marks.csv", "text/csv", sheet)}>Save the sheet</Button>
        <Button onClick={() => save("feedback.zip", "application/zip", fromBase64(feedback))}>
          Save the feedback
        </Button>
        <Button onClick={() => chooseFile(openGradebook)}>Open the site's gradebook</Button>
      </div>
      {gradebook.value && <Gradebook {...gradebook.value} />}
    </>
  );
}

/** One that is dropped before there are marks. */
export function WaitingGradebook() {
  const name = gradebook.value?.name;
  return name ? <p class="quiet">{name} can be filled once every student is graded.</p> : null;
}

export function openGradebook(file: File): void {
  column.value = "";
  gradebook.value = { name: file.name, bytes: toBase64(file, file.name) };
}

function Gradebook({ name, bytes }: NonNullable<typeof gradebook.value>) {
  const step = async (column: string | null) =>
    ({ step: "gradebook", bytes: await bytes, column, points: points.value }) as const;
  const read = useWork("reading", async (job) => ask<"headings">(await step(null), job), [bytes]);
  const fill = async (job: Job) => (await ask<"filled">(await step(column.value), job)).filled;
  const filling = useWork("filling", column.value ? fill : undefined, [bytes, column.value, points.value]);
  const [filled, fault] = [filling.value, read.fault ?? filling.fault];
  const saveFilled = () =>
    filled && save(`${name.replace(/\.\w+$/, "")}-marked.csv`, "text/csv", fromBase64(filled.bytes));
  return (
    <div id="gradebook">
      <h3>{name}</h3>
      <div class="fields">
        <label>
          Column
          <select
            name="column"
            value={column.value}
            onChange={(event) => (column.value = event.currentTarget.value)}
          >
            <option value="">Choose one</option>
            {read.value?.headings.filter(Boolean).map((heading) => (
              <option value={heading}>{heading}</option>
            ))}
          </select>
        </label>
        <label>
          Points for a score of 7
          <input
            name="points"
            inputMode="decimal"
            value={points}
            onInput={(event) => (points.value = event.currentTarget.value)}
          />
        </label>
      </div>
      {fault && <NoticeBox notice={fault} kind="error" />}
      {filled?.notes.map((text) => (
        <Sentence class="notice note" text={text} />
      ))}
      <div class="row">
        <Button class="primary" isAvailable={filled !== undefined} onClick={saveFilled}>
          Save the gradebook
        </Button>
      </div>
    </div>
  );
}
