/** The line that runs round a set of cells. */

import type { Camera, Point } from "../camera";
import type { Pen } from "../tiles";

/** A side of a cell: the point of the grid at which it starts, and its direction. */
type Edge = [x: number, y: number, across: number, down: number];

// Clockwise, from the cell's top left corner.
const SIDES: Edge[] = [
  [0, 0, 1, 0],
  [1, 0, 0, 1],
  [1, 1, -1, 0],
  [0, 1, 0, -1],
];

/** Make it the pen's path, with rounded corners, this far inside the cells' edges. */
export function traceOutline(
  pen: Pen,
  camera: Camera,
  cells: number[],
  inset: number,
  radius: number,
): void {
  pen.beginPath();
  for (const loop of loops(cells.map((cell) => camera.spot(cell)))) {
    loop.forEach(([[, , inX, inY], [column, row, outX, outY]], at) => {
      const x = column * camera.size - camera.x - (inY + outY) * inset;
      const y = row * camera.size - camera.y + (inX + outX) * inset;
      pen[at ? "lineTo" : "moveTo"](x - inX * radius, y - inY * radius);
      pen.quadraticCurveTo(x, y, x + outX * radius, y + outY * radius);
    });
    pen.closePath();
  }
}

/** Each closed border as its corners, with the edges into and out of each. */
function* loops(spots: Point[]): Generator<[Edge, Edge][]> {
  const inside = new Set(spots.map(String));
  const edges = new Map<string, Edge>();
  for (const [x, y] of spots) {
    for (const [fromX, fromY, across, down] of SIDES) {
      const edge: Edge = [x + fromX, y + fromY, across, down];
      if (!inside.has(String([x + down, y - across]))) edges.set(String(edge), edge);
    }
  }
  const unwalked = new Set(edges.values());
  for (const first of unwalked) {
    const corners: [Edge, Edge][] = [];
    for (let edge: Edge | undefined = first; edge && unwalked.delete(edge); ) {
      const [x, y, across, down]: Edge = edge;
      // Turning inward first keeps cells that touch only at a corner apart.
      const onward: Edge | undefined = [
        [-down, across],
        [across, down],
        [down, -across],
      ]
        .map((turn) => edges.get(String([x + across, y + down, ...turn])))
        .find(Boolean);
      if (onward && onward[2] !== across) corners.push([edge, onward]);
      edge = onward;
    }
    yield corners;
  }
}
