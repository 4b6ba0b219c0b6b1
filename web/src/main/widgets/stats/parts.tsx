/** The smaller parts of the Stats page. */

import type { Child, Node } from "../../../protocol";
import { draw } from "../draw";

interface Holder {
  children: Child[];
}

export function StatsBar({ children }: Holder) {
  return <div class="stats-bar">{children.map(draw)}</div>;
}

/** Cards side by side, or one below the other where they would be too narrow. */
export function Abreast({ children }: Holder) {
  return <div class="abreast">{children.map(draw)}</div>;
}

export function RecordChoices({ children }: Holder) {
  return <div class="card record-choices">{children.map(draw)}</div>;
}

export function GameFacts({ child }: { child?: Node }) {
  return <div class="game-facts">{draw(child)}</div>;
}

export function Tiles({ items }: { items: [label: string, value: string, meaning: string][] }) {
  return (
    <dl class="stat-tiles">
      {items.map(([label, value, meaning]) => (
        <div key={label} class="card" title={meaning}>
          <dt class="small">{label}</dt>
          <dd class="title">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Meanings(node: { label: string; items: [name: string, meaning: string][] }) {
  return (
    <details
      class="meanings"
      onToggle={({ currentTarget: details }) => details.scrollIntoView({ block: "nearest" })}
    >
      <summary>{node.label}</summary>
      <dl class="card">
        {node.items.map(([name, meaning]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
