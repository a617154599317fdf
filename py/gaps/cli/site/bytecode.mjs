// Runs one step of bytecode.py inside Pyodide, since only that Python can compile for the page.
import { pathToFileURL, fileURLToPath } from "node:url";

const [pyodideFolder, workFolder, step, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
// Tracebacks keep their lines but lose their columns, which are a sixth of the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" };
const pyodide = await loadPyodide({ env, stdLibURL });
pyodide.mountNodeFS("/scratch", workFolder);
pyodide.mountNodeFS("/source", fileURLToPath(new URL("../../..", import.meta.url)));
pyodide.runPython(`
import sys
at_start = set(sys.modules)
sys.path.append("/source")
from gaps.cli.site import bytecode
bytecode.${step}(at_start)
`);
