/** The Web Locks by which tabs share one history. A browser frees them however a tab ends. */

import { within } from "./patience";

const TAKE_OVER_AFTER_MS = 5000;
const LINGERS_MS = 3000; // Chromium gives a busy Worker two seconds to end

type Release = () => void;

function take(name: string, options: LockOptions = {}): Promise<Release> {
  return new Promise((taken, failed) => {
    navigator.locks.request(name, options, () => new Promise<void>(taken)).catch(failed);
  });
}

export class Locks {
  private readonly owners: string;

  constructor(private readonly site: string) {
    this.owners = `${site} owner `;
  }

  /** A tab that is frozen with the lock must not stop the others. Its own push then fails. */
  async takeTheHistory(): Promise<Release> {
    const waiting = new AbortController();
    const taking = take(this.site, { signal: waiting.signal });
    try {
      return await within(TAKE_OVER_AFTER_MS, taking);
    } catch {
      waiting.abort();
      return take(this.site, { steal: true });
    }
  }

  /** Return the names of the tabs that are open. Each marks the game that it plays with its own. */
  async running(): Promise<string[]> {
    const { held = [] } = await navigator.locks.query();
    return held
      .filter(({ name, mode }) => mode === "exclusive" && name?.startsWith(this.owners))
      .map(({ name = "" }) => name.slice(this.owners.length));
  }

  /**
   * After a reload the old Worker may hold its lock a little longer, and its game would not be
   * resumed. So this waits until every other tab has either answered or gone.
   */
  async join(owner: string): Promise<void> {
    const others = await this.running();
    await take(this.owners + owner);
    const rollCall = new BroadcastChannel(this.site);
    const answered = new Map<unknown, () => void>();
    rollCall.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (data === null) rollCall.postMessage(owner);
      else answered.get(data)?.();
    };
    const waiting = new AbortController();
    const heardOf = (other: string) =>
      new Promise<void>((resolve) => {
        answered.set(other, resolve);
        const options = { mode: "shared", signal: waiting.signal } as const;
        navigator.locks.request(this.owners + other, options, () => {}).then(resolve, resolve);
      });
    const heard = Promise.all(others.map(heardOf));
    rollCall.postMessage(null);
    const timer = setTimeout(() => waiting.abort(), LINGERS_MS);
    await heard;
    clearTimeout(timer);
    waiting.abort();
  }
}
