// Runs in the page before its own scripts, and notes for browser.py when things are painted.

const afterTheFrame = (note) =>
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => note(performance.now());
    port2.postMessage(null);
  });

/** Resolves to the time of the first frame in which there is such an element. */
const painted = (selector) =>
  new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`there is no ${selector} after a minute`)), 60_000);
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      afterTheFrame(resolve);
    });
    observer.observe(document, { childList: true, attributes: true, subtree: true });
  });

const OPEN = ["blank", ..."12345678"].map((name) => `[role=gridcell][aria-label^="${name}"]`);
window.firstBoard = painted(".board-port canvas");
window.firstAnswer = painted(OPEN.join());

// For each tap: the milliseconds until its cells are on the canvas, and until that frame is done.
window.taps = [];
let liftedAt = null;
addEventListener("pointerup", (event) => (liftedAt = event.timeStamp), true);
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    // Later, so that it listens after the page does.
    queueMicrotask(() => this.addEventListener("message", ({ data }) => this.answered(data)));
  }

  answered(data) {
    if (liftedAt === null || typeof data !== "string" || !data.includes('"runs"')) return;
    const [from, drawn] = [liftedAt, performance.now()];
    liftedAt = null;
    afterTheFrame((shown) => taps.push([drawn - from, shown - from]));
  }
};
