/** A few cells of a game, to show a skin or the rules. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Look } from "./protocol";
import { colour, penOf, Tiles } from "./tiles";

const CELL = 22;

export function Sample({ look, cells }: { look: Look; cells: number[][] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = Math.round(CELL * devicePixelRatio);
  const [width, height] = [(cells[0]?.length ?? 0) * size, cells.length * size];
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const [pen, tiles] = [penOf(canvas.current), new Tiles(look, size)];
    for (const [row, symbols] of cells.entries()) {
      for (const [column, symbol] of symbols.entries()) {
        tiles.draw(pen, look.pictures[symbol], column * size, row * size);
      }
    }
  }, [look, cells, size]);
  const style = { background: colour(look, "frame"), borderRadius: `${look.corner / 2}px` };
  return (
    <span class="sample" style={style} aria-hidden="true">
      <canvas
        ref={canvas}
        width={width}
        height={height}
        style={`width:${width / devicePixelRatio}px`}
      />
    </span>
  );
}
