// A program's board, which is shown for the visitor to take or to correct.

import type { Notice, Proposal } from "../engine/types";
import { changeSetting } from "../state";
import { Board } from "../views/board";
import { NoticeBox } from "../views/notice";
import { Button, Empty } from "../views/words";

export function ProposalText({ proposal: { notice } }: { proposal: Proposal }) {
  const text = notice.text.replace(/^\s+/gm, "").replaceAll(" -> ", "\u00a0→\u00a0");
  return (
    <div id="proposal">
      <h2 id="answer-title">Is this your board?</h2>
      <p class="quiet">Numbers in the text are left over. They may change the size, the die or the jumps.</p>
      <NoticeBox notice={{ ...notice, text, line: null }} kind="note" />
      <Button class="primary" onClick={() => changeSetting("format", "program")}>
        Use this board
      </Button>
    </div>
  );
}

export function ProposedBoard({ proposal: { svg } }: { proposal: Proposal }) {
  if ("Err" in svg) return <Undrawn reason={svg.Err} />;
  return <Board id="proposed-board" svg={svg.Ok} marks={{}} describe={({ square }) => `Square ${square}`} />;
}

export function Undrawn({ reason }: { reason: Notice }) {
  return (
    <Empty text="The board is not drawn.">
      <NoticeBox notice={reason} kind="note" />
    </Empty>
  );
}
