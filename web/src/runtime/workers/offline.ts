// The service worker. It serves the page from a cache that holds one version whole.
//
// Every file that the page loads has its content's hash in its address, so versions cannot mix.

import type { ToServiceWorker } from "../messages";

declare const self: ServiceWorkerGlobalScope;
/** From the build: each file's address and checksum. */
declare const BUILT: {
  readonly version: string;
  readonly game: Record<string, string>;
  readonly coach: Record<string, string>;
};

const { scope } = self.registration;
// Other sites can share this origin, and its caches.
const PREFIX = `codebreaker ${scope} `;
const CACHE = PREFIX + BUILT.version;

async function keep(files: Record<string, string>): Promise<void> {
  const cache = await caches.open(CACHE);
  const fetched = Object.entries(files).map(async ([address, checksum]) => {
    if (await cache.match(address)) return;
    const isVersioned = address.startsWith("files/");
    const known = isVersioned ? await caches.match(address) : undefined;
    const freshness = isVersioned ? "default" : "reload";
    const response =
      known ?? (await fetch(address, { integrity: `sha256-${checksum}`, cache: freshness }));
    await cache.put(address, response);
  });
  await Promise.all(fetched);
}

async function forgetOldVersions(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // A page that is still open may need the files of the version that it began with.
  const pages = await self.clients.matchAll({ type: "window" });
  const unused = pages.length > 1 ? [] : old.slice(0, pages.length ? -1 : undefined);
  await Promise.all(unused.map((name) => caches.delete(name)));
}

async function respond(request: Request): Promise<Response> {
  const [address] = request.url.split(/[?#]/);
  const isPage = address === scope || address === `${scope}index.html`;
  const own = await caches.match(isPage ? scope : request, { cacheName: CACHE });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  // A first visit need not wait for the coach. A new version must not leave a player without it.
  event.waitUntil(keep({ ...BUILT.game, ...(self.registration.active && BUILT.coach) }));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(forgetOldVersions().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

self.addEventListener("message", (event) => {
  const message: ToServiceWorker = event.data;
  event.waitUntil(message === "take-over" ? self.skipWaiting() : keep(BUILT.coach));
});
