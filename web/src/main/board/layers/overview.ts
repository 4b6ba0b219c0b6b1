/** Shows where the view is on a board that is larger: arrows at its edges, and a small map. */

import type { Point } from "../camera";
import { miniature } from "../painter";
import { colour, penOf } from "../tiles";
import { part, type View } from "../view";

const WORTH_A_MAP = 3; // times the view; on a smaller board it would only hide cells
const LONGEST_SIDE = 132;
const MARGIN = 8;
const SIDES: Record<string, Point> = { left: [-1, 0], top: [0, -1], right: [1, 0], bottom: [0, 1] };
const STEP = 0.6; // of the view, for a press on an arrow

export class Overview {
  private readonly edges: HTMLElement[];
  private readonly map = document.createElement("canvas");
  private whole?: HTMLCanvasElement;
  private isHeld = false;

  constructor(private readonly view: View) {
    const { map } = this;
    this.edges = Object.entries(SIDES).map(([side, [across, down]]) => {
      const edge = Object.assign(part(`board-more ${side}`, view.port), { hidden: true });
      edge.onmousedown = (event) => event.stopPropagation();
      edge.onpointerdown = (event) => {
        event.stopPropagation();
        event.preventDefault();
        const { x, y, width, height } = view.camera;
        view.scrollTo(x + across * width * STEP, y + down * height * STEP);
      };
      return edge;
    });
    Object.assign(map, { className: "board-map", ariaHidden: "true", hidden: true });
    view.element.append(map);
    map.onmousedown = (event) => event.preventDefault(); // the board keeps the focus
    map.onpointerdown = (event) => {
      map.setPointerCapture(event.pointerId);
      this.isHeld = true;
      this.goTo(event);
    };
    map.onpointermove = (event) => this.isHeld && this.goTo(event);
    map.onlostpointercapture = () => {
      this.isHeld = false;
      this.draw();
    };
  }

  /** The cells have changed. */
  refresh(): void {
    this.whole = undefined;
    this.draw();
  }

  draw(): void {
    const { map, view } = this;
    const { camera, shown } = view;
    const [spareX, spareY] = camera.overflow;
    const beyond = [camera.x, camera.y, spareX - camera.x, spareY - camera.y];
    this.edges.forEach((edge, at) => {
      edge.toggleAttribute("hidden", (beyond[at] ?? 0) < camera.size / 4);
    });
    const [across, down] = camera.extent;
    const times = (across * down * camera.size ** 2) / (camera.width * camera.height);
    map.toggleAttribute("hidden", !(times >= WORTH_A_MAP && camera.width));
    if (map.hidden || !shown) return;

    const { scale } = camera;
    const longest = Math.min(LONGEST_SIDE * scale, camera.width / 4.5, camera.height / 3);
    const unit = longest / Math.max(across, down);
    const width = Math.round(Math.max(across * unit, 14 * scale));
    const height = Math.round(Math.max(down * unit, 14 * scale));
    Object.assign(map, { width, height });
    map.style.width = `${width / scale}px`;
    // It moves away from the board's last corner, so that it never keeps a cell out of reach.
    const isInTheWay =
      spareX - camera.x < width + 2 * MARGIN * scale &&
      spareY - camera.y < height + 2 * MARGIN * scale &&
      camera.x + camera.y > 0;
    if (!this.isHeld) map.dataset.aside = isInTheWay ? (spareX ? "left" : "top") : "";

    const pen = penOf(map);
    if (this.whole?.width !== across) this.whole = miniature(shown, camera);
    pen.imageSmoothingEnabled = unit < 2;
    pen.drawImage(this.whole, 0, 0, width, height);
    const [toX, toY] = [width / across / camera.size, height / down / camera.size];
    pen.strokeStyle = colour(shown.look, "proof0");
    pen.lineWidth = 2 * scale;
    pen.strokeRect(camera.x * toX, camera.y * toY, camera.width * toX, camera.height * toY);
  }

  private goTo({ offsetX, offsetY }: PointerEvent): void {
    const { map, view } = this;
    const { camera } = view;
    const [across, down] = camera.extent;
    view.scrollTo(
      (offsetX / map.clientWidth) * across * camera.size - camera.width / 2,
      (offsetY / map.clientHeight) * down * camera.size - camera.height / 2,
    );
  }
}
