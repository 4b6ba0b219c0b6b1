import { useEffect, useId, useRef } from "preact/hooks";
import type { Node } from "../../../protocol";
import { draw } from "../draw";
import { Icon } from "../icons";

interface CoverNode {
  icon?: string;
  title: string;
  words?: string;
  buttons: Node[];
}

/** Stands in for a board or a list while there is none, and says what to do next. */
export function Cover({ icon, title, words, buttons }: CoverNode) {
  const card = useRef<HTMLElement>(null);
  const id = useId();
  // The keys that the board had go to the main button, so that Space starts or resumes.
  useEffect(() => {
    if (!document.activeElement?.matches("body, .board-page")) return;
    card.current?.querySelector<HTMLElement>(".main")?.focus({ preventScroll: true });
  }, [title]);
  return (
    <section ref={card} class="card cover" aria-labelledby={id}>
      {icon && <Icon name={icon} />}
      <h2 id={id} class="title">
        {title}
      </h2>
      <p class="quiet">{words}</p>
      <div class="row wraps">{buttons.map(draw)}</div>
    </section>
  );
}
