/** Where the parts of a page go. Nothing that the panel shows has a say, so the board holds still. */

import type { Layout } from "../protocol";

/** The panel is beside the board, below it, or beside it with the bar, on a phone that lies flat. */
export type Room = "wide" | "narrow" | "low";

export interface Size {
  width: number;
  height: number;
  /** Of a board: it does not fit whole, with cells large enough to play. */
  crowded?: boolean;
}

export interface Placement {
  board: Size;
  /** There is no room for the panel, so a card that must be seen lies over the board. */
  floats: boolean;
}

// The style sheet has the same figures.
const GAP = { wide: 12, narrow: 8, low: 8 };
const BESIDE = { wide: 288 + 16, narrow: 0, low: 240 + 8 };
const DOCK = 52;
const LEAST_PANEL = 140;
const SHORT_PAGE = 480; // there a study's or a puzzle's board would shrink to a stamp
const SHORT_PANEL = 88;
const STUDY_PANEL = 0.36; // of the height
const WORTH_A_PANEL = 0.72; // the board gives up this little of its area for one

export function roomOf(width: number, height: number): Room {
  if (height < 480 && width > height && width >= 480) return "low";
  return width < 720 ? "narrow" : "wide";
}

/** `stacked` has the heights of whatever is above and below the board. */
export function place(
  layout: Layout,
  room: Room,
  page: Size,
  stacked: number[],
  boardWithin: (room: Size) => Size,
): Placement {
  const gap = GAP[room];
  const parts = room === "narrow" && layout.hasDock ? [...stacked, DOCK] : stacked;
  const height = parts.reduce((left, part) => left - (part && part + gap), page.height);
  const folded = layout.folded && room !== "low";
  const width = page.width - (folded ? 0 : BESIDE[room]);
  if (room !== "narrow" || folded) return { board: boardWithin({ width, height }), floats: folded };
  const isGame = layout.shape === "game";
  const usual = isGame || layout.hasDock ? LEAST_PANEL : page.height * STUDY_PANEL;
  const panel = !isGame && page.height < SHORT_PAGE ? SHORT_PANEL : usual;
  const abovePanel = { width, height: height - panel - gap };
  const area = (size: Size) => size.width * size.height;
  const [smaller, larger] = [boardWithin(abovePanel), boardWithin({ width, height })];
  const floats = isGame && (smaller.crowded || area(smaller) < area(larger) * WORTH_A_PANEL);
  return { board: boardWithin(floats ? { width, height } : abovePanel), floats };
}
