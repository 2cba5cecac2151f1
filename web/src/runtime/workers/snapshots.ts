// Keeps a copy of Python's memory, made once the game was imported. Starting from it is several
// times quicker than importing. It holds nothing of the player's, so losing it costs only time.

import type { Addresses } from "../messages";

// Workers lie at files/HASH/NAME. Other sites can share this origin, and its caches.
const SITE = new URL("../..", location.href).href;
const CACHE = `codebreaker-snapshot ${SITE}`;
const CHECKSUM = "X-Checksum";
// The games come first.
const SPARE_ROOM = 4;
// With a cache that does not answer.
const PATIENCE_MS = 10_000;

/** The memory points into the interpreter, whose tables also depend on what the browser can do. */
function keyOf({ interpreter, python, game, snapshotWorker }: Addresses): string {
  const version = [interpreter, python, game, snapshotWorker, navigator.userAgent].join(" ");
  return `${SITE}snapshot?${new URLSearchParams({ version })}`;
}

async function checksum(memory: BufferSource): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", memory)).join("-");
}

/** Nothing, if it is missing, damaged, refused or of another version. */
export async function readSnapshot(addresses: Addresses): Promise<ArrayBuffer | undefined> {
  try {
    const kept = await Promise.race([
      caches.match(keyOf(addresses), { cacheName: CACHE }),
      new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE_MS)),
    ]);
    if (!kept) return undefined;
    const memory = await kept.arrayBuffer();
    return (await checksum(memory)) === kept.headers.get(CHECKSUM) ? memory : undefined;
  } catch {
    return undefined;
  }
}

/** `make` is not called where the browser keeps nothing. */
export async function keepSnapshot(
  addresses: Addresses,
  make: () => Promise<Uint8Array<ArrayBuffer>>,
): Promise<void> {
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  const memory = await make();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < SPARE_ROOM * memory.length) return;
  const headers = { [CHECKSUM]: await checksum(memory) };
  await cache.put(keyOf(addresses), new Response(memory, { headers }));
}

export async function forgetSnapshot(): Promise<void> {
  await self.caches?.delete(CACHE).catch(() => {});
}
