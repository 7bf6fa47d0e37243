/**
 * A worker that is started from a blob is bound by the page's content security policy. One that is
 * started from its own address would be bound only by headers, which a static host does not send.
 */
export function startWorker(address: string, type: WorkerType = "classic"): Worker {
  const absolute = JSON.stringify(new URL(address, document.baseURI).href);
  const script = type === "module" ? `import ${absolute};` : `importScripts(${absolute});`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url, { type });
  URL.revokeObjectURL(url);
  return worker;
}
