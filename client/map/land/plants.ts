import type { Brush } from "../paint/brush.ts";
import type { Chance } from "../paint/chance.ts";
import { blend } from "../paint/colour.ts";

// Everything stands on the origin and is lit from the upper left.

const BARK = "#4d3620";

function crown(brush: Brush, chance: Chance, size: number, leaf: string): void {
  brush.oval(size * 0.45, 0, size * 1.05, size * 0.42, "#1c361e55");
  brush.line(`M0 0V${-size}`, BARK, size * 0.28);
  const lobe = (x: number, y: number, radius: number) => ({
    x: x * size + chance.range(-0.7, 0.7),
    y: y * size + chance.range(-0.7, 0.7),
    radius: radius * size,
  });
  const lobes = [lobe(-0.5, -1, 0.58), lobe(0, -1.55, 0.66), lobe(0.5, -1, 0.58), lobe(0, -0.95, 0.6)];
  for (const { x, y, radius } of lobes) brush.disc(x, y, radius + 0.8, "#203c24");
  for (const { x, y, radius } of lobes) brush.disc(x, y, radius, blend(leaf, "#173c34", 0.42));
  for (const { x, y, radius } of lobes) brush.disc(x - size * 0.12, y - size * 0.15, radius * 0.75, leaf);
  for (const { x, y, radius } of lobes.slice(0, 2)) {
    brush.oval(x - size * 0.2, y - size * 0.26, radius * 0.42, radius * 0.32, blend(leaf, "#f4f0a0", 0.45));
  }
}

const green = (chance: Chance) => chance.pick(["#4f8a3c", "#5f9a40", "#3f7c40", "#6a9e40", "#5a9444", "#76a63f"]);

export const oak = (brush: Brush, chance: Chance): void => crown(brush, chance, chance.range(7, 9.5), green(chance));

export const sapling = (brush: Brush, chance: Chance): void =>
  crown(brush, chance, chance.range(4.6, 6.4), green(chance));

export const goldenOak = (brush: Brush, chance: Chance): void =>
  crown(brush, chance, chance.range(7, 9), chance.pick(["#d09a38", "#d8862f", "#c2ab3c"]));

function conifer(brush: Brush, size: number, needle: string, light: (tier: number) => string): void {
  brush.oval(size * 0.4, 0, size * 0.8, size * 0.3, "#1c363044");
  brush.line(`M0 0V${-size}`, BARK, size * 0.22);
  for (let tier = 0; tier < 3; tier++) {
    const half = size * (0.78 - tier * 0.18);
    const hem = -size * (0.35 + tier * 0.6);
    const tip = hem - size * 1.1;
    brush.fill(
      `M${-half} ${hem}L0 ${tip}L${half} ${hem}L0 ${hem + size * 0.15}Z`,
      blend(needle, "#12323a", 0.5),
      "#1b3530",
    );
    brush.fill(`M${0.5 - half} ${hem - 0.2}L0 ${tip + 0.5}L.3 ${hem + size * 0.1}Z`, light(tier));
  }
}

export function pine(brush: Brush, chance: Chance): void {
  const needle = blend("#3f7f58", "#58905a", chance.next());
  conifer(brush, chance.range(8, 10.5), needle, (tier) => blend(needle, "#d0e090", tier * 0.12));
}

export function snowyPine(brush: Brush, chance: Chance): void {
  conifer(brush, chance.range(6, 9), "#48855a", (tier) => blend("#48855a", "#ffffff", 0.35 + tier * 0.28));
}

export function palm(brush: Brush, chance: Chance): void {
  const lean = chance.range(-4, 4);
  const top = -chance.range(13, 17);
  brush.oval(4, 0, 7, 2.2, "#5a3a1438");
  brush.line(`M0 0Q0 -8 ${lean} ${top}`, "#4d3620", 2.6);
  brush.line(`M0 0Q0 -8 ${lean} ${top}`, "#a37a45", 1.3);
  for (const [x, y] of [
    [-9, 4],
    [9, 4],
    [-8, -3],
    [8, -3],
    [1, -7],
  ] as const) {
    const frond = `M${lean} ${top}q${x * 0.5} ${y * 0.5 - 5} ${x} ${y}q${-x * 0.5} ${-y * 0.5 - 0.5} ${-x} ${-y}`;
    brush.fill(frond, x < 0 ? "#72a846" : "#4a873e", "#24452a", 0.6);
  }
}

const blades = (brush: Brush, chance: Chance, colour: string): void => {
  for (const side of [-1, 0, 1]) brush.line(`M${side * 1.2} 0L${side * 2.6} ${-chance.range(2.5, 4.8)}`, colour);
};

export const tuft = (brush: Brush, chance: Chance): void => blades(brush, chance, "#5f7a34bb");
export const dryTuft = (brush: Brush, chance: Chance): void => blades(brush, chance, "#7c7a58cc");

export function flowers(brush: Brush, chance: Chance): void {
  const petal = chance.pick(["#fffbe6", "#fffbe6", "#e8674a", "#ffe066"]);
  for (let count = 0; count < 4; count++) brush.disc(chance.range(-5, 5), chance.range(-3, 3), 1, petal);
}

export function reeds(brush: Brush, chance: Chance): void {
  for (const side of [-1, 0, 1]) {
    const top = -chance.range(5, 8);
    brush.line(`M${side} 0L${side * 2.6} ${top}`, "#46662e", 0.9);
    brush.oval(side * 2.6, top, 0.9, 1.7, "#6b4522");
  }
}
