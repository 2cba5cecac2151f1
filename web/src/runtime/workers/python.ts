// Starts Python in this worker.

import "./old-webkit";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { Addresses } from "../messages";

export type Python = PyodideAPI;

const PACKAGES = "/packages";

export async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

export function unpack(python: Python, archive: ArrayBuffer): void {
  python.unpackArchive(archive, "zip", { extractDir: PACKAGES });
  python.runPython(`import sys; sys.path_importer_cache.pop("${PACKAGES}", None)`);
}

export async function startPython(addresses: Addresses): Promise<Python> {
  const interpreter = import(addresses.interpreter);
  const loading = loadPyodide({
    indexURL: new URL(".", addresses.interpreter).href,
    stdLibURL: addresses.python,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: async (settings) => (await interpreter).default(settings),
    env: { PYTHONPATH: PACKAGES },
  });
  const python = await Promise.race([loading, instantiationFailure()]);
  // For the browser's console, and for the benchmark.
  Object.assign(self, { python });
  return python;
}

/**
 * Pyodide waits forever if its WebAssembly does not start, and it does not start if the host
 * labels it with another media type.
 */
function instantiationFailure(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await source;
        const headers = { "Content-Type": "application/wasm" };
        // Only the response itself finds the code that the browser compiled on the last visit.
        const isLabelled = response.headers.get("Content-Type") === headers["Content-Type"];
        const labelled = isLabelled ? response : new Response(response.body, { headers });
        return await instantiate(labelled, imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}
