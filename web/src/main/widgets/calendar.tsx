import { useLayoutEffect, useRef } from "preact/hooks";
import type { Act } from "../../protocol";
import { act } from "../engine";
import { classes } from "./draw";

interface CalendarNode {
  name: string;
  initials: string[];
  first: number;
  days: { state: string; words: string; today: boolean; onShow: boolean }[];
  at: number;
  choose: Act;
  step: Act;
}

const STEPS: Record<string, [days: number, months: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [-7, 0],
  ArrowDown: [7, 0],
  PageUp: [0, -1],
  PageDown: [0, 1],
};

export function Calendar(node: CalendarNode) {
  const month = useRef<HTMLFieldSetElement>(null);
  const isWalking = useRef(false);
  useLayoutEffect(() => {
    if (isWalking.current) month.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    isWalking.current = false;
  });
  const walk = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    isWalking.current = true;
    act(node.step, step);
  };
  return (
    <fieldset ref={month} class="calendar" aria-label={node.name} onKeyDown={walk}>
      {node.initials.map((initial, at) => (
        <span key={`weekday ${at}`} class="small" aria-hidden="true">
          {initial}
        </span>
      ))}
      {node.days.map(({ state, words, today, onShow }, at) => (
        <button
          key={at}
          type="button"
          class={classes("day", state, today && "today")}
          style={at ? undefined : { gridColumnStart: node.first + 1 }}
          tabIndex={at + 1 === node.at ? 0 : -1}
          disabled={state === "to_come"}
          aria-label={words}
          aria-current={onShow ? "date" : undefined}
          title={words}
          onClick={() => act(node.choose, at + 1)}
        >
          {at + 1}
        </button>
      ))}
    </fieldset>
  );
}
