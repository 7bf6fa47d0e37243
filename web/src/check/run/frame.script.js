// What runs in the frame: it starts a worker from the text that it is sent, and hands it the page's port.

/** @type {Worker | undefined} */
let worker;

onmessage = ({ source, data: script, ports: [port, errors] }) => {
  if (source !== parent) return;
  onerror = () => errors.postMessage(null);
  worker?.terminate();
  worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onerror = () => errors.postMessage(null);
  worker.postMessage(null, [port]);
};
