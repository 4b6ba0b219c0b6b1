/** Lists from which a line is picked: a review's moments, and a position's best guesses. */

import { useMemo } from "preact/hooks";
import type { Act } from "../../../protocol";
import { act } from "../../engine";
import { type MomentKind, parcels } from "./parcels";

const SHAPES: Record<MomentKind, string> = {
  mistake: "m24 24 52 52m0-52L24 76",
  guess: "M50 2 98 50 50 98 2 50Z",
  pause: "M50 14a36 36 0 1 0 .1 0ZM50 30v22l14 8",
};

export function MomentMark({ kind, style }: { kind: MomentKind; style?: string }) {
  return (
    <svg class={`moment-mark ${kind}`} style={style} viewBox="0 0 100 100" aria-hidden="true">
      <path d={SHAPES[kind]} />
    </svg>
  );
}

export function Moments(node: { name: string; rows: number; chosen: number; act: Act }) {
  const { name, rows, chosen, act: goTo } = node;
  // A long game has hundreds, and its replay redraws the panel at every frame.
  return useMemo(
    () => (
      <div class="picks moments">
        <h2 class="heading">{name}</h2>
        {parcels.moments?.map(([kind, step, what, cost], line) => (
          <button
            key={step}
            type="button"
            aria-current={line === chosen || undefined}
            onClick={() => act(goTo, step)}
          >
            <MomentMark kind={kind} />
            <span>{what}</span> <b>{cost}</b>
          </button>
        ))}
      </div>
    ),
    [name, rows, chosen, goTo],
  );
}

interface GuessesNode {
  columns: [name: string, meaning: string][];
  rows: [spoken: string, texts: string[]][];
  chosen: number;
  act: Act;
}

export function Guesses({ columns, rows, chosen, act: ring }: GuessesNode) {
  return (
    <fieldset class="picks guesses" aria-label={columns[0]?.[0]}>
      <div aria-hidden="true">
        {columns.map(([name, meaning]) => (
          <span key={name} title={meaning || undefined}>
            {name}
          </span>
        ))}
      </div>
      {rows.map(([spoken, texts], rank) => (
        <button
          key={rank}
          type="button"
          aria-description={spoken}
          aria-current={rank === chosen || undefined}
          onClick={() => act(ring, rank)}
        >
          {texts.map((words, at) => (
            <span key={at}>{words} </span>
          ))}
        </button>
      ))}
    </fieldset>
  );
}
