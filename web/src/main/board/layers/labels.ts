/** The pills that say how many mines a hint's cells hold. */

import { type Box, type Camera, clamp, type Point } from "../camera";
import type { Shown } from "../painter";
import { HIDDEN, type Marks } from "../protocol";
import { plate, writeIn } from "../shapes";
import { colour, font, type Pen } from "../tiles";

// How much it matters if a label lies over each of these.
const [NUMBER, TAKING_PART, NAMED] = [0.25, 1, 4];
const MOST_TRIED = 8; // cells of a group

/** Put each group's label by its cells, where it hides least of the hint. */
export function drawLabels(pen: Pen, camera: Camera, shown: Shown, marks: Marks): void {
  const { look } = shown;
  const numbers = marks.groups.flatMap((group) => group.numbers);
  const named = new Set([...numbers, ...marks.decided, ...marks.ringed]);
  const takingPart = new Set(marks.takingPart);
  const view: Box = [0, 0, camera.width, camera.height];
  const placed: Box[] = [];
  const height = Math.round(clamp(camera.size * 0.75, 17 * camera.scale, 21 * camera.scale));
  pen.font = font(height * 0.58);

  for (const group of marks.groups) {
    const cells = camera.inView(group.cells);
    if (!group.label || !cells.length) continue;
    const width = Math.round(pen.measureText(group.label).width + height * 0.8);
    const [middleX, middleY] = middleOf(camera.boxOf(cells));
    const weightOf = (cell: number) => {
      if (named.has(cell)) return NAMED;
      if (width <= camera.size && cells.includes(cell)) return 0; // on a cell this large
      if (takingPart.has(cell)) return TAKING_PART;
      const symbol = shown.cells[cell] ?? 0;
      return symbol > 0 && symbol < HIDDEN ? NUMBER : 0;
    };
    const cost = (box: Box) => {
      const hidden = camera.within(box).map((c) => shared(box, camera.boxOf([c])) * weightOf(c));
      const unreadable =
        width * height - shared(box, view) + sum(placed.map((p) => shared(box, p)));
      const [x, y] = middleOf(box);
      return 2 * NAMED * unreadable + sum(hidden) + Math.abs(x - middleX) + Math.abs(y - middleY);
    };
    const pill = places(camera, cells.slice(0, MOST_TRIED), width, height).reduce((best, box) =>
      cost(box) < cost(best) ? box : best,
    );
    placed.push(pill);
    const [fill, line] = [`tints${group.colour}`, `outlines${group.colour}`];
    plate(pen, pill, height / 2, colour(look, fill), colour(look, line), camera.scale);
    writeIn(pen, pill, group.label, colour(look, "on_risk"));
  }
}

function places(camera: Camera, cells: number[], width: number, height: number): Box[] {
  const overlap = camera.size / 8; // it touches its cell, so that it is clear whose label it is
  const across = (camera.size + width) / 2 - overlap;
  const down = (camera.size + height) / 2 - overlap;
  const steps: Point[] = [
    [across, 0],
    [-across, 0],
    [0, -down],
    [0, down],
    [0, 0],
  ];
  return cells.flatMap((cell) => {
    const [x, y] = middleOf(camera.boxOf([cell]));
    return steps.map(([stepX, stepY]): Box => {
      const left = Math.round(clamp(x + stepX - width / 2, 0, camera.width - width));
      const top = Math.round(y + stepY - height / 2);
      return [left, top, left + width, top + height];
    });
  });
}

function middleOf([left, top, right, bottom]: Box): Point {
  return [(left + right) / 2, (top + bottom) / 2];
}

/** The area that two boxes have in common. */
function shared(one: Box, other: Box): number {
  const width = Math.min(one[2], other[2]) - Math.max(one[0], other[0]);
  const height = Math.min(one[3], other[3]) - Math.max(one[1], other[1]);
  return Math.max(width, 0) * Math.max(height, 0);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
