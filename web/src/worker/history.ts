/** Keeps Python's copy of the history in step with the one that all tabs share. */

import { Locks } from "./locks";
import type { Mirror } from "./mirror";
import { type Head, isSame, Vault } from "./vault";

/** Why a push stored nothing. `demine/browser/world/visits.py` has the words for each. */
export type Trouble = "" | "none" | "full" | "failed" | "overtaken";

export interface Pulled {
  running: string[];
  displaced: string;
}

const REST_AFTER_FAILING = 10; // times as long as the failure took, so that play stays quick

function freshName(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Two copies of the site on one host keep two histories. This script is one folder down. */
function siteName(): string {
  return `demine ${new URL("..", location.href).pathname}`;
}

export class History {
  readonly owner = freshName();
  private readonly vault = new Vault(siteName());
  private readonly locks = new Locks(siteName());
  private readonly isPossible = this.prepare();
  /** What was stored when the mirror was last in step with it. */
  private base: Head | undefined;
  private release = () => {};
  private trouble: Trouble = "";
  private running: string[] = [];
  private restsUntil = 0;

  async pull(mirror: Mirror): Promise<Pulled> {
    let displaced = "";
    if ((await this.isPossible) && !this.isResting) {
      await this.attempt(async () => {
        this.release = await this.locks.takeTheHistory();
        [this.running, displaced] = await Promise.all([this.locks.running(), this.catchUp(mirror)]);
        return "";
      });
    }
    return { running: this.running, displaced };
  }

  async push(mirror: Mirror): Promise<Trouble> {
    if (!(await this.isPossible)) return "none";
    if (!this.trouble && mirror.hasChanged) await this.attempt(() => this.store(mirror));
    this.release();
    return this.trouble;
  }

  /** It is done while Python loads. Plain http has no locks, and some browsers refuse both. */
  private async prepare(): Promise<boolean> {
    try {
      await this.locks.join(this.owner);
      void this.vault.open().catch(() => {}); // the first pull tries again, and tells
      return typeof indexedDB.open === "function";
    } catch {
      return false;
    }
  }

  private get isResting(): boolean {
    return performance.now() < this.restsUntil;
  }

  private async attempt(step: () => Promise<Trouble>): Promise<void> {
    const began = performance.now();
    try {
      this.trouble = await step();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = isFull ? "full" : "failed";
      this.restsUntil = began + (performance.now() - began) * REST_AFTER_FAILING;
    }
  }

  /** Return the path of this tab's history, if it has had to make way with games of its own. */
  private async catchUp(mirror: Mirror): Promise<string> {
    const { base } = this;
    const hasChanged = mirror.hasChanged;
    const follows = (head: Head) =>
      isSame(head, base) ||
      (!hasChanged && head.life === base?.life && head.revision > base.revision);
    const stored = await this.vault.read((head) => (base && follows(head) ? base.revision : 0));
    let displaced = "";
    if (!stored)
      mirror.markUnstored(); // it is new, or the browser has cleared it
    else if (!isSame(stored.head, base)) {
      if (!follows(stored.head)) displaced = mirror.displace();
      mirror.take(stored);
    }
    this.base = stored?.head;
    return displaced;
  }

  private async store(mirror: Mirror): Promise<Trouble> {
    const { sizes, pages } = mirror.changes();
    const { life = freshName(), revision = 0 } = this.base ?? {};
    const head = { life, revision: revision + 1, sizes };
    if (!(await this.vault.write(this.base, { head, pages }))) return "overtaken";
    this.base = head;
    mirror.markStored();
    return "";
  }
}
