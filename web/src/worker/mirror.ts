/** The history's files in Python's memory, and which of their pages have yet to be stored. */

import type { PyodideAPI } from "pyodide";
import { PAGE_BYTES, type Page, type Stored } from "./vault";

export const FOLDER = "/history";

const HISTORY = `${FOLDER}/demine.sqlite3`;
const SUFFIX = ".sqlite3"; // of the history, and of a damaged one that waits for its rescue

interface Stream {
  node: { id: number };
  position: number;
}
type Transfer = (
  file: Stream,
  bytes: Uint8Array,
  from: number,
  size: number,
  at?: number,
) => number;

/** The parts of Emscripten's file system that this needs. */
interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { ino: number; size: number };
  open(path: string, flags: string): Stream;
  close(file: Stream): void;
  read: Transfer;
  write: Transfer;
  truncate(path: string, size: number): void;
  rename(path: string, to: string): void;
  unlink(path: string): void;
}

export class Mirror {
  private readonly files: Files;
  /** As they were when last in step with what is stored. */
  private known = new Map<string, { ino: number; size: number }>();
  /** The pages written since then, by inode. */
  private written = new Map<number, Set<number>>();
  private displaced = 0;

  constructor(files: PyodideAPI["FS"]) {
    this.files = files as unknown as Files;
    this.files.mkdirTree(FOLDER);
    // Every write of Python's comes through here. To compare the files would cost their whole size.
    const write = this.files.write;
    this.files.write = (file, bytes, from, size, at, ...more) => {
      const start = at ?? file.position;
      const pages = this.written.get(file.node.id);
      for (let page = Math.floor(start / PAGE_BYTES); page * PAGE_BYTES < start + size; page++) {
        pages?.add(page);
      }
      return write.call(this.files, file, bytes, from, size, at, ...more);
    };
  }

  get hasChanged(): boolean {
    const now = this.list();
    const differs = [...now].some(([name, { ino, size }]) => {
      const known = this.known.get(name);
      return known?.ino !== ino || known.size !== size || this.written.get(ino)?.size;
    });
    return differs || now.size !== this.known.size;
  }

  changes(): { sizes: Record<string, number>; pages: Page[] } {
    const sizes: Record<string, number> = {};
    const pages: Page[] = [];
    for (const [file, { ino, size }] of this.list()) {
      sizes[file] = size;
      const written = this.known.get(file)?.ino === ino ? this.written.get(ino) : undefined;
      const stream = this.files.open(`${FOLDER}/${file}`, "r");
      for (const number of written ?? Array(Math.ceil(size / PAGE_BYTES)).keys()) {
        const bytes = new Uint8Array(PAGE_BYTES);
        if (this.files.read(stream, bytes, 0, PAGE_BYTES, number * PAGE_BYTES)) {
          pages.push({ file, number, bytes });
        }
      }
      this.files.close(stream);
    }
    return { sizes, pages };
  }

  take({ head, pages }: Stored): void {
    const present = this.list();
    for (const name of present.keys()) {
      if (!(name in head.sizes)) this.files.unlink(`${FOLDER}/${name}`);
    }
    for (const [name, size] of Object.entries(head.sizes)) {
      const path = `${FOLDER}/${name}`;
      const stream = this.files.open(path, present.has(name) ? "r+" : "w");
      this.files.truncate(path, size);
      for (const { file, number, bytes } of pages) {
        const at = number * PAGE_BYTES;
        const length = Math.min(bytes.length, size - at);
        if (file === name && length > 0) this.files.write(stream, bytes, 0, length, at);
      }
      this.files.close(stream);
    }
    this.markStored();
  }

  /** Move the history out of the way of another, and return its path for Python to merge it. */
  displace(): string {
    const aside = `${FOLDER}/displaced-${++this.displaced}`;
    const has = [...this.list().keys()].some((name) => `${FOLDER}/${name}` === HISTORY);
    if (has) this.files.rename(HISTORY, aside);
    return has ? aside : "";
  }

  markStored(): void {
    this.known = this.list();
    this.written = new Map([...this.known.values()].map(({ ino }) => [ino, new Set()]));
  }

  markUnstored(): void {
    this.known.clear();
  }

  private list(): Map<string, { ino: number; size: number }> {
    const names = this.files.readdir(FOLDER).filter((name) => name.endsWith(SUFFIX));
    return new Map(names.map((name) => [name, this.files.stat(`${FOLDER}/${name}`)]));
  }
}
