"""Ways to spoil the snapshot that a browser keeps. A sound one must be in the cache `spare`."""

# Each changes `key`, `memory` or `headers`. The last leaves nothing.
DAMAGE = {
    "one bit": "memory[9_000_000] ^= 1",
    "another build's, with a right checksum": """
      memory[20] ^= 1;
      const digest = await crypto.subtle.digest("SHA-256", memory);
      headers.set("X-Checksum", new Uint32Array(digest).join("-"))""",
    "another version's": "key = key.url.replace('game.zip', 'older.zip')",
    "missing": "return",
}


def spoil(damage):
    """An expression that uses `await`."""
    return f"""await (async () => {{
      const spare = await caches.open("spare");
      let [key] = await spare.keys();
      const sound = await spare.match(key);
      const memory = new Uint8Array(await sound.arrayBuffer());
      const headers = new Headers(sound.headers);
      const name = `codebreaker-snapshot ${{location.origin + location.pathname}}`;
      await caches.delete(name);
      {DAMAGE[damage]};
      await (await caches.open(name)).put(key, new Response(memory, {{ headers }}));
    }})()"""


SET_ASIDE = """await (async () => {
  const name = `codebreaker-snapshot ${location.origin + location.pathname}`;
  const cache = await caches.open(name);
  const [key] = await cache.keys();
  if (key) await (await caches.open("spare")).put(key, await cache.match(key));
  return Boolean(key);
})()"""
