/** Short animations on the board. The game has already moved on: they only draw. */

import type { Camera } from "../camera";
import type { Shown } from "../painter";
import { type EffectName, EXPLODED } from "../protocol";
import { cornerOf, grown, plate } from "../shapes";
import { colour, type Pen } from "../tiles";

const MOST_IN_VIEW = 10_000; // cells; with more, a frame would take too long

/** `done` runs from 0 to 1. */
export interface Effect {
  ms: number;
  /** Those that it draws on, if not the whole view. */
  cells?: number[];
  /** What the cells show meanwhile. */
  symbols?(done: number): Uint8Array;
  draw(pen: Pen, done: number): void;
}

/** `was` has the symbols that the move's cells had before it. */
export function effectOf(
  name: EffectName,
  camera: Camera,
  shown: Shown,
  was: Map<number, number>,
): Effect | null {
  if ((camera.width * camera.height) / camera.size ** 2 > MOST_IN_VIEW) return null;
  return { reveal, burst, confetti }[name](camera, shown, was);
}

/** The covers of cells that have just opened shrink away. */
function reveal(camera: Camera, shown: Shown, was: Map<number, number>): Effect {
  const { look } = shown;
  const isOpen = (cell: number) => look.pictures[shown.cells[cell] ?? 0]?.[0][0] === "open";
  const cells = camera.inView([...was.keys()].filter(isOpen));
  return {
    ms: 140,
    cells,
    draw(pen, done) {
      const inset = Math.round(camera.size * (0.08 + 0.27 * done));
      const side = camera.size - 2 * inset;
      pen.globalAlpha = 0.55 * (1 - done);
      pen.fillStyle = colour(look, "covered");
      for (const cell of cells) {
        const [x, y] = camera.corner(cell);
        pen.fillRect(x + inset, y + inset, side, side);
      }
    },
  };
}

/** A wave runs out from the mine that was hit, and uncovers the others as it passes. */
function burst(camera: Camera, shown: Shown, was: Map<number, number>): Effect {
  const hit = shown.cells.indexOf(EXPLODED);
  const [hitX, hitY] = camera.spot(hit);
  const changing = camera.inView([...was.keys()]).map((cell) => {
    const [x, y] = camera.spot(cell);
    return { cell, far: Math.hypot(x - hitX, y - hitY) };
  });
  const reach = Math.max(1, ...changing.map(({ far }) => far)) + 2;
  const danger = colour(shown.look, "danger");
  return {
    ms: 700,
    symbols(done) {
      const symbols = shown.cells.slice();
      for (const { cell, far } of changing) {
        if (far > reach * done) symbols[cell] = was.get(cell) ?? 0;
      }
      return symbols;
    },
    draw(pen, done) {
      const radius = reach * done;
      for (const { cell, far } of changing) {
        if (far > radius || radius - far >= 2) continue;
        pen.globalAlpha = 0.6 * (1 - (radius - far) / 2);
        plate(pen, camera.boxOf([cell]), cornerOf(camera, shown.look), danger);
      }
      if (radius >= 4) return;
      const ring = grown(camera.boxOf([hit]), radius * camera.size);
      pen.globalAlpha = 0.7 * (1 - radius / 4);
      plate(pen, ring, (radius + 0.5) * camera.size, null, danger, camera.size / 5);
    },
  };
}

/** It is thrown up from the lower corners, and falls. */
function confetti(camera: Camera, { look }: Shown): Effect {
  const between = (least: number, most: number) => least + Math.random() * (most - least);
  const pieces = ["accent", "danger", "safe", "proof0", "proof1"].flatMap((name) =>
    Array.from({ length: 18 }, (_, at) => ({
      side: at % 2,
      across: between(0.1, 1),
      up: between(1.5, 3),
      spin: between(-16, 16),
      ink: colour(look, name),
    })),
  );
  return {
    ms: 1600,
    draw(pen, done) {
      const { width, height, scale } = camera;
      pen.globalAlpha = Math.min((1 - done) * 5, 1);
      for (const { side, across, up, spin, ink } of pieces) {
        const x = Math.abs(side - across * (1 - (1 - done) ** 2)) * width;
        const thickness = 1.5 + 3.5 * Math.abs(Math.cos(spin * done * 0.8)); // it flutters
        pen.setTransform(scale, 0, 0, scale, x, (1 - up * done + 2.3 * done ** 2) * height);
        pen.rotate(spin * done);
        pen.fillStyle = ink;
        pen.fillRect(-5, -thickness / 2, 10, thickness);
      }
    },
  };
}
