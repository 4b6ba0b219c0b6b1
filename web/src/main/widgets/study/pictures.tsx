/** Parts of the screenshot that a position was read from. */

import { createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Node } from "../../../protocol";
import { draw } from "../draw";
import { parcels } from "./parcels";

const SHARP = 276; // pixels to the longer side of a cutting, which is shown at a third of that

/** In shares of the picture. */
type Part = [left: number, top: number, width: number, height: number];

interface CuttingNode {
  picture: number;
  part: Part;
  rings?: Part[];
  use: "thumbnail" | "one-cell" | "overlay";
}

let decoded: { stamp: number; canvas: HTMLCanvasElement } | null = null;

function pictureOf(stamp: number): HTMLCanvasElement | null {
  if (decoded?.stamp !== stamp && parcels.picture) {
    const { width, height, colours } = parcels.picture;
    const [bytes, image] = [atob(colours), new ImageData(width, height)];
    for (let at = 0, from = 0; at < image.data.length; at++) {
      image.data[at] = at % 4 < 3 ? bytes.charCodeAt(from++) : 255;
    }
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    decoded = { stamp, canvas };
    delete parcels.picture;
  }
  return decoded?.canvas ?? null;
}

function inPixels([left, top, width, height]: Part, whole: HTMLCanvasElement): Part {
  return [left * whole.width, top * whole.height, width * whole.width, height * whole.height];
}

export function Cutting({ picture, part, rings = [], use }: CuttingNode) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [whole, cut] = [pictureOf(picture), canvas.current];
    const pen = cut?.getContext("2d");
    if (!whole || !cut || !pen) return;
    const from = inPixels(part, whole);
    const scale = use === "overlay" ? 1 : SHARP / Math.max(from[2], from[3]);
    cut.width = Math.ceil(from[2] * scale);
    cut.height = Math.ceil(from[3] * scale);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(whole, ...from, 0, 0, cut.width, cut.height);
  }, [picture, use, ...part]);
  const [left, top, width, height] = part;
  return (
    <div class={`cutting ${use}`} aria-hidden="true">
      <canvas ref={canvas} />
      {rings.map(([x, y, across, down]) => (
        <span
          key={`${x} ${y}`}
          style={placed([(x - left) / width, (y - top) / height, across / width, down / height])}
        />
      ))}
    </div>
  );
}

/** It goes on the sheet that covers the board's cells, and so scrolls and zooms with them. */
export function Overlay({ place, child }: { place: Part; child: Node }) {
  const cells = document.querySelector(".board-cells");
  const picture = (
    <div class="over-the-board" style={placed(place)}>
      {draw(child)}
    </div>
  );
  return cells && createPortal(picture, cells);
}

function placed(part: Part) {
  const [left, top, width, height] = part.map((share) => `${100 * share}%`);
  return { left, top, width, height };
}
