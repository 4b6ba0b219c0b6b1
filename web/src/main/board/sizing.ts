/** How large a board's cells are in a given room, and which way up the board stands. */

import type { Size } from "../placement";
import type { Scene } from "./protocol";

export const FRAME = 4; // round the cells, as in the style sheet
export const SMALLEST_TILE = 8; // below this many device pixels a cell is one flat colour
export const LARGEST_CELL = 128;

const LARGEST_FIT = 56; // on a large screen, larger cells would only tire the hand
const SMALL_BOARD = { side: 7, largestFit: 72 }; // a puzzle would look lost with those
const ROOMY = 32; // with cells this large a board has no need to stand upright
const CLEARLY_WIDE = 1.3;
// Rather than shrink below `least`, a board pans, with cells of the size `panned`.
const FOR_A_FINGER = { least: 18, panned: 28 };
const FOR_A_MOUSE = { least: 14, panned: 24 };
const FOR_THE_EYE = { least: 9, panned: 18 };

/** The size of the whole board with its frame, and how that comes about. */
export interface Plan extends Size {
  /** In device pixels, as is `fitting`: the size at which all of the board shows. */
  cell: number;
  fitting: number;
  upright: boolean;
  crowded: boolean;
}

/** `zoom` is a cell's size as the player set it, or "fit" to show all, however small. */
export type Zoom = number | "fit" | null;

export function plan(scene: Scene, room: Size, zoom: Zoom): Plan {
  const scale = devicePixelRatio;
  const width = Math.max(room.width - 2 * FRAME, 1);
  const height = Math.max(room.height - 2 * FRAME, 1);
  const hand = matchMedia("(pointer: coarse)").matches ? FOR_A_FINGER : FOR_A_MOUSE;
  const { least, panned } = scene.isPlayed ? hand : FOR_THE_EYE;

  const lying = Math.min(width / scene.columns, height / scene.rows);
  const standing = Math.min(width / scene.rows, height / scene.columns);
  const upright =
    scene.turns &&
    innerHeight > innerWidth &&
    scene.columns >= CLEARLY_WIDE * scene.rows &&
    lying < ROOMY &&
    (standing > lying || lying < least);
  const [across, down] = upright ? [scene.rows, scene.columns] : [scene.columns, scene.rows];
  const isSmall = Math.max(across, down) <= SMALL_BOARD.side;
  const largest = isSmall ? SMALL_BOARD.largestFit : LARGEST_FIT;
  const fitting = Math.min(upright ? standing : lying, largest);
  const crowded = fitting < least;

  // Panning one way is far easier than panning two, so one side fits if it can.
  const oneWay = Math.max(width / across, height / down);
  const usual = crowded ? (oneWay >= least ? Math.min(oneWay, panned) : panned) : fitting;
  const wanted = (zoom === "fit" ? fitting : (zoom ?? usual)) * scale;
  const cell = wanted >= SMALLEST_TILE ? Math.floor(wanted + 1e-6) : wanted;
  const side = (cells: number, most: number) =>
    Math.floor(Math.min(cells * cell, most * scale) + 1e-6) / scale + 2 * FRAME;
  return {
    width: side(across, width),
    height: side(down, height),
    cell,
    fitting: fitting * scale,
    upright,
    crowded,
  };
}
