// The keyboard, as commands.

import type { Key, Panel, Screen } from "../../generated/screen";
import { press, type Send } from "../send";
import { focusCursor, moveInGroup, placeTabStops } from "./focus";
import { useListeners } from "./listen";
import { isPressed } from "./shortcuts";

const ROW_KEYS: Record<string, Key["name"]> = {
  Enter: "enter",
  Backspace: "backspace",
  Delete: "delete",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

const TAKES_TYPING = "select, textarea, input:not([type=checkbox])";

export function useKeys(screen: Screen, send: Send): void {
  useListeners({
    focusin: placeTabStops,
    keydown(event) {
      const { target } = event;
      if (event.defaultPrevented || event.isComposing || !(target instanceof HTMLElement)) return;
      if (takeKey(event, target, screen, send)) event.preventDefault();
    },
  });
}

function takeKey(event: KeyboardEvent, target: HTMLElement, screen: Screen, send: Send): boolean {
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (target.closest(".menu")) return plain && moveInGroup(target, event.key);
  const digit = pegKey(event, screen);
  if (screen.dialog) return plain && takeInDialog(event, target, screen.dialog, digit, send);
  if (event.key === "Escape" && screen.panel?.closable) {
    send({ kind: "Press", id: "close" });
    return true;
  }
  if (target.matches(TAKES_TYPING)) return false;
  if (takeShortcut(event, target, screen, send)) return true;
  return plain && takeOnBoard(event, target, digit, send);
}

function takeShortcut(event: KeyboardEvent, target: Element, screen: Screen, send: Send): boolean {
  const action = screen.shortcuts.find((each) => each.enabled && isPressed(each.key, event));
  const isCopying = isPressed("Ctrl+C", event) && getSelection()?.toString();
  if (!action || isCopying) return false;
  const at = target.matches("[data-piece]") ? target.id : "";
  if (!event.repeat) press(send, action, at);
  return true;
}

function takeOnBoard(
  event: KeyboardEvent,
  target: HTMLElement,
  digit: string,
  send: Send,
): boolean {
  const name = ROW_KEYS[event.key];
  const isArrow = name !== undefined && event.key.startsWith("Arrow");
  if (digit) {
    send({ kind: "Digit", digit });
  } else if (!name || (isArrow && !target.matches("body, .current *, .actions *, .ways *"))) {
    return moveInGroup(target, event.key);
  } else if (name === "enter" && target.matches(".sheet button, button:not([data-piece], #ok)")) {
    return false;
  } else if (name !== "enter" || !event.repeat) {
    // Enter held down must not send a row of held pegs over and over.
    send({ kind: "Key", name });
  }
  focusCursor();
  return true;
}

function takeInDialog(
  event: KeyboardEvent,
  target: HTMLElement,
  dialog: Panel,
  digit: string,
  send: Send,
) {
  if (event.key === "Enter") {
    const primary = dialog.buttons.find(({ role }) => role === "primary" || role === "main");
    if (!primary || target.matches("select, textarea, button:not([data-piece])")) return false;
    if (!event.repeat) press(send, primary);
    return true;
  }
  if (target.matches(TAKES_TYPING)) return false;
  const name = ROW_KEYS[event.key];
  if (digit) send({ kind: "Digit", digit });
  else if (name === "backspace" || name === "delete") send({ kind: "Key", name });
  else return moveInGroup(target, event.key);
  return true;
}

/** The digit row counts without Shift too, though a French or Czech one types no digits so. */
function pegKey({ key, code }: KeyboardEvent, { board }: Screen): string {
  const typed = key.toLowerCase();
  if (/^\d$/.test(typed) || board.keys.some(([each]) => each === typed)) return typed;
  return /^Digit(\d)$/.exec(code)?.[1] ?? "";
}
