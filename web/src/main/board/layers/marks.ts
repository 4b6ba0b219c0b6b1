/** Draws a hint's or a verdict's marks. Each has a shape of its own as well as a colour. */

import { type Box, type Camera, clamp } from "../camera";
import type { Painter, Shown } from "../painter";
import type { Group, Look, Marks } from "../protocol";
import { boxOf, cornerOf, grown, plate, writeIn } from "../shapes";
import { colour, font, type Pen } from "../tiles";
import { drawLabels } from "./labels";
import { traceOutline } from "./outline";

const DIMMING = 0.58;
// For each of a proof's colours, in widths of the line.
const DASHES = [[], [1.6, 2], [0.1, 1.9], [3, 2, 0.1, 2]];

export function drawMarks(painter: Painter, camera: Camera, shown: Shown, marks: Marks): void {
  const { pen } = painter;
  const { look } = shown;
  pen.save();
  pen.lineCap = pen.lineJoin = "round";
  drawFaces(painter, camera, shown, marks);
  let outlined = 0;
  for (const group of marks.groups) {
    drawLines(pen, camera, look, group, outlined);
    if (!group.filled) outlined++;
  }
  pen.setLineDash([]);
  // Of the doubtful cells, the first is the one that the panel asks about.
  for (const cell of camera.inView([...marks.ringed, ...marks.doubtful.slice(0, 1)])) {
    drawRing(pen, camera, look, cell, "ring", true);
  }
  drawWarnings(pen, camera, look, marks.doubtful, ["?", "outlines0", "tints0", "on_risk"]);
  drawWarnings(pen, camera, look, marks.atFault, ["!", "proven_mine", "proven_mine", "#FFFFFF"]);
  if (!painter.isFlat) drawLabels(pen, camera, shown, marks);
  pen.restore();
}

function drawFaces(painter: Painter, camera: Camera, shown: Shown, marks: Marks): void {
  const { pen } = painter;
  const { look, scene, touched } = shown;
  const pressed = [...scene.pressed, ...touched];
  if (marks.dims) {
    pen.globalAlpha = DIMMING;
    plate(pen, [0, 0, camera.width, camera.height], 0, colour(look, "open"));
    pen.globalAlpha = 1;
    if (!painter.isFlat) painter.draw(shown, marks.takingPart);
  }
  for (const [picture, marked] of marks.faces) {
    for (const cell of camera.inView(marked)) {
      if (painter.isFlat) plate(pen, boxOf(camera, cell), 0, picture[1]);
      else if (!pressed.includes(cell)) {
        painter.tiles(look).draw(pen, picture, ...camera.corner(cell));
      }
    }
  }
}

/** `depth` counts the outlines so far: this one goes inside them, so that all can be seen. */
function drawLines(pen: Pen, camera: Camera, look: Look, group: Group, depth: number): void {
  const { size, scale } = camera;
  const width = Math.max(size / 15, Math.min(size / 8, 2 * scale), 1);
  const radius = cornerOf(camera, look);
  const ink = colour(look, `outlines${group.colour}`);
  pen.setLineDash((DASHES[group.colour] ?? []).map((length) => length * width));
  for (const cell of camera.inView(group.numbers)) {
    plate(pen, grown(boxOf(camera, cell), -size / 22), radius, null, ink, width);
  }
  if (group.filled) return;
  traceOutline(pen, camera, group.cells, width * (0.5 + 1.2 * depth), radius * 1.3);
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke();
}

/** From `outside`, a ring leaves even a small cell's own colour in view. */
function drawRing(
  pen: Pen,
  camera: Camera,
  look: Look,
  cell: number,
  ink: string,
  outside = false,
) {
  const width = Math.max(Math.round(camera.size / 13), 2);
  const [left, top, right, bottom] = grown(boxOf(camera, cell), outside ? width : 0);
  // It stops at the board's edge, which would cut it open.
  const whole = camera.boxOf([0, camera.rows * camera.columns - 1]);
  const box: Box = [
    Math.max(left, whole[0]),
    Math.max(top, whole[1]),
    Math.min(right, whole[2]),
    Math.min(bottom, whole[3]),
  ];
  plate(pen, box, cornerOf(camera, look), null, colour(look, "open"), width * 1.8);
  plate(pen, box, cornerOf(camera, look), null, colour(look, ink), width);
}

/** Ring these cells, with a sign in the corner of each. */
function drawWarnings(
  pen: Pen,
  camera: Camera,
  look: Look,
  cells: number[],
  [sign, line, fill, ink]: [string, string, string, string],
): void {
  const side = clamp(camera.size * 0.42, 10 * camera.scale, 18 * camera.scale);
  pen.font = font(side * 0.8);
  for (const cell of camera.inView(cells)) {
    drawRing(pen, camera, look, cell, line);
    if (camera.size < 2 * side) continue;
    const [x, y] = camera.corner(cell);
    const corner: Box = [x, y, x + side, y + side];
    plate(pen, corner, side / 2, colour(look, fill), colour(look, line), camera.scale);
    writeIn(pen, corner, sign, colour(look, ink));
  }
}

/** Draw the path of a replay's pointer, ending in a dot. */
export function drawTrail(pen: Pen, camera: Camera, { scene, look }: Shown): void {
  const ink = colour(look, "outlines0");
  let [x, y] = [0, 0];
  pen.save();
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  for (const place of scene.trail) {
    const [across, down] = camera.seen(...place);
    [x, y] = [across * camera.size - camera.x, down * camera.size - camera.y];
    pen.lineTo(x, y);
  }
  pen.strokeStyle = ink;
  pen.lineWidth = 2.5 * camera.scale;
  pen.stroke();
  const radius = 5.75 * camera.scale;
  plate(pen, grown([x, y, x, y], radius), radius, ink, "#000000", 1.5 * camera.scale);
  pen.restore();
}
