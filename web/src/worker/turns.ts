/** When Python's loop gets its turns. `demine/browser/world/loop.py` says what it does in one. */

type Turn = (messages: string) => unknown;

/** Whether Python can be set aside in the middle of a call, to go on later. */
export const canPause = "Suspending" in WebAssembly;

const paused = new Map<number, () => void>();

export const pauses = {
  pause: (ticket: number) => new Promise<void>((resolve) => paused.set(ticket, resolve)),
  resume(ticket: number): void {
    paused.get(ticket)?.();
    paused.delete(ticket);
  },
};

export class Turns {
  private messages: object[] = [];
  private turn: Turn | null = null;
  private isDue = false;
  private timer: number | undefined;
  // Unlike a timer it has no least delay, and all the input that has come gets in ahead of it.
  private readonly channel = new MessageChannel();

  constructor(private readonly failed: (error: unknown) => void) {
    this.channel.port1.onmessage = () => this.take().catch(this.failed);
  }

  start(turn: Turn): void {
    this.turn = turn;
    this.wake(0);
  }

  deliver(message: object): void {
    this.messages.push(message);
    this.wake(0);
  }

  wake(delayMs: number): void {
    clearTimeout(this.timer);
    if (delayMs > 0) this.timer = setTimeout(() => this.wake(0), delayMs);
    else if (delayMs === 0 && !this.isDue) {
      this.isDue = true;
      this.channel.port2.postMessage(null);
    }
  }

  private async take(): Promise<void> {
    this.isDue = false;
    if (this.turn) await this.turn(JSON.stringify(this.messages.splice(0)));
  }
}
