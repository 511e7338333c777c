// Cuts each font down to the letters that the interface itself uses, and writes the style sheet that loads them.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const FACES = [
  { family: "Cinzel", weight: 700, style: "normal" },
  { family: "Cinzel", weight: 800, style: "normal" },
  { family: "Alegreya Sans", weight: 500, style: "normal" },
  { family: "Alegreya Sans", weight: 500, style: "italic" },
  { family: "Alegreya Sans", weight: 700, style: "normal" },
  { family: "Alegreya Sans", weight: 800, style: "normal" },
];
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const MARKS = "\u00a0·×–—‘’“”•…‹›−";
const FEATURES = ["kern", "liga", "lnum", "tnum"];

const codeOf = (letter: string): string => `U+${letter.charCodeAt(0).toString(16)}`;
const COMMON_RANGE = ["U+20-7e", ...[...MARKS].map(codeOf)].join(", ");
/** The whole font is fetched only when somebody's name or words need these. */
const RARE_RANGE = "U+a1-b6, U+b8-d6, U+d8-ff, U+131, U+152-153, U+20ac";

const { resolve } = createRequire(import.meta.url);
const rules: string[] = [];
mkdirSync("client/art/fonts", { recursive: true });
for (const { family, weight, style } of FACES) {
  const slug = family.toLowerCase().replace(" ", "-");
  const whole = `@fontsource/${slug}/files/${slug}-latin-${weight}-${style}.woff2`;
  const cut = `art/fonts/${slug}-${weight}-${style}.woff2`;
  const options = { targetFormat: "woff2", keepFeatures: FEATURES, noHinting: true } as const;
  const font = await subsetFont(readFileSync(resolve(whole)), ASCII + MARKS, options);
  writeFileSync(`client/${cut}`, font);
  copyFileSync(resolve(`@fontsource/${slug}/LICENSE`), `client/art/fonts/${slug}-LICENSE.txt`);
  console.log(`client/${cut}: ${font.length} bytes`);
  const rule = (url: string, range: string) => `@font-face {
  font-family: "${family}";
  font-style: ${style};
  font-weight: ${weight};
  font-display: swap;
  src: url("${url}");
  unicode-range: ${range};
}
`;
  rules.push(rule(`../${cut}`, COMMON_RANGE), rule(whole, RARE_RANGE));
}
writeFileSync("client/styles/fonts.css", ["/* Written by `npm run fonts`. */\n", ...rules].join("\n"));
