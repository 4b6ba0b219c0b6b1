/** Buttons that look like cells of the board. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Act, Node } from "../../../protocol";
import { penOf, Tiles } from "../../board/tiles";
import { act } from "../../engine";
import { draw } from "../draw";
import { parcels } from "./parcels";

const CELL = 30; // as in the style sheet
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface CellsNode {
  name: string;
  look: number;
  values: [value: number, name: string][];
  chosen: number;
  act: Act;
}

function Face({ value, look }: { value: number; look: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = Math.round(CELL * devicePixelRatio);
  useLayoutEffect(() => {
    if (!canvas.current || !parcels.look) return;
    new Tiles(parcels.look, size).draw(penOf(canvas.current), parcels.look.pictures[value], 0, 0);
  }, [value, look, size]);
  return <canvas ref={canvas} width={size} height={size} />;
}

/** With `roving`, Tab stops only at the chosen one. */
function buttons({ look, values, chosen, act: pick }: CellsNode, roving: boolean) {
  return values.map(([value, name], at) => (
    <button
      key={at}
      type="button"
      class="button cell-button"
      aria-label={name}
      aria-pressed={value === chosen}
      title={name}
      tabIndex={roving && value !== chosen ? -1 : 0}
      onClick={() => act(pick, value)}
    >
      <Face value={value} look={look} />
    </button>
  ));
}

export function Cells(node: CellsNode) {
  return (
    <fieldset class="cell-buttons" aria-label={node.name}>
      {buttons(node, false)}
    </fieldset>
  );
}

/** The editor's, in two lines. `last` takes the place that is left over. */
export function Pens(node: CellsNode & { last?: Node }) {
  function walk(event: KeyboardEvent): void {
    const all = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(".cell-button")];
    const [at, step] = [all.indexOf(event.target as HTMLElement), STEPS[event.key]];
    if (at < 0 || !step) return;
    event.preventDefault();
    event.stopPropagation();
    const next = all.at((at + step) % all.length);
    next?.focus();
    next?.click();
  }
  return (
    <fieldset class="pens" aria-label={node.name} onKeyDown={walk}>
      {buttons(node, true)}
      {draw(node.last)}
    </fieldset>
  );
}
