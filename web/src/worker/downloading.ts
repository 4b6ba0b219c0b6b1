/** Downloads the large files that `tools/web/payloads.py` makes, and keeps them for next time. */

export interface Payload {
  file: string;
  size: number;
  unzippedSize: number;
}

type Bytes = Uint8Array<ArrayBuffer>;

/** A file did not come, or did not come whole. Trying again may help. */
export class DownloadError extends Error {
  override name = "DownloadError";
}

const PATIENCE_MS = 20_000; // without a single byte

/** Return a payload, unzipped. `progress` is told what share of it has come. */
export async function download(
  payload: Payload,
  progress: (share: number) => void,
): Promise<Bytes> {
  const address = new URL(payload.file, location.href).href;
  const shelf = await openTheShelf();

  async function attempt(cache: RequestCache): Promise<Bytes> {
    const kept = await shelf?.match(address).catch(() => undefined);
    const told = (bytes: number) => progress(Math.min(1, bytes / payload.size));
    const body = await (kept ? kept.blob() : receive(address, cache, told));
    const bytes = await unzip(body, payload.unzippedSize);
    if (!kept) shelf?.put(address, new Response(body)).catch(() => {}); // the disk may be full
    progress(1);
    return bytes;
  }

  try {
    return await attempt("force-cache"); // its name changes whenever its content does
  } catch {
    // A cache may hold the bad copy, and would hand it out for ever.
    await shelf?.delete(address).catch(() => {});
    return attempt("reload").catch((cause: unknown) => {
      throw new DownloadError(`${payload.file} could not be downloaded`, { cause });
    });
  }
}

/** The service worker's cache, so that it need not download these again: see `sw/shelf.ts`. */
async function openTheShelf(): Promise<Cache | undefined> {
  try {
    return await caches.open(`demine ${new URL("..", location.href).pathname}`);
  } catch {
    return undefined; // there is none without HTTPS, or in some private windows
  }
}

async function receive(address: string, cache: RequestCache, told: (bytes: number) => void) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), PATIENCE_MS);
  let watchdog = watch();
  try {
    const response = await fetch(address, { cache, signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks: Bytes[] = [];
    let count = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      chunks.push(next.value);
      count += next.value.length;
      told(count);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(watchdog);
  }
}

/** It comes unzipped already if the host has declared the gzip to be its own. */
async function unzip(body: Blob, size: number): Promise<Bytes> {
  const isUnzipped = body.size === size;
  const stream = isUnzipped ? body : body.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if (bytes.length !== size) throw new Error("it is not the file that was asked for");
  return bytes;
}
