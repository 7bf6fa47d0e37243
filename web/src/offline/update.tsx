// Starts the service worker, and offers a new version of the page when one has been fetched.

import { signal } from "@preact/signals";
import { Button } from "../views/words";

/** After an engine has come, the first answer needs only its worker. */
const FIRST_ANSWER_MS = 1000;

const waiting = signal<ServiceWorker | null>(null);
const hasOtherTabs = signal(false);

/** The rest of the page is fetched only after what the first answer needs. It takes HTTPS or localhost. */
export function keepForOffline(): void {
  if (!navigator.serviceWorker) return;
  new PerformanceObserver((fetched, observer) => {
    if (!fetched.getEntries().some(({ name }) => name.endsWith(".wasm"))) return;
    observer.disconnect();
    // A browser that keeps nothing still has the page while it is online.
    setTimeout(() => register().catch(() => {}), FIRST_ANSWER_MS);
  }).observe({ type: "resource", buffered: true });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service.worker.js");
  const follow = () => {
    waiting.value = navigator.serviceWorker.controller && registration.waiting;
    registration.installing?.addEventListener("statechange", follow);
  };
  registration.addEventListener("updatefound", follow);
  follow();
  // An installed page may never be opened anew.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
}

function countTabs(): Promise<number> {
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.controller?.postMessage("count the tabs", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function takeNewVersion(): Promise<void> {
  hasOtherTabs.value = (await countTabs()) > 1;
  if (hasOtherTabs.value) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.value?.postMessage("take over");
}

export function NewVersion() {
  if (!waiting.value) return null;
  return (
    <div id="new-version" class="notice note row" role="status">
      <p>
        {hasOtherTabs.value
          ? "This page is open in another browser tab, which still needs the old version. Close that one first."
          : "A new version of this page is ready. Your board, code and game are kept, but files that you opened and reports are not."}
      </p>
      <Button onClick={takeNewVersion}>Reload to use it</Button>
    </div>
  );
}
