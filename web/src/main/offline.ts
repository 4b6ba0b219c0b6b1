/** Has the service worker keep the site, so that it opens without a network. */

/** Call it once the game has loaded: until then, the network has better things to do. */
export async function keepForOffline(): Promise<void> {
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.register("sw.js");
    const version = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content;
    (active ?? waiting ?? installing)?.postMessage(version);
  } catch {
    // There is none without HTTPS, or in some private windows. The game plays all the same.
  }
}
