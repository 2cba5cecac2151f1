// Has the site kept for offline play, and changes to a new version between games.

import { scripts } from "./built";
import type { ToServiceWorker } from "./messages";

function tell(worker: ServiceWorker | null | undefined, message: ToServiceWorker): void {
  worker?.postMessage(message);
}

/** Call the result whenever a reload would interrupt nothing. */
export function watchVersions(isBetweenGames: () => boolean): () => void {
  let registration: ServiceWorkerRegistration | undefined;
  let isOutdated = false;

  function change(): void {
    if (!isBetweenGames()) return;
    if (isOutdated) location.reload();
    else tell(registration?.waiting, "take-over");
  }

  async function register({ serviceWorker }: Navigator): Promise<void> {
    let isControlled = Boolean(serviceWorker.controller);
    serviceWorker.addEventListener("controllerchange", () => {
      isOutdated = isControlled;
      isControlled = true;
      change();
    });
    registration = await serviceWorker.register(scripts.offline);
    change();
    tell((await serviceWorker.ready).active, "fetch-coach");
  }

  // Without HTTPS, or where storage is refused, the game plays but needs the network.
  register(navigator).catch(() => {});
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration?.update().catch(() => {});
    tell(registration?.active, "fetch-coach");
  });
  return change;
}
