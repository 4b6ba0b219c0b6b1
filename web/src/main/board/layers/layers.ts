/** All of the board that its first paint can do without. It loads while Python does. */

import "./layers.css";
import type { EffectName } from "../protocol";
import type { View } from "../view";
import { type Effect, effectOf } from "./effects";
import { Grid, type Reader } from "./grid";
import { drawMarks, drawTrail } from "./marks";
import { Overview } from "./overview";

const SETTLED_MS = 150; // after a pan or a zoom

export class Layers {
  readonly grid: Grid;
  private readonly overview: Overview;
  private effect: Effect | null = null;
  private began = 0;
  private frame = 0;
  private isDue = false;
  private settling = 0;

  constructor(
    private readonly view: View,
    reader: Reader,
  ) {
    this.grid = new Grid(view, reader);
    this.overview = new Overview(view);
    view.paint = (only) => this.paint(only);
    view.moved = () => {
      this.overview.draw();
      clearTimeout(this.settling);
      this.settling = setTimeout(() => this.grid.update(), SETTLED_MS);
    };
    // While a frame is pending, Chromium holds back Python's answer to a tap until it is drawn.
    view.port.addEventListener("pointerdown", () => this.effect?.cells && this.stop(), true);
    this.overview.draw();
    this.grid.update(document.activeElement === view.element);
  }

  /** Start a move's effect. Any change of the cells ends the one before. */
  animate(name: EffectName | undefined, was: Map<number, number>, isFresh: boolean): void {
    const { shown, camera } = this.view;
    if (!shown || !(name || was.size || isFresh)) return;
    this.stop();
    this.effect = name ? effectOf(name, camera, shown, was) : null;
    this.began = performance.now();
    if (this.effect) this.frame = requestAnimationFrame(() => this.nextFrame());
  }

  /** The scene has changed. */
  follow(): void {
    // A step of the cursor is spoken at once, ahead of any message that it would break off.
    if (this.view.shown?.scene.showsCursor) this.grid.update();
    if (this.isDue) return;
    this.isDue = true;
    afterThePaint(() => {
      this.isDue = false;
      this.grid.update();
      this.overview.refresh();
    });
  }

  private get done(): number {
    return Math.min((performance.now() - this.began) / (this.effect?.ms ?? 1), 1);
  }

  private nextFrame(): void {
    if (this.done === 1) this.stop();
    else {
      this.paint([]);
      this.frame = requestAnimationFrame(() => this.nextFrame());
    }
  }

  private stop(): void {
    const { effect } = this;
    cancelAnimationFrame(this.frame);
    this.effect = null;
    if (effect) this.paint(effect.cells);
  }

  private paint(only?: number[]): void {
    const { effect, done } = this;
    const { painter, camera, shown } = this.view;
    if (!shown || !camera.width) return;
    const { marks, trail } = shown.scene;
    // What reaches across cells cannot be drawn again for just a few of them.
    const isWhole = !only || marks || trail.length || (effect && !effect.cells);
    const now = effect?.symbols ? { ...shown, cells: effect.symbols(done) } : shown;
    painter.draw(now, isWhole ? undefined : [...only, ...(effect?.cells ?? [])]);
    if (marks) drawMarks(painter, camera, now, marks);
    if (trail.length) drawTrail(painter.pen, camera, shown);
    painter.pen.save();
    effect?.draw(painter.pen, done);
    painter.pen.restore();
  }
}

function afterThePaint(run: () => void): void {
  requestAnimationFrame(() => setTimeout(run));
}
