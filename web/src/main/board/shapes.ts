/** The few shapes that marks and effects are made of. */

import type { Box, Camera } from "./camera";
import type { Look } from "./protocol";
import type { Pen } from "./tiles";

export function grown([left, top, right, bottom]: Box, by: number): Box {
  return [left - by, top - by, right + by, bottom + by];
}

/** A cell's square, or a larger one around a cell too small to see. */
export function boxOf(camera: Camera, cell: number): Box {
  return grown(camera.boxOf([cell]), Math.max(8 * camera.scale - camera.size, 0) / 2);
}

/** The radius that follows a covered cell's corners. */
export function cornerOf(camera: Camera, look: Look): number {
  return (camera.size * look.corner) / 60;
}

/** Draw a rounded rectangle, with its line just inside the box. */
export function plate(
  pen: Pen,
  box: Box,
  radius: number,
  fill: string | null,
  line?: string,
  width = 1,
): void {
  const [left, top, right, bottom] = grown(box, line ? -width / 2 : 0);
  pen.beginPath();
  pen.roundRect(left, top, right - left, bottom - top, radius);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (line) {
    pen.strokeStyle = line;
    pen.lineWidth = width;
    pen.stroke();
  }
}

export function writeIn(pen: Pen, [left, top, right, bottom]: Box, text: string, ink: string) {
  const capitals = pen.measureText("H").actualBoundingBoxAscent;
  pen.fillStyle = ink;
  pen.textAlign = "center";
  pen.fillText(text, (left + right) / 2, Math.round((top + bottom + capitals) / 2));
}
