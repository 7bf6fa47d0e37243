// Files that come in, and files to take away.

import { openBoard } from "./state";
import { textOf } from "./text";

/** A longer text would make typing slow. */
export const LONGEST_EDITED = 200_000;

export function chooseFile(take: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}

export async function boardTextOf(file: File): Promise<string | Blob> {
  return file.size > LONGEST_EDITED ? file : await textOf(file);
}

export async function openBoardFile(file: File): Promise<void> {
  openBoard(await boardTextOf(file));
}

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
