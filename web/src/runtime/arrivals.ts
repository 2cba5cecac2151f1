// Tells the game of a link, of the page coming into or out of view, of the network's return, and
// of a new day.

import type { Command } from "../generated/screen";

const DATE_CHECK_MS = 30_000;

export function watchArrivals(send: (command: Command) => void): void {
  function openLink(): void {
    if (location.hash) send({ kind: "OpenLink", fragment: location.hash });
  }

  function refresh(): void {
    send({ kind: document.hidden ? "OutOfView" : "Refresh" });
  }

  openLink();
  if (document.hidden) refresh();
  addEventListener("hashchange", openLink);
  addEventListener("focus", refresh);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", refresh);

  let day = new Date().toDateString();
  setInterval(() => {
    if (day !== new Date().toDateString()) refresh();
    day = new Date().toDateString();
  }, DATE_CHECK_MS);
}

/** Once it has been opened, or a reload would go back to it from a later game. */
export function dropLink(): void {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}
