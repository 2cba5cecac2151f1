// Whatever scrolls shows that it does, even where the system hides its scroll bars.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Tells styles/scrolling.css how much of it is in view, and which part. */
export function showScrolling(element: HTMLElement): void {
  const { scrollHeight, clientHeight, scrollTop, offsetWidth, clientWidth, style } = element;
  const beyond = scrollHeight - clientHeight;
  const scrolls = beyond > 1;
  // The rows grow upwards, so they scroll from zero to below zero.
  const above = element.dataset.group === "upwards" ? beyond + scrollTop : scrollTop;
  const hasBar = offsetWidth - clientWidth > 4;
  element.toggleAttribute("data-thumb", scrolls && !hasBar);
  element.toggleAttribute("data-more", scrolls && above < beyond - 1);
  if (!scrolls) return;
  style.setProperty("--thumb-at", `${(100 * above) / beyond}%`);
  style.setProperty("--thumb-size", `${(100 * clientHeight) / scrollHeight}%`);
}

export function useScrolling(ref: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const show = () => showScrolling(element);
    // It is also called once at the start, after layout and before painting.
    const observer = new ResizeObserver(show);
    for (const each of [element, ...element.children]) observer.observe(each);
    element.addEventListener("scroll", show);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", show);
    };
  });
}
