/** The card that shows until Python has loaded, or if the game cannot go on. */

import type { Failure, Poster } from "../protocol";
import { Meter } from "./widgets/figures";

export interface Loading {
  share: number;
  /** The board on show is the one that will be played. */
  takesATap: boolean;
  tapped: boolean;
  failure?: Failure;
}

export function LoadingCard({ loading, words }: { loading: Loading; words: Poster["words"] }) {
  if (loading.failure) {
    return (
      <section class="card" role="alert">
        {loading.failure !== "stopped" && <h2 class="heading">{words.failed}</h2>}
        <p>{words[loading.failure]}</p>
        <button type="button" class="button main" onClick={() => location.reload()}>
          {words.again}
        </button>
      </section>
    );
  }
  return (
    <section class="card loading" role="status">
      <h2 class="heading">{words.loading}</h2>
      <Meter share={loading.share} name={words.loading} />
      {loading.takesATap && <p class="small">{loading.tapped ? words.tapped : words.tapNow}</p>}
    </section>
  );
}
