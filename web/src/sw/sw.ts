/**
 * The service worker: it opens the newest version that is here in full, network or none.
 *
 * It belongs to no version itself, and never reloads a page. A tab keeps the version that it
 * opened with, whose files stay for as long as such a tab may be open.
 */

import { PAGE, RELEASE } from "./release";
import { discardAllBut, hostsRelease, kept, keptRelease, SITE, stock } from "./shelf";

declare const self: ServiceWorkerGlobalScope;

// How long an opening waits to hear of a new version, and then for its files. An update that
// takes longer goes on behind the game, and is there for the next opening.
const ASKING_MS = 1000;
const UPDATING_MS = 3000;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

let chores: Promise<void> = Promise.resolve();

/** One at a time, so that tidying never takes what an update has just brought. */
function inTurn(chore: () => Promise<void>): Promise<void> {
  chores = chores.then(chore).catch(() => {}); // without a network or room, all stays as it was
  return chores;
}

async function openThePage(event: FetchEvent): Promise<Response | undefined> {
  const before = await keptRelease();
  if (!before) return undefined;
  const news = hostsRelease().then(
    (release) => (release.version === before.version ? undefined : release),
    () => undefined,
  );
  const updated = news.then((release) => release && inTurn(() => stock(release)));
  event.waitUntil(updated);
  if (await Promise.race([news, pause(ASKING_MS)])) {
    await Promise.race([updated, pause(UPDATING_MS)]);
  }
  return kept(PAGE);
}

/** A page of this version has loaded its game, so the network is free. */
async function catchUp(version: string): Promise<void> {
  await stock(await hostsRelease());
  const release = await keptRelease();
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => pathOf(url) === PAGE).length === 1;
  if (isAlone && release?.version === version) await discardAllBut(release);
}

function pathOf(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  if (origin !== SITE.origin || !pathname.startsWith(SITE.pathname)) return undefined;
  return pathname.slice(SITE.pathname.length) || PAGE;
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(inTurn(() => catchUp(event.data))));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  // A folder below this one may be another site, or another copy of this one.
  if (request.method !== "GET" || !path?.match(/^(assets\/)?[^/]+$/) || path === RELEASE) return;
  const isOpening = path === PAGE && request.mode === "navigate";
  const found = (isOpening ? openThePage(event) : kept(path)).catch(() => undefined);
  event.respondWith(found.then((response) => response ?? fetch(request)));
});
