import { useLayoutEffect, useRef, useState } from "preact/hooks";

const CLEARANCE = 16;

/** A bow from the rim of one portrait to the rim of another. */
function bowBetween(from: DOMRect, to: DOMRect, frame: DOMRect): string {
  const centre = (box: DOMRect) => ({ x: box.x + box.width / 2 - frame.x, y: box.y + box.height / 2 - frame.y });
  const [start, end] = [centre(from), centre(to)];
  const [across, down] = [end.x - start.x, end.y - start.y];
  // It bends upwards across the field, and towards the middle between two who stand one above the other.
  const isUpright = Math.abs(down) > Math.abs(across);
  const bend = {
    x: (start.x + end.x) / 2 + (isUpright ? (Math.sign(frame.width / 2 - start.x) * frame.width) / 12 : 0),
    y: (start.y + end.y) / 2 - (isUpright ? 0 : Math.abs(across) * 0.26),
  };
  const rim = ({ x, y }: typeof start, { width }: DOMRect) => {
    const share = (width / 2 + CLEARANCE) / Math.hypot(bend.x - x, bend.y - y);
    return `${x + (bend.x - x) * share} ${y + (bend.y - y) * share}`;
  };
  return `M${rim(start, from)}Q${bend.x} ${bend.y} ${rim(end, to)}`;
}

/** Dotted arrows from whoever acts to each of their targets. */
export function Arcs({ from, to, look }: { from: string; to: readonly string[]; look: string }) {
  const frame = useRef<SVGSVGElement>(null);
  const [bows, setBows] = useState<string[]>([]);
  useLayoutEffect(() => {
    const arena = frame.current?.parentElement;
    if (!arena) return;
    const boxOf = (id: string) => arena.querySelector(`[data-figure="${CSS.escape(id)}"]`)?.getBoundingClientRect();
    const observer = new ResizeObserver(() => {
      const start = boxOf(from);
      const ends = to.filter((id) => id !== from).flatMap((id) => boxOf(id) ?? []);
      setBows(start ? ends.map((end) => bowBetween(start, end, arena.getBoundingClientRect())) : []);
    });
    for (const element of [arena, ...arena.querySelectorAll(".combatant")]) observer.observe(element);
    return () => observer.disconnect();
  }, [from, to.join()]);
  return (
    <svg ref={frame} class={`arcs ${look}`} aria-hidden="true">
      <marker id="arc-head" markerUnits="userSpaceOnUse" orient="auto" overflow="visible">
        <path d="M10 0-12-11-6 0-12 11z" />
      </marker>
      {bows.map((bow) => (
        <g key={bow}>
          <path class="rim" d={bow} />
          <path d={bow} marker-end="url(#arc-head)" />
        </g>
      ))}
    </svg>
  );
}
