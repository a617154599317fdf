// Runs bytecode.py inside Pyodide, since only that Python can compile bytecode for the page.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, workFolder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
// Tracebacks keep their lines but lose their columns, which are a sixth of the download.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/scratch", workFolder);
pyodide.runPython("import sys; AT_START = set(sys.modules)");
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
pyodide.runPython("main(AT_START)");
