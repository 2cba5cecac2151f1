// Runs a script under Pyodide: node python.mjs SCRIPT NAME=PATH...
// The script finds each of those folders at /NAME.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, ...folders] = process.argv.slice(2);
// With a fixed seed, the same source always compiles to the same bytes.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
for (const folder of folders) {
  const [, name, path] = folder.match(/^(\w+)=(.*)$/);
  python.mountNodeFS(`/${name}`, path);
}
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
