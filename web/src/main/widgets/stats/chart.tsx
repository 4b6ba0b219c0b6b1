/** Heights from 0 to 1, spread evenly from left to right. All is in percent, so nothing is measured. */

import { classes } from "../draw";

const FEW = 30; // wins, which get larger dots

function spread(heights: number[]): [x: number, y: number][] {
  return heights.map((height, at) => [
    heights.length > 1 ? (100 * at) / (heights.length - 1) : 50,
    100 * (1 - Math.min(Math.max(height, 0), 1)),
  ]);
}

export function Curve({ heights }: { heights: number[] }) {
  return (
    <svg class="curve" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polyline points={spread(heights).join(" ")} />
    </svg>
  );
}

interface ChartNode {
  name: string;
  dots: number[];
  line: number[];
  levels: string[];
  dates: string[];
}

export function Chart({ name, dots, line, levels, dates }: ChartNode) {
  return (
    <div class="chart" role="img" aria-label={name}>
      <div class="chart-levels">
        {levels.map((level, at) => (
          <span key={at}>{level}</span>
        ))}
      </div>
      <div class={classes("chart-plot", dots.length <= FEW && "few")}>
        {levels.map((_, at) => (
          <hr key={at} style={{ top: `${(100 * at) / (levels.length - 1)}%` }} />
        ))}
        <div>
          {spread(dots).map(([x, y], at) => (
            <i key={at} class={beyond(dots[at] ?? 0)} style={{ left: `${x}%`, top: `${y}%` }} />
          ))}
          <Curve heights={line} />
        </div>
      </div>
      <div class="chart-dates">
        {dates.map((date, at) => (
          <span key={at}>{date}</span>
        ))}
      </div>
    </div>
  );
}

/** An arrowhead at the edge says that a time lies further off. */
function beyond(height: number): string {
  return classes(height > 1 && "far-up", height < 0 && "far-down");
}
