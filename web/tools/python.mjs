// Runs a script under Pyodide: node python.mjs SCRIPT STANDARD_LIBRARY NAME=PATH...
// The script finds each of those folders at /NAME.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, stdLibURL, ...folders] = process.argv.slice(2);
const env = {
  // The same source must always compile to the same bytes.
  PYTHONHASHSEED: "0",
  // Tracebacks keep their lines. Their columns would make the archives a third larger.
  PYTHONNODEBUGRANGES: "1",
  PYTHONDONTWRITEBYTECODE: "1",
};
const python = await loadPyodide({ env, stdLibURL });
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
