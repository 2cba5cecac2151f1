// Keeps Python's data folder in IndexedDB, in blocks, of which only those that change are written.
//
// Each turn of the game is one transaction: it takes in what another tab has saved, plays, and
// saves. The browser runs such transactions one after another, so no tab writes over another.

import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Saving } from "../messages";
import type { Python } from "./python";

export const FOLDER = "/games";
const INCOMING = "/incoming";
const STORE = "blocks";
const BLOCK_BYTES = 32_768;
// It has a new value after every save. All other keys are [file name, offset].
const REVISION = "revision";
// SQLite makes this file again from the others.
const isKept = (name: string) => !name.startsWith(".") && !name.endsWith("-shm");

type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, "readwrite">;
type Bytes = Uint8Array<ArrayBuffer>;

export class SavedFolder {
  saving: Saving = "saved";
  private database: IDBPDatabase | undefined;
  private revision: unknown;
  /** The files as they are in IndexedDB. */
  private stored = new Map<string, Bytes>();

  /** `adopt` is given a folder that was saved elsewhere, and whether ours has unsaved moves. */
  constructor(
    private readonly files: Python["FS"],
    private readonly adopt: (folder: string, hasUnsaved: boolean) => void,
  ) {
    files.mkdirTree(FOLDER);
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
        return;
      } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.saving = isFull ? "full" : "refused";
        this.database?.close();
        this.database = undefined;
      }
    }
    playOnce();
  }

  private async transact(play: () => void): Promise<void> {
    this.database ??= await openDB("codebreaker", 1, {
      upgrade: (database) => database.createObjectStore(STORE),
      blocking: () => this.database?.close(),
    });
    const transaction = this.database.transaction(STORE, "readwrite", { durability: "strict" });
    const [saved] = await Promise.all([this.playIn(transaction.store, play), transaction.done]);
    Object.assign(this, saved);
    for (const name of this.names()) this.files.utime(`${FOLDER}/${name}`, 0, 0);
  }

  private async playIn(store: Store, play: () => void) {
    const revision = await store.get(REVISION);
    if (revision !== this.revision) {
      this.stored = await readAll(store);
      this.revision = revision;
      if (this.stored.size) this.takeIn();
    }
    play();
    const stored = new Map(this.names().map((name) => [name, this.read(name)]));
    const writes = [...new Set([...this.stored.keys(), ...stored.keys()])].flatMap((name) =>
      writeChanges(store, name, this.stored.get(name), stored.get(name)),
    );
    if (!writes.length) return { stored };
    const next = Math.random();
    await Promise.all([...writes, store.put(next, REVISION)]);
    return { stored, revision: next };
  }

  private takeIn(): void {
    const hasUnsaved = this.names().some((name) => this.isChanged(name));
    this.files.mkdirTree(INCOMING);
    for (const [name, bytes] of this.stored) this.files.writeFile(`${INCOMING}/${name}`, bytes);
    this.adopt(INCOMING, hasUnsaved);
    for (const name of this.names()) this.files.utime(`${FOLDER}/${name}`, 1, 1);
  }

  private names(): string[] {
    return this.files.readdir(FOLDER).filter(isKept);
  }

  /** A saved file is given the time 0, since a clock can be too coarse to tell two writes apart. */
  private isChanged(name: string): boolean {
    return this.files.stat(`${FOLDER}/${name}`).mtime.getTime() !== 0;
  }

  private read(name: string): Bytes {
    const known = this.isChanged(name) ? undefined : this.stored.get(name);
    return known ?? (this.files.readFile(`${FOLDER}/${name}`) as Bytes);
  }
}

async function readAll(store: Store): Promise<Map<string, Bytes>> {
  const blockKeys = IDBKeyRange.lowerBound([]);
  const [keys, blocks] = await Promise.all([store.getAllKeys(blockKeys), store.getAll(blockKeys)]);
  const files = new Map<string, Bytes>();
  // From the end, where the last block of each file tells its size.
  for (const [place, key] of [...keys.entries()].reverse()) {
    const [name, offset] = key as [string, number];
    const block: Bytes = blocks[place];
    if (!files.has(name)) files.set(name, new Uint8Array(offset + block.length));
    files.get(name)?.set(block, offset);
  }
  return files;
}

function writeChanges(store: Store, name: string, before?: Bytes, after?: Bytes) {
  const writes: Promise<unknown>[] = [];
  const size = before === after ? 0 : Math.max(before?.length ?? 0, after?.length ?? 0);
  for (let offset = 0; offset < size; offset += BLOCK_BYTES) {
    const old = before?.subarray(offset, offset + BLOCK_BYTES);
    const block = after?.subarray(offset, offset + BLOCK_BYTES);
    if (!block?.length) writes.push(store.delete([name, offset]));
    else if (!old || indexedDB.cmp(old, block))
      writes.push(store.put(block.slice(), [name, offset]));
  }
  return writes;
}
