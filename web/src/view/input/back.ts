// Back closes what is open on top: each open layer has an entry in the browser's history.

import { useLayoutEffect, useRef } from "preact/hooks";

export function useBack(layers: readonly string[], closeTopLayer: () => void): void {
  const latest = useRef({ open: 0, closeTopLayer });
  latest.current = { open: layers.length, closeTopLayer };
  // history.go takes a while, and an entry that is pushed meanwhile would be lost.
  const travelling = useRef(false);

  const entries = (): number => history.state?.layers ?? 0;
  const matchHistory = () => {
    const { open } = latest.current;
    if (travelling.current) return;
    if (entries() > open) {
      travelling.current = true;
      history.go(open - entries());
    }
    for (let layer = entries() + 1; layer <= open; layer++) {
      history.pushState({ layers: layer }, "");
    }
  };

  useLayoutEffect(matchHistory, [layers.join()]);
  useLayoutEffect(() => {
    const arrive = () => {
      const byPlayer = !travelling.current;
      travelling.current = false;
      if (byPlayer && entries() < latest.current.open) latest.current.closeTopLayer();
      else matchHistory();
    };
    addEventListener("popstate", arrive);
    return () => removeEventListener("popstate", arrive);
  }, []);
}
