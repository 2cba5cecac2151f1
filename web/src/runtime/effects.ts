// Does what a Screen asks of the browser.

import type { Effect, Shared } from "../generated/screen";
import { install } from "./keeping";
import type { Input } from "./messages";

export function perform(effect: Effect, send: (input: Input) => void, file?: File): void {
  switch (effect.kind) {
    case "Later":
      setTimeout(send, effect.milliseconds, effect.command);
      break;
    case "Share":
      share(effect.text).then((how) => how && send({ kind: "Shared", how }));
      break;
    case "PickFile":
      if (effect.name) send({ kind: "File", file: effect.name });
      else pickFile((picked) => send({ kind: "File", file: picked }));
      break;
    case "Ask":
      if (effect.what === "install") install();
      if (effect.what === "print") print();
      if (effect.what === "hand-over" && file) handOver(file);
      break;
  }
}

/** Nothing, if the player closed the share sheet. Without HTTPS, neither function exists. */
async function share(text: string): Promise<Shared["how"] | undefined> {
  try {
    await navigator.share({ text });
    return "sent";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return undefined;
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

// It outlives each use, since Safari forgets a picker that nothing refers to.
const picker = Object.assign(document.createElement("input"), { type: "file" });

function pickFile(picked: (file: File) => void): void {
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && picked(picker.files[0]);
  picker.click();
}

let handedOver = "";

function handOver(file: File): void {
  URL.revokeObjectURL(handedOver);
  handedOver = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: handedOver, download: file.name }).click();
}
