/** A table whose rows can be pressed. It is one stop for Tab, and the arrow keys walk its rows. */

import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Act } from "../../../protocol";
import { act } from "../../engine";
import { classes } from "../draw";
import { Icon } from "../icons";
import { useFitting } from "./fitting";

type Column = [name: string, meaning: string, isFigure: boolean, spare: number];

interface TableNode {
  name: string;
  columns: Column[];
  /** A row's name has all its columns, also those that there is no room for. */
  rows: { texts: string[]; name: string }[];
  act: Act;
  /** What a press on a row does, for a screen reader. */
  does?: string;
  chosen?: number;
  /** With this, a click only chooses a row, and it takes two to press it. */
  choose?: Act;
  /** Only a screen reader is given the headings. */
  headless?: boolean;
  /** Below it stands what the chosen row has in columns that are hidden or cut short. */
  tellsTheRest?: boolean;
  sortable?: number[];
  sortedBy?: [column: number, rises: boolean];
  sort?: Act;
  /** When this changes the rows are others, and it goes back to the first. */
  leaf?: string;
}

const LEAP = 10; // rows
const LONG = 26; // letters, from which on a cell may cut its text short

export function Table(node: TableNode) {
  const { columns, rows, chosen, choose } = node;
  const box = useRef<HTMLDivElement>(null);
  const leaf = useRef(node.leaf);
  const does = useId();
  const spares = columns.map((column) => column[3]);
  const sorted = node.sortedBy?.[0];
  // A list that is sorted by a figure must show it. Its first column can go all the same.
  const needs = spares.map((spare, at) => (sorted && at === sorted ? 0 : spare));
  const hidden = useFitting(box, needs, [sorted, ...rows.map((row) => row.name)].join());
  const handle = spares.indexOf(0); // the column that has each row's button
  const told = (node.tellsTheRest && rows[chosen ?? -1]?.texts) || [];
  const rest = [...told.entries()].filter(
    ([at, text]) => text && (hidden.includes(at) || (at !== handle && text.length > LONG)),
  );

  useLayoutEffect(() => {
    if (leaf.current === node.leaf || !box.current) return;
    leaf.current = node.leaf;
    box.current.scrollTop = 0;
    box.current.querySelector("thead")?.scrollIntoView({ block: "nearest" });
  }, [node.leaf]);

  const clicked = (event: MouseEvent, at: number) => {
    buttonsOf(box.current)[at]?.focus({ preventScroll: true });
    if (choose && at !== chosen) act(choose, at); // it may have had the focus already
    // A key's click has no count.
    if (!choose || event.detail === 0 || event.detail === 2) act(node.act, at);
  };

  return (
    <>
      <div ref={box} class="table-box">
        <table aria-label={node.name} data-headless={node.headless} onKeyDown={walk}>
          <thead>
            <tr>
              {columns.map((column, at) => (
                <Heading key={at} table={node} column={column} at={at} />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ texts, name }, at) => (
              <tr
                key={at}
                class={classes(at === chosen && "chosen")}
                onClick={(event) => clicked(event, at)}
              >
                {texts.map((text, column) => (
                  <td key={column} class={classes(columns[column]?.[2] && "is-figure")}>
                    {column === handle ? (
                      <button
                        type="button"
                        tabIndex={at === (chosen ?? 0) ? 0 : -1}
                        aria-label={name}
                        aria-current={at === chosen || undefined}
                        aria-describedby={node.does && does}
                        onFocus={() => choose && act(choose, at)}
                      >
                        {text}
                      </button>
                    ) : (
                      <span>{text}</span>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <span id={does} hidden>
          {node.does}
        </span>
      </div>
      {rest.length > 0 && (
        <dl class="table-rest small">
          {rest.map(([at, text]) => (
            <div key={at}>
              <dt>{columns[at]?.[0]}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

function Heading({ table, column, at }: { table: TableNode; column: Column; at: number }) {
  const [name, meaning, isFigure] = column;
  const { sort, sortable, sortedBy } = table;
  const order = sortedBy?.[1] ? "ascending" : "descending";
  return (
    <th
      scope="col"
      class={classes(isFigure && "is-figure")}
      title={meaning || undefined}
      aria-sort={sortedBy?.[0] === at ? order : undefined}
    >
      {sort && sortable?.includes(at) ? (
        <button type="button" onClick={() => act(sort, at)}>
          {name}
          <Icon name="chevron" />
        </button>
      ) : (
        <span class={classes(table.headless && "unseen")}>{name}</span>
      )}
    </th>
  );
}

function buttonsOf(table: HTMLElement | null): HTMLElement[] {
  return [...(table?.querySelectorAll<HTMLElement>("tbody button") ?? [])];
}

function walk(event: KeyboardEvent): void {
  const buttons = buttonsOf(event.currentTarget as HTMLElement);
  const at = buttons.indexOf(event.target as HTMLElement);
  const places: Record<string, number> = {
    ArrowDown: at + 1,
    ArrowUp: at - 1,
    PageDown: at + LEAP,
    PageUp: at - LEAP,
    Home: 0,
    End: buttons.length,
  };
  const place = places[event.key];
  if (at < 0 || place === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  const button = buttons[Math.min(Math.max(place, 0), buttons.length - 1)];
  button?.focus({ preventScroll: true });
  button?.closest("tr")?.scrollIntoView({ block: "nearest" });
}
