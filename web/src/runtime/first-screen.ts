// What is drawn while Python loads: the Screen that was last shown, or else one made by the build.

import type { Screen } from "../generated/screen";
import { inLanguage, shape } from "./built";

const KEY = "codebreaker-screen";

export function firstScreen(opensLink: boolean): Screen {
  const last = recall();
  if (!last) return inLanguage(navigator.languages).screen;
  return opensLink ? { ...inLanguage([last.look.language]).screen, look: last.look } : last;
}

// The last that no dialog covered, since that is where the next visit resumes.
let scene = "";

export function remember(shown: Screen): void {
  if (!shown.dialog) scene = shown.scene;
  // What there was to undo is forgotten with the page.
  const board = { ...shown.board, undo: null };
  const screen = { ...shown, scene, board, dialog: null, banner: null, effects: [] };
  try {
    localStorage.setItem(KEY, JSON.stringify({ shape, screen }));
  } catch {
    // The game is not kept here, so nothing is lost.
  }
}

function recall(): Screen | undefined {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return kept.shape === shape ? kept.screen : undefined;
  } catch {
    return undefined;
  }
}
