// Keeps a Pyodide running for compiler.py: a line of JSON in, a line of JSON out.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";
import pyscript from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

// The same source gives the same bytes, with line numbers but no columns, which are a fifth of them.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const name of ["scan.py", "tables.py"]) python.runPython(readFileSync(new URL(name, import.meta.url), "utf8"));
const [answer, facts, tables] = ["answer", "facts", "tables"].map((name) => python.globals.get(name));
const allFacts = () => ({ ...JSON.parse(facts()), ...pyscript, tables: JSON.parse(tables()) });

for await (const line of createInterface({ input: process.stdin })) {
  console.log(line === '"facts"' ? JSON.stringify(allFacts()) : answer(line));
}
