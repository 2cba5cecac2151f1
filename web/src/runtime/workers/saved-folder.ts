// Keeps Python's data folder in IndexedDB, in blocks, of which only those that change are written.
//
// Each turn of the game is one transaction: it takes in what another tab has saved, plays, and
// saves. The browser runs such transactions one after another, so no tab writes over another.

import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Saving, Unsaved } from "../messages";
import { BLOCK_BYTES, type Block, Blocks } from "./blocks";
import type { Python } from "./python";
import { forgetSnapshot } from "./snapshots";

export const FOLDER = "/games";
const INCOMING = "/incoming";
const STORE = "blocks";
// It has a new value after every save. All other keys are [file name, offset].
const REVISION = "revision";
// SQLite makes this file again from the others.
const isKept = (name: string) => !name.startsWith(".") && !name.endsWith("-shm");

type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, "readwrite">;
type Files = Map<string, Block[]>;

export class SavedFolder {
  saving: Saving = "saved";
  private database: IDBPDatabase | undefined;
  private revision: unknown;
  /** The files as they are in IndexedDB. */
  private stored: Files = new Map();
  private readonly blocks: Blocks;
  /** A save that failed may have been made all the same. */
  private doubtful: { revision: unknown; stored: Files } | undefined;
  private hasWorked = false;
  private isLost = false;

  /** `adopt` is given a folder that was saved elsewhere, and whether ours has unsaved moves. */
  constructor(
    private readonly files: Python["FS"],
    private readonly adopt: (folder: string, hasUnsaved: boolean) => void,
    private rescued?: Unsaved,
  ) {
    files.mkdirTree(FOLDER);
    this.blocks = new Blocks(files);
  }

  /** Calls `play` once, whatever storage does, and resolves when the result is safe or refused. */
  async turn(play: () => void): Promise<void> {
    let hasPlayed = false;
    const playOnce = () => {
      if (hasPlayed) return;
      hasPlayed = true;
      play();
    };
    // A browser may drop the connection of a page that it has put to sleep.
    for (let attempt = 0; attempt < 2; attempt++) {
      try {
        await this.transact(playOnce);
        this.saving = "saved";
        this.hasWorked = true;
        this.isLost = false;
        return;
      } catch (error) {
        const cause = error instanceof DOMException ? error.name : "";
        this.saving = cause === "QuotaExceededError" ? "full" : "refused";
        this.isLost = this.hasWorked && this.saving === "refused";
        this.database?.close();
        this.database = undefined;
        if (this.saving === "full") await forgetSnapshot();
      }
    }
    playOnce();
  }

  /** If the connection is lost, what a new page must be given in order to go on from here. */
  unsaved(): Unsaved | undefined {
    if (!this.isLost) return undefined;
    const bases = [{ revision: this.revision, stored: this.stored }];
    if (this.doubtful) bases.push(this.doubtful);
    const isStored = (name: string, block: Block, place: number) =>
      bases.every(({ stored }) => isSame(stored.get(name)?.[place], block));
    return {
      revisions: bases.map(({ revision }) => revision ?? null),
      files: [...this.read()].map(([name, blocks]) => [
        name,
        blocks.map((block, place) => (isStored(name, block, place) ? null : asText(block))),
      ]),
    };
  }

  private async transact(play: () => void): Promise<void> {
    this.database ??= await openDB("codebreaker", 1, {
      upgrade: (database) => database.createObjectStore(STORE),
      blocking: () => this.database?.close(),
    });
    const transaction = this.database.transaction(STORE, "readwrite", { durability: "strict" });
    const [saved] = await Promise.all([this.playIn(transaction.store, play), transaction.done]);
    Object.assign(this, saved);
  }

  private async playIn(store: Store, play: () => void) {
    const revision = await store.get(REVISION);
    this.doubtful = undefined;
    if (revision !== this.revision || this.rescued) {
      const incoming = await readAll(store);
      const rescued = this.rescued?.revisions.includes(revision ?? null) && this.rescued;
      this.revision = revision;
      this.rescued = undefined;
      this.takeIn(incoming, rescued ? laidOver(incoming, rescued) : incoming);
    }
    play();
    const stored = this.read();
    const writes = [...new Set([...this.stored.keys(), ...stored.keys()])].flatMap((name) =>
      writeChanges(store, name, this.stored.get(name), stored.get(name)),
    );
    if (!writes.length) return { stored };
    const next = Math.random();
    this.doubtful = { stored, revision: next };
    await Promise.all([...writes, store.put(next, REVISION)]);
    return { stored, revision: next, doubtful: undefined };
  }

  private takeIn(stored: Files, incoming: Files): void {
    const hasUnsaved = [...this.read()].some(([name, blocks]) =>
      blocks.some((block, place) => block !== this.stored.get(name)?.[place]),
    );
    this.stored = stored;
    if (!incoming.size) return;
    this.files.mkdirTree(INCOMING);
    for (const [name, blocks] of incoming) this.blocks.write(`${INCOMING}/${name}`, blocks);
    this.adopt(INCOMING, hasUnsaved);
  }

  private read(): Files {
    const names: string[] = this.files.readdir(FOLDER).filter(isKept);
    return new Map(names.map((name) => [name, this.blocks.read(`${FOLDER}/${name}`)]));
  }
}

async function readAll(store: Store): Promise<Files> {
  const blockKeys = IDBKeyRange.lowerBound([]);
  const [keys, blocks] = await Promise.all([store.getAllKeys(blockKeys), store.getAll(blockKeys)]);
  const files: Files = new Map();
  // The keys come in order.
  for (const [place, [name]] of (keys as [string, number][]).entries()) {
    if (!files.has(name)) files.set(name, []);
    files.get(name)?.push(blocks[place]);
  }
  return files;
}

function isSame(old: Block | undefined, block: Block): boolean {
  return old === block || (old !== undefined && indexedDB.cmp(old, block) === 0);
}

function asText(block: Block): string {
  return btoa(Array.from(block, (byte) => String.fromCharCode(byte)).join(""));
}

function laidOver(stored: Files, { files }: Unsaved): Files {
  const blockOf = (name: string, text: string | null, place: number) =>
    text === null
      ? (stored.get(name)?.[place] as Block)
      : Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Map(
    files.map(([name, blocks]) => [name, blocks.map((text, place) => blockOf(name, text, place))]),
  );
}

function writeChanges(store: Store, name: string, before: Block[] = [], after: Block[] = []) {
  const writes: Promise<unknown>[] = [];
  for (let place = 0; place < Math.max(before.length, after.length); place++) {
    const [old, block] = [before[place], after[place]];
    if (old === block) continue;
    const key = [name, place * BLOCK_BYTES];
    if (!block) writes.push(store.delete(key));
    else if (!isSame(old, block)) writes.push(store.put(block, key));
  }
  return writes;
}
