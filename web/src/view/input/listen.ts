import { useLayoutEffect, useRef } from "preact/hooks";

type Listeners = {
  [Type in keyof DocumentEventMap]?: (event: DocumentEventMap[Type]) => void;
};

/** Listens to the whole document, with the listeners that were given last. */
export function useListeners(listeners: Listeners): void {
  const latest = useRef(listeners);
  latest.current = listeners;
  useLayoutEffect(() => {
    const ending = new AbortController();
    for (const type of Object.keys(listeners) as (keyof Listeners)[]) {
      const listener = (event: Event) => latest.current[type]?.(event as never);
      document.addEventListener(type, listener, { signal: ending.signal });
    }
    return () => ending.abort();
  }, []);
}
