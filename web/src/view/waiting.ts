// Says on <html> that a command is unanswered, and later that its answer is slow to come.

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
