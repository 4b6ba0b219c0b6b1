// Writes a .pyc beside each file that FOLDER/levels.json names. See bytecode.py.

import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const [folder, stdLibURL] = process.argv.slice(2);
// A traceback without source text has no use for columns, which are a fifth of the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ stdLibURL, env });
python.mountNodeFS("/sources", folder);
try {
  python.runPython(`
import json, marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

for name, level in json.loads(Path("/sources/levels.json").read_text()).items():
    source = Path("/sources", name).read_bytes()
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    # The zeros stand for the source's date and size, which nothing checks where there is none.
    Path("/sources", name + "c").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
