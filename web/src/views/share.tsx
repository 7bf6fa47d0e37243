import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LONGEST_LINK } from "../link";
import { linkTo, rewriting } from "../sharing";
import { source, tab } from "../state";
import { useWork } from "../work";
import { Button, copy } from "./words";

export function Share() {
  const isOpen = useSignal(false);
  return (
    <>
      <Button onClick={() => (isOpen.value = true)}>Share</Button>
      {isOpen.value && <Dialog onClose={() => (isOpen.value = false)} />}
    </>
  );
}

function Dialog({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const hash = linkTo(tab.value);
  const link = hash && new URL(hash, location.href).href;
  const isCopied = useWork("copying", link ? () => copy(link) : undefined, [link]).value;
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const holds = "It opens this board with its rules, and holds no other text or code of yours.";
  return (
    <dialog ref={dialog} aria-labelledby="share-title" onClose={onClose}>
      <h2 id="share-title">Share this board</h2>
      <p id="share-text">
        {link ? `${isCopied ? "The link is copied." : "Copy this link."} ${holds}` : whyNot()}
      </p>
      {link && (
        <input
          id="share-link"
          readOnly
          aria-label="Link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <form method="dialog" class="row">
        <button class="end">Close</button>
      </form>
    </dialog>
  );
}

function whyNot(): string {
  if (rewriting.fault) return "There is no board to share until its text and settings can be read.";
  if (!rewriting.value && typeof source.value.text === "string") return "Reading the board…";
  const limit = LONGEST_LINK.toLocaleString("en");
  return `This board is past a link's limit of ${limit} characters. Send its text or its board file instead.`;
}
