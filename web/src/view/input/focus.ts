// Where the focus goes. Tab stops once in each [data-group], and the arrow keys move among its
// [data-stop]s, which may stand in several [data-line]s.

const CHOSEN = ".cursor, .ringed, [aria-pressed=true], [aria-current]";

function all(within: ParentNode, selector: string): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

export function focusCursor(): void {
  document.querySelector<HTMLElement>(".board .cursor")?.focus({ preventScroll: true });
}

/** Draws a new Screen. The focus follows the cursor, and outlives the element that had it. */
export function keepingFocus(cursor: string | null, draw: () => void): void {
  const focused = document.activeElement;
  const wasAtCursor = focused?.matches(".board .cursor");
  const sheet = focused?.closest(".sheet");
  draw();
  if (wasAtCursor && cursor && focused?.id !== cursor) {
    focusCursor();
  } else if (focused && !focused.isConnected && document.activeElement === document.body) {
    const heir =
      document.getElementById(focused.id) ??
      (sheet?.isConnected ? sheet.querySelector<HTMLElement>(".sheet-body") : null);
    heir?.focus({ preventScroll: true });
    if (document.activeElement === document.body) focusCursor();
  }
  placeTabStops();
}

export function placeTabStops(): void {
  for (const group of all(document, "[data-group]")) {
    const stops = all(group, "[data-stop]");
    const entry =
      stops.find((stop) => stop === document.activeElement) ??
      stops.find((stop) => stop.matches(CHOSEN)) ??
      stops[0];
    for (const stop of stops) {
      const index = stop === entry ? 0 : -1;
      if (stop.tabIndex !== index) stop.tabIndex = index;
    }
  }
}

// Across, and down.
const STEPS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -1],
  PageDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** Whether this key moves the focus within the group that has it. */
export function moveInGroup(from: HTMLElement, key: string): boolean {
  const group = from.closest<HTMLElement>("[data-group]");
  const step = STEPS[key];
  if (!group || !step) return false;
  const [across, down] = step;
  const line = from.closest<HTMLElement>("[data-line]");
  if (line) {
    const lines = all(group, "[data-line]");
    const onwards = group.dataset.group === "upwards" ? -down : down;
    const next = nearest(lines, lines.indexOf(line) + onwards) ?? line;
    const stops = all(next, "[data-stop]");
    const target =
      next === line
        ? nearest(stops, stops.indexOf(from) + across)
        : (next.querySelector<HTMLElement>(".cursor") ?? inColumnOf(from, stops));
    target?.focus();
  } else {
    const stops = all(group, "[data-stop]");
    const place = stops.indexOf(from) + across + down;
    const goesRound = group.dataset.group === "round" && Number.isFinite(place);
    (goesRound ? stops.at(place % stops.length) : nearest(stops, place))?.focus();
  }
  return true;
}

function nearest(elements: HTMLElement[], place: number): HTMLElement | undefined {
  return elements[Math.max(0, Math.min(place, elements.length - 1))];
}

function inColumnOf(from: HTMLElement, elements: HTMLElement[]): HTMLElement | undefined {
  const left = (element: HTMLElement) => element.getBoundingClientRect().left;
  const distance = (element: HTMLElement) => Math.abs(left(element) - left(from));
  return elements.toSorted((a, b) => distance(a) - distance(b))[0];
}
