/** The board on the screen: its elements, its size, and which part of it is in view. */

import type { Size } from "../placement";
import { Camera, clamp, type Point } from "./camera";
import { Painter, type Shown } from "./painter";
import { HIDDEN, NO_CELL, ODDS, QUESTION } from "./protocol";
import { FRAME, LARGEST_CELL, type Plan, plan, type Zoom } from "./sizing";

export const ZOOM_STEP = 1.25;
const SMALLEST_ZOOM = 14; // unless it takes smaller cells to show the whole board

export function part(name: string, parent?: Element): HTMLDivElement {
  const made = Object.assign(document.createElement("div"), { className: name });
  parent?.append(made);
  return made;
}

export class View {
  readonly camera = new Camera();
  readonly painter = new Painter(this.camera);
  readonly element = part("board");
  readonly port = part("board-port", this.element);
  /** It lies over all the cells, in view or not. */
  readonly sheet = part("board-cells", this.port);
  private readonly light = part("board-light", this.sheet);
  private readonly cursor = part("board-cursor", this.sheet);
  private readonly sign = part("board-sign", this.port);
  private fitting = 1;

  shown?: Shown;
  zoom: Zoom = null;
  /** The cell under the mouse. */
  pointed = NO_CELL;
  needsRoom = () => {};
  /** It has been scrolled, zoomed or turned. */
  moved = () => {};
  /** Draw these cells again, or else all. */
  paint = (only?: number[]) => {
    if (this.shown) this.painter.draw(this.shown, only);
  };

  constructor() {
    this.element.tabIndex = -1;
    this.port.prepend(this.painter.canvas);
    this.painter.canvas.ariaHidden = "true";
    // A phone that is short of memory empties the canvases of a tab in the background.
    this.painter.canvas.addEventListener("contextrestored", () => {
      this.painter.forgetTheTiles();
      this.paint();
    });
  }

  sizeWithin(room: Size): Size {
    return this.shown ? plan(this.shown.scene, room, this.zoom) : { width: 0, height: 0 };
  }

  /** `size` is one that `sizeWithin` gave. */
  resize(size: Size | Plan): void {
    const { camera, painter, shown } = this;
    if (!shown) return;
    const { cell, fitting, upright } = "cell" in size ? size : plan(shown.scene, size, this.zoom);
    const scale = devicePixelRatio;
    const width = Math.round((size.width - 2 * FRAME) * scale);
    const height = Math.round((size.height - 2 * FRAME) * scale);
    const wanted = { size: cell, upright, scale, width, height };
    this.fitting = fitting;
    if (JSON.stringify(camera) === JSON.stringify({ ...camera, ...wanted })) return;
    const middle = camera.place([camera.width / 2, camera.height / 2]);
    const isReshaped = cell !== camera.size || upright !== camera.upright;
    Object.assign(camera, wanted);
    const { canvas } = painter;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    Object.assign(this.element.style, { width: `${size.width}px`, height: `${size.height}px` });
    if (isReshaped) this.put(middle, [width / 2, height / 2]);
    else camera.scrollTo(camera.x, camera.y);
    this.redraw();
  }

  /** Where a pointer is on the canvas. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.port.getBoundingClientRect();
    return [(clientX - left) * this.camera.scale, (clientY - top) * this.camera.scale];
  }

  cellAt(pointer: { clientX: number; clientY: number }): number {
    return this.camera.cellAt(this.pointOf(pointer));
  }

  /** Say whether it moved. */
  scrollTo(x: number, y: number): boolean {
    const { camera } = this;
    const before = [camera.x, camera.y];
    camera.scrollTo(x, y);
    const hasMoved = camera.x !== before[0] || camera.y !== before[1];
    if (hasMoved) this.redraw();
    return hasMoved;
  }

  /** The size of a cell in the page's pixels, as exactly as it was asked for. */
  get cellSize(): number {
    return typeof this.zoom === "number" ? this.zoom : this.camera.size / this.camera.scale;
  }

  /** Zoom, and have `place` (a column and a row) lie under the pointer. */
  zoomTo(size: number | "fit", place: Point, pointer: { clientX: number; clientY: number }): void {
    const least = Math.min(this.fittingSize, SMALLEST_ZOOM);
    this.zoom = size === "fit" ? size : clamp(size, least, LARGEST_CELL);
    this.needsRoom();
    this.put(place, this.pointOf(pointer));
    this.redraw();
  }

  /** Without a pointer, it keeps the middle of the view in its place. */
  zoomBy(steps: number, pointer?: MouseEvent): void {
    const { left, top, width, height } = this.port.getBoundingClientRect();
    const at = pointer ?? { clientX: left + width / 2, clientY: top + height / 2 };
    this.zoomTo(this.cellSize * ZOOM_STEP ** steps, this.camera.place(this.pointOf(at)), at);
  }

  /** The largest cells, in the page's pixels, with which all of the board shows. */
  get fittingSize(): number {
    return this.fitting / this.camera.scale;
  }

  /** Whether a click would open it. */
  isCovered(cell: number): boolean {
    const symbol = this.shown?.scene.masked ? 0 : (this.shown?.cells[cell] ?? 0);
    return symbol === HIDDEN || symbol === QUESTION || symbol >= ODDS;
  }

  touch(cells: number[]): void {
    if (!this.shown) return;
    const changed = [...this.shown.touched, ...cells];
    this.shown.touched = cells;
    if (changed.length) this.paint(changed);
  }

  pointAt(cell: number): void {
    if (cell === this.pointed) return;
    this.pointed = cell;
    this.placeParts();
  }

  redraw(): void {
    const { camera, sheet } = this;
    const [across, down] = camera.extent;
    const length = (pixels: number) => `${pixels / camera.scale}px`;
    Object.assign(sheet.style, {
      width: length(across * camera.size),
      height: length(down * camera.size),
      translate: `${length(-camera.x)} ${length(-camera.y)}`,
    });
    sheet.toggleAttribute("data-upright", camera.upright);
    this.paint();
    this.placeParts();
    this.moved();
  }

  /** What only lies over the cells is the style sheet's to draw, so it costs no repaint. */
  placeParts(): void {
    const { shown, cursor, sign, pointed } = this;
    if (!shown) return;
    const { masked, marks, pressed, showsCursor, words } = shown.scene;
    this.lay(this.light, this.isCovered(pointed) && !pressed.length ? pointed : NO_CELL);
    this.lay(cursor, showsCursor && !masked ? shown.scene.cursor : NO_CELL);
    cursor.classList.toggle("outside", marks !== null);
    if (sign.hidden !== !masked) sign.hidden = !masked;
    if (masked && sign.textContent !== words.paused + words.advice) {
      const plate = part("");
      part("board-paused", plate).textContent = words.paused;
      plate.append(words.advice);
      sign.replaceChildren(plate);
    }
  }

  private lay(element: HTMLElement, cell: number): void {
    if (element.hidden !== (cell === NO_CELL)) element.hidden = cell === NO_CELL;
    if (cell === NO_CELL) return;
    const size = this.camera.size / this.camera.scale;
    const [across, down] = this.camera.spot(cell);
    const corner = (size * (this.shown?.look.corner ?? 0)) / 60;
    element.style.cssText = `--cell:${size}px;--round:${corner}px;translate:${across * size}px ${down * size}px`;
  }

  private put(place: Point, [x, y]: Point): void {
    const [across, down] = this.camera.seen(...place);
    this.camera.scrollTo(across * this.camera.size - x, down * this.camera.size - y);
  }
}
