// What passes between the page and its workers.

import type { Command, Screen } from "../generated/screen";

/** Where the build put each file. Whoever starts a worker tells it. */
export interface Addresses {
  readonly gameWorker: string;
  readonly coachWorker: string;
  readonly interpreter: string;
  readonly python: string;
  readonly game: string;
  readonly transfer: string;
  readonly numpy: string;
  readonly engine: string;
}

export interface Opening {
  readonly addresses: Addresses;
  readonly languages: readonly string[];
  /** The page's own, for links. */
  readonly address: string;
}

/** A command, or the file that was picked: one to read, or the name of one to write. */
export type Input = Command | { readonly kind: "File"; readonly file: File | string };

export type Saving = "saved" | "refused" | "full";

export type Report =
  | {
      readonly kind: "screen";
      readonly screen: Screen;
      /** How many more inputs it answers. */
      readonly answered: number;
      readonly saving: Saving;
      /** The file that the Screen asks to be handed over. */
      readonly file?: File;
    }
  | { readonly kind: "failed" };

export type ToServiceWorker = "fetch-coach" | "take-over";
