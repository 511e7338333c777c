import { useEffect, useRef } from "preact/hooks";
import { sizeOf } from "../../../shared/gm/library/overlay.ts";
import { columnOf, type Hex, rowOf } from "../../../shared/kernel/hex.ts";
import { everyHex, type TerrainRows, terrainAt } from "../../../shared/world/terrain.ts";
import { FLAT_COLOURS } from "../../map/land/palette.ts";

const ROW_SHARE = Math.sqrt(3) / 2;
const NONE: readonly Hex[] = [];

interface PictureProps {
  terrain: TerrainRows;
  label: string;
  /** Its width in the canvas's own pixels. */
  pixels: number;
  ringed?: readonly Hex[];
}

export function MapPicture({ terrain, label, pixels, ringed = NONE }: PictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = sizeOf(terrain);
  const step = pixels / (width + 0.5);
  useEffect(() => {
    const brush = canvas.current?.getContext("2d");
    if (!brush) return;
    const circle = (hex: Hex, radius: number) => {
      const row = rowOf(hex);
      brush.beginPath();
      brush.arc((columnOf(hex) + 0.5 + (row % 2) / 2) * step, (row + 0.5) * step * ROW_SHARE, radius, 0, 2 * Math.PI);
    };
    brush.reset();
    for (const hex of everyHex(terrain)) {
      brush.fillStyle = FLAT_COLOURS[terrainAt(terrain, hex) ?? "ocean"];
      circle(hex, step * 0.62);
      brush.fill();
    }
    brush.lineWidth = pixels / 200;
    brush.strokeStyle = "#5a0f0a";
    for (const hex of ringed) {
      circle(hex, step * 0.7);
      brush.stroke();
    }
  }, [terrain, ringed, pixels]);
  return (
    <canvas
      ref={canvas}
      class="library-map"
      role="img"
      aria-label={label}
      width={pixels}
      height={Math.ceil(height * step * ROW_SHARE)}
    />
  );
}
