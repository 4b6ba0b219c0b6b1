/**
 * Sorts what fingers do on a board into taps, long presses, strokes, pans and pinches.
 *
 * Python hears of a finger only once it is clear which of these it makes, so that a pan or a
 * pinch can never open a cell.
 */

import type { Point } from "../camera";
import { FLAG, type Gesture, NO_CELL } from "../protocol";
import type { View } from "../view";

const LONG_PRESS_MS = 380;
const BUZZ_MS = 15;
const ANSWER_MS = 30; // a tapped cell stays pressed for this long
const TOO_SMALL = 10; // a tap on smaller cells zooms in on them
const ZOOMED_IN = 28;
const SLOP = 10; // a tap may slide this many pixels
// Two thumbs that take turns overlap a little. Fingers that land together, or stay, are a pinch.
const TOGETHER_MS = 35;
const OVERLAP_MS = 200;
const GLIDE_MS = 300; // in which a flung board loses most of its speed
const SLOWEST = 0.08; // pixels in a millisecond

interface Finger {
  cell: number;
  downAt: number;
  from: Point;
  at: Point;
  /** "hold" is done with, unless it goes on to move. */
  makes: "tap" | "hold" | "stroke" | "pan" | "nothing";
  timer: number;
}

export class Fingers {
  /** When a finger last came up. */
  releasedAt = -Infinity;
  /** In the order in which they came down. */
  private readonly down = new Map<number, Finger>();
  /** The board's place that the fingers have hold of, and the size of a cell for their spread. */
  private grip: { place: Point; size: number; spread: number } | null = null;
  private recent: [atMs: number, x: number, y: number][] = [];
  private glide = 0;

  constructor(
    private readonly view: View,
    private readonly tell: (gesture: Gesture) => void,
  ) {
    const { port } = view;
    port.addEventListener("pointerdown", (event) => this.land(event));
    port.addEventListener("pointermove", (event) => this.move(event));
    port.addEventListener("pointerup", (event) => this.lift(event));
    port.addEventListener("pointercancel", (event) => this.lift(event));
    // These stop the magnifier and the page's zoom on iOS, and the click that follows a tap.
    for (const name of ["touchstart", "touchend", "gesturestart"]) {
      port.addEventListener(name, (event) => event.cancelable && event.preventDefault(), {
        passive: false,
      });
    }
  }

  /** Another board has come, for which the fingers that are down were not meant. */
  forget(): void {
    for (const finger of this.down.values()) this.settle(finger, "nothing");
    this.stopGliding();
  }

  private land(event: PointerEvent): void {
    const { view, down } = this;
    if (event.pointerType === "mouse") return;
    event.preventDefault();
    if (event.isPrimary) down.clear(); // a finger that came up on another page was not heard of
    if (event.isTrusted) view.port.setPointerCapture(event.pointerId);
    const at: Point = [event.clientX, event.clientY];
    const cell = view.cellAt(event);
    const others = [...down.values()];
    const finger: Finger = { cell, downAt: event.timeStamp, from: at, at, makes: "tap", timer: 0 };
    down.set(event.pointerId, finger);
    const isAPinch = others.some(
      (other) => other.makes !== "hold" && (other.makes !== "tap" || this.cameWith(other, finger)),
    );
    if (this.stopGliding() || isAPinch || cell === NO_CELL) this.takeHold();
    else if (view.shown?.scene.fingerHolds) {
      finger.timer = setTimeout(() => this.hold(finger), LONG_PRESS_MS);
    }
    this.showTouched();
  }

  private get cannotAim(): boolean {
    return this.view.cellSize < TOO_SMALL && Boolean(this.view.shown?.scene.isPlayed);
  }

  private zoomIn(at: PointerEvent): void {
    const { view } = this;
    view.zoomTo(ZOOMED_IN, view.camera.place(view.pointOf(at)), at);
  }

  private cameWith(first: Finger, second: Finger): boolean {
    return second.downAt - first.downAt < TOGETHER_MS;
  }

  private hold(finger: Finger): void {
    const { view } = this;
    const canBeFlagged = view.isCovered(finger.cell) || view.shown?.cells[finger.cell] === FLAG;
    if (this.down.size > 1) this.takeHold();
    else if (canBeFlagged && !this.cannotAim) {
      this.settle(finger, "hold");
      this.tell({ did: "hold", cell: finger.cell });
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    }
  }

  private move(event: PointerEvent): void {
    const { view } = this;
    const finger = this.down.get(event.pointerId);
    if (!finger) return;
    const at: Point = [event.clientX, event.clientY];
    const cell = view.cellAt(event);
    const hasSlid = distance(at, finger.from) > SLOP;
    if (hasSlid && (finger.makes === "tap" || finger.makes === "hold")) {
      if (this.down.size > 1 || view.camera.pans) this.takeHold();
      else if (cell !== finger.cell) this.leaveTheCell(finger);
    }
    finger.at = at;
    if (finger.makes === "stroke") this.tell({ did: "hover", cell });
    if (finger.makes === "pan") this.drag(event.timeStamp);
  }

