// Runs the Python code in its argument inside Pyodide, with the repository on the import path.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/repository", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/repository')");
pyodide.runPython(process.argv[2]);
