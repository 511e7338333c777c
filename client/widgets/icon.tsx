import type { Shades } from "../map/picture.ts";

export const Icon = ({ path, tint = "" }: { path: string; tint?: string }) => (
  <svg class={`icon ${tint}`} viewBox="0 0 512 512" aria-hidden="true">
    <path d={path} />
  </svg>
);

interface MedallionProps {
  icon: string;
  shades: Shades;
  size?: "small" | "large" | "huge";
}

export const Medallion = ({ icon, shades: [light, dark], size }: MedallionProps) => (
  <span class={`medallion ${size ?? ""}`} style={{ "--light": light, "--dark": dark }}>
    <Icon path={icon} />
  </span>
);

export const Star = () => (
  <svg class="star" viewBox="-11 -11 22 22" aria-hidden="true">
    <path d="M0-9.200 2.600-2.800 9.500-2.300 4.200 2.200 5.900 8.900 0 5.200-5.900 8.900-4.200 2.200-9.500-2.300-2.600-2.800z" />
  </svg>
);

export const Tick = () => (
  <svg class="tick" viewBox="0 0 12 12" aria-hidden="true">
    <path d="M2 6.500 4.800 9.200 10 3" />
  </svg>
);

export const Gem = ({ lit = true }: { lit?: boolean }) => <span class={`gem ${lit ? "lit" : ""}`} aria-hidden="true" />;
