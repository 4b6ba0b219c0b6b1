/** The page's end of the line to the Worker, where the game runs. */

import type { Act, Input, Output } from "../protocol";

const worker = new Worker(new URL("../worker/worker.ts", import.meta.url), { type: "module" });

/** What is sent before Python has loaded waits there, in order. */
export function send(input: Input): void {
  worker.postMessage({ ...input, sentAt: Date.now() });
}

export function act(name: Act, ...value: unknown[]): void {
  send({ type: "act", act: name, value });
}

export function listen(take: (output: Output) => void): void {
  let hasAnswered = false;
  worker.onmessage = (event: MessageEvent<Output>) => {
    hasAnswered = true;
    take(event.data);
  };
  worker.onerror = () => take({ kind: "failed", cause: hasAnswered ? "stopped" : "offline" });
}
