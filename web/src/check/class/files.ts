// A class's files, as they are dropped or chosen, and bytes to and from the engine.

import { Refusal } from "../../work";

export interface Download {
  /** The folder that holds it all, if one was given. */
  name: string;
  /** A path that ends with a slash stands for a folder, and has no file. */
  files: { path: string; file: Blob }[];
}

export function ofFile(file: File): Download {
  return { name: "", files: [{ path: file.name, file }] };
}

export function chooseFolder(take: (download: Download) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  input.onchange = () => {
    const files = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath, file }));
    if (files.length > 0) take(insideFolder(files[0].path.split("/")[0], files));
  };
  input.click();
}

export async function ofEntries(entries: FileSystemEntry[]): Promise<Download> {
  const files = (await Promise.all(entries.map(filesIn))).flat();
  return entries.length === 1 ? insideFolder(entries[0].name, files) : { name: "", files };
}

function insideFolder(name: string, files: Download["files"]): Download {
  const inside = files.map(({ path, file }) => ({ path: path.slice(name.length + 1), file }));
  return { name, files: inside.filter(({ path }) => path) };
}

async function filesIn(entry: FileSystemEntry): Promise<Download["files"]> {
  const path = entry.fullPath.slice(1);
  const settled = <T>(ask: (resolve: (value: T) => void, reject: () => void) => void) =>
    new Promise<T>((resolve, reject) => ask(resolve, () => reject(unreadable(path))));
  if (entry.isFile) {
    return [{ path, file: await settled<File>((...ends) => (entry as FileSystemFileEntry).file(...ends)) }];
  }
  const files = [{ path: `${path}/`, file: new Blob() }];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder's entries come a batch at a time.
  for (;;) {
    const batch = await settled<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return files;
    for (const inner of batch) for (const file of await filesIn(inner)) files.push(file);
  }
}

function unreadable(name: string): Refusal {
  return new Refusal(`${name} cannot be read; if it has changed, open it again`);
}

export function toBase64(bytes: Blob, name: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,").at(1) ?? "");
    reader.onerror = () => reject(unreadable(name));
    reader.readAsDataURL(bytes);
  });
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
