// Taps, clicks and drags on pieces as commands, and the ways to open the menu on one.

import { useRef } from "preact/hooks";
import type { Board } from "../../generated/screen";
import { below, type Place } from "../menu";
import type { Send } from "../send";
import { focusCursor } from "./focus";
import { useListeners } from "./listen";

// In pixels. A finger wanders further than a mouse without meaning to.
const DRAG_FROM = { mouse: 6, finger: 14 };
// Safari on a phone has no event of its own for a long press.
const LONG_PRESS_MILLISECONDS = 550;
const PLAYING_AREA = ".board, .palette";

/** From the moment that a pointer goes down on a piece until the next one goes down. */
interface Gesture {
  piece: HTMLElement;
  start: PointerEvent;
  timer?: number;
  inHand?: HTMLElement;
  isDown: boolean;
  // It became a drag or opened the menu, so its click means nothing.
  isSpent: boolean;
}

function pieceAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest("[data-piece]") : null;
}

function isWithin(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

export function usePointer(board: Board, send: Send, openMenu: (place: Place) => void): void {
  const latest = useRef<Gesture | null>(null);

  const letGo = () => {
    const gesture = latest.current;
    if (!gesture) return;
    clearTimeout(gesture.timer);
    gesture.inHand?.remove();
    gesture.isDown = false;
  };
  const gestureOf = (event: PointerEvent) => {
    const gesture = latest.current;
    return gesture?.isDown && gesture.start.pointerId === event.pointerId ? gesture : null;
  };
  const openMenuAt = (event: MouseEvent) => {
    letGo();
    if (latest.current) latest.current.isSpent = true;
    const piece = pieceAt(event.target);
    const byKey = event.clientX === 0 && event.clientY === 0 && event.target instanceof Element;
    const place = byKey ? below(event.target) : { x: event.clientX, y: event.clientY };
    openMenu({ ...place, piece: piece?.id ?? "" });
  };

  useListeners({
    pointerdown(event) {
      letGo();
      const piece = event.button === 0 && event.isPrimary ? pieceAt(event.target) : null;
      latest.current = piece && { piece, start: event, isDown: true, isSpent: false };
      if (latest.current && event.pointerType !== "mouse" && isWithin(event, PLAYING_AREA)) {
        latest.current.timer = setTimeout(() => openMenuAt(event), LONG_PRESS_MILLISECONDS);
      }
    },
    pointermove(event) {
      const gesture = gestureOf(event);
      if (!gesture) return;
      if (!gesture.inHand && isFar(gesture.start, event)) {
        clearTimeout(gesture.timer);
        if (board.current !== null) gesture.inHand = pickUp(gesture.piece);
      }
      gesture.inHand?.style.setProperty("translate", `${event.clientX}px ${event.clientY}px`);
    },
    pointerup(event) {
      const gesture = gestureOf(event);
      if (!gesture) return;
      letGo();
      if (!gesture.inHand) return;
      gesture.isSpent = true;
      const source = gesture.piece.id;
      const target = pieceAt(document.elementFromPoint(event.clientX, event.clientY))?.id ?? "";
      send(target === source ? { kind: "Press", id: source } : { kind: "Drag", source, target });
    },
    pointercancel: letGo,
    touchend(event) {
      // Else lifting the finger after a long press would press the item that is now under it.
      if (latest.current?.isSpent && event.cancelable) event.preventDefault();
    },
    click(event) {
      const gesture = event.detail > 0 ? latest.current : null;
      const piece = pieceAt(event.target);
      latest.current = null;
      if (!piece || gesture?.isSpent) return;
      // Two quick taps are two presses. Only a mouse has a double-click.
      const byMouse = gesture?.start.pointerType === "mouse" && isWithin(event, PLAYING_AREA);
      send({ kind: byMouse && event.detail % 2 === 0 ? "DoublePress" : "Press", id: piece.id });
      if (byMouse) focusCursor();
    },
    contextmenu(event) {
      if (isWithin(event, ".sheet, .status")) return;
      event.preventDefault();
      if (!isWithin(event, ".menu")) openMenuAt(event);
    },
    mousedown(event) {
      // Else the middle button would start to scroll.
      if (event.button === 1 && !isWithin(event, "dialog, .sheet")) event.preventDefault();
      if (isWithin(event, "button:not([data-piece], dialog *)")) {
        // With the focus on the button, Enter would press it again instead of sending the row.
        event.preventDefault();
        const focused = document.activeElement;
        if (focused instanceof HTMLElement && !pieceAt(focused)) focused.blur();
      }
    },
    auxclick(event) {
      if (event.button === 1 && !isWithin(event, "dialog, .sheet")) openMenuAt(event);
    },
  });
}

function isFar(start: PointerEvent, now: PointerEvent): boolean {
  const distance = Math.hypot(now.clientX - start.clientX, now.clientY - start.clientY);
  return distance > DRAG_FROM[now.pointerType === "mouse" ? "mouse" : "finger"];
}

/** A copy of the piece's peg, to follow the pointer. */
function pickUp(piece: HTMLElement): HTMLElement | undefined {
  const peg = piece.querySelector<HTMLElement>(".peg");
  if (!peg || !piece.closest(PLAYING_AREA)) return undefined;
  const inHand = document.createElement("div");
  inHand.className = "in-hand";
  inHand.style.setProperty("--peg", `${peg.offsetWidth * 1.15}px`);
  inHand.append(peg.cloneNode());
  return document.body.appendChild(inHand);
}
