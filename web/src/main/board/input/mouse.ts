/** Sorts what the mouse does on a board into clicks, long presses, pans and zooms. */

import { clamp, type Point } from "../camera";
import { type Button, type Gesture, NO_CELL } from "../protocol";
import type { View } from "../view";

const BUTTONS: Button[] = ["left", "middle", "right"];
const LONG_PRESS_MS = 450;
const DRAG_PIXELS = 16;
const TRACE_EVERY_MS = 20;
const TRACE_BATCH = 12;
const ZOOM_PIXELS = 22; // of a touchpad's pinch, for a step; a wheel's notch has more
const NOTCH_PIXELS = 50;
const LINE_PIXELS = 32;

export class Mouse {
  /** When a button last came up. */
  releasedAt = -Infinity;
  /** The keys take this back, so as to know whether the pointer has moved since. */
  hasMoved = false;
  /** By the button's number, since Ctrl turns a left press into a right one. */
  private readonly held = new Map<number, Button>();
  private pressedAt: Point = [0, 0];
  /** The view's place at the press, if that may become a pan. */
  private panFrom: Point | null = null;
  private isPanning = false;
  private hovered = NO_CELL;
  private longPress = 0;
  private turned = 0;
  private path: [row: number, column: number, atMs: number][] = [];

  constructor(
    private readonly view: View,
    private readonly tell: (gesture: Gesture) => void,
    private readonly zoomed: () => void,
  ) {
    // Not pointer events: those tell of only the first button that goes down.
    view.port.addEventListener("mousedown", (event) => this.press(event));
    view.port.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    view.port.addEventListener("mouseleave", () => this.pointAt(NO_CELL));
    addEventListener("mousemove", (event) => this.move(event));
    addEventListener("mouseup", (event) => this.release(event));
    addEventListener("blur", () => this.letGo());
    addEventListener("contextmenu", (event) => {
      // Windows asks for the menu when the button comes up, which may be off the board.
      const isOurs = this.held.size > 0 || event.timeStamp - this.releasedAt < 100;
      if (isOurs || event.composedPath().includes(view.element)) event.preventDefault();
    });
  }

  private press(event: MouseEvent): void {
    const { view } = this;
    const cell = view.cellAt(event);
    const named = BUTTONS[event.button];
    // A screen reader's click may come from nowhere: `grid.ts` plays that one.
    if (!named || (cell === NO_CELL && !this.held.size)) return;
    event.preventDefault();
    const button = named === "left" && (event.ctrlKey || event.metaKey) ? "right" : named;
    this.held.set(event.button, button);
    this.pressedAt = [event.clientX, event.clientY];
    this.panFrom = button === "middle" && view.camera.pans ? [view.camera.x, view.camera.y] : null;
    this.hovered = cell;
    clearTimeout(this.longPress);
    if (button === "left" && view.shown?.scene.mouseHolds) {
      this.longPress = setTimeout(() => this.tell({ did: "linger" }), LONG_PRESS_MS);
    }
    this.sendThePath();
    this.tell({ did: "press", cell, button, shift: event.shiftKey });
  }

  private release(event: MouseEvent): void {
    const button = this.held.get(event.button);
    clearTimeout(this.longPress);
    this.isPanning = false;
    this.panFrom = null;
    if (!button) return;
    event.preventDefault(); // on Linux the middle button would paste
    this.held.delete(event.button);
    this.releasedAt = event.timeStamp;
    this.sendThePath();
    this.tell({ did: "release", cell: this.view.cellAt(event), button });
  }

  private move(event: MouseEvent): void {
    const { view } = this;
    const isOver = event.composedPath().includes(view.port);
    if (!(isOver || this.held.size || this.isPanning)) return;
    const point = view.pointOf(event);
    const cell = view.camera.cellAt(point);
    this.trace(view.camera.place(point), event.timeStamp);
    this.pointAt(isOver ? cell : NO_CELL);
    const [across, down] = [event.clientX - this.pressedAt[0], event.clientY - this.pressedAt[1]];
    if (this.held.size && Math.abs(across) + Math.abs(down) > DRAG_PIXELS) {
      clearTimeout(this.longPress);
      this.isPanning = this.panFrom !== null;
      if (this.isPanning) this.letGo();
    }
    if (this.isPanning && this.panFrom) {
      const { scale } = view.camera;
      view.scrollTo(this.panFrom[0] - across * scale, this.panFrom[1] - down * scale);
    } else if (this.held.size && cell !== this.hovered) {
      this.hovered = cell;
      this.tell({ did: "hover", cell });
    }
  }

  private wheel(event: WheelEvent): void {
    const { view } = this;
    const { camera } = view;
    const unit = event.deltaMode ? LINE_PIXELS : 1;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) {
      view.zoomBy(clamp(-down / ZOOM_PIXELS, -1, 1), event);
      this.zoomed();
    } else if (view.shown?.scene.edits && !camera.pans && !event.shiftKey) {
      this.turned -= down;
      if (Math.abs(this.turned) < NOTCH_PIXELS) return;
      this.tell({ did: "turn", cell: view.cellAt(event), notches: Math.sign(this.turned) });
      this.turned = 0;
    } else {
      const [x, y] = event.shiftKey && !across ? [down, 0] : [across, down];
      view.scrollTo(camera.x + x * camera.scale, camera.y + y * camera.scale);
    }
    this.pointAt(view.cellAt(event));
  }

  private pointAt(cell: number): void {
    this.hasMoved = true;
    this.view.pointAt(cell);
  }

  private letGo(): void {
    clearTimeout(this.longPress);
    if (this.held.size) this.tell({ did: "leave" });
    this.held.clear();
  }

  /** Until the clock runs, only the latest place is of use. */
  private trace([column, row]: Point, atMs: number): void {
    if (!this.view.shown?.scene.traces) this.path = [];
    if (atMs - (this.path.at(-1)?.[2] ?? -Infinity) < TRACE_EVERY_MS) return;
    if (this.path.push([row, column, atMs]) >= TRACE_BATCH) this.sendThePath();
  }

  private sendThePath(): void {
    const now = performance.now();
    const path = this.path.splice(0);
    if (!path.length) return;
    this.tell({
      did: "trace",
      places: path.map(([row, column, atMs]) => [row, column, Math.round(now - atMs)]),
    });
  }
}
