// Python's files as lists of blocks. A block is the same object until it is written to, so what a
// move costs does not grow with the files.

import type { Python } from "./python";

export const BLOCK_BYTES = 32_768;

export type Block = Uint8Array<ArrayBuffer>;

type Stream = { readonly node: object; readonly position: number };
type Write = [stream: Stream, from: Block, offset: number, length: number, position?: number];

const blockAt = (offset: number) => Math.floor(offset / BLOCK_BYTES);

export class Blocks {
  /** By the file's node, which stays with it under another name. */
  private known = new WeakMap<object, (Block | undefined)[]>();

  /** From now on, it hears of every change to a file. */
  constructor(private readonly files: Python["FS"]) {
    const { write } = files;
    files.write = (...call: Write) => {
      const [stream, , , , position] = call;
      const written: number = write(...call);
      const end = position === undefined ? stream.position : position + written;
      this.known.get(stream.node)?.fill(undefined, blockAt(end - written), blockAt(end - 1) + 1);
      return written;
    };
    for (const name of ["truncate", "ftruncate"] as const) {
      const truncate = files[name];
      files[name] = (file: string | number, length: number) => {
        this.known = new WeakMap();
        truncate(file, length);
      };
    }
  }

  read(path: string): Block[] {
    const { size } = this.files.stat(path);
    const stream = this.files.open(path, "r");
    const known = this.known.get(stream.node) ?? [];
    const blocks = Array.from({ length: Math.ceil(size / BLOCK_BYTES) }, (_, place) => {
      const length = Math.min(BLOCK_BYTES, size - place * BLOCK_BYTES);
      if (known[place]?.length === length) return known[place];
      const block = new Uint8Array(length);
      this.files.read(stream, block, 0, length, place * BLOCK_BYTES);
      return block;
    });
    this.known.set(stream.node, [...blocks]);
    this.files.close(stream);
    return blocks;
  }

  write(path: string, blocks: readonly Block[]): void {
    const stream = this.files.open(path, "w");
    for (const block of blocks) this.files.write(stream, block, 0, block.length);
    this.files.close(stream);
  }
}
