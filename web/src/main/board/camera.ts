/** Which part of the board is in view. All lengths are in device pixels. */

import { NO_CELL } from "./protocol";

export type Point = [x: number, y: number];
export type Box = [left: number, top: number, right: number, bottom: number];

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export class Camera {
  rows = 1;
  columns = 1;
  /** The board's rows run down the screen. */
  upright = false;
  /** Of a cell. */
  size = 1;
  /** Device pixels in one of the page's. */
  scale = 1;
  width = 1;
  height = 1;
  x = 0;
  y = 0;

  /** How many cells the board has on the screen, across and down. */
  get extent(): Point {
    return this.seen(this.columns, this.rows);
  }

  /** How far the view can scroll. */
  get overflow(): Point {
    const [across, down] = this.extent;
    const beyond = (cells: number, view: number) => Math.floor(cells * this.size - view + 1e-6);
    return [Math.max(beyond(across, this.width), 0), Math.max(beyond(down, this.height), 0)];
  }

  get pans(): boolean {
    return this.overflow.some(Boolean);
  }

  /** Turn a column and a row into steps across and down the screen, or the other way round. */
  seen(across: number, down: number): Point {
    return this.upright ? [down, across] : [across, down];
  }

  /** How many cells across and down the screen this one is. */
  spot(cell: number): Point {
    return this.seen(cell % this.columns, Math.floor(cell / this.columns));
  }

  corner(cell: number): Point {
    const [across, down] = this.spot(cell);
    return [across * this.size - this.x, down * this.size - this.y];
  }

  boxOf(cells: number[]): Box {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const cell of cells) {
      const [x, y] = this.corner(cell);
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + this.size), Math.max(bottom, y + this.size)];
    }
    return [left, top, right, bottom];
  }

  /** The column and the row at a point, with fractions, on the board or not. */
  place([x, y]: Point): Point {
    return this.seen((x + this.x) / this.size, (y + this.y) / this.size);
  }

  cellAt(point: Point): number {
    const [x, y] = point;
    const [column, row] = this.place(point);
    const isInView = x >= 0 && y >= 0 && x < this.width && y < this.height;
    const isOnBoard = column < this.columns && row < this.rows;
    return isInView && isOnBoard ? Math.floor(row) * this.columns + Math.floor(column) : NO_CELL;
  }

  /** The cells that reach into a box. */
  within([left, top, right, bottom]: Box = [0, 0, this.width, this.height]): number[] {
    const [firstColumn, firstRow] = this.place([left, top]);
    const [lastColumn, lastRow] = this.place([right, bottom]);
    const cells = [];
    for (let row = Math.max(Math.floor(firstRow), 0); row < Math.min(lastRow, this.rows); row++) {
      const first = Math.max(Math.floor(firstColumn), 0);
      for (let column = first; column < Math.min(lastColumn, this.columns); column++) {
        cells.push(row * this.columns + column);
      }
    }
    return cells;
  }

  inView(cells: number[]): number[] {
    return cells.filter((cell) => {
      const [x, y] = this.corner(cell);
      return x > -this.size && y > -this.size && x < this.width && y < this.height;
    });
  }

  scrollTo(x: number, y: number): void {
    const [across, down] = this.overflow;
    this.x = clamp(Math.round(x), 0, across);
    this.y = clamp(Math.round(y), 0, down);
  }

  /** Scroll no further than it takes to show these cells and their neighbours, if they fit. */
  bringIntoView(cells: number[]): void {
    const [left, top, right, bottom] = this.boxOf(cells);
    const step = (from: number, to: number, view: number) => {
      const margin = Math.min(this.size, (view - (to - from)) / 2);
      return margin < 0 ? 0 : clamp(0, to + margin - view, from - margin);
    };
    this.scrollTo(this.x + step(left, right, this.width), this.y + step(top, bottom, this.height));
  }
}
