/** Time limits that count only the time in which the Worker was free to hear an answer. */

const TICK_MS = 250;

/** A busy or frozen Worker misses its ticks, where a plain timer would ring as soon as it woke. */
export async function within<T>(limitMs: number, answer: Promise<T>): Promise<T> {
  let ticker: number | undefined;
  let left = limitMs / TICK_MS;
  const timeUp = new Promise<never>((_, reject) => {
    ticker = setInterval(() => {
      if (--left <= 0) reject(new DOMException("no answer came", "TimeoutError"));
    }, TICK_MS);
  });
  try {
    return await Promise.race([answer, timeUp]);
  } finally {
    clearInterval(ticker);
  }
}
