// The files of Python or the C++ compiler. The page hands them to a worker, which needs no network.

/** The folder that a tool is served from, and its files, each in gzip. */
export interface ToolFiles {
  title: string;
  folder: string;
  packed: Record<string, Blob>;
}

export function unpacked({ packed }: ToolFiles, name: string): Response {
  const headers = {
    "content-type": name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream",
  };
  return new Response(packed[name].stream().pipeThrough(new DecompressionStream("gzip")), { headers });
}

/** Imports one of a tool's scripts. From then on, what the worker fetches is taken from these files. */
export async function importTool<Exports>(files: ToolFiles, name: string): Promise<Exports> {
  self.fetch = async (address) => unpacked(files, String(address).split("/").at(-1) ?? "");
  // It finds its files from its own address, and no other can be made from that of a blob.
  const text = await unpacked(files, name).text();
  const script = text.replaceAll("import.meta.url", JSON.stringify(files.folder + name));
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return import(/* @vite-ignore */ address).finally(() => URL.revokeObjectURL(address));
}
