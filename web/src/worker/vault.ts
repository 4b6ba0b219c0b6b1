/** The history's files in IndexedDB, page by page. Each read or write is one transaction. */

import { within } from "./patience";

export const PAGE_BYTES = 4096; // as SQLite's

const VERSION = 1; // a site that knows only an earlier one cannot open the database at all
const OPENS_WITHIN_MS = 8000;
const ANSWERS_WITHIN_MS = 30_000;

export interface Head {
  /** It is another once the browser has cleared the database. */
  life: string;
  revision: number;
  /** In bytes, by the name of the file. */
  sizes: Record<string, number>;
}

export interface Page {
  file: string;
  number: number;
  bytes: Uint8Array;
}

export interface Stored {
  head: Head;
  pages: Page[];
}

function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function isSame(one: Head | undefined, other: Head | undefined): boolean {
  return one?.life === other?.life && one?.revision === other?.revision;
}

export class Vault {
  private connection: Promise<IDBDatabase> | undefined;

  constructor(private readonly name: string) {}

  open(): Promise<IDBDatabase> {
    this.connection ??= this.connect().catch((error: unknown) => {
      this.connection = undefined;
      throw error;
    });
    return this.connection;
  }

  /** Return the pages that were written after the revision which `since` names, if it names one. */
  read(since: (head: Head) => number): Promise<Stored | undefined> {
    return this.transact("readonly", async (heads, pages) => {
      const head = await answer<Head | undefined>(heads.get(0));
      if (!head) return undefined;
      const known = since(head);
      if (known === head.revision) return { head, pages: [] };
      const later = IDBKeyRange.lowerBound(known, true);
      const request = known ? pages.index("revision").getAll(later) : pages.getAll();
      return { head, pages: await answer<Page[]>(request) };
    });
  }

  /** Write nothing, and return false, if what is stored is no longer `base`. */
  write(base: Head | undefined, { head, pages: changed }: Stored): Promise<boolean> {
    return this.transact("readwrite", async (heads, pages) => {
      if (!isSame(await answer<Head | undefined>(heads.get(0)), base)) return false;
      for (const [file, before] of Object.entries(base?.sizes ?? {})) {
        const size = head.sizes[file] ?? 0;
        const end = Math.ceil(size / PAGE_BYTES);
        if (size < before) pages.delete(IDBKeyRange.bound([file, end], [file, Infinity]));
      }
      for (const page of changed) pages.put({ ...page, revision: head.revision });
      heads.put(head, 0);
      heads.transaction.commit?.(); // from here on it needs no more of this Worker
      return true;
    });
  }

  private async transact<T>(
    mode: IDBTransactionMode,
    work: (heads: IDBObjectStore, pages: IDBObjectStore) => Promise<T>,
  ): Promise<T> {
    const begin = async () => (await this.open()).transaction(["head", "pages"], mode);
    const transaction = await begin().catch((error: unknown) => {
      if (!this.connection) throw error;
      this.connection = undefined; // the browser has closed it, as when it clears a site's data
      return begin();
    });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const result = work(transaction.objectStore("head"), transaction.objectStore("pages"));
    try {
      return (await within(ANSWERS_WITHIN_MS, Promise.all([result, ended])))[0];
    } catch (error) {
      abandon(transaction);
      throw error;
    }
  }

  private async connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.name, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("head");
      const pages = request.result.createObjectStore("pages", { keyPath: ["file", "number"] });
      pages.createIndex("revision", "revision");
    };
    const database = await within(OPENS_WITHIN_MS, answer(request));
    database.onversionchange = () => database.close();
    return database;
  }
}

/** Or the part of a write that was asked for before its failure would be stored. */
function abandon(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
