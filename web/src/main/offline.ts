/** Has the service worker keep the site, so that it opens without a network. */

// A move that was waiting is answered first, and the Worker stores what it has downloaded.
const SETTLING_MS = 1000;

/** Call it once the game has loaded: until then, the network has better things to do. */
export async function keepForOffline(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.register("sw.js");
    const version = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content;
    (active ?? waiting ?? installing)?.postMessage(version);
  } catch {
    // There is none without HTTPS, or in some private windows. The game plays all the same.
  }
}
