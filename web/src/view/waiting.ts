// The signs of waiting: for an answer, for a row's marks, and for the first download.

// A quick answer comes first, and then no sign of waiting has to be styled or animated.
const SLOW_MILLISECONDS = 400;

const html = document.documentElement;
let timer: number | undefined;

export function showWaiting(isWaiting: boolean): void {
  if (isWaiting === html.hasAttribute("data-busy")) return;
  html.toggleAttribute("data-busy", isWaiting);
  html.removeAttribute("data-slow");
  clearTimeout(timer);
  if (isWaiting) timer = setTimeout(() => html.toggleAttribute("data-slow"), SLOW_MILLISECONDS);
}

export function showMarking(isMarking: boolean): void {
  html.toggleAttribute("data-marking", isMarking);
}

const bar = Object.assign(document.createElement("progress"), { id: "download" });

export function endDownload(): void {
  bar.remove();
}

/** `done` runs from 0 to 1. */
export function showDownload(done: number, name: string): void {
  bar.value = done;
  bar.setAttribute("aria-label", name);
  if (!bar.isConnected) document.body.append(bar);
}
