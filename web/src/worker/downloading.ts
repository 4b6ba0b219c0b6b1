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
const GZIPS_FIRST_BYTE = 0x1f;

const unkept = new Map<string, Bytes[]>();

/** Return a payload, unzipped. `progress` is told what share of it has come. */
export async function download(
  payload: Payload,
  progress: (share: number) => void,
): Promise<Bytes> {
  const address = new URL(payload.file, location.href).href;
  const shelf = await openTheShelf();

  async function attempt(cache: RequestCache): Promise<Bytes> {
    const kept = await shelf?.match(address).catch(() => undefined);
    const chunks: Bytes[] = [];
    let count = 0;
    const unzipper = new Unzipper(payload.unzippedSize);
    for await (const chunk of receive(kept ?? new Request(address, { cache }))) {
      unzipper.take(chunk);
      chunks.push(chunk);
      count += chunk.length;
      progress(Math.min(1, count / payload.size));
    }
    const bytes = await unzipper.finish();
    if (!kept) unkept.set(address, chunks);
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

/** Store what has been downloaded. It is a step of its own, so that the start can go first. */
export async function keepTheDownloads(): Promise<void> {
  const shelf = await openTheShelf();
  for (const [address, chunks] of unkept) {
    unkept.delete(address);
    await shelf?.put(address, new Response(new Blob(chunks))).catch(() => {}); // it may be full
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

async function* receive(source: Request | Response): AsyncGenerator<Bytes> {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), PATIENCE_MS);
  let watchdog = watch();
  try {
    const { signal } = stop;
    const response = source instanceof Request ? await fetch(source, { signal }) : source;
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      yield next.value;
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/** Unzips a file while it is still coming. */
class Unzipper {
  private writer?: WritableStreamDefaultWriter<Bytes>;
  private whole?: Promise<ArrayBuffer>;

  constructor(private readonly size: number) {}

  take(chunk: Bytes): void {
    if (!chunk.length) return;
    if (!this.writer) {
      // It comes unzipped already if the host has declared the gzip to be its own.
      const stream =
        chunk[0] === GZIPS_FIRST_BYTE ? new DecompressionStream("gzip") : new TransformStream();
      this.writer = stream.writable.getWriter();
      this.whole = new Response(stream.readable).arrayBuffer();
      this.whole.catch(toldByFinish);
    }
    this.writer.write(chunk).catch(toldByFinish);
  }

  async finish(): Promise<Bytes> {
    this.writer?.close().catch(toldByFinish);
    const whole = await this.whole;
    if (whole?.byteLength !== this.size) throw new Error("it is not the file that was asked for");
    return new Uint8Array(whole);
  }
}

function toldByFinish(): void {}
