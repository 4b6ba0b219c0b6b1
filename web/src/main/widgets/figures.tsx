/** Numbers, and small pictures of them. */

import { useEffect, useState } from "preact/hooks";
import type { Act, Node } from "../../protocol";
import { act } from "../engine";
import { say } from "../speech";
import { classes, draw } from "./draw";
import { Icon } from "./icons";

const PROGRESS_AFTER_MS = 200;

interface CounterNode {
  name: string;
  icon: string;
  value: string;
  width: number;
  /** With this it is a button too. */
  act?: Act;
  off?: boolean;
}

export function Counter({ name, icon, value, width, act: press, off }: CounterNode) {
  const parts = (
    <>
      <Icon name={icon} />
      <span class="unseen">{name} </span>
      <b style={{ minWidth: `${width - (value.includes(":") ? 0.4 : 0)}ch` }}>{value}</b>
    </>
  );
  return press ? (
    <button type="button" class="button counter" disabled={off} onClick={() => act(press)}>
      {parts}
    </button>
  ) : (
    <span class="counter" title={name}>
      {parts}
    </span>
  );
}

export function Figures({ items }: { items: [label: string, value: string, meaning: string][] }) {
  return (
    <dl class="figures">
      {items.map(([label, value, meaning]) => (
        <div key={label} title={meaning}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Facts({ rows }: { rows: [label: string, value: string][] }) {
  return (
    <dl class="facts">
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Meter({ share, name }: { share?: number; name: string }) {
  const percent = share === undefined ? undefined : Math.round(share * 100);
  return (
    <div
      class={classes("meter", percent === undefined && "sweeps")}
      role="progressbar"
      aria-label={name}
      aria-valuenow={percent}
    >
      <div style={{ width: `${percent ?? 25}%` }} />
    </div>
  );
}

/** Quick work never shows it, so that nothing flickers. */
export function Progress({
  label,
  share,
  cancel,
}: {
  label: string;
  share?: number;
  cancel: Node;
}) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => {
      setSlow(true);
      say(label);
    }, PROGRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [label]);
  if (!isSlow) return null;
  return (
    <div class="card progress">
      <div class="column">
        <p>{label}</p>
        <Meter share={share} name={label} />
      </div>
      {draw(cancel)}
    </div>
  );
}

/** The player's winning times, with this game's place among them. The card's words say the same. */
export function Histogram(node: { bars: number[]; at: number; mine: string; others: string }) {
  const most = Math.max(...node.bars, 1);
  return (
    <div class="histogram" aria-hidden="true">
      <div class="bars">
        {node.bars.map((count, at) => (
          <span
            key={at}
            class={classes(at === node.at && "mine")}
            style={{ height: `${(100 * count) / most}%` }}
          />
        ))}
      </div>
      <div class={classes("legend", node.at > node.bars.length / 2 && "reversed")}>
        <span class="accent">{node.mine}</span>
        <span>{node.others}</span>
      </div>
    </div>
  );
}
