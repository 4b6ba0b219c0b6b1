/** Starts Python, with demine ready to be imported. */

import { type Lockfile, loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { DownloadError, download, keepTheDownloads, type Payload } from "./downloading";

export { DownloadError };

/** From the build. It leaves out the last two if it could not get what they need. */
declare const PAYLOADS: Record<"glue" | "python" | "library" | "game", Payload> &
  Partial<Record<"compiled" | "numpy", Payload>>;

type CreateModule = NonNullable<PyodideConfig["createPyodideModule"]>;

const MODULES = "/modules";
const PROGRESS_EVERY_MS = 250; // each paint takes time from the start
const FIRST_MOVE_MS = 500; // it has been answered by then
// Pyodide insists on fetching its parts, and hangs if one fails. So it is given empty ones to
// fetch, and the real ones are handed to it. The file name that it adds lands after the #.
const NOTHING = "data:,";
const EMPTY_WASM = "data:application/wasm;base64,AGFzbQEAAAA=#";

/** `progress` is told what share of the downloads has come. */
export async function loadPython(progress: (share: number) => void): Promise<PyodideAPI> {
  const { glue, python: interpreter, library, game, compiled } = PAYLOADS;
  const packs = compiled ? [library, game, compiled] : [library, game];
  const get = downloader([interpreter, glue, ...packs], progress);
  // Each step begins as soon as it has what it needs, while the other files are still coming.
  const wasm = get(interpreter).then((bytes) => WebAssembly.compile(bytes));
  const createModule = get(glue).then(importGlue);
  const packed = Promise.all(packs.map(get));
  const ready = Promise.all([wasm, packed]).then(([module]) => module);
  const starting = loadPyodide({
    indexURL: EMPTY_WASM,
    stdLibURL: NOTHING,
    packageBaseUrl: NOTHING,
    lockFileContents: { info, packages: {} } as Lockfile,
    env: { PYTHONPATH: MODULES },
    fsInit: async (files) => {
      for (const pack of await packed) unpack(pack, files);
    },
    createPyodideModule: async (settings) => start(await createModule, settings, ready),
  });
  const [python] = await Promise.all([starting, createModule, ready]);
  importTheGame(python);
  setTimeout(keepTheDownloads, FIRST_MOVE_MS);
  // For the Worker's console, the tests and the benchmarks.
  Object.assign(globalThis, { python, loadNumpy });
  return python;
}

/** What the start makes is never garbage, so `sitecustomize` has kept the collector off. */
function importTheGame(python: PyodideAPI): void {
  python.pyimport("demine.browser.tab");
  const gc = python.pyimport("gc");
  gc.freeze();
  gc.enable();
}

let numpy: Promise<void> | undefined;

/** Make numpy importable. After a `DownloadError`, the next call tries again. */
export function loadNumpy(python: PyodideAPI): Promise<void> {
  numpy ??= addNumpy(python).catch((error: unknown) => {
    numpy = undefined;
    throw error;
  });
  return numpy;
}

async function addNumpy(python: PyodideAPI): Promise<void> {
  if (!PAYLOADS.numpy) throw new DownloadError("this site was built without numpy");
  unpack(await download(PAYLOADS.numpy, () => {}), python.FS);
  // Not `importlib.invalidate_caches`, which imports parts of the library that are left out.
  python.runPython("__import__('sys').path_importer_cache.clear()");
  keepTheDownloads();
}

/** Return a way to download each of these, which tells of their progress as a whole. */
function downloader(all: Payload[], progress: (share: number) => void) {
  const total = all.reduce((sum, { size }) => sum + size, 0);
  const come = new Map<Payload, number>();
  let toldAt = performance.now();
  return (payload: Payload) =>
    download(payload, (share) => {
      come.set(payload, share * payload.size);
      const whole = [...come.values()].reduce((a, b) => a + b) / total;
      if (whole < 1 && performance.now() - toldAt < PROGRESS_EVERY_MS) return;
      toldAt = performance.now();
      progress(whole);
    });
}

async function importGlue(script: Uint8Array<ArrayBuffer>): Promise<CreateModule> {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    const glue: { default: CreateModule } = await import(/* @vite-ignore */ address);
    return glue.default;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** Start Emscripten's module from our own download of its WebAssembly. */
function start(
  createModule: CreateModule,
  settings: Parameters<CreateModule>[0],
  ready: Promise<WebAssembly.Module>,
): ReturnType<CreateModule> {
  return new Promise((resolve, reject) => {
    // Pyodide's own function goes first, on the empty module, because it adds to the imports.
    const pyodides = settings.instantiateWasm;
    const instantiateWasm: typeof pyodides = (imports, done) =>
      pyodides?.(imports, () =>
        ready
          .then(async (wasm) => done(await WebAssembly.instantiate(wasm, imports), wasm))
          .catch(reject),
      );
    createModule(Object.assign(settings, { instantiateWasm })).then(resolve, reject);
  });
}

/** A line of JSON lists the paths and sizes, and the contents follow in that order. */
function unpack(pack: Uint8Array, files: PyodideAPI["FS"]): void {
  let at = pack.indexOf("\n".charCodeAt(0)) + 1;
  const listing: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  const folderOf = (path: string) => `${MODULES}/${path.slice(0, path.lastIndexOf("/") + 1)}`;
  for (const folder of new Set(listing.map(([path]) => folderOf(path)))) files.mkdirTree(folder);
  for (const [path, size] of listing) {
    files.writeFile(`${MODULES}/${path}`, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
