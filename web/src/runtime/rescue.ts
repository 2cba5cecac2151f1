// Safari can lose its connection to the database, and only a reload brings it back. What was not
// saved, and what was not yet answered, is carried over to the new page.

import type { Command } from "../generated/screen";
import type { Input, Unsaved } from "./messages";

const KEY = `codebreaker-rescue ${location.pathname}`;
// If the database fails again sooner than this, a reload is not the cure.
const PAUSE_MS = 20_000;

interface Rescue {
  readonly time: number;
  readonly unsaved?: Unsaved;
  readonly commands: readonly Command[];
}

let isReloading = false;

/** The commands are given once. What is unsaved stays until it is saved. */
export function rescued(): Rescue {
  const rescue = read();
  if (rescue.commands.length) write({ ...rescue, commands: [] });
  return rescue;
}

export function noteSaved(): void {
  const { time, unsaved } = read();
  if (unsaved) write({ time, commands: [] });
}

/** Call it again whenever either changes, since the page lives on for a moment. */
export function rescue(unsaved: Unsaved, unanswered: readonly Input[]): void {
  const { time } = read();
  const reloads = isReloading || Math.abs(Date.now() - time) > PAUSE_MS;
  const commands = reloads ? unanswered.filter((input) => input.kind !== "File") : [];
  // If it cannot be kept, a reload would lose it. The banner then offers an export.
  const isKept = write({ time: reloads ? Date.now() : time, unsaved, commands });
  if (!(isKept && reloads) || isReloading) return;
  isReloading = true;
  location.reload();
}

function read(): Rescue {
  try {
    return { time: 0, commands: [], ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return { time: 0, commands: [] };
  }
}

function write(rescue: Rescue): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(rescue));
    return true;
  } catch {
    return false;
  }
}
