// Fits the board into its room. Empty rows give way first, then the shield, and then the rows
// shrink. Only after that do they scroll, beneath those that are `kept` in view.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { showScrolling } from "./scrolling";

// Heights in pixels.
const LARGEST_ROW = 64;
const THUMB = 44;
const SNUG_ROW = 34;
const SMALLEST_ROW = 24;
const SMALLEST_KEPT_ROW = 20;
const LEGIBLE_ROW = 18;
const EMPTY_ROW = 16;
const FOLD = 20;
const EDGES = 10;
// However many rows there are, an empty board is sized for no more than this.
const USUAL_ROWS = 10.2;

const MAIN_ROWS = ".current, [data-tone], [data-remarked]";

export interface Contents {
  readonly used: number;
  readonly empty: number;
  readonly kept: number;
  readonly hasCurrent: boolean;
  /** A `repeated` secret is also to be seen in the winning row. */
  readonly secret: "hidden" | "repeated" | "shown";
}

interface Fit {
  readonly row: number;
  readonly shield: boolean;
  readonly empty: "shown" | "folded" | "gone";
}

function fit(contents: Contents, room: number, column: number, thumb: number): Fit {
  const { used, empty, kept, hasCurrent, secret } = contents;
  const lines = Math.max(used, Math.min(used + empty, USUAL_ROWS)) + 1;
  const roomy = Math.max(thumb, Math.min(room / lines, column * 1.1, LARGEST_ROW));
  for (const row of [roomy, thumb]) {
    if ((used + 1) * row + empty * EMPTY_ROW <= room) return { row, shield: true, empty: "shown" };
  }
  const fold = empty ? FOLD : 0;
  if ((used + 1) * thumb + fold <= room) return { row: thumb, shield: true, empty: "folded" };

  const shield = secret === "shown" || (secret === "repeated" && (used + 1) * SNUG_ROW <= room);
  // The current row stays large enough for a thumb.
  const rest = room - (hasCurrent ? thumb : 0);
  const others = Number(shield) - Number(hasCurrent);
  const inView = Math.min(used + others, Math.max(kept + others, Math.floor(rest / SMALLEST_ROW)));
  const row = Math.min(thumb, rest / Math.max(1, inView));
  return { row, shield, empty: inView * row + fold <= rest ? "folded" : "gone" };
}

/** It is fitted again when its size, its contents or anything in `changes` is another. */
export function useFitting(
  ref: RefObject<HTMLElement | null>,
  contents: Contents,
  changes: readonly unknown[],
): void {
  useLayoutEffect(() => {
    const board = ref.current;
    const list = board?.querySelector<HTMLElement>(".rows");
    if (!board || !list) return;
    const refit = () => arrange(board, list, contents);
    const show = () => showScrolling(list);
    refit();
    const observer = new ResizeObserver(refit);
    observer.observe(board);
    // Before the observer is told, which must not itself change the board's size.
    addEventListener("resize", refit);
    list.addEventListener("scroll", show);
    return () => {
      observer.disconnect();
      removeEventListener("resize", refit);
      list.removeEventListener("scroll", show);
    };
  }, [...Object.values(contents), ...changes]);
}

const heightOf = (element: Element) => element.getBoundingClientRect().height;
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

function arrange(board: HTMLElement, list: HTMLElement, contents: Contents): void {
  const { used, empty, kept, hasCurrent, secret } = contents;
  const column = list.querySelector(".piece")?.clientWidth || THUMB;
  const thumb = Math.min(THUMB, Math.max(SNUG_ROW, column * 1.35));
  const remarks = sum([...list.querySelectorAll(".remark")].map(heightOf));
  const withRows = (count: number, row: number) =>
    EDGES + remarks + (count + Number(secret === "shown")) * row + (hasCurrent ? thumb - row : 0);
  // For styles/layout.css, which shares the room between the board and a panel.
  const asked = {
    "--wanted": EDGES + remarks + (used + 1) * thumb + (empty ? FOLD : 0),
    "--enough": withRows(used, SMALLEST_ROW),
    "--least": withRows(Math.max(1, kept), SMALLEST_KEPT_ROW),
  };
  for (const [name, height] of Object.entries(asked)) {
    board.parentElement?.style.setProperty(name, `${Math.ceil(height)}px`);
  }

  // If not all can be kept legible, those that are only lit scroll with the rest.
  const isCrowded = withRows(kept, LEGIBLE_ROW) > heightOf(board);
  const rows = [...list.querySelectorAll<HTMLElement>(".kept")].filter(
    (row) => !row.toggleAttribute("data-loose", isCrowded && !row.matches(MAIN_ROWS)),
  );
  const room = heightOf(board) - EDGES - remarks;
  const fitted = fit({ ...contents, kept: rows.length }, room, column, thumb);
  board.style.setProperty("--fitted-row", `${fitted.row}px`);
  board.style.setProperty("--thumb-row", `${thumb}px`);
  board.dataset.empty = fitted.empty;
  board.toggleAttribute("data-shield", fitted.shield);

  // Each stops short of the edge by the height of those that are kept beyond it.
  const heights = rows.map(heightOf);
  rows.forEach((row, place) => {
    row.style.bottom = `${sum(heights.slice(0, place))}px`;
    row.style.top = `${sum(heights.slice(place + 1))}px`;
  });
  list.scrollTop = -list.scrollHeight;
  showScrolling(list);
}
