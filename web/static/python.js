// The interpreter that pyscript.toml names: Pyodide, on the trimmed and compiled library.
import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide as load } from "./pyodide.mjs";

export { version } from "./pyodide.mjs";

export async function loadPyodide(options) {
  const python = await load({
    ...options,
    createPyodideModule,
    stdLibURL: window.lucky7.stdlib,
    lockFileContents: LOCK,
  });
  // PyScript writes its own source to the working folder. The library has it compiled already.
  python.runPython("import sys; sys.path.remove('')");
  return python;
}
