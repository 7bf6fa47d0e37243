// Files that come in, and files to take away.

import { element } from "./dom";

export function chooseFile(take: (file: File) => void): void {
  const input = element("input", { type: "file" });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}

/** UTF-8, or UTF-16 if it starts with the mark that Windows writes. */
export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marks[bytes.subarray(0, 2).join()] ?? "utf-8").decode(bytes);
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
