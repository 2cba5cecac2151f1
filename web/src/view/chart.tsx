// Small charts. To a screen reader each is a picture whose name gives the figures.

import type { Chart, Point } from "../generated/screen";
import { classes } from "./look";
import { Pins } from "./pegs";

// As many as fit side by side on the narrowest phone.
const MOST_LABELS = { bars: 14, line: 8 };
const MOST_DOTS = 30;

export function ChartView({ shape, name, points, top }: Chart) {
  const highest = top || Math.max(...points.map((point) => point.value)) || 1;
  const heights = points.map((point) => point.value / highest);
  const holes = Math.max(...points.map(({ marks }) => (marks ? marks.black + marks.white : 0)));
  const labelled = thinned(points, MOST_LABELS[shape]);
  return (
    <div class={`chart ${shape}-chart`} role="img" aria-label={name}>
      <div class="plot">
        {shape === "line" && <Line heights={heights} />}
        {labelled.map(({ value, caption }, place) => (
          <div
            key={place}
            class={classes("point", { zero: value === 0, dot: points.length <= MOST_DOTS })}
            style={{ "--height": heights[place] }}
          >
            <span>{caption}</span>
          </div>
        ))}
      </div>
      <div class="axis">
        {labelled.map(({ label, marks }, place) => (
          <span key={place}>{marks ? <Pins marks={marks} holes={holes} /> : label}</span>
        ))}
      </div>
    </div>
  );
}

/** Where there are too many words to fit, only some points keep theirs. */
function thinned(points: readonly Point[], most: number): readonly Point[] {
  const worded = points.filter((point) => point.label || point.caption);
  const step = Math.ceil(worded.length / most);
  const kept = new Set(worded.filter((_, place) => place % step === 0));
  return points.map((point) => (kept.has(point) ? point : { ...point, label: "", caption: "" }));
}

function Line({ heights }: { heights: readonly number[] }) {
  const corners = heights.map((height, place) => `${place + 0.5},${1 - height}`).join(" ");
  return (
    <svg viewBox={`0 0 ${heights.length} 1`} preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0.5,1 ${corners} ${heights.length - 0.5},1`} />
      <polyline points={corners} />
    </svg>
  );
}
