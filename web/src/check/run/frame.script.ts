// What runs in the frame: it starts a worker, and hands it the page's port.

import { startWorker } from "../../workers";

let worker: Worker | undefined;

onmessage = ({ source, data: address, ports: [port, errors] }) => {
  if (source !== parent) return;
  onerror = () => errors.postMessage(null);
  worker?.terminate();
  worker = startWorker(address);
  worker.onerror = () => errors.postMessage(null);
  worker.postMessage(null, [port]);
};
