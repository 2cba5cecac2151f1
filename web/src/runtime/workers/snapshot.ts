// The worker that makes the snapshot. It is sent the addresses, and ends itself.

import type { Addresses } from "../messages";
import { starter } from "./python";
import { keepSnapshot } from "./snapshots";

async function make(addresses: Addresses): Promise<Uint8Array<ArrayBuffer>> {
  const python = await starter(addresses)({ _makeSnapshot: true });
  python.runPython("from codebreaker.browser.snapshot import prepare; prepare()");
  return (python as unknown as Snapshotting).makeMemorySnapshot();
}

interface Snapshotting {
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}

self.onmessage = ({ data: addresses }: MessageEvent<Addresses>) => {
  keepSnapshot(addresses, () => make(addresses))
    .catch(console.warn)
    .finally(() => self.close());
};
