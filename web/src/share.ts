import { copy, find } from "./dom";
import { fragment, LONGEST_LINK } from "./state";

export async function share(): Promise<void> {
  const hash = fragment();
  const field = find<HTMLInputElement>("#share-link");
  field.hidden = !hash;
  field.value = new URL(hash ?? "", location.href).href;
  const holds = "It opens this board with its rules, and never holds your code.";
  find("#share-text").textContent = !hash
    ? `This board is past a link's limit of ${LONGEST_LINK.toLocaleString("en")} characters. Send its text or its board file instead.`
    : `${(await copy(field.value)) ? "The link is copied." : "Copy this link."} ${holds}`;
  find<HTMLDialogElement>("#share-dialog").showModal();
  field.select();
}
