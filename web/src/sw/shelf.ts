/**
 * The files that are kept for use without a network.
 *
 * A file in `assets` is named after its content, and the few others are kept under their version,
 * so any number of versions share the cache without mixing. The list of a version's files is
 * stored last: until then, the version before it is the one that opens.
 */

import { isWhole, RELEASE, type Release } from "./release";

export const SITE = new URL(".", location.href);

const PATIENCE_MS = 180_000; // for one file; an update that hung would hold up every later one

/** Each copy of the site on a host has its own. `worker/downloading.ts` puts files in it too. */
const open = () => caches.open(`demine ${SITE.pathname}`);
const addressOf = (path: string) => new URL(path, SITE).href;

export const isAnAsset = (path: string) => path.startsWith("assets/");

function keyOf(path: string, release: Release): string {
  return addressOf(isAnAsset(path) ? path : `${path}?${release.version}`);
}

/** The newest version that is here in full. */
export async function keptRelease(): Promise<Release | undefined> {
  return (await (await open()).match(addressOf(RELEASE)))?.json();
}

export async function kept(path: string): Promise<Response | undefined> {
  const shelf = await open();
  if (isAnAsset(path)) return shelf.match(addressOf(path));
  const release = await keptRelease();
  return release && shelf.match(keyOf(path, release));
}

export async function hostsRelease(): Promise<Release> {
  return (await ask(RELEASE, "no-store")).json();
}

/** Download whatever this version lacks, and then make it the one that opens. */
export async function stock(release: Release): Promise<void> {
  const shelf = await open();
  const here = new Set((await shelf.keys()).map((request) => request.url));
  const before = Object.entries((await keptRelease())?.files ?? {});
  const wantsAll = before.some(([path, { lazy }]) => lazy && here.has(addressOf(path)));
  const downloads = Object.entries(release.files)
    .filter(([path, { lazy }]) => (wantsAll || !lazy) && !here.has(keyOf(path, release)))
    .map(async ([path]) => shelf.put(keyOf(path, release), await download(path, release)));
  // Those that do come are kept even if one fails, so that the next try has less to do.
  await Promise.allSettled(downloads);
  await Promise.all(downloads);
  await shelf.put(addressOf(RELEASE), new Response(JSON.stringify(release)));
}

export async function discardAllBut(release: Release): Promise<void> {
  const shelf = await open();
  const wanted = Object.keys(release.files).map((path) => keyOf(path, release));
  for (const request of await shelf.keys()) {
    if (![...wanted, addressOf(RELEASE)].includes(request.url)) await shelf.delete(request);
  }
}

/** The browser's own cache has what the page has just loaded. It is passed over if that is bad. */
async function download(path: string, release: Release): Promise<Response> {
  async function attempt(cache: RequestCache): Promise<Response> {
    const response = await ask(path, cache);
    const body = await response.blob();
    if (!(await isWhole(body, path, release))) throw new Error(`${path} did not come whole`);
    return new Response(body, { headers: { "Content-Type": body.type } });
  }
  return attempt(isAnAsset(path) ? "force-cache" : "reload").catch(() => attempt("reload"));
}

async function ask(path: string, cache: RequestCache): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(addressOf(path), { cache, signal });
  if (!response.ok) throw new Error(`the host answered ${response.status} for ${path}`);
  return response;
}
