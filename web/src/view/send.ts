import { createContext } from "preact";
import type { Button, Command, Effect } from "../generated/screen";

/** `starts` is the effect that the command will bring, if that is known. */
export type Send = (command: Command, starts?: Effect | null) => void;

export const Sending = createContext<Send>(() => {});

/** Every Button is pressed through this, during the tap or the key itself. */
export function press(send: Send, { id, enabled, starts }: Button, at = ""): void {
  if (enabled) send({ kind: "Press", id, at }, starts);
}
