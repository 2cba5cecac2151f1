// A tab that is in view follows what the player does in another, without being touched.

import type { Command } from "../generated/screen";

// Following reads all that is stored, and the other tab's next move would wait for that.
const PAUSE_MS = 400;

/** Returns what to call when the player has done something here. */
export function watchOtherTabs(send: (command: Command) => void): () => void {
  const channel = new BroadcastChannel("codebreaker");
  let timer: number | undefined;
  channel.onmessage = () => {
    clearTimeout(timer);
    // A Refresh would also make this tab the one that the next visit resumes.
    if (!document.hidden) timer = setTimeout(send, PAUSE_MS, { kind: "Tick" });
  };
  return () => channel.postMessage(null);
}
