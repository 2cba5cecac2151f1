// Most of a Screen is as it was in the last one, and need not be drawn again.

import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";

type Parts = Record<string, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === "object" && value !== null;

/** Equal to `next`, but made of the very objects of `last` wherever the two agree. */
export function reusing<T>(last: unknown, next: T): T {
  if (last === next || !hasParts(last) || !hasParts(next)) return next;
  const keys = Object.keys(next);
  const parts = (Array.isArray(next) ? [] : {}) as Parts;
  let isSame = keys.length === Object.keys(last).length;
  for (const key of keys) {
    parts[key] = reusing(last[key], next[key]);
    isSame &&= parts[key] === last[key];
  }
  return (isSame ? last : parts) as T;
}

/** The same view, drawn only when one of its props is another object. */
export function whenChanged<Props extends object>(View: FunctionComponent<Props>) {
  return (props: Props) => useMemo(() => <View {...props} />, Object.values(props));
}
