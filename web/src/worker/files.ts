/** Puts the player's files where Python can read them. `demine/browser/files.py` takes them. */

import type { PyodideAPI } from "pyodide";
import type { Input } from "../protocol";

/** The parts of Emscripten's file system that Pyodide's types leave out. */
interface Mounts {
  filesystems: { WORKERFS: { reader: Pick<FileReaderSync, "readAsArrayBuffer"> } };
  ErrnoError: new (code?: number) => Error;
  mkdirTree(path: string): void;
  mount(kind: object, options: object, path: string): void;
  unmount(path: string): void;
}

let arrivals = 0;
let spent: string | null = null; // the folder of the last file that came alone

/**
 * Nothing is copied: a file is read from where it is, and only as far as Python asks. Its path is
 * just a number, so no name can clash with another or lead out of the folder.
 */
export async function prepared(
  { purpose, files, text }: Extract<Input, { type: "files" }>,
  python: PyodideAPI,
): Promise<object> {
  const system = python.FS as unknown as Mounts;
  const { WORKERFS } = system.filesystems;
  const folder = `/incoming/${++arrivals}`;
  // A pasted picture is held in memory. Several files are on a disk, and may still be importing.
  if (spent) system.unmount(spent);
  spent = files.length === 1 ? folder : null;
  WORKERFS.reader = {
    readAsArrayBuffer(part: Blob) {
      try {
        return new FileReaderSync().readAsArrayBuffer(part);
      } catch {
        // The file has gone or changed. Any other kind of error would be the end of Python.
        throw new system.ErrnoError(python.ERRNO_CODES.EIO);
      }
    },
  };
  system.mkdirTree(folder);
  system.mount(WORKERFS, { blobs: files.map((data, at) => ({ name: `${at}`, data })) }, folder);
  const names = Object.fromEntries(files.map((file, at) => [`${folder}/${at}`, file.name]));
  return { type: "files", purpose, names, text };
}
