// Keeps a Pyodide running for compiler.py: a line of JSON in, a line of JSON out.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";
import pyscript from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

// The same source gives the same bytes, with line numbers but no columns, which are a fifth of them.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.runPython(readFileSync(new URL("scan.py", import.meta.url), "utf8"));
const [answer, facts] = ["answer", "facts"].map((name) => python.globals.get(name));

for await (const line of createInterface({ input: process.stdin })) {
  console.log(line === '"facts"' ? JSON.stringify({ ...JSON.parse(facts()), ...pyscript }) : answer(line));
}
