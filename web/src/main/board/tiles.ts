/** Pictures of cells from a skin's drawings, in device pixels so that they are crisp. */

import type { Look, Picture, Shape } from "./protocol";

export type Pen = CanvasRenderingContext2D;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  return pen;
}

/** Any name that is no colour's, such as "#FFFFFF", stands for itself. */
export function colour(look: Look, name: string): string {
  return look.colours[name] ?? name;
}

export function font(pixels: number): string {
  return `700 ${Math.max(Math.round(pixels), 1)}px system-ui, sans-serif`;
}

/** Each picture at one size, drawn when it is first needed. */
export class Tiles {
  private readonly drawn = new WeakMap<Picture, HTMLCanvasElement>();

  constructor(
    readonly look: Look,
    readonly size: number,
  ) {}

  draw(pen: Pen, picture: Picture | undefined, x: number, y: number): void {
    if (picture) pen.drawImage(this.drawn.get(picture) ?? this.make(picture), x, y);
  }

  private make(picture: Picture): HTMLCanvasElement {
    const { look, size } = this;
    const [drawings, face, side, ink, text] = picture;
    const own: Record<string, string> = { face, side, ink };
    const tile = Object.assign(document.createElement("canvas"), { width: size, height: size });
    const pen = penOf(tile);
    pen.fillStyle = colour(look, "open");
    pen.fillRect(0, 0, size, size);
    pen.lineCap = pen.lineJoin = "round";
    for (const shape of drawings.flatMap((name) => look.drawings[name] ?? [])) {
      if (shape.fill) pen.fillStyle = own[shape.fill] ?? colour(look, shape.fill);
      if (shape.stroke) pen.strokeStyle = own[shape.stroke] ?? colour(look, shape.stroke);
      if (shape.text) write(pen, text, shape.text, shape.at ?? [50, 50], size / 100);
      else drawShape(pen, shape, size / 100);
    }
    this.drawn.set(picture, tile);
    return tile;
  }
}

function drawShape(pen: Pen, shape: Shape, unit: number): void {
  pen.beginPath();
  if (shape.rect) {
    // The margins are rounded, not the sides, so that a centred rectangle stays centred.
    const [x, y, width, height] = shape.rect;
    const whole = (margin: number) => Math.max(Math.round(margin * unit), margin > 0 ? 1 : 0);
    const side = (from: number, length: number) =>
      Math.max(Math.round(100 * unit) - whole(from) - whole(100 - from - length), 1);
    pen.roundRect(whole(x), whole(y), side(x, width), side(y, height), (shape.radius ?? 0) * unit);
  } else if (shape.circle) {
    const [x, y, radius] = shape.circle;
    pen.arc(x * unit, y * unit, radius * unit, 0, 2 * Math.PI);
  } else {
    const lengths = shape.polygon ?? shape.line ?? starOf(shape);
    for (let at = 0; at < lengths.length; at += 2) {
      pen.lineTo((lengths[at] ?? 0) * unit, (lengths[at + 1] ?? 0) * unit);
    }
    if (!shape.line) pen.closePath();
  }
  if (shape.fill) pen.fill();
  if (shape.stroke && shape.width) {
    pen.lineWidth = shape.width * unit;
    pen.stroke();
  }
}

function starOf({ star: [x, y, tip, notch] = [0, 0, 0, 0], points = 0 }: Shape): number[] {
  return Array.from({ length: 2 * points }, (_, at) => {
    const [turn, far] = [(Math.PI * at) / points, at % 2 ? notch : tip];
    return [x + far * Math.sin(turn), y - far * Math.cos(turn)];
  }).flat();
}

function write(pen: Pen, text: string, size: number, [x, y]: [number, number], unit: number): void {
  pen.font = font(size * unit);
  pen.font = font(size * unit * Math.min((80 * unit) / pen.measureText(text).width, 1));
  pen.textAlign = "center";
  const capitals = pen.measureText("H").actualBoundingBoxAscent;
  pen.fillText(text, x * unit, Math.round(y * unit + capitals / 2));
}
