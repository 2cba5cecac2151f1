// What passes between the page and its workers.

import type { Command, Screen } from "../generated/screen";

/** What the player saw, and whether this is the second tap of a double tap. */
export interface Seen {
  readonly scene: string;
  readonly again: boolean;
}

/** Where the build put each file. Whoever starts a worker tells it. */
export interface Addresses {
  readonly gameWorker: string;
  readonly coachWorker: string;
  readonly snapshotWorker: string;
  readonly interpreter: string;
  readonly python: string;
  readonly game: string;
  readonly transfer: string;
  readonly numpy: string;
  readonly engine: string;
}

export interface Opening {
  readonly addresses: Addresses;
  /** 0, if the device has the files already. */
  readonly bytesToFetch: number;
  readonly languages: readonly string[];
  /** The page's own, for links. */
  readonly address: string;
  /** What the page before this one could not save. */
  readonly unsaved?: Unsaved;
}

/** The data folder, as changes to what is stored. */
export interface Unsaved {
  /** It can be laid over any of these. */
  readonly revisions: readonly unknown[];
  /** Each file's blocks in base64, with null for one that is as stored. */
  readonly files: readonly (readonly [name: string, blocks: readonly (string | null)[]])[];
}

/** A command, or the file that was picked: one to read, or the name of one to write. */
export type Input =
  (Command & Partial<Seen>) | { readonly kind: "File"; readonly file: File | string };

export type Saving = "saved" | "refused" | "full";

export type Start = "restored" | "afresh";

export type Report =
  | {
      readonly kind: "screen";
      readonly screen: Screen;
      /** How many more inputs it answers. */
      readonly answered: number;
      readonly saving: Saving;
      /** How Python was started. */
      readonly start: Start;
      /** While the connection to the database is lost. */
      readonly unsaved?: Unsaved;
      /** The file that the Screen asks to be handed over. */
      readonly file?: File;
    }
  | { readonly kind: "downloaded"; readonly done: number }
  | { readonly kind: "failed" };

export type ToServiceWorker = "fetch-coach" | "take-over";
