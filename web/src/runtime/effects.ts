// Does what a Screen asks of the browser.

import type { Effect, Shared } from "../generated/screen";
import { install } from "./keeping";
import type { Input } from "./messages";

// These leave the game as it is, so what a Screen says still holds while they are unanswered.
const HARMLESS: Input["kind"][] = ["OutOfView", "PointAt", "Refresh", "Shared", "Storage", "Tick"];

/** Whether what would be shared or printed is still what the Screen said. */
export function canStart(effect: Effect, isLive: boolean, unanswered: readonly Input[]): boolean {
  const showsTheGame =
    effect.kind === "Share" || (effect.kind === "Ask" && effect.what === "print");
  return !showsTheGame || (isLive && unanswered.every(({ kind }) => HARMLESS.includes(kind)));
}

/** A Screen's effects, less one for each that was started when its button was pressed. */
export function withoutEchoes(effects: readonly Effect[], started: readonly Effect[]): Effect[] {
  const nameOf = (effect: Effect) => (effect.kind === "Ask" ? effect.what : effect.kind);
  const left = [...effects];
  for (const name of started.map(nameOf)) {
    const place = left.findIndex((effect) => nameOf(effect) === name);
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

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
      if (effect.what === "licences") open("licences.txt", "_blank", "noopener");
      if (effect.what === "hand-over" && file) handOver(file);
      break;
  }
}

/** Nothing, if the player closed the share sheet. Without HTTPS, neither function exists. */
async function share(text: string): Promise<Shared["how"] | undefined> {
  try {
    // With no share sheet this throws at once, so the clipboard is still within the gesture.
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
