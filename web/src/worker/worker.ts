/** Runs the game: loads Python, and gives its loop a turn whenever there is something to do. */

import type { PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import type { Input, Output } from "../protocol";
import { prepared } from "./files";
import { History } from "./history";
import { FOLDER, Mirror } from "./mirror";
import { decoded } from "./pictures";
import { DownloadError, loadPython } from "./python";
import { canPause, pauses, Turns } from "./turns";

const turns = new Turns(stop);
const history = new History();
const loading = loadPython((share) => post({ kind: "loading", share }));
let arrivals: Promise<void> = Promise.resolve();

function post(output: Output): void {
  postMessage(output);
}

function stop(error: unknown): void {
  console.error(error);
  post({ kind: "failed", cause: "stopped" });
  close(); // which frees its locks, so that another tab can take the game over
}

/** Files may need a download or decoding first, so they have a queue of their own. */
function receive(input: Input): void {
  if (input.type === "decode") {
    void loading.then(async (python) => turns.deliver(await decoded(input, python)));
  } else if (input.type !== "files") turns.deliver(input);
  else {
    arrivals = arrivals
      .then(async () => turns.deliver(await prepared(input, await loading)))
      .catch(console.error);
  }
}

/** `demine/browser/world/worker.py` says what each of these is for. */
function hostFor(python: PyodideAPI) {
  const mirror = new Mirror(python.FS);
  return {
    send: post,
    download(path: string): void {
      const bytes = python.FS.readFile(path) as Uint8Array<ArrayBuffer>;
      const name = path.slice(path.lastIndexOf("/") + 1);
      post({
        kind: "download",
        file: new File([bytes], name, { type: "application/octet-stream" }),
      });
    },
    log: (details: string) => console.error(details),
    wake: (delayMs: number) => turns.wake(delayMs),
    pull(): void {
      history.pull(mirror).then((news) => turns.deliver({ type: "pulled", ...news }), stop);
    },
    push(): void {
      history.push(mirror).then((trouble) => turns.deliver({ type: "pushed", trouble }), stop);
    },
  };
}

async function start(): Promise<void> {
  const python = await loading;
  const begin: PyCallable = python.pyimport("demine.browser.world.start").start;
  const turn: PyCallable = begin(
    hostFor(python),
    FOLDER,
    history.owner,
    canPause ? pauses : undefined,
  );
  turns.start((messages) => (canPause ? turn.callPromising(messages) : turn(messages)));
}

self.onmessage = (event: MessageEvent<Input>) => receive(event.data);
start().catch((error: unknown) => {
  const isOffline = error instanceof DownloadError;
  if (!isOffline) console.error(error);
  post({ kind: "failed", cause: isOffline ? "offline" : "broken" });
});
