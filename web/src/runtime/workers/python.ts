// Starts Python in this worker, with the game ready to import.

import "./old-webkit";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { Addresses, Start } from "../messages";
import { download, get, type OnBytes } from "./downloads";
import { readSnapshot } from "./snapshots";

export type Python = PyodideAPI;

export const PACKAGES = "/packages";
const ARCHIVES = ["python", "game"] as const;
const NOTHING = "data:,";

/** Pyodide's own options for snapshots are private, so its version is pinned. */
interface Snapshots {
  _makeSnapshot?: boolean;
  _loadSnapshot?: ArrayBuffer;
}

export function unpack(python: Python, archive: ArrayBuffer): void {
  python.FS.writeFile("/archive.zip", new Uint8Array(archive));
  python.runPython(`
    import os, sys, zipfile
    with zipfile.ZipFile("/archive.zip") as archive: archive.extractall("${PACKAGES}")
    os.remove("/archive.zip")
    sys.path_importer_cache.pop("${PACKAGES}", None)`);
}

/** `onBytes` is told of each piece of the interpreter and the archives, as it arrives. */
export async function startPython(
  addresses: Addresses,
  onBytes?: OnBytes,
): Promise<{ python: Python; start: Start }> {
  const start = starter(addresses, onBytes);
  const snapshot = await readSnapshot(addresses);
  const restored = snapshot && (await start({ _loadSnapshot: snapshot }).catch(console.warn));
  const python = restored || (await start({}));
  // The dice in a snapshot would fall the same way at every launch.
  python.runPython("import random; random.seed()");
  // For the browser's console, and for the benchmark.
  Object.assign(self, { python });
  return { python, start: restored ? "restored" : "afresh" };
}

/** It begins to fetch and compile at once, so that a snapshot can be read meanwhile. */
export function starter(addresses: Addresses, onBytes?: OnBytes) {
  const code = get(new URL("pyodide.asm.wasm", addresses.interpreter).href, onBytes).then(compile);
  const archives = Promise.all(ARCHIVES.map((name) => download(addresses[name], onBytes)));
  const interpreter = import(addresses.interpreter);
  const failure = Promise.all([code, archives, interpreter]).then(
    () => new Promise<never>(() => {}),
  );
  // It is reported by the start.
  failure.catch(() => {});

  return (options: Snapshots): Promise<Python> => {
    const loading = loadPyodide({
      // It would fetch these a second time.
      indexURL: NOTHING,
      stdLibURL: NOTHING,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      createPyodideModule: async (settings) => (await interpreter).default(settings),
      env: { PYTHONPATH: [PACKAGES, ...ARCHIVES.map((name) => `/${name}.zip`)].join(":") },
      fsInit: async (FS) => {
        for (const [place, archive] of (await archives).entries()) {
          FS.writeFile(`/${ARCHIVES[place]}.zip`, new Uint8Array(archive));
        }
      },
      ...options,
    });
    return Promise.race([loading, failure, instantiating(code)]);
  };
}

/** The response does not compile as it is if the host labels it with another media type. */
function compile(response: Response): Promise<WebAssembly.Module> {
  const headers = { "Content-Type": "application/wasm" };
  // Only the response itself finds the code that the browser compiled on the last visit.
  const isLabelled = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(
    isLabelled ? response : new Response(response.body, { headers }),
  );
}

/** Gives Pyodide the compiled code. It would wait forever if that did not start. */
function instantiating(compiling: Promise<WebAssembly.Module>): Promise<never> {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      try {
        const module = await compiling;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}
