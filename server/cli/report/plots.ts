import { intervalOf, rateOf, type Share } from "./tally.ts";

/** Plots as inline SVG, so that the report is one file with no scripts. */

export const asText = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

const BARS = { label: 230, width: 190, figure: 60, row: 22 };
const COLUMNS = { width: 480, height: 150, margin: 26 };

const figure = (title: string, width: number, height: number, marks: string[]): string =>
  `<figure><figcaption>${asText(title)}</figcaption><svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${asText(title)}">${marks.join("")}</svg></figure>`;

/** With `fair`, each bar has its 95% interval, and a line marks an even share. */
export function barPlot(title: string, rows: readonly [string, Share][], fair?: number): string {
  const { label, width, row } = BARS;
  const top = fair === undefined ? 1 : Math.max(2 * fair, ...rows.map(([, share]) => intervalOf(share)[1]));
  const xOf = (rate: number) => (label + (width * rate) / top).toFixed(1);
  const height = rows.length * row;
  const marks = rows.map(([name, share], index) => {
    const [y, rate, [low, high]] = [index * row + row / 2, rateOf(share), intervalOf(share)];
    const whisker = fair === undefined ? "" : `<path class="whisker" d="M${xOf(low)} ${y}H${xOf(high)}"/>`;
    return `<g><title>${asText(name)}: ${share.hits} of ${share.of}</title><text x="${label - 8}" y="${y}" text-anchor="end">${asText(name)}</text><path class="bar" d="M${label} ${y}H${xOf(rate)}"/>${whisker}<text x="${label + width + 8}" y="${y}">${percent(rate)}</text></g>`;
  });
  const even = fair === undefined ? [] : [`<path class="fair" d="M${xOf(fair)} 0V${height}"/>`];
  return figure(title, label + width + BARS.figure, height, [...marks, ...even]);
}

/** One column for each whole number from the least to the greatest. */
export function histogram(title: string, counts: ReadonlyMap<number, number>): string {
  const { width, height, margin } = COLUMNS;
  const [first, last] = [Math.min(...counts.keys()), Math.max(...counts.keys())];
  const [tallest, step] = [Math.max(...counts.values()), width / (last - first + 1)];
  const labelEvery = Math.ceil(margin / step);
  const marks = Array.from({ length: last - first + 1 }, (_, index) => {
    const [value, x] = [first + index, (index + 0.5) * step];
    const games = counts.get(value) ?? 0;
    const y = margin + height * (1 - games / tallest);
    const say = (text: number, at: number) => `<text x="${x}" y="${at}" text-anchor="middle">${text}</text>`;
    const labels =
      (index % labelEvery === 0 ? say(value, height + 1.5 * margin) : "") +
      (games === tallest ? say(games, margin / 2) : "");
    return `<g><title>${value}: ${games}</title><rect x="${x - step * 0.45}" y="${y}" width="${step * 0.9}" height="${margin + height - y}"/>${labels}</g>`;
  });
  return figure(title, width, height + 2 * margin, marks);
}
