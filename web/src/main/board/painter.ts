/** Draws a scene's cells on the canvas. */

import type { Camera } from "./camera";
import { HIDDEN, type Look, PRESSED, type Scene } from "./protocol";
import { SMALLEST_TILE } from "./sizing";
import { colour, type Pen, penOf, Tiles } from "./tiles";

/** All that there is to draw. */
export interface Shown {
  scene: Scene;
  look: Look;
  /** A symbol for each cell. */
  cells: Uint8Array;
  /** They look pressed at once, without a word from Python. */
  touched: number[];
}

export class Painter {
  readonly canvas = document.createElement("canvas");
  readonly pen: Pen = penOf(this.canvas);
  private kept?: Tiles;

  constructor(private readonly camera: Camera) {}

  get isFlat(): boolean {
    return this.camera.size < SMALLEST_TILE;
  }

  tiles(look: Look): Tiles {
    const { size } = this.camera;
    if (this.kept?.look !== look || this.kept.size !== size) this.kept = new Tiles(look, size);
    return this.kept;
  }

  forgetTheTiles(): void {
    this.kept = undefined;
  }

  /** Draw these cells, or else all that are in view. */
  draw(shown: Shown, only?: number[]): void {
    const { camera, pen } = this;
    const { scene, look, cells, touched } = shown;
    if (this.isFlat) {
      const [across, down] = camera.extent;
      const whole = miniature(shown, camera);
      pen.imageSmoothingEnabled = false;
      pen.drawImage(whole, -camera.x, -camera.y, across * camera.size, down * camera.size);
      return;
    }
    const tiles = this.tiles(look);
    for (const cell of only ? camera.inView(only) : camera.within()) {
      const isPressed = scene.pressed.includes(cell) || touched.includes(cell);
      const picture = look.pictures[isPressed ? PRESSED : (cells[cell] ?? HIDDEN)];
      const start = cell === scene.start && !isPressed && look.start;
      tiles.draw(pen, start || picture, ...camera.corner(cell));
    }
  }
}

/** The whole board at one pixel a cell. */
export function miniature({ look, cells }: Shown, camera: Camera): HTMLCanvasElement {
  const [width, height] = camera.extent;
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const colours: number[] = [];
  cells.forEach((symbol, cell) => {
    const [x, y] = camera.spot(cell);
    const flat = look.flat[symbol] ?? colour(look, "open");
    colours[symbol] ??= Number.parseInt(`${flat.slice(1)}FF`, 16);
    pixels.setUint32(4 * (y * width + x), colours[symbol]);
  });
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  penOf(canvas).putImageData(image, 0, 0);
  return canvas;
}
