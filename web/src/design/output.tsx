// Printing the pack, and saving the board.

import { effect, signal, untracked } from "@preact/signals";
import { unwrapped } from "../engine/client";
import type { Drawn, Files, Notice } from "../engine/types";
import { download } from "../files";
import { source, type Source } from "../state";
import { Confirm } from "../views/confirm";
import { Counter, TextField } from "../views/fields";
import { NoticeBox } from "../views/notice";
import { TabLink } from "../views/tab-link";
import { Button, StoredTick, useRevealed } from "../views/words";
import { noticeOf, Refusal } from "../work";
import { type Draft, draft } from "./draft";
import { afterEdits, edit, editor } from "./editing";
import { groups, isAwaited, look, outline, packing, paper, printPack, whyNotPlaced } from "./printing";

const MOST_GROUPS = 100;
const USUAL_RULES = ["Wrong answer? Go back."];

const refusal = signal<{ about: Source; draft: Draft; notice: Notice } | undefined>(undefined);
/** A step that waits for the visitor to read a warning. */
const doubt = signal<{ warning: string; goOn: () => void } | undefined>(undefined);

function refuse(notice: Notice): void {
  refusal.value = { about: source.value, draft: draft.value, notice };
}

/** No board leaves the page without the words in the box. */
function handOn(action: (board: Source) => Promise<void>): void {
  refusal.value = undefined;
  afterEdits(async (board) => {
    if (!draft.value.isPlaced) throw new Refusal(whyNotPlaced());
    await action(board);
  }).catch((error) => refuse(noticeOf(error)));
}

function afterWarning(warning: string | null, goOn: () => void): void {
  if (warning) doubt.value = { warning, goOn };
  else goOn();
}

function withFiles(use: (files: Files) => void): void {
  handOn(async (board) => use(await editor.about(board, "export", { look: look.value })));
}

const saveFile = () => withFiles(({ toml }) => download("board.toml", "application/toml", toml));

function savePicture(): void {
  withFiles(({ svg, warning }) => {
    const picture = unwrapped(svg);
    afterWarning(warning, () => download("board.svg", "image/svg+xml", picture));
  });
}

function askToPrint(): void {
  handOn(async () => {
    if (packing.isStopped || packing.fault) {
      packing.clear();
      packing.again();
    }
    isAwaited.value = true;
  });
}

effect(() => {
  const { value: pack, fault, isStopped } = packing;
  if (!isAwaited.value || !(pack || fault || isStopped)) return;
  untracked(() => {
    isAwaited.value = false;
    if (pack) afterWarning(pack.warning, () => printPack(pack));
    else if (fault) refuse(fault);
  });
});

export function Outputs({ drawn }: { drawn: Drawn | undefined }) {
  const refused = refusal.value;
  const notice =
    refused?.about === source.value && refused.draft === draft.value ? refused.notice : undefined;
  return (
    <>
      <div id="pack-choices" class="fields">
        <label>
          Your own rule, for the sheet
          <TextField
            setting={{ name: "own_rule", label: "Your own rule", isProse: true, suggestions: USUAL_RULES }}
            value={drawn?.own_rule ?? ""}
            heading={drawn}
            onCommit={(rule) => edit({ own_rule: rule })}
          />
        </label>
        <label>
          Groups, each with its own board
          <Counter
            name="groups"
            max={MOST_GROUPS}
            value={groups.value}
            onInput={(count) => (groups.value = count)}
          />
        </label>
      </div>
      <div id="outputs" class="row">
        <Button onClick={askToPrint}>Print</Button>
        <select
          id="paper"
          aria-label="Paper"
          value={paper.value}
          onChange={(event) => (paper.value = event.currentTarget.value)}
        >
          <option value="a4">A4</option>
          <option value="letter">Letter</option>
        </select>
        <StoredTick choice={outline} label="Black and white" />
        <TabLink to="play">Play it on screen</TabLink>
        <span class="group end">
          <Button onClick={savePicture}>Download SVG</Button>
          <Button onClick={saveFile}>Board file</Button>
        </span>
      </div>
      <div id="output-result" ref={useRevealed(notice)} aria-live="polite">
        {notice && <NoticeBox notice={notice} kind="error" />}
      </div>
      <Doubt />
    </>
  );
}

function Doubt() {
  if (!doubt.value) return null;
  const { warning, goOn } = doubt.value;
  const answer = (isYes: boolean) => {
    doubt.value = undefined;
    if (isYes) goOn();
  };
  return (
    <Confirm
      question="Use this board as it is?"
      reason={warning}
      yes="Use it"
      no="Go back"
      onAnswer={answer}
    />
  );
}