  private leaveTheCell(finger: Finger): void {
    const paints = finger.makes === "tap" && this.view.shown?.scene.edits;
    this.settle(finger, paints ? "stroke" : "nothing");
    if (paints) this.tell({ did: "press", cell: finger.cell, button: "left", shift: false });
  }

  private lift(event: PointerEvent): void {
    const { down } = this;
    const finger = down.get(event.pointerId);
    if (!finger) return;
    const others = [...down.values()].filter((other) => other !== finger && other.makes === "tap");
    const isInTurn = others.every(
      (other) => other.downAt > finger.downAt && event.timeStamp - other.downAt < OVERLAP_MS,
    );
    if (finger.makes === "tap" && !(isInTurn && event.type === "pointerup")) this.takeHold();
    const { makes } = finger;
    down.delete(event.pointerId);
    if (makes === "tap") {
      // If a lift paints anything, Chromium holds Python's answer back until the next frame.
      clearTimeout(finger.timer);
      setTimeout(() => this.showTouched(), ANSWER_MS);
    } else this.settle(finger, "nothing");
    this.releasedAt = event.timeStamp;
    if (makes === "tap" && this.cannotAim) this.zoomIn(event);
    else if (makes === "tap") this.tell({ did: "tap", cell: finger.cell });
    else if (makes === "pan" && down.size) this.takeHold();
    else if (makes === "pan") this.fling(event.timeStamp);
  }

  private settle(finger: Finger, makes: Finger["makes"]): void {
    clearTimeout(finger.timer);
    if (finger.makes === "stroke") this.tell({ did: "leave" });
    finger.makes = makes;
    this.showTouched();
  }

  private showTouched(): void {
    const { view } = this;
    const cells = [...this.down.values()].filter(({ makes }) => makes === "tap").map((f) => f.cell);
    view.touch(view.shown?.scene.fingerHolds ? cells.filter((cell) => view.isCovered(cell)) : []);
  }

  /** From now on the fingers that are down move the board, and none of them is a tap. */
  private takeHold(): void {
    const { view } = this;
    for (const finger of this.down.values()) this.settle(finger, "pan");
    const { middle, spread } = this.hand();
    this.grip = { place: view.camera.place(view.pointOf(middle)), size: view.cellSize, spread };
    this.recent = [];
  }

  private hand() {
    const [one = [0, 0] as Point, other = one] = [...this.down.values()].map(({ at }) => at);
    const middle = { clientX: (one[0] + other[0]) / 2, clientY: (one[1] + other[1]) / 2 };
    return { middle, spread: distance(one, other) };
  }

  private drag(atMs: number): void {
    const { view, grip } = this;
    const { camera } = view;
    const { middle, spread } = this.hand();
    if (!grip) return;
    if (grip.spread) {
      const size = (grip.size * spread) / grip.spread;
      view.zoomTo(size > view.fittingSize ? size : "fit", grip.place, middle);
      return;
    }
    const [across, down] = camera.seen(...grip.place);
    const [x, y] = view.pointOf(middle);
    view.scrollTo(across * camera.size - x, down * camera.size - y);
    this.recent.push([atMs, camera.x, camera.y]);
  }

  /** The board glides on at the speed of the last moment. */
  private fling(atMs: number): void {
    const { view } = this;
    const { camera } = view;
    const [sinceMs, x, y] = this.recent.find(([then]) => atMs - then < 100) ?? [atMs, 0, 0];
    if (atMs - sinceMs < 10) return;
    const from: Point = [camera.x, camera.y];
    const [across, down] = [(from[0] - x) / (atMs - sinceMs), (from[1] - y) / (atMs - sinceMs)];
    const began = performance.now();
    const step = () => {
      const left = Math.exp((began - performance.now()) / GLIDE_MS);
      const gone = GLIDE_MS * (1 - left);
      const hasMoved = view.scrollTo(from[0] + across * gone, from[1] + down * gone);
      const goesOn = hasMoved && Math.hypot(across, down) * left > SLOWEST * camera.scale;
      this.glide = goesOn ? requestAnimationFrame(step) : 0;
    };
    this.glide = requestAnimationFrame(step);
  }

  /** Say whether it was gliding: the touch that stops it is no tap. */
  private stopGliding(): boolean {
    const { glide } = this;
    cancelAnimationFrame(glide);
    this.glide = 0;
    return glide !== 0;
  }
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
