// The interpreter that pyscript.toml names: Pyodide, on the trimmed and compiled library.
import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide as load } from "./pyodide.mjs";

export { version } from "./pyodide.mjs";

export const loadPyodide = (options) =>
  load({ ...options, createPyodideModule, stdLibURL: window.lucky7.stdlib, lockFileContents: LOCK });
