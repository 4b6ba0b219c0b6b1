/** Fits a table into its box, so that it never scrolls sideways. */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/**
 * Return the columns that there is no room for, which it has hidden. Of `spares`, the highest goes
 * first and 0 always stays. If those that stay are still too wide, their words wrap.
 */
function fit(box: HTMLElement, table: HTMLTableElement, spares: number[]): number[] {
  const order = [...spares.keys()].filter((at) => spares[at]);
  order.sort((one, other) => (spares[other] ?? 0) - (spares[one] ?? 0));
  const hidden: number[] = [];
  const overflows = () => {
    for (const row of table.rows) {
      for (const cell of row.cells) cell.hidden = hidden.includes(cell.cellIndex);
    }
    return table.offsetWidth > box.clientWidth + 1;
  };
  table.classList.remove("tight");
  while (overflows()) {
    const next = order.shift();
    if (next === undefined) {
      table.classList.add("tight");
      break;
    }
    hidden.push(next);
  }
  return hidden.sort((one, other) => one - other);
}

/** It fits the table in `box` again when the width changes, or `content` does. */
export function useFitting(box: RefObject<HTMLElement | null>, spares: number[], content: string) {
  const [hidden, setHidden] = useState<number[]>([]);
  useLayoutEffect(() => {
    const element = box.current;
    const table = element?.querySelector("table");
    if (!element || !table) return;
    let width = -1;
    const refit = () => {
      if (width === element.clientWidth) return;
      setHidden(fit(element, table, spares));
      width = element.clientWidth;
    };
    refit();
    // Not at once: fitting may change the box's height, which an observer must not do.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    observer.observe(element);
    return () => observer.disconnect();
  }, [content]);
  return hidden;
}
