/** Takes one move while Python is loading. It waits in the Worker, to be played first of all. */

import { type BoardInput, type Gesture, NO_CELL, type Scene } from "../protocol";
import type { View } from "../view";

export class EarlyMove {
  /** A button that is still down, and may come up only once Python is there. */
  press: Gesture | null = null;
  private isMade = false;

  constructor(
    private readonly view: View,
    readonly scene: Scene,
    private readonly send: (input: BoardInput) => void,
    private readonly tapped: () => void,
  ) {}

  take(gesture: Gesture, byKey = false): void {
    if (this.isMade) return;
    if (gesture.did === "tap" || gesture.did === "hold") this.make(gesture, gesture.cell, byKey);
    else if (gesture.did === "press" && gesture.button === "right") {
      this.make({ did: "hold", cell: gesture.cell }, gesture.cell, false);
    } else if (gesture.did === "press" && gesture.button === "left") {
      this.press = gesture;
      this.show([gesture.cell]);
    } else if (gesture.did === "hover" && this.press) this.show([gesture.cell]);
    else if (gesture.did === "release" && this.press && gesture.cell !== NO_CELL) {
      this.take({ did: "tap", cell: gesture.cell });
    } else if (gesture.did === "release" || gesture.did === "leave") {
      this.press = null;
      this.show([]);
    }
  }

  private make(gesture: Gesture, cell: number, byKey: boolean): void {
    const { rows, columns, masked } = this.scene;
    this.send({ type: "early", rows, columns, masked, gesture, byKey });
    this.press = null;
    this.isMade = true;
    this.show([cell]);
    this.tapped();
  }

  private show(cells: number[]): void {
    if (this.scene.masked) return;
    this.scene.pressed = cells.filter((cell) => cell !== NO_CELL);
    this.view.paint();
    this.view.placeParts();
  }
}
