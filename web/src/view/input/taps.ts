// Says of each command what the player saw, and whether it is the second tap of a double tap.

import type { Seen } from "../../runtime/messages";

const DOUBLE_MILLISECONDS = 400;
// In pixels.
const DOUBLE_DISTANCE = { mouse: 10, finger: 32 };
const PARTS_OF_A_TAP = ["pointerdown", "mousedown", "pointerup", "touchend", "click"] as const;
// These act before Python has had any say.
const ACTS_AT_ONCE = "select, input, textarea, label, #menu";

interface Tap extends Seen {
  readonly down: PointerEvent;
  /** The scene, and the dialog or menu, that the first of these taps was meant for. */
  readonly meant: { readonly scene: string; readonly layer: Element | null };
  readonly isStopped: boolean;
}

export function watchTaps(shownScene: () => string): () => Seen {
  let last: Tap | undefined;
  // Only what is sent while the browser hands out a tap is that tap's.
  let acting: Tap | undefined;
  let timer: number | undefined;

  function tapOf(down: PointerEvent): Tap {
    const now = { scene: shownScene(), layer: document.querySelector("dialog[open]") };
    const first = last && isDouble(last.down, down) ? last : undefined;
    const meant = first?.meant ?? now;
    const actsAtOnce = down.target instanceof Element && down.target.closest(ACTS_AT_ONCE) !== null;
    const isStopped = meant.layer !== now.layer || (actsAtOnce && meant.scene !== now.scene);
    return { down, scene: now.scene, again: first !== undefined, meant, isStopped };
  }

  function take(event: Event): void {
    if (event.type === "pointerdown") last = tapOf(event as PointerEvent);
    const isByKey = event.type === "click" && (event as MouseEvent).detail === 0;
    acting = isByKey ? undefined : last;
    clearTimeout(timer);
    timer = setTimeout(finish);
    if (!acting?.isStopped) return;
    if (event.cancelable) event.preventDefault();
    event.stopPropagation();
  }

  function finish(): void {
    acting = undefined;
  }

  for (const type of PARTS_OF_A_TAP) addEventListener(type, take, { capture: true });
  for (const type of ["keydown", "popstate"]) addEventListener(type, finish, { capture: true });
  return () => ({ scene: acting?.scene ?? shownScene(), again: acting?.again ?? false });
}

function isDouble(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return (
    first.button === second.button &&
    second.timeStamp - first.timeStamp <= DOUBLE_MILLISECONDS &&
    distance <= DOUBLE_DISTANCE[second.pointerType === "mouse" ? "mouse" : "finger"]
  );
}
